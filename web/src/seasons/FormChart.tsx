import type { CareerResult } from "../api/generated/seasons";
import { signed, words } from "../ui";
import { ticks, useWidth } from "../ui/charts";
import { dayOf } from "./wording";

const t = words({
  label: ["Form after each event, with its interval", "每项赛事后的累计状态及其区间"],
  caption: [
    "The line is their form after each event, and the band is its interval, which narrows as they play more. Grey marks the time under 200 deals.",
    "折线是每项赛事后的累计状态，色带是其区间，打得越多越窄。灰色部分表示当时不足 200 副。",
  ],
});

const HEIGHT = 240;
const [TOP, BOTTOM, LEFT, RIGHT] = [12, 26, 56, 8];
const DATE_WIDTH = 110;
const MOST_DOTS = 60;

/** The events are evenly spaced, as several may share a day. */
export function FormChart({ results }: { results: CareerResult[] }) {
  const [box, width] = useWidth();
  const steps = results.flatMap(({ event, form }) =>
    event && form ? [{ event, ...form, low: form.low ?? form.mean, high: form.high ?? form.mean }] : [],
  );
  // The first intervals can be so wide that they would flatten all the rest, so they may run off the chart.
  const settled = steps.filter((step) => !step.provisional);
  const spanned = (settled.length ? settled : steps).flatMap((step) => [step.low, step.high]);
  const levels = ticks([...spanned, ...steps.map((step) => step.mean)]);
  const [least, most] = [levels[0] ?? 0, levels.at(-1) ?? 1];
  const slot = (width - LEFT - RIGHT) / steps.length;
  const x = (index: number) => LEFT + (index + 0.5) * slot;
  const y = (value: number) =>
    TOP + ((most - Math.min(most, Math.max(least, value))) / (most - least)) * (HEIGHT - TOP - BOTTOM);
  const edge = (end: "low" | "high") => {
    const ys = steps.map((step) => y(step[end]));
    return [`${LEFT},${ys[0]}`, ...ys.map((each, index) => `${x(index)},${each}`), `${width - RIGHT},${ys.at(-1)}`];
  };
  const every = Math.ceil(DATE_WIDTH / slot);
  const provisionalWidth = (steps.length - settled.length) * slot;
  return (
    <figure class="stack">
      <div ref={box} class="chart">
        <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={t("label")}>
          <rect class="form-provisional" x={LEFT} y={TOP} width={provisionalWidth} height={HEIGHT - TOP - BOTTOM} />
          {levels.map((level) => (
            <g key={level} class={level ? "chart-grid" : "chart-grid chart-zero"}>
              <line x1={LEFT} x2={width - RIGHT} y1={y(level)} y2={y(level)} />
              <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
                {signed(level)}
              </text>
            </g>
          ))}
          <polygon class="form-band" points={[...edge("high"), ...edge("low").reverse()].join(" ")} />
          <g class="chart-series" style={{ color: "var(--brand)" }}>
            <polyline points={steps.map((step, index) => `${x(index)},${y(step.mean)}`).join(" ")} />
            {steps.length <= MOST_DOTS &&
              steps.map((step, index) => (
                <circle key={index} cx={x(index)} cy={y(step.mean)} r="3.5" fill="currentColor">
                  <title>{`${step.event.name}: ${signed(step.mean)}`}</title>
                </circle>
              ))}
          </g>
          {steps.map(
            (step, index) =>
              index % every === 0 &&
              x(index) + DATE_WIDTH / 2.5 < width && (
                <text key={index} x={x(index)} y={HEIGHT - 6} text-anchor="middle">
                  {dayOf(step.event)}
                </text>
              ),
          )}
        </svg>
      </div>
      <figcaption class="muted">{t("caption")}</figcaption>
    </figure>
  );
}
