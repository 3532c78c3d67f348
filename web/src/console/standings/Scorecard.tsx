import { call } from "../../api";
import { getScorecards } from "../../api/generated/scoring";
import type { PlayerStanding, Scorecard, ScorecardLine } from "../../api/generated/scoring_views";
import { Badge, chips, DataTable, Dialog, fraction, Loaded, Signed, signed, useLoad, words } from "../../ui";
import { addsUp } from "../parts/kinds";
import type { SessionProps } from "../parts/sessions";
import { nameOf, term } from "../wording/terms";
import { PlayerLuck } from "./Luck";

const t = words({
  title: ["Scorecard", "个人成绩单"],
  points: ["The results of the deals below, added up.", "下列各副牌结果之和。"],
  margins: ["Margins", "分差之和"],
  marginsWhy: [
    "In the final, each deal scores the result less the seat’s mean.",
    "决赛中每副牌的得分为结果减去同座位平均值。",
  ],
  carried: [
    "Rank {rank} in seat {seat} of session {session}: {step} for each of {below} outscored.",
    "第 {session} 场 {seat} 号位第 {rank} 名：超过 {below} 人，每人 {step}。",
  ],
  level: [
    "Half of that each for {level} {level|player|players} on the same total.",
    "另有 {level} 人同分，每人计一半。",
  ],
  rank: ["Rank {rank}.", "第 {rank} 名。"],
  out: ["Nothing after deal {deal} counts.", "第 {deal} 副之后的牌局不计。"],
  tie: [
    "Tied across the cut, and decided by: {by} ({own} against {rival}).",
    "在晋级线上同分，按“{by}”判定（{own} 对 {rival}）。",
  ],
  next: ["Carries {amount} into the next session.", "结转 {amount} 点到下一场。"],
  result: ["Result", "结果"],
  mean: ["Seat’s mean", "同座位平均"],
  difference: ["Difference", "差值"],
  running: ["Running points", "累计牌点数"],
  othersMean: ["Others’ mean", "其他人平均"],
  score: ["Score", "得分"],
  unmatched: ["Alone in the seat", "无人可比"],
  round: ["{deals} {deals|deal|deals}.", "{deals} 副牌。"],
  thisRound: [
    "The deals below: on each, the result less the mean of the others in that seat.",
    "下列各副牌得分之和：每副的结果减去同座位其他人的平均值。",
  ],
  house: ["A house player is never ranked.", "电脑选手不计名次。"],
  tooFew: ["No place: fewer than half the night’s deals.", "所打副数不足今晚的一半，没有名次。"],
  unplayed: ["Not played", "未进行"],
});

export function ScorecardDialog({
  event,
  session,
  playerId,
  onClose,
}: SessionProps & { playerId: string; onClose: () => void }) {
  const load = useLoad(
    async () =>
      (await call(getScorecards, { event_id: event.event_id, session: session.session, player_id: playerId }))
        .scorecards[0],
    [playerId],
  );
  const isNight = addsUp(session.rules);
  return (
    <Dialog title={load.data?.standing?.name ?? t("title")} onClose={onClose} wide>
      <Loaded load={load}>
        {(card) =>
          card?.standing && (
            <div class="stack">
              {card.standing.member_number && (
                <p class="muted">
                  {term("memberNumber")} {card.standing.member_number}
                </p>
              )}
              <Sum
                parts={[
                  ...(isNight
                    ? roundParts(card, session.session)
                    : sessionParts(card, card.standing, session.rules?.scoring === "round_robin")),
                  ...card.adjustments.map(({ amount, reason }) => [term("adjustment"), signed(amount), reason]),
                  [term("total"), chips(card.standing.total), verdict(card.standing)],
                ]}
              />
              {card.lines.length > 0 && <Lines lines={card.lines} isNight={isNight} />}
              {!card.standing.house && <PlayerLuck event={event} session={session} player={card.standing} />}
            </div>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function verdict({ rank, house, out_after, exit_reason, tie, next_carry_over }: PlayerStanding): string {
  const sentences = [
    rank ? t("rank", { rank }) : t(house ? "house" : "tooFew"),
    exit_reason !== "unspecified" && `${nameOf(exit_reason)}.`,
    out_after !== undefined && t("out", { deal: out_after }),
    tie && t("tie", { ...tie, by: nameOf(tie.by) }),
    next_carry_over && t("next", { amount: next_carry_over }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The adjustments of the round that is shown follow singly, with their reasons. */
const roundParts = ({ rounds }: Scorecard, shown: number) =>
  rounds.flatMap(({ session, deals, score, adjustment }) => [
    [
      term("roundN", { session }),
      signed(Math.round(score * 10) / 10),
      t(session === shown ? "thisRound" : "round", { deals }),
    ],
    ...(adjustment && session !== shown ? [[term("adjustment"), signed(adjustment), term("roundN", { session })]] : []),
  ]);

function sessionParts(card: Scorecard, standing: PlayerStanding, isFinal: boolean): string[][] {
  const source = card.carry_over_source;
  return [
    isFinal
      ? [t("margins"), signed(standing.total - standing.adjustment), t("marginsWhy")]
      : [term("points"), signed(standing.points), t("points")],
    ...(source
      ? [
          [
            term("carryOver"),
            signed(standing.carry_over),
            `${t("carried", { ...source })} ${source.level ? t("level", { ...source }) : ""}`,
          ],
        ]
      : []),
  ];
}

/** Each part is a name, an amount and why. */
function Sum({ parts }: { parts: string[][] }) {
  return (
    <table class="table sum">
      <tbody>
        {parts.map(([name, amount, why], index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td class="numeric">{amount}</td>
            <td>{why}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Lines({ lines, isNight }: { lines: ScorecardLine[]; isNight: boolean }) {
  const result = (line: ScorecardLine) => (
    <>
      {line.is_average && <Badge tone="info">{term("average")}</Badge>}{" "}
      {line.unplayed && <Badge>{t("unplayed")}</Badge>}
      {line.unmatched && <Badge>{t("unmatched")}</Badge>} <Signed value={line.result} />
    </>
  );
  return (
    <DataTable
      label={t("title")}
      rows={lines}
      columns={[
        { title: term("deal"), cell: (line) => line.deal },
        { title: t("result"), cell: result, numeric: true },
        { title: t(isNight ? "othersMean" : "mean"), cell: (line) => fraction(line.seat_mean), numeric: true },
        {
          title: t(isNight ? "score" : "difference"),
          cell: (line) => <Signed value={Math.round(line.margin * 10) / 10} />,
          numeric: true,
        },
        ...(isNight ? [] : [{ title: t("running"), cell: (line: ScorecardLine) => chips(line.points), numeric: true }]),
        { title: term("table"), cell: (line) => line.table, numeric: true },
        { title: term("seat"), cell: (line) => line.seat, numeric: true },
      ]}
    />
  );
}
