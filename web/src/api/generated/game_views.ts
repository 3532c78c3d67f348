// Generated from game_views.proto by `make proto`. Do not edit.
import type { Problem } from "./common";
import type { GameTerms, OnlineSettings } from "./contest_settings";
import type { DouDizhuPosition } from "./dou_dizhu_position";
import type { HoldemPosition } from "./holdem_position";
import type { GoPosition, GomokuPosition } from "./stone_positions";
import type { XiangqiPosition } from "./xiangqi_position";

export type GameStage = "unspecified" | "terms" | "play" | "marking" | "over";

export interface GamePosition {
  go?: GoPosition;
  gomoku?: GomokuPosition;
  xiangqi?: XiangqiPosition;
  dou_dizhu?: DouDizhuPosition;
  holdem?: HoldemPosition;
}

export interface GamePlayer {
  player_id: string;
  name: string;
  team: string;
  house: boolean;
  ladder_id: string;
}

export interface Pairing {
  game_id: string;
  room: string;
  players: GamePlayer[];
  paired_at_ms: number;
  unscored: string;
  settings?: OnlineSettings;
}

export interface GameOutcome {
  reason: string;
  winners: number[];
  points: number[];
  ended_at_ms: number;
  black_lead_halves: number;
  rulings: number;
}

export interface LadderMove {
  rank_before: number;
  rank: number;
  points: number;
}

export interface LadderReceipt {
  ranks: LadderMove[];
  outside?: Problem;
}

export interface GameSummary {
  pairing?: Pairing;
  outcome?: GameOutcome;
  ladder?: LadderReceipt;
  moves: number;
}

export interface SeatClock {
  main_ms: number;
  periods: number;
  absent: boolean;
}

export interface Marking {
  dead: string[];
  area: string;
  areas: number[];
  count: number;
  silent_at_ms: number[];
  changed_by: number;
}

export interface ChatLine {
  seat: number;
  text: string;
  at_ms: number;
}

export interface GameView {
  pairing?: Pairing;
  stage: GameStage;
  step: number;
  terms?: GameTerms;
  accepted: number[];
  position?: GamePosition;
  moves: number;
  to_move: number;
  turn_started_at_ms: number;
  deadline_ms: number;
  clocks: SeatClock[];
  draw_offered_by: number;
  take_back_asked_by: number;
  take_backs_left: number[];
  marking?: Marking;
  outcome?: GameOutcome;
  chat: ChatLine[];
  commitment: string;
  secret: string;
  moved_at_ms: number;
}

export interface GameReplay {
  view?: GameView;
  positions: GamePosition[];
  moves: string[];
}
