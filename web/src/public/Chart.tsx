import { useState } from "preact/hooks";
import { signed } from "../ui";
import { ticks, useWidth } from "../ui/charts";

export interface Series {
  name: string;
  /** The value before the first deal, and after each. */
  values: number[];
  dashed?: boolean;
}

const HEIGHT = 280;
const [TOP, BOTTOM, LEFT] = [12, 26, 52];
const LABEL_GAP = 16;
const COLOURS = ["#0b5d46", "#b3401a", "#1d55b3", "#8a2f9e", "#7a6000", "#00707f", "#b01e5c", "#44504b"];

/** Moves labels apart, keeping their order, so that none covers another or leaves the chart. */
export function spread(wanted: number[], bottom: number): number[] {
  const order = wanted.map((y, index) => ({ y, index })).sort((one, other) => one.y - other.y);
  const placed = [...wanted];
  let above = -Infinity;
  order.forEach(({ y, index }, rank) => {
    above = Math.min(Math.max(y, above + LABEL_GAP), bottom - (order.length - 1 - rank) * LABEL_GAP);
    placed[index] = above;
  });
  return placed;
}

const letterWidth = (letter: string) =>
  letter > "\u2e7f" || /[mw]/i.test(letter) ? 13 : /[A-Z]/.test(letter) ? 10 : 8;
const textWidth = (text: string) => [...text].reduce((sum, letter) => sum + letterWidth(letter), 0);

function shortened(name: string, pixels: number): string {
  if (textWidth(name) <= pixels) return name;
  const kept = [...name];
  while (kept.length && textWidth(`${kept.join("")}…`) > pixels) kept.pop();
  return `${kept.join("")}…`;
}

/** Lines over a session's deals, each named at its end, so that colour isn't needed to tell them apart. */
export function Chart({ label, series, deals }: { label: string; series: Series[]; deals: number }) {
  const [box, width] = useWidth();
  const [picked, pick] = useState<number>();
  const labelWidth = Math.min(width * 0.25, Math.max(...series.map((each) => textWidth(each.name))));
  const levels = ticks(series.flatMap((each) => each.values));
  const [least, most] = [levels[0] ?? 0, levels.at(-1) ?? 1];
  const x = (deal: number) => LEFT + (deal / Math.max(1, deals)) * (width - LEFT - labelWidth - 10);
  const y = (value: number) => TOP + ((most - value) / (most - least)) * (HEIGHT - TOP - BOTTOM);
  const short = (value: number) => (value && most - least >= 10_000 ? `${signed(value / 1000)}k` : signed(value));
  const ends = series.map((each) => y(each.values.at(-1) ?? 0));
  const labels = spread(ends, HEIGHT - BOTTOM);
  const every = Math.ceil(deals / Math.max(2, Math.floor(width / 70)));
  return (
    <div ref={box} class="chart">
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={label} onPointerLeave={() => pick(undefined)}>
        {levels.map((level) => (
          <g key={level} class={level ? "chart-grid" : "chart-grid chart-zero"}>
            <line x1={LEFT} x2={x(deals)} y1={y(level)} y2={y(level)} />
            <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
              {short(level)}
            </text>
          </g>
        ))}
        {Array.from({ length: Math.floor(deals / Math.max(1, every)) + 1 }, (_, index) => index * every).map((deal) => (
          <text key={deal} x={x(deal)} y={HEIGHT - 6} text-anchor="middle">
            {deal}
          </text>
        ))}
        {series.map(({ name, values, dashed }, index) => (
          <g
            key={index}
            class="chart-series"
            style={{ color: dashed ? "#5b6762" : COLOURS[index % COLOURS.length] }}
            opacity={picked === undefined || picked === index ? 1 : 0.2}
            onPointerEnter={() => pick(index)}
          >
            <title>{name}</title>
            <polyline
              points={values.map((value, deal) => `${x(deal)},${y(value)}`).join(" ")}
              stroke-dasharray={dashed || index >= COLOURS.length ? "5 4" : undefined}
            />
            <circle cx={x(values.length - 1)} cy={ends[index]} r="3.5" />
            <text x={x(deals) + 9} y={(labels[index] ?? 0) + 4}>
              {shortened(name, labelWidth)}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
