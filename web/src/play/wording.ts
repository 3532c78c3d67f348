// Words that several parts of the page share.
import type { Stage } from "../api/generated/settings";
import { language, words } from "../ui";

export const common = words({
  you: ["You", "你"],
  house: ["House", "电脑"],
  deal: ["Deal {deal}", "第 {deal} 副"],
  place: ["Table {table}, seat {seat}", "{table} 号桌 {seat} 号位"],
  standing: ["Standings", "成绩"],
  hands: ["My hands", "我的牌局"],
  yourTurn: ["Your turn", "轮到你了"],
  ladders: ["Ladders and games to watch", "积分榜与观战"],
  verify: ["Results and proof of fair deals", "公开成绩与发牌验证"],
});

const stages = words({
  session: ["Session {session}", "第 {session} 场"],
  club_round: ["Round {session}", "第 {session} 轮"],
  quarter_final: ["Quarter-final", "四分之一决赛"],
  semi_final: ["Semi-final", "半决赛"],
  final: ["Final", "决赛"],
  team_final: ["Final, session {session}", "决赛（第 {session} 场）"],
});

export const sessionName = ({ stage, session }: { stage: Stage; session: number }) =>
  stages.find(stage, { session }) ?? stages("session", { session });

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** "3rd", or "第 3 名". */
export function ordinal(rank: number): string {
  if (language.value === "zh") return `第 ${rank} 名`;
  return rank + (ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th");
}
