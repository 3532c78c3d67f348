import { Refusal } from "../api/refusal";
import { problemText, translateProblems, words } from "../ui";
import "../table/problems";

// What the server can say to a player, beyond what it says to any table.
translateProblems({
  plain_http: "页面未使用 HTTPS，须裁判长同意后才能继续发牌。请告知裁判长。",
  not_released: "还有牌桌没有打完这副牌。",
});

const t = words({
  late: ["Too late: the hand had moved on, so that did not count.", "晚了一步：牌局已经继续，这次操作未生效。"],
});

const LATE = ["hand_moved_on", "out_of_turn", "hand_finished", "hand_over", "nobody_to_act"];

export const refusalText = (error: unknown) =>
  error instanceof Refusal && LATE.includes(error.code) ? t("late") : problemText(error);
