// Generated from statistics.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { SeatResult } from "./own_results";
import type { HoleCards } from "./reveals";

export type Sureness = "unspecified" | "could_be_chance" | "leaning" | "clear";

export interface MarginEstimate {
  deals: number;
  margin: number;
  low: number;
  high: number;
  sureness: Sureness;
}

export interface Luck {
  chips: number;
  all_ins: number;
  uncounted: number;
}

export interface AllIn {
  session: number;
  deal: number;
  table: number;
  seat: number;
  board: string[];
  run_out: string[];
  hands: HoleCards[];
  share: number;
  result: number;
  expected: number;
  luck: number;
}

export interface SeatPlay {
  known: boolean;
  entered: boolean;
  raised: boolean;
  showdown: boolean;
  all_in: boolean;
  folded_on?: number;
}

export interface OtherPlay {
  result?: SeatResult;
  play?: SeatPlay;
}

export interface PlayCounts {
  hands: number;
  entered: number;
  raised: number;
  showdowns: number;
}

export interface KeyDeal {
  session: number;
  deal: number;
  table: number;
  seat: number;
  result: number;
  seat_mean: number;
  margin: number;
  play?: SeatPlay;
  luck?: number;
  others: OtherPlay[];
  others_count: number;
  others_counts?: PlayCounts;
}

export interface PlayerStatistics {
  player_id: string;
  luck?: Luck;
  margin?: MarginEstimate;
  all_ins: AllIn[];
  key_deals: KeyDeal[];
  counts?: PlayCounts;
  others_counts?: PlayCounts;
}

export interface GetSessionStatisticsRequest {
  event_id: string;
  session: number;
  through_deal?: number;
  without_hole_cards: boolean;
}

export interface GetSessionStatisticsResponse {
  players: PlayerStatistics[];
  through_deal: number;
  luck_withheld: boolean;
}

export interface GetPlayerStatisticsRequest {
  event_id: string;
  session: number;
  player_id: string;
  through_deal?: number;
  without_hole_cards: boolean;
  first_table: number;
  last_table: number;
}

export interface GetPlayerStatisticsResponse {
  players: PlayerStatistics[];
  through_deal: number;
  luck_withheld: boolean;
}

export interface GetOwnStatisticsRequest {
  event_id: string;
  session: number;
}

export interface GetOwnStatisticsResponse {
  statistics?: PlayerStatistics;
  through_deal: number;
  hidden: boolean;
}

export const getSessionStatistics: Route<GetSessionStatisticsRequest, GetSessionStatisticsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/statistics" };

export const getPlayerStatistics: Route<GetPlayerStatisticsRequest, GetPlayerStatisticsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/player-statistics" };

export const getOwnStatistics: Route<GetOwnStatisticsRequest, GetOwnStatisticsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/own-statistics" };
