import { readStrength, strength } from "../table/betting/strength";
import { words } from "../ui/language";

const t = words({
  high_card: ["{first} high", "{first} 高牌"],
  pair: ["Pair of {firsts}", "一对 {firsts}"],
  two_pair: ["Two pair, {firsts} and {seconds}", "两对 {firsts} 和 {seconds}"],
  three_of_a_kind: ["Three {firsts}", "三条 {firsts}"],
  straight: ["Straight to the {first}", "顺子，{first} 最大"],
  flush: ["Flush, {first} high", "同花，{first} 最大"],
  full_house: ["Full house, {firsts} and {seconds}", "葫芦，{firsts} 带 {seconds}"],
  four_of_a_kind: ["Four {firsts}", "四条 {firsts}"],
  straight_flush: ["Straight flush to the {first}", "同花顺，{first} 最大"],
  plural: ["{rank}s", "{rank}"],
});
const ranks = words({ A: ["ace", "A"], K: ["king", "K"], Q: ["queen", "Q"], J: ["jack", "J"], T: ["10", "10"] });

/** "Pair of kings", for two to seven cards. */
export function handName(cards: readonly string[]): string {
  const read = readStrength(strength(cards));
  const [first = "", second = ""] = read.ranks.map((rank) => ranks.find(rank) ?? rank);
  const values = { first, firsts: t("plural", { rank: first }), seconds: t("plural", { rank: second }) };
  const name = t.find(read.category, values) ?? "";
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The five that play. Of equal cards the later ones are dropped, so give the board first. */
export function bestFive(cards: readonly string[]): readonly string[] {
  if (cards.length <= 5) return cards;
  const best = strength(cards);
  const fewer = cards.map((_, dropped) => cards.filter((_card, at) => at !== dropped)).reverse();
  return bestFive(fewer.find((rest) => strength(rest) === best) ?? []);
}
