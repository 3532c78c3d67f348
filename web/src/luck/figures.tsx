// A player's luck and margin: as columns beside the standings, and in sentences.
import type { Luck, MarginEstimate } from "../api/generated/statistics";
import { Badge, type Column, nearest, Signed, signed, words } from "../ui";
import { luckWords, verdictOf } from "./wording";
import "./luck.css";

const t = words({
  more: [
    "In {count} {count|all-in|all-ins}, the board gave {amount} more than the cards were worth.",
    "{count} 次全下，实际所得比这些牌平均应得的多 {amount}。",
  ],
  less: [
    "In {count} {count|all-in|all-ins}, the board gave {amount} less than the cards were worth.",
    "{count} 次全下，实际所得比这些牌平均应得的少 {amount}。",
  ],
  even: [
    "In {count} {count|all-in|all-ins}, the board gave just what the cards were worth.",
    "{count} 次全下，实际所得正好等于平均应得。",
  ],
  none: ["No all-in before the river to count.", "没有可计算的河牌前全下。"],
  uncounted: [
    "{count} {count|is|are} left out: a hand is not shown yet, or a ruling decided it.",
    "另有 {count} 次未计入：底牌尚未亮出，或结果由裁决决定。",
  ],
  range: ["{low} to {high}", "{low} 至 {high}"],
  likely: [
    "In the long run, {deals} deals would probably bring between {low} and {high}.",
    "长期来看，每 {deals} 副的分差很可能在 {low} 至 {high} 之间。",
  ],
  few: [
    "{deals} {deals|deal|deals} so far cannot tell skill from chance.",
    "目前的 {deals} 副牌还分不出是技术还是偶然。",
  ],
});

const hasRange = ({ sureness }: MarginEstimate) => sureness !== "unspecified";

const ends = ({ low, high }: MarginEstimate) => ({ low: signed(low), high: signed(high) });

function Verdict({ estimate }: { estimate: MarginEstimate }) {
  const [text, tone] = verdictOf(estimate);
  return <Badge tone={tone}>{text}</Badge>;
}

/** The range and the margin, about a line at 0. */
function Range({ estimate: { low, high, margin } }: { estimate: MarginEstimate }) {
  const reach = Math.max(Math.abs(low), Math.abs(high), 1);
  const at = (value: number) => `${50 + (47 * value) / reach}%`;
  return (
    <svg class="luck-range" aria-hidden="true">
      <line class="luck-track" x1="3%" x2="97%" y1="12" y2="12" />
      <line class="luck-span" x1={at(low)} x2={at(high)} y1="12" y2="12" />
      <line class="luck-zero" x1="50%" x2="50%" y1="1" y2="23" />
      <circle cx={at(margin)} cy="12" r="7" />
      <text x="50%" y="37">
        0
      </text>
    </svg>
  );
}

export function MarginFigure({ estimate }: { estimate: MarginEstimate }) {
  const { deals, margin } = estimate;
  return (
    <section class="luck-figure">
      <h3>{luckWords("margin")}</h3>
      <p class="row">
        <strong>
          <Signed value={margin} />
        </strong>
        <Verdict estimate={estimate} />
      </p>
      {hasRange(estimate) && <Range estimate={estimate} />}
      <p>{hasRange(estimate) ? t("likely", { deals, ...ends(estimate) }) : t("few", { deals })}</p>
    </section>
  );
}

export function LuckFigure({ luck }: { luck?: Luck }) {
  const amount = nearest(luck?.chips ?? 0);
  const which = amount > 0 ? "more" : amount < 0 ? "less" : "even";
  return (
    <section class="luck-figure">
      <h3>{luckWords("luck")}</h3>
      <p>
        <strong>{luck?.all_ins ? <Signed value={amount} /> : "–"}</strong>
      </p>
      {luck ? (
        <p>{luck.all_ins ? t(which, { count: luck.all_ins, amount: Math.abs(amount) }) : t("none")}</p>
      ) : (
        <p>{luckWords("luckWaits")}</p>
      )}
      {!!luck?.uncounted && <small>{t("uncounted", { count: luck.uncounted })}</small>}
    </section>
  );
}

type Rated = { luck?: Luck; margin?: MarginEstimate };

export function luckColumns<Row>(of: (row: Row) => Rated | undefined, isWithheld: boolean): Column<Row>[] {
  const margin = (estimate?: MarginEstimate) =>
    estimate && (
      <span class="luck-cell" title={hasRange(estimate) ? t("range", ends(estimate)) : undefined}>
        <Signed value={estimate.margin} />
        <Verdict estimate={estimate} />
      </span>
    );
  const luck = (found?: Luck) =>
    found?.all_ins ? (
      <span class="luck-cell">
        <Signed value={nearest(found.chips)} />
        <small>{luckWords("allIns", { count: found.all_ins })}</small>
      </span>
    ) : (
      "–"
    );
  return [
    { title: luckWords("margin"), numeric: true, cell: (row) => margin(of(row)?.margin) },
    ...(isWithheld ? [] : [{ title: luckWords("luck"), numeric: true, cell: (row: Row) => luck(of(row)?.luck) }]),
  ];
}
