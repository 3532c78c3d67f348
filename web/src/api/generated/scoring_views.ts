// Generated from scoring_views.proto by `make proto`. Do not edit.
import type { ExitReason, PlayerExit, RankChange, TotalAdjustment } from "./results";
import type { SessionRules, Stage, TieBreak } from "./settings";

export interface CutTie {
  by: TieBreak;
  own: number;
  rival: number;
}

export interface PlayerStanding {
  player_id: string;
  name: string;
  team: string;
  table: number;
  seat: number;
  points: number;
  carry_over: number;
  adjustment: number;
  total: number;
  rank: number;
  previous_rank: number;
  margin: number;
  out_after?: number;
  exit_reason: ExitReason;
  advances: boolean;
  next_carry_over?: number;
  tie?: CutTie;
  house: boolean;
  deals_played: number;
  member_number?: string;
}

export interface TeamDeal {
  deal: number;
  match_points: number;
  chips: number;
  seat_chips: number[];
  averaged_seats: number[];
  below: number;
  level: number;
}

export interface TeamSeat {
  seat: number;
  match_points: number;
  total: number;
  below: number;
  level: number;
}

export interface TeamStanding {
  team: string;
  group: number;
  match_points: number;
  chips: number;
  rank: number;
  previous_rank: number;
  advances: boolean;
  session_match_points: number;
  session_chips: number;
  deals: TeamDeal[];
  adjustment: number;
  seats: TeamSeat[];
  withdrawn: boolean;
}

export interface SeatMeans {
  deal: number;
  means: number[];
}

export interface SessionStandings {
  session: number;
  version: number;
  revision: number;
  rules?: SessionRules;
  through_deal: number;
  players: PlayerStanding[];
  teams: TeamStanding[];
  seat_means: SeatMeans[];
}

export interface ScorecardLine {
  deal: number;
  table: number;
  seat: number;
  result: number;
  is_average: boolean;
  seat_mean: number;
  margin: number;
  points: number;
  unplayed: boolean;
  unmatched: boolean;
}

export interface RoundScore {
  session: number;
  deals: number;
  score: number;
  adjustment: number;
}

export interface CarryOverSource {
  session: number;
  seat: number;
  total: number;
  rank: number;
  below: number;
  level: number;
  step: number;
}

export interface Scorecard {
  standing?: PlayerStanding;
  lines: ScorecardLine[];
  carry_over_source?: CarryOverSource;
  adjustments: TotalAdjustment[];
  rounds: RoundScore[];
}

export interface Disagreement {
  player_id: string;
  name: string;
  table: number;
  seat: number;
  by_rule: number;
  recorded?: PlayerExit;
  member_number?: string;
}

export interface FinalPlace {
  place: number;
  player_id: string;
  name: string;
  team: string;
  session: number;
  stage: Stage;
  rank: number;
  total: number;
  margin: number;
  match_points: number;
  prize: number;
  member_number?: string;
}

export interface CategoryAward {
  category: string;
  place: number;
  player_id: string;
  name: string;
  team: string;
  member_number: string;
  prize: number;
}

export interface PlaceChange {
  player_id: string;
  name: string;
  place_before: number;
  place_after: number;
  prize_before: number;
  prize_after: number;
  category: string;
}

export interface Consequences {
  places: PlaceChange[];
  prize_unit: string;
  later_session: number;
  later_changes: RankChange[];
  category_places: PlaceChange[];
}

export interface IndividualAward {
  place: number;
  player_id: string;
  name: string;
  team: string;
  margin: number;
  member_number?: string;
}
