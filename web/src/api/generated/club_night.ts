// Generated from club_night.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { Problem } from "./common";
import type { Entry } from "./entries";
import type { SessionPhase } from "./events";

export interface Night {
  round: number;
  phase: SessionPhase;
  next_round_at_ms: number;
  held: boolean;
  ending: boolean;
  over: boolean;
  next_tables: number;
  next_seats: number;
  next_deals: number;
  next_house_players: number;
  house_players: number;
  waiting: Entry[];
  now_ms: number;
  waiting_for?: Problem;
  last_round: number;
}

export interface GetNightRequest {
  event_id: string;
}

export interface GetNightResponse {
  night?: Night;
}

export interface StartRoundRequest {
  event_id: string;
  session: number;
}

export interface StartRoundResponse {
  night?: Night;
}

export interface EndNightRequest {
  event_id: string;
  undo: boolean;
  at_once: boolean;
}

export interface EndNightResponse {
  night?: Night;
}

export interface HoldNightRequest {
  event_id: string;
  held: boolean;
}

export interface HoldNightResponse {
  night?: Night;
}

export interface SetHousePlayersRequest {
  event_id: string;
  count: number;
}

export interface SetHousePlayersResponse {
  night?: Night;
}

export interface StartSoloMatchRequest {
  federation_id: string;
  request_id: string;
  name: string;
  allow_plain_http: boolean;
}

export interface StartSoloMatchResponse {
  event_id: string;
  url: string;
  code: string;
}

export const getNight: Route<GetNightRequest, GetNightResponse> = { method: "GET", path: "/api/v1/events/{event_id}/night" };

export const startRound: Route<StartRoundRequest, StartRoundResponse> = { method: "POST", path: "/api/v1/events/{event_id}/night/rounds/{session}" };

export const endNight: Route<EndNightRequest, EndNightResponse> = { method: "POST", path: "/api/v1/events/{event_id}/night/end" };

export const holdNight: Route<HoldNightRequest, HoldNightResponse> = { method: "POST", path: "/api/v1/events/{event_id}/night/hold" };

export const setHousePlayers: Route<SetHousePlayersRequest, SetHousePlayersResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/night/house-players" };

export const startSoloMatch: Route<StartSoloMatchRequest, StartSoloMatchResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/solo-matches" };
