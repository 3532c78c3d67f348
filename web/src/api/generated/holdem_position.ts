// Generated from holdem_position.proto by `make proto`. Do not edit.

export interface HoldemPosition {
  hole_cards: string[];
}
