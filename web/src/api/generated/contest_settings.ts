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
