// Generated from own_results.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { DealSetup, ReleasedHand } from "./results";
import type { PlayerStanding, RoundScore, ScorecardLine, TeamStanding } from "./scoring_views";

export interface SeatResult {
  name: string;
  house: boolean;
  table: number;
  chips: number;
}

export interface GetOwnScoreRequest {
  event_id: string;
  session: number;
  all_lines: boolean;
}

export interface GetOwnScoreResponse {
  through_deal: number;
  hidden: boolean;
  standing?: PlayerStanding;
  field: number;
  leaders: PlayerStanding[];
  lines: ScorecardLine[];
  others: SeatResult[];
  others_count: number;
  team?: TeamStanding;
  team_leaders: TeamStanding[];
  rounds: RoundScore[];
}

export interface GetOwnDealRequest {
  event_id: string;
  session: number;
  deal: number;
}

export interface GetOwnDealResponse {
  setup?: DealSetup;
  seat: number;
  hole_cards: string[];
  hand?: ReleasedHand;
  others: ReleasedHand[];
  seats: number;
  stack: number;
}

export const getOwnScore: Route<GetOwnScoreRequest, GetOwnScoreResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/own-score" };

export const getOwnDeal: Route<GetOwnDealRequest, GetOwnDealResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/own-deals/{deal}" };
