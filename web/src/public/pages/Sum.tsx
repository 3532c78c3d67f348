import { Panel, signed, words } from "../../ui";
import type { Scorecard } from "../documents";
import { common, sessionName } from "../wording";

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
  night: [
    "On each deal the score is the result less the mean of the others who played that seat. An average, or a seat that nobody else played, scores 0. The night’s total is the exact sum, shown to the nearest point.",
    "每副牌的得分，是本人结果减去同座位其他选手的平均结果。按平均分计的牌，或没有他人打过的座位，得 0 分。今晚总分为精确总和，显示时取整。",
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

type Part = [title: string, amount: number, why?: string];

function Parts({ parts }: { parts: Part[] }) {
  return (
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
  );
}

/** Explains a club night's total, round by round (N3). Only this session's adjustments come with their reasons. */
export function NightSum({ card, session }: { card: Scorecard; session: number }) {
  const parts: Part[] = [];
  for (const round of card.rounds) {
    const name = sessionName({ session: round.session, stage: "club_round" });
    if (round.deals) parts.push([name, Math.round(round.score * 10) / 10, common("dealCount", { count: round.deals })]);
    if (round.session !== session && round.adjustment) parts.push([t("adjustment"), round.adjustment, name]);
  }
  for (const { amount, reason } of card.adjustments) parts.push([t("adjustment"), amount, reason]);
  return (
    <Panel title={t("sum")}>
      <Parts parts={[...parts, [common("total"), card.standing.total]]} />
      <p class="muted">{t("night")}</p>
    </Panel>
  );
}

/** Explains a total, part by part. */
export function Sum({ card, isFinal }: { card: Scorecard; isFinal: boolean }) {
  const { standing, carry_over_source: source } = card;
  const origin = source && [t("carriedFrom", source), source.level > 0 && t("level", source)].filter(Boolean).join(" ");
  const parts: Part[] = [
    isFinal ? [t("margins"), standing.total - standing.adjustment] : [common("points"), standing.points],
  ];
  if (source || standing.carry_over) parts.push([common("carryOver"), standing.carry_over, origin]);
  for (const { amount, reason } of card.adjustments) parts.push([t("adjustment"), amount, reason]);
  parts.push([common("total"), standing.total]);
  return (
    <Panel title={t("sum")}>
      <Parts parts={parts} />
      {standing.tie && <p>{t.find(standing.tie.by, { own: standing.tie.own, rival: standing.tie.rival })}</p>}
      {!!standing.next_carry_over && <p class="muted">{t("nextCarry", { amount: standing.next_carry_over })}</p>}
    </Panel>
  );
}
