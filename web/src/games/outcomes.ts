// How a game ended, in words.
import type { GameOutcome, Pairing } from "../api/generated/game_views";
import { language, words } from "../ui";
import { isBoardGame } from "./sides";

const t = words({
  won: ["You won", "你赢了"],
  lost: ["You lost", "你输了"],
  winners: ["{names} won", "{names} 获胜"],
  draw: ["Draw", "和棋"],
  bothLost: ["Both lost", "双方均判负"],
  over: ["Game over", "对局结束"],
  none: ["No result", "不计胜负"],
  blackLeads: ["Black is ahead by {lead} after komi", "贴目后黑方领先 {lead} 点"],
  whiteLeads: ["White is ahead by {lead} after komi", "贴目后白方领先 {lead} 点"],
});

const reasons = words({
  five: ["Five in a row", "五子连珠"],
  full_board: ["The board is full", "棋盘已满"],
  checkmate: ["Checkmate", "将死"],
  stalemate: ["No legal move was left", "困毙"],
  perpetual_check: ["Perpetual check loses", "长将判负"],
  perpetual_chase: ["Perpetual chase loses", "长捉判负"],
  repetition: ["The same position three times", "同一局面出现三次"],
  no_capture: ["Sixty moves each with no capture", "六十回合未吃子"],
  out_of_cards: ["The last card was played", "手牌已出完"],
  played_out: ["Every hand has been played", "所有牌局已打完"],
  resigned: ["By resignation", "一方认输"],
  time: ["On time", "超时判负"],
  agreed: ["By agreement", "双方同意和棋"],
  silent: ["One player did not answer in the count", "一方在点目时未作回应"],
  both_silent: ["Neither player answered in the count", "双方在点目时均未作回应"],
  ran_away: ["A player ran away", "有选手逃跑"],
  decided: ["Decided by the director", "由裁判长裁定"],
  no_terms: ["The terms were not agreed in time", "未能按时商定对局条件"],
  no_first_move: ["A first move was not made in time", "有一方未按时走第一步"],
  called_off: ["A player called it off", "有一方取消了对局"],
  all_passed: ["Nobody bid in five deals", "连续五次无人叫分"],
  server_down: ["The server was away for too long", "服务器中断过久"],
  void: ["Voided by the director", "裁判长已宣布此局无效"],
});

const unscored = words({
  practice: ["Practice: not scored", "练习局，不计分"],
  same_opponents: [
    "Not scored: these players have had their games together for today",
    "不计分：今天与相同对手的计分局数已满",
  ],
});

const WITHOUT_RESULT = ["no_terms", "no_first_move", "called_off", "all_passed", "server_down", "void"];

export const hasResult = ({ reason }: GameOutcome) => !WITHOUT_RESULT.includes(reason);

/** "You won" for the player in `seat`, and "Ann won" for one who looks on. */
export function outcomeTitle(pairing: Pairing | undefined, outcome: GameOutcome, seat = 0): string {
  const { reason, winners, points } = outcome;
  if (!hasResult(outcome)) return t("none");
  if (reason === "both_silent") return t("bothLost");
  if (winners.includes(seat)) return t("won");
  if (isBoardGame(pairing?.room) && !winners.length) return t("draw");
  if (seat) return t(isBoardGame(pairing?.room) || (points[seat - 1] ?? -winners.length) < 0 ? "lost" : "over");
  const names = winners.map((winner) => pairing?.players[winner - 1]?.name).join(language.value === "zh" ? "、" : ", ");
  return names ? t("winners", { names }) : t("over");
}

export function outcomeReason({ reason, black_lead_halves: halves }: GameOutcome): string {
  if (reason === "count") return t(halves > 0 ? "blackLeads" : "whiteLeads", { lead: Math.abs(halves) / 2 });
  return reasons.find(reason) ?? "";
}

/** Empty for a game that is played for points. */
export const unscoredText = (pairing?: Pairing) => unscored.find(pairing?.unscored ?? "") ?? "";
