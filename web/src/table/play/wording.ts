import { words } from "../../ui";
import { type Action, type Played, STREETS } from "../betting/actions";

/** Players' names by seat, for the occupied seats. */
export type Names = Record<number, string>;

const t = words({
  fold: ["Fold", "弃牌"],
  check: ["Check", "过牌"],
  call: ["Call", "跟注"],
  bet: ["Bet", "下注"],
  raise: ["Raise", "加注"],
  all_in: ["All-in", "全下"],
  time_called: ["Time called", "超时"],
  kill: ["Hand killed", "判为死牌"],
  exposed: ["Card exposed", "露牌"],
  deal: ["Dealt", "已发牌"],
  show: ["Show", "亮牌"],
  muck: ["Muck", "盖牌"],
  absent: ["Absent", "缺席"],
  callOf: ["Call {amount}", "跟注 {amount}"],
  betOf: ["Bet {amount}", "下注 {amount}"],
  raiseOf: ["Raise to {amount}", "加注到 {amount}"],
  allInOf: ["All-in {amount}", "全下 {amount}"],
  preflop: ["Before the flop", "翻牌前"],
  flop: ["Flop", "翻牌"],
  turn: ["Turn", "转牌"],
  river: ["River", "河牌"],
  seat: ["Seat {seat}", "{seat} 号位"],
  bySeats: ["Seats {seats}: {what}", "{seats} 号位：{what}"],
  bySeat: ["Seat {seat}: {what}", "{seat} 号位：{what}"],
});

export const seatName = (seat: number) => t("seat", { seat });

export const streetName = (street: number) => t(STREETS[street] ?? "river");

export const kindName = (kind: Action["kind"] | "absent") => t(kind);

/** "Raise to 600". */
export function actionName({ kind, amount }: Pick<Action, "kind" | "amount">): string {
  if (!amount) return t(kind);
  if (kind === "call" || kind === "bet" || kind === "raise") return t(`${kind}Of`, { amount });
  return t("allInOf", { amount });
}

export function playedName({ kind, amount, allIn, automatic }: Played): string {
  return automatic ? t("absent") : actionName({ kind: allIn ? "all_in" : kind, amount });
}

/** "Seats 4, 5, 6: Fold". */
export const tapLine = (actions: readonly Action[]) =>
  t("bySeats", { seats: actions.map(({ seat }) => seat).join(", "), what: t(actions[0]?.kind ?? "fold") });

/** "Seat 4: Raise to 600", or "Flop". */
export function playedLine(played: Played): string {
  return played.kind === "deal"
    ? streetName(played.street)
    : t("bySeat", { seat: played.seat, what: playedName(played) });
}
