// Generated from seating.proto by `make proto`. Do not edit.

export interface SeatedPlayer {
  player_id: string;
  name: string;
  team: string;
  table: number;
  seat: number;
  house: boolean;
  member_number?: string;
}
