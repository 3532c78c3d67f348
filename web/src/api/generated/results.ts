// Generated from results.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { CommandKind, HandStatus } from "./commands";
import type { HoleCards } from "./reveals";
import type { SeatedPlayer } from "./seating";
import type { SessionRules } from "./settings";

export type CellKind = "unspecified" | "chips" | "average" | "out";

export type ExitReason = "unspecified" | "three_stacks" | "withdrawn";

export interface Seating {
  player?: SeatedPlayer;
  first_deal: number;
  last_deal: number;
}

export interface DealResults {
  deal: number;
  released_at_ms: number;
  version: number;
  kinds: CellKind[];
  chips: number[];
}

export interface PlayerExit {
  player_id: string;
  reason: ExitReason;
  decided_on_deal: number;
  out_after: number;
}

export interface TotalAdjustment {
  player_id: string;
  amount: number;
  reason: string;
  after_deal: number;
  at_ms: number;
}

export interface ResultsFeed {
  session: number;
  version: number;
  complete: boolean;
  rules?: SessionRules;
  seatings: Seating[];
  deals: DealResults[];
  released_through: number;
  decided_through: number;
  exits: PlayerExit[];
  adjustments: TotalAdjustment[];
  settled_player_ids: string[];
  fingerprint: number;
  withdrawn_teams: string[];
}

export interface GetResultsRequest {
  event_id: string;
  session: number;
  after_version: number;
  fingerprint: number;
}

export interface GetResultsResponse {
  feed?: ResultsFeed;
}

export interface DealSetup {
  deal: number;
  button: number;
  small_blind: number;
  big_blind: number;
}

export interface HandStep {
  kind: CommandKind;
  street: number;
  seat: number;
  amount: number;
  paid: number;
  all_in: boolean;
  absent: boolean;
  timed_out: boolean;
}

export interface ReleasedHand {
  table: number;
  status: HandStatus;
  players: SeatedPlayer[];
  steps: HandStep[];
  board: string[];
  shown: HoleCards[];
  chips: number[];
  averaged_seats: number[];
  played_out: boolean;
  overruled: boolean;
  dealt_seats: number[];
}

export interface ListReleasedHandsRequest {
  event_id: string;
  session: number;
  deal: number;
  with_shown_cards: boolean;
}

export interface ListReleasedHandsResponse {
  setup?: DealSetup;
  version: number;
  hands: ReleasedHand[];
}

export interface RankChange {
  player_id: string;
  name: string;
  seat: number;
  rank_before: number;
  rank_after: number;
  total_before: number;
  total_after: number;
  advances_before: boolean;
  advances_after: boolean;
  match_points_before: number;
  match_points_after: number;
  carry_over_before: number;
  carry_over_after: number;
  makes_cut_before: boolean;
  makes_cut_after: boolean;
}

export const getResults: Route<GetResultsRequest, GetResultsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/results" };

export const listReleasedHands: Route<ListReleasedHandsRequest, ListReleasedHandsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/deals/{deal}/hands" };
