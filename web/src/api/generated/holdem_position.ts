// Generated from holdem_position.proto by `make proto`. Do not edit.
import type { HoleCards } from "./reveals";

export interface HoldemSetup {
  button: number;
  small_blind_seat: number;
  big_blind_seat: number;
  small_blind: number;
  big_blind: number;
  smallest_chip: number;
}

export interface HoldemAction {
  kind: string;
  seat: number;
  amount: number;
}

export interface HoldemTurn {
  kinds: string[];
  to_call: number;
  min_to: number;
  max_to: number;
}

export interface HoldemPosition {
  hole_cards: HoleCards[];
  hand: number;
  hands: number;
  stack: number;
  setup?: HoldemSetup;
  actions: HoldemAction[];
  board: string[];
  turn?: HoldemTurn;
  results: number[];
  net_chips: number[];
}
