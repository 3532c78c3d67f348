const RANKS = "23456789TJQKA";
const ACE = 12;
const CATEGORIES = [
  "high_card",
  "pair",
  "two_pair",
  "three_of_a_kind",
  "straight",
  "flush",
  "full_house",
  "four_of_a_kind",
  "straight_flush",
] as const;

/** The category, then five deciding ranks, as the digits of one number. */
function scored(category: (typeof CATEGORIES)[number], ...ranks: number[]): number {
  return [0, 1, 2, 3, 4].reduce((score, at) => score * RANKS.length + (ranks[at] ?? 0), CATEGORIES.indexOf(category));
}

/** The top card of the best straight, given the highest rank first. An ace is also low. */
function straightTop(ranks: readonly number[]): number | undefined {
  const has = (rank: number) => ranks.includes(rank === -1 ? ACE : rank);
  return ranks.find((top) => [1, 2, 3, 4].every((below) => has(top - below)));
}

const ranksOf = (cards: readonly string[]) => cards.map((card) => RANKS.indexOf(card.charAt(0))).sort((a, b) => b - a);

/** Of the best five of up to seven cards, such as "As" and "Td". The greater wins, and equals split. */
export function strength(cards: readonly string[]): number {
  const ranks = ranksOf(cards);
  const suited = [..."cdhs"].map((suit) => ranksOf(cards.filter((card) => card[1] === suit)));
  const flush = suited.find(({ length }) => length >= 5);
  // Seven cards that hold a flush hold neither a full house nor four of a kind.
  if (flush) {
    const top = straightTop(flush);
    return top ? scored("straight_flush", top) : scored("flush", ...flush);
  }
  const count = (rank: number) => ranks.filter((other) => other === rank).length;
  const [first = 0, second = 0] = [...new Set(ranks)].sort((a, b) => count(b) - count(a));
  const kickers = (length: number, ...used: number[]) => ranks.filter((rank) => !used.includes(rank)).slice(0, length);
  if (count(first) === 4) return scored("four_of_a_kind", first, ...kickers(1, first));
  if (count(first) === 3 && count(second) >= 2) return scored("full_house", first, second);
  const top = straightTop(ranks);
  if (top) return scored("straight", top);
  if (count(first) === 3) return scored("three_of_a_kind", first, ...kickers(2, first));
  if (count(second) === 2) return scored("two_pair", first, second, ...kickers(1, first, second));
  return count(first) === 2 ? scored("pair", first, ...kickers(3, first)) : scored("high_card", ...ranks);
}

/** What a `strength` stands for: its category, and the deciding ranks, such as "K", with the first to count first. */
export function readStrength(score: number) {
  const digit = (at: number) => Math.floor(score / RANKS.length ** (5 - at)) % RANKS.length;
  return { category: CATEGORIES[digit(0)] ?? "high_card", ranks: [1, 2, 3, 4, 5].map((at) => RANKS.charAt(digit(at))) };
}
