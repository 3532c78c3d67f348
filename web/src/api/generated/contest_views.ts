// Generated from contest_views.proto by `make proto`. Do not edit.
import type { CommandKind } from "./commands";
import type { FreezeOutCommand } from "./contest_reports";
import type { ContestSettings, TimeControl } from "./contest_settings";
import type { HoleCards } from "./reveals";

export type ContestPhase = "unspecified" | "preparing" | "drawn" | "live" | "finished";

export interface Contestant {
  player_id: string;
  name: string;
  team: string;
  number: number;
  tag: string;
  member_number?: string;
}

export interface ContestPlace {
  player_id: string;
  place: number;
}

export interface ContestSetup {
  settings?: ContestSettings;
  time_zone: string;
  phase: ContestPhase;
  players: Contestant[];
  seed: string;
  rehearsal: boolean;
  rules_edition: number;
}

export interface ContestView {
  version: number;
  setup?: ContestSetup;
  places: ContestPlace[];
  decided: boolean;
  qualifier?: QualifierView;
  freeze_out?: FreezeOutView;
  dou_dizhu?: DouDizhuView;
  knockout?: KnockoutView;
  clock?: TournamentClock;
  corrections: number;
}

export interface LadderRow {
  rank: number;
  player_id: string;
  name: string;
  team: string;
  points: number;
  games: number;
  last_game_at_ms: number;
  member_number?: string;
}

export interface QualifierView {
  ladder: LadderRow[];
  players: number;
  games_counted: number;
  games_outside: number;
}

export interface ClockPeriod {
  level: number;
  is_break: boolean;
  ends_at_ms: number;
}

export interface TournamentClock {
  started: boolean;
  running: boolean;
  stopped_at_ms: number;
  periods: ClockPeriod[];
}

export interface FreezeOutSeat {
  seat: number;
  player_id: string;
  stack: number;
  place: number;
  out_on_hand: number;
}

export interface Positions {
  button: number;
  small_blind_seat: number;
  big_blind_seat: number;
}

export interface FreezeOutHandSeat {
  seat: number;
  starting_stack: number;
  stack: number;
  bet: number;
  paid: number;
  live: boolean;
  shown: boolean;
  cards: string[];
}

export interface FreezeOutPot {
  amount: number;
  seats: number[];
}

export interface FreezeOutTurn {
  seat: number;
  kinds: CommandKind[];
  to_call: number;
  min_to: number;
  max_to: number;
  all_in_to: number;
}

export interface FreezeOutHand {
  hand: number;
  level: number;
  smallest_chip: number;
  positions?: Positions;
  phase: string;
  commands: FreezeOutCommand[];
  seats: FreezeOutHandSeat[];
  board: string[];
  pots: FreezeOutPot[];
  pot: number;
  turn?: FreezeOutTurn;
  to_show: number[];
  chips: number[];
}

export interface RaceStake {
  seat: number;
  odd_chips: number;
}

export interface RacePlan {
  level: number;
  new_chip: number;
  stakes: RaceStake[];
  chips_to_win: number;
}

export interface RaceOutcome {
  after_hand: number;
  new_chip: number;
  cards: HoleCards[];
  winner_seats: number[];
  saved_seats: number[];
}

export interface FreezeOutView {
  seats: FreezeOutSeat[];
  hand_number: number;
  step: number;
  hand?: FreezeOutHand;
  last_hand?: FreezeOutHand;
  positions?: Positions;
  smallest_chip: number;
  next_race?: RacePlan;
  races: RaceOutcome[];
  moved_at_ms?: number;
}

export interface DouDizhuResult {
  game: number;
  outcome: string;
  landlord_id: string;
  redeals: number;
  points: number[];
}

export interface DouDizhuTable {
  table: number;
  player_ids: string[];
  results: DouDizhuResult[];
  game: number;
  redeals: number;
  first_bidder_id: string;
}

export interface DouDizhuRound {
  round: number;
  stage: string;
  games: number;
  tables: DouDizhuTable[];
  tied_ids: string[];
  seed: string;
}

export interface DouDizhuStanding {
  player_id: string;
  rank: number;
  points: number;
  games: number;
  wins: number;
  landlord_wins: number;
  tie_break: string;
  departed: boolean;
}

export interface DouDizhuView {
  rounds: DouDizhuRound[];
  standings: DouDizhuStanding[];
  medal_standings: DouDizhuStanding[];
  draw_due: number;
}

export interface KnockoutPairing {
  game: number;
  first_id: string;
  second_id: string;
  time?: TimeControl;
  play_off: boolean;
  outcome: string;
  winner_id: string;
}

export interface KnockoutMatch {
  match: string;
  round: number;
  table: number;
  player_ids: string[];
  games: KnockoutPairing[];
  decided: boolean;
  winner_id: string;
  walkover: boolean;
}

export interface KnockoutView {
  matches: KnockoutMatch[];
}
