// Generated from contest_records.proto by `make proto`. Do not edit.

export interface ContestDraw {
  player_ids: string[];
  seed: string;
}
