// Generated from game_review.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { GamePlayer } from "./game_views";

export interface SuspiciousPair {
  room: string;
  players: GamePlayer[];
  games: number;
  wins: number[];
  expected_games: number;
  meets_often: boolean;
  given_away: number;
  shares_device: boolean;
}

export interface ListSuspiciousPairsRequest {
  event_id: string;
}

export interface ListSuspiciousPairsResponse {
  pairs: SuspiciousPair[];
  total: number;
  games: number;
}

export const listSuspiciousPairs: Route<ListSuspiciousPairsRequest, ListSuspiciousPairsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/referee/suspicious-pairs" };
