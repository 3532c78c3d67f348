// Generated from games.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { GameTerms } from "./contest_settings";
import type { GameReplay, GameView } from "./game_views";

export type GameActionKind = "unspecified" | "move" | "propose" | "accept" | "resign" | "offer_draw" | "accept_draw" | "ask_take_back" | "grant_take_back" | "decline" | "mark_dead" | "mark_alive" | "resume" | "sit_out" | "return" | "say";

export interface GetGameRequest {
  event_id: string;
  game_id: string;
}

export interface GetGameResponse {
  view?: GameView;
  seat: number;
  now_ms: number;
}

export interface ActInGameRequest {
  event_id: string;
  game_id: string;
  id: string;
  after: number;
  kind: GameActionKind;
  text: string;
  terms?: GameTerms;
  at_ms: number;
}

export interface ActInGameResponse {
  step: number;
}

export interface GetGameReplayRequest {
  event_id: string;
  game_id: string;
}

export interface GetGameReplayResponse {
  replay?: GameReplay;
}

export const getGame: Route<GetGameRequest, GetGameResponse> = { method: "GET", path: "/api/v1/events/{event_id}/online-games/{game_id}" };

export const actInGame: Route<ActInGameRequest, ActInGameResponse> = { method: "POST", path: "/api/v1/events/{event_id}/online-games/{game_id}/actions" };

export const getGameReplay: Route<GetGameReplayRequest, GetGameReplayResponse> = { method: "GET", path: "/api/v1/events/{event_id}/online-games/{game_id}/replay" };
