// This folder is the browser's copy of evenhand_rules.hand, so that the screen answers at once and plays on
// offline. vectors.test.ts holds it to the Python rules.

export const KINDS = [
  "fold",
  "check",
  "call",
  "bet",
  "raise",
  "all_in",
  "time_called",
  "kill",
  "exposed",
  "deal",
  "show",
  "muck",
] as const;
export type Kind = (typeof KINDS)[number];

/** `amount` is what a bet or raise is to. Dealing a street names seat 0. */
export interface Action {
  kind: Kind;
  seat: number;
  amount?: number;
}

export type Phase = "betting" | "dealing" | "showdown" | "uncontested";

export const STREETS = ["preflop", "flop", "turn", "river"] as const;
export const RIVER = 3;
export const BOARD_SIZE = [0, 3, 4, 5];

/** What the player whose turn it is may do. `minTo` and `maxTo` are 0 where there can be no bet or raise. */
export interface Legal {
  seat: number;
  kinds: Kind[];
  toCall: number;
  minTo: number;
  maxTo: number;
  allInTo: number;
}

/** An action as it took effect: an all-in appears as the call, bet or raise that it was. */
export interface Played {
  kind: Kind;
  seat: number;
  street: number;
  amount: number;
  allIn: boolean;
  /** An absent player's fold, which nobody entered (D9). */
  automatic: boolean;
}
