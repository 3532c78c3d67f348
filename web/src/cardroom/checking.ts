export const SEPARATOR = "--";
export const RANKS = [..."23456789TJQKA"];
export const SUITS = [..."shdc"];

/** A check under way. The checker says what each card is, and sees the right one only after a mistake. */
export interface Checking {
  /** How many cards were right. */
  passed: number;
  /** The first half of a card. */
  rank?: string;
  /** What was entered instead of the next card. */
  wrong?: string;
}

/** Takes a key: a rank ("0" for a ten), then a suit, or a space for a separator. */
export function press(order: readonly string[], checking: Checking, key: string): Checking {
  const { passed, rank, wrong } = checking;
  // After a wrong card nothing counts until the checker has looked up, as keys may still be coming.
  if (wrong) return key === "Enter" ? { passed } : checking;
  if (passed === order.length) return checking;
  if (key === "Backspace") return { passed: rank ? passed : Math.max(0, passed - 1) };
  const typedRank = key === "0" ? "T" : key.toUpperCase();
  if (RANKS.includes(typedRank)) return { passed, rank: typedRank };
  const suit = key.toLowerCase();
  const card = key === " " ? SEPARATOR : rank && SUITS.includes(suit) && rank + suit;
  if (!card) return checking;
  return card === order[passed] ? { passed: passed + 1 } : { passed, wrong: card };
}
