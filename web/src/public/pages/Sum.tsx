import { Panel, signed, words } from "../../ui";
import type { Scorecard } from "../documents";
import { common } from "../wording";

const t = words({
  sum: ["How the total is made", "总分构成"],
  margins: ["Results less the seat's mean", "各副结果与同座位平均之差"],
  carriedFrom: [
    "Rank {rank} in seat {seat} of session {session}: {step} for each of the {below} counted below.",
    "第 {session} 场 {seat} 号位第 {rank} 名：计入的选手中有 {below} 人排在其后，每人 {step}。",
  ],
  level: [
    "Half of that each for {level} {level|player|players} on the same total.",
    "另有 {level} 人同分，每人计一半。",
  ],
  adjustment: ["Director's adjustment", "裁判长调整"],
  nextCarry: ["This rank carries {amount} into the next session.", "按此名次，下一场结转点数为 {amount}。"],
  deals_won: [
    "Tie at the cut, decided by deals won: {own} against {rival}.",
    "晋级线上同分，比较胜出副数：{own} 对 {rival}。",
  ],
  carry_over: [
    "Tie at the cut, decided by carry-over: {own} against {rival}.",
    "晋级线上同分，比较结转点数：{own} 对 {rival}。",
  ],
  table: [
    "Tie at the cut, decided by table number: {own} against {rival}.",
    "晋级线上同分，比较桌号：{own} 对 {rival}。",
  ],
});

/** Explains a total, part by part. */
export function Sum({ card, isFinal }: { card: Scorecard; isFinal: boolean }) {
  const { standing, carry_over_source: source } = card;
  const origin = source && [t("carriedFrom", source), source.level > 0 && t("level", source)].filter(Boolean).join(" ");
  const parts: [title: string, amount: number, why?: string][] = [
    isFinal ? [t("margins"), standing.total - standing.adjustment] : [common("points"), standing.points],
  ];
  if (source || standing.carry_over) parts.push([common("carryOver"), standing.carry_over, origin]);
  for (const { amount, reason } of card.adjustments) parts.push([t("adjustment"), amount, reason]);
  parts.push([common("total"), standing.total]);
  return (
    <Panel title={t("sum")}>
      <dl class="sum">
        {parts.map(([title, amount, why], index) => (
          <div key={index}>
            <dt>
              {title}
              {why && <small>{why}</small>}
            </dt>
            <dd class="numeric">{signed(amount)}</dd>
          </div>
        ))}
      </dl>
      {standing.tie && <p>{t.find(standing.tie.by, { own: standing.tie.own, rival: standing.tie.rival })}</p>}
      {!!standing.next_carry_over && <p class="muted">{t("nextCarry", { amount: standing.next_carry_over })}</p>}
    </Panel>
  );
}
