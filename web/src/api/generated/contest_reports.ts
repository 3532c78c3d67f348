// Generated from contest_reports.proto by `make proto`. Do not edit.
import type { CommandKind } from "./commands";
import type { HoleCards } from "./reveals";

export interface Report {
  id: string;
  departure?: Departure;
  qualifier_game?: QualifierGame;
  command?: FreezeOutCommand;
  clock?: ClockCommand;
  race?: ChipRace;
  count?: ChipCount;
  dou_dizhu_game?: DouDizhuGame;
  draw?: DouDizhuDraw;
  knockout_game?: KnockoutGame;
}

export interface Departure {
  player_id: string;
}

export interface QualifierScore {
  player_id: string;
  name: string;
  team: string;
  points: number;
}

export interface QualifierGame {
  started_at_ms: number;
  ended_at_ms: number;
  scores: QualifierScore[];
}

export interface FreezeOutCommand {
  kind: CommandKind;
  hand: number;
  step: number;
  seat: number;
  amount: number;
  cards: string[];
  seats: number[];
  chips: number[];
  absent_seats: number[];
  level: number;
}

export interface ClockCommand {
  action: string;
  level: number;
  seconds: number;
}

export interface ChipRace {
  cards: HoleCards[];
  winner_seats: number[];
}

export interface ChipCount {
  stacks: number[];
  replaces: number[];
}

export interface DouDizhuGame {
  round: number;
  table: number;
  game: number;
  outcome: string;
  landlord_id: string;
  player_ids: string[];
}

export interface DouDizhuDraw {
  round: number;
  player_ids: string[];
  seed: string;
}

export interface KnockoutGame {
  match: string;
  game: number;
  outcome: string;
  winner_id: string;
  player_ids: string[];
}
