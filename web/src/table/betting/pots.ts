import type { Hand } from "./hand";
import { sum } from "./setup";

export interface Pot {
  amount: number;
  /** Who can still win it, clockwise from the left of the button. */
  seats: number[];
}

/** The main pot and side pots of the finished rounds (H4). A mucked hand still caps one. */
export function pots(hand: Hand): Pot[] {
  const paid = (seat: number) => hand.at(seat).paid;
  const ceiling = Math.max(...hand.live.map(paid));
  const levels = [...new Set([...hand.live, ...hand.mucked].map(paid))].filter((level) => level <= ceiling);
  const found: Pot[] = [];
  let counted = 0;
  for (const level of levels.sort((a, b) => a - b)) {
    const shares = [...hand.chips.keys()].map((seat) => (level === ceiling ? paid(seat) : Math.min(paid(seat), level)));
    const reached = hand.houseMoney + hand.bigBlindAnte + sum(shares);
    if (reached > counted)
      found.push({ amount: reached - counted, seats: hand.live.filter((seat) => paid(seat) >= level) });
    counted = reached;
  }
  return found;
}

/**
 * Chips won or lost by seat (H5), given the hands best first with ties together: [[4], [2, 7]].
 * Nothing while a contested pot has no ranked hand. A seat with an exposed card has no result of its own.
 */
export function settle(hand: Hand, ranking: readonly (readonly number[])[] = []): Record<number, number> | undefined {
  const results: Record<number, number> = {};
  for (const [seat, { stack }] of hand.chips) {
    if (!hand.exposed.includes(seat)) results[seat] = stack - (hand.setup.stacks[seat] ?? 0);
  }
  const chip = hand.setup.smallestChip;
  for (const { amount, seats } of pots(hand)) {
    const best = seats.length === 1 ? seats : ranking.find((tied) => tied.some((seat) => seats.includes(seat)));
    if (!best) return undefined;
    const winners = seats.filter((seat) => best.includes(seat));
    const share = Math.floor(amount / chip / winners.length) * chip;
    let left = amount - share * winners.length;
    for (const seat of winners) {
      const oddChip = Math.min(left, chip);
      results[seat] = (results[seat] ?? 0) + share + oddChip;
      left -= oddChip;
    }
  }
  return results;
}
