import type { HandStep } from "../../api/generated/results";
import { chips, words } from "../../ui";
import type { Decision } from "../documents";

export const did = words({
  fold: ["folded", "弃牌"],
  check: ["checked", "过牌"],
  call: ["called", "跟注"],
  bet: ["bet", "下注"],
  raise: ["raised", "加注"],
  all_in: ["went all-in", "全下"],
  time_called: ["ran out of time", "超时"],
  timed_out: ["ran out of time and checked", "超时过牌"],
  show: ["showed", "亮牌"],
  muck: ["mucked", "盖牌"],
  kill: ["had the hand killed", "被判死牌"],
  exposed: ["had a card exposed", "被发牌员露牌"],
});

const t = words({
  to: ["to {amount}", "到 {amount}"],
  0: ["Before the flop", "翻牌前"],
  1: ["Flop", "翻牌"],
  2: ["Turn", "转牌"],
  3: ["River", "河牌"],
});

export const streetName = (street: number) => t.find(String(street)) ?? "";

type Sized = Pick<Decision, "least" | "most"> & { kind: string };

/** "to 400–600", or nothing for a fold or check. */
export function sizeOf({ kind, least, most }: Sized): string {
  if (!least || !["bet", "raise", "call", "all_in"].includes(kind)) return "";
  const amount = most && most > least ? `${chips(least)}–${chips(most)}` : chips(least);
  return kind === "raise" ? t("to", { amount }) : amount;
}

/** "raised to 600". Chinese puts no space before "到". */
export const withSize = (verb: string, step: Sized) => `${verb} ${sizeOf(step)}`.trim().replace(" 到", "到");

export const stepKind = (step: HandStep) => (step.all_in ? "all_in" : step.timed_out ? "timed_out" : step.kind);

export const stepText = (step: HandStep) =>
  withSize(did.find(stepKind(step)) ?? "", { kind: stepKind(step), least: step.amount });
