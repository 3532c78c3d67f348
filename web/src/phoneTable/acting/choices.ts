// What a player can choose, on their turn and ahead of it. All of it is pure.

import type { Hand } from "../../table/betting/hand";
import type { Turn } from "../scene";

export interface Move {
  kind: "fold" | "check" | "call" | "bet" | "raise" | "all_in";
  amount?: number;
}

export interface QuickSize {
  name: "min" | "times" | "half" | "threeQuarters" | "pot" | "all_in";
  /** For "times": how many big blinds. */
  times?: number;
  /** Nothing where that size is not legal. */
  to?: number;
}

const allInTo = (hand: Hand, seat: number) => hand.at(seat).stack + hand.at(seat).bet;

/** Always five, so that each keeps its place. */
export function quickSizes(hand: Hand, seat: number, { min_to, max_to, to_call }: Turn): QuickSize[] {
  const { smallestChip: chip, bigBlind } = hand.setup;
  const everything = allInTo(hand, seat);
  const legal = (amount: number) => {
    const to = Math.floor(amount / chip) * chip;
    return min_to <= to && to <= max_to && to < everything ? to : undefined;
  };
  const ofPot = (share: number) => legal(hand.price + (hand.pot + to_call) * share);
  const isUnopened = hand.street === 0 && hand.price === bigBlind;
  const middle: QuickSize[] = isUnopened
    ? [2.5, 3].map((times) => ({ name: "times", times, to: legal(times * bigBlind) }))
    : [
        { name: "half", to: ofPot(0.5) },
        { name: "threeQuarters", to: ofPot(0.75) },
      ];
  return [
    { name: "min", to: legal(min_to) },
    ...middle,
    { name: "pot", to: ofPot(1) },
    { name: "all_in", to: max_to === everything ? everything : undefined },
  ];
}

const SLIDER_STEPS = 60;

/** The slider's amounts: close together at the small end, where most bets are. */
export function sliderStops({ min_to, max_to }: Turn, chip: number): number[] {
  const stop = (step: number) => min_to + Math.floor(((max_to - min_to) * (step / SLIDER_STEPS) ** 2.5) / chip) * chip;
  return [...new Set([...Array.from({ length: SLIDER_STEPS }, (_, step) => stop(step)), max_to])];
}

/** One chip more or less, within the limits. An all-in need not be whole chips. */
export function stepped({ min_to, max_to }: Turn, chip: number, amount: number, by: 1 | -1): number {
  const chips = by > 0 ? Math.floor(amount / chip) : Math.ceil(amount / chip);
  return Math.min(max_to, Math.max(min_to, (chips + by) * chip));
}

export function raiseTo(hand: Hand, seat: number, turn: Turn, amount: number): Move {
  if (amount === allInTo(hand, seat)) return { kind: "all_in" };
  return { kind: turn.kinds.includes("bet") ? "bet" : "raise", amount };
}

/** Why a move needs a second press, if it does. */
export function doubtAbout({ kind }: Move, hand: Hand, seat: number, turn: Turn): "all_in" | "free" | undefined {
  if (kind === "all_in" || (kind === "call" && turn.to_call >= hand.at(seat).stack)) return "all_in";
  return kind === "fold" && turn.kinds.includes("check") ? "free" : undefined;
}

/** An action chosen ahead of turn, and the round and price at which it was. */
export interface Ahead {
  kind: "check_fold" | "check" | "fold" | "call";
  round: string;
  price: number;
}

export const owedBy = (hand: Hand, seat: number) => Math.min(hand.price - hand.at(seat).bet, hand.at(seat).stack);

/** None for one who will not act again at this price. A call for everything is never made ahead. */
export function aheadKinds(hand: Hand, seat: number): Ahead["kind"][] {
  if (hand.phase !== "betting" || !hand.live.includes(seat) || !hand.at(seat).stack) return [];
  const owed = owedBy(hand, seat);
  if (!owed) return hand.acted.has(seat) ? [] : ["check_fold", "check"];
  return owed < hand.at(seat).stack ? ["fold", "call"] : ["fold"];
}

/** E5. "Check/fold" is the one choice that says what to do about a bet, so a bet leaves it standing. */
export const stands = (ahead: Ahead, round: string, hand: Hand) =>
  ahead.round === round && (ahead.kind === "check_fold" || ahead.price === hand.price);

export function moveFor({ kind }: Ahead, turn: Turn): Move {
  if (kind !== "check_fold") return { kind };
  return { kind: turn.kinds.includes("check") ? "check" : "fold" };
}
