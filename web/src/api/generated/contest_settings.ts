// Generated from contest_settings.proto by `make proto`. Do not edit.
import type { Betting } from "./settings";

export interface ContestSettings {
  discipline: string;
  qualifier?: QualifierSettings;
  freeze_out?: FreezeOutSettings;
  dou_dizhu?: DouDizhuSettings;
  knockout?: KnockoutSettings;
  day?: FinalDay;
}

export interface FinalDay {
  date: string;
  starts: string;
  rest_minutes: number;
  adjourns: string;
  resumes: string;
}

export interface DailyWindow {
  opens: string;
  closes: string;
}

export interface QualifierSettings {
  first_date: string;
  last_date: string;
  working_windows: DailyWindow[];
  holiday_windows: DailyWindow[];
  holidays: string[];
  make_up_days: string[];
  weekends_are_holidays: boolean;
  whole_game_inside: boolean;
  finalists: number;
  online?: OnlineSettings;
  entered_only?: boolean;
}

export interface GameTerms {
  main_seconds: number;
  byo_yomi_seconds: number;
  periods: number;
  move_seconds: number;
  take_backs: number;
  chat: boolean;
}

export interface OnlineSettings {
  terms?: GameTerms;
  games_a_day: number;
  win_points: number;
  draw_points: number;
  terms_seconds: number;
  first_move_seconds: number;
  forgiven_ms: number;
  komi_halves: number;
  marking_seconds: number;
  forbidden_moves: boolean;
  turn_seconds: number;
  bank_seconds: number;
  time_outs: number;
  base_points: number;
  kitty_face_up: boolean;
  table_players: number;
  fewest_players: number;
  table_wait_seconds: number;
  orbits: number;
  small_blind: number;
  big_blind: number;
  stack: number;
  next_hand_seconds: number;
}

export interface FreezeOutLevel {
  small_blind: number;
  big_blind: number;
  ante: number;
  big_blind_ante: number;
  smallest_chip: number;
  minutes: number;
  break_minutes: number;
}

export interface FreezeOutSettings {
  stack: number;
  betting: Betting;
  levels: FreezeOutLevel[];
  action_seconds?: number;
}

export interface DouDizhuSettings {
  heats: number;
  heat_games: number;
  medal_games: number;
  redeals: number;
  stake: number;
  first_bid_rotates: boolean;
  points_carry_on: boolean;
  game_minutes: number;
}

export interface TimeControl {
  minutes: number;
  increment_seconds: number;
}

export interface KnockoutSettings {
  games: number;
  time?: TimeControl;
  play_off_time?: TimeControl;
  play_off_games: number;
  first_colour: string;
  second_colour: string;
}
