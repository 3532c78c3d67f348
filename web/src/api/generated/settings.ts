// Generated from settings.proto by `make proto`. Do not edit.

export type EventKind = "unspecified" | "championship" | "club" | "team_cup" | "club_night";

export type Betting = "unspecified" | "no_limit" | "pot_limit" | "pot_limit_preflop";

export type Scoring = "unspecified" | "seat_ranks" | "round_robin" | "match_points" | "seat_points" | "chips" | "seat_means";

export type Stage = "unspecified" | "qualifying" | "quarter_final" | "semi_final" | "final" | "club" | "team_round" | "team_final" | "club_round";

export type TieBreak = "unspecified" | "deals_won" | "carry_over" | "table";

export interface BlindLevel {
  small: number;
  big: number;
}

export interface ThreeStackRule {
  loss: number;
  gap: number;
  wait: boolean;
}

export interface PhoneRules {
  bank_seconds: number;
  next_deal_seconds: number;
  time_outs_to_absent: number;
  remote: boolean;
  players_see_results: boolean;
  house_turn_ms: number;
}

export interface SessionRules {
  stage: Stage;
  seats: number;
  deals: number;
  stack: number;
  smallest_chip: number;
  blind_levels: BlindLevel[];
  level_deals: number;
  betting: Betting;
  action_seconds: number;
  planned_minutes: number;
  lead_limit?: number;
  wait_alert_seconds: number;
  recorder_may_confirm: boolean;
  tables_see_results: boolean;
  provisional_minutes: number;
  scoring: Scoring;
  three_stack?: ThreeStackRule;
  carry_over_step: number;
  next_carry_over_step: number;
  carry_over_counts_all: boolean;
  advance?: number;
  next_places: number;
  tie_breaks: TieBreak[];
  match_deals: number[];
  group_tables: number[];
  scoreboard_hidden: boolean;
  last: boolean;
  players_may_confirm: boolean;
  phones?: PhoneRules;
}

export interface PlaySettings {
  stack: number;
  smallest_chip: number;
  small_chips: number;
  blind_levels: BlindLevel[];
  level_deals: number;
  heads_up_level_deals: number;
  betting: Betting;
  action_seconds: number;
  planned_minutes: number;
  planned_deals: number;
  lead_limit?: number;
  wait_alert_seconds: number;
  recorder_may_confirm: boolean;
  tables_see_results: boolean;
  provisional_minutes: number;
  players_may_confirm: boolean;
}

export interface StageSize {
  tables: number;
  seats: number;
  deals: number;
}

export interface LadderSettings {
  seats: number;
  deals: number;
  opening_sessions: number;
  halve_above_tables: number;
  quarter_final?: StageSize;
  semi_final?: StageSize;
  match_deals: number[];
  kept_seats?: number;
}

export interface CarryOverSettings {
  first_step: number;
  growth: number;
  counts_all: boolean;
}

export interface TeamSettings {
  team_size: number;
  sessions: number;
  deals: number;
  scoring: Scoring;
  groups: number;
  finalists: number;
  final_sessions: number;
  hide_last_session: boolean;
}

export interface ClubNightSettings {
  seats: number;
  round_deals: number;
  break_seconds?: number;
  rounds?: number;
}

export interface CategoryPrizes {
  category: string;
  prizes: number[];
}

export interface EventSettings {
  kind: EventKind;
  play?: PlaySettings;
  ladder?: LadderSettings;
  carry_over?: CarryOverSettings;
  three_stack?: ThreeStackRule;
  three_stack_from_session: number;
  tie_breaks: TieBreak[];
  avoid_repeat_opponents: boolean;
  teams?: TeamSettings;
  prizes: number[];
  prize_unit: string;
  phones?: PhoneRules;
  deck_sessions: number[];
  allow_plain_http?: boolean;
  club_night?: ClubNightSettings;
  category_prizes: CategoryPrizes[];
}
