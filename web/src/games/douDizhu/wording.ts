import { words } from "../../ui";

export const t = words({
  table: ["Dou Dizhu table", "斗地主牌桌"],
  hand: ["Your cards. Arrow keys move, and Space picks a card.", "你的手牌。方向键移动，空格键选牌。"],
  landlord: ["Landlord", "地主"],
  farmer: ["Farmer", "农民"],
  partner: ["Partner", "队友"],
  left: ["{count} {count|card|cards}", "剩 {count} 张"],
  kicked: ["Kicked ×2", "已踢 ×2"],
  pulled: ["Pulled ×4", "被拉 ×4"],
  absent: ["Auto", "托管"],
  seconds: ["{count} {count|second|seconds} left", "还剩 {count} 秒"],
  kitty: ["Kitty", "底牌"],
  multiple: ["Multiple", "倍数"],
  base: ["Base {points}", "底分 {points}"],
  bidPart: ["bid {bid}", "叫 {bid} 分"],
  bombsPart: ["{count} {count|bomb|bombs} ×{times}", "{count} 个炸弹 ×{times}"],
  springPart: ["spring ×2", "春天 ×2"],
  stake: ["±{points} at stake", "输赢 {points} 分"],
  redealt: ["Nobody bid. This is deal {deal}.", "无人叫分，重新发牌（第 {deal} 次发牌）。"],
  bid: ["Bid {bid}", "{bid} 分"],
  noBid: ["No bid", "不叫"],
  kick: ["Kick", "踢"],
  noKick: ["No kick", "不踢"],
  pull: ["Pull", "拉"],
  noPull: ["No pull", "不拉"],
  pass: ["Pass", "不出"],
  hint: ["Hint", "提示"],
  play: ["Play", "出牌"],
  clear: ["Clear", "重选"],
  bidding: ["Bid to be the landlord?", "要叫地主吗？"],
  kicking: ["Kick, to double what you win or lose?", "要踢吗？你的输赢将加倍。"],
  pulling: ["Pull, to make the kicks fourfold?", "要拉吗？与踢者的输赢将变为四倍。"],
  lead: ["Your lead: play anything.", "轮到你出牌，可出任意牌型。"],
  beat: ["Your turn: beat it, or pass.", "轮到你：压牌或不出。"],
  cannotBeat: ["You have nothing that beats it.", "没有牌能大过上家。"],
  waiting: ["Waiting for {name}", "等待 {name}"],
  autoPlay: ["Auto-play", "托管"],
  autoPlaying: ["Auto-play is playing your cards.", "托管中，系统正在替你出牌。"],
  comeBack: ["Play my own cards", "取消托管"],
});

export const kindNames = words({
  single: ["Single", "单张"],
  pair: ["Pair", "对子"],
  trio: ["Trio", "三张"],
  trio_single: ["Trio with a single", "三带一"],
  trio_pair: ["Trio with a pair", "三带二"],
  run: ["Run", "顺子"],
  pair_run: ["Run of pairs", "连对"],
  trio_run: ["Run of trios", "飞机"],
  trio_run_singles: ["Trios with singles", "飞机带单"],
  trio_run_pairs: ["Trios with pairs", "飞机带对"],
  four_singles: ["Four with two", "四带二"],
  four_pairs: ["Four with two pairs", "四带两对"],
  bomb: ["Bomb", "炸弹"],
  rocket: ["Rocket", "王炸"],
});

const cardNames = words({
  T: ["10", "10"],
  J: ["Jack", "J"],
  Q: ["Queen", "Q"],
  K: ["King", "K"],
  A: ["Ace", "A"],
  B: ["Small joker", "小王"],
  R: ["Big joker", "大王"],
});

export const nameOfCard = (card: string) => cardNames.find(card) ?? card;

/** What "pass" is called in each phase. */
const PASSES: Record<string, "noBid" | "noKick" | "noPull"> = {
  bidding: "noBid",
  kicking: "noKick",
  pulling: "noPull",
};

/** A move that is not cards, in words. */
export function callText(call: string, phase: string): string {
  if (call === "kick" || call === "pull") return t(call);
  return call === "pass" ? t(PASSES[phase] ?? "pass") : t("bid", { bid: call.slice(-1) });
}
