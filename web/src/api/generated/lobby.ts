// Generated from lobby.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { File, Stamp } from "./common";
import type { OnlineSettings } from "./contest_settings";
import type { GamePlayer, GameSummary } from "./game_views";

export interface Room {
  room: string;
  qualifier_id: string;
  status: string;
  opens_at_ms: number;
  closes_at_ms: number;
  waiting: number;
  games: number;
  settings?: OnlineSettings;
}

export interface OwnLobby {
  waiting_in: string;
  waiting_since_ms: number;
  game_id: string;
  last?: GameSummary;
  barred: boolean;
}

export interface GetLobbyRequest {
  event_id: string;
}

export interface GetLobbyResponse {
  rooms: Room[];
  own?: OwnLobby;
  now_ms: number;
}

export interface AskForGameRequest {
  event_id: string;
  room: string;
  practice: boolean;
}

export interface AskForGameResponse {
  own?: OwnLobby;
}

export interface StopWaitingRequest {
  event_id: string;
}

export interface StopWaitingResponse {
  own?: OwnLobby;
}

export interface ListOwnGamesRequest {
  event_id: string;
  room: string;
  offset: number;
  limit: number;
}

export interface RoomStanding {
  room: string;
  rank: number;
  points: number;
  games: number;
  players: number;
  finalists: number;
}

export interface ListOwnGamesResponse {
  games: GameSummary[];
  total: number;
  standings: RoomStanding[];
}

export interface DownloadOwnGamesRequest {
  event_id: string;
  room: string;
  game: string;
}

export interface DownloadOwnGamesResponse {
  file?: File;
}

export interface ReportGameRequest {
  event_id: string;
  game: string;
  text: string;
}

export interface ReportGameResponse {
}

export interface GameReport {
  number: number;
  game?: GameSummary;
  by?: GamePlayer;
  text: string;
  at_ms: number;
  closed?: Stamp;
  answer: string;
}

export interface BarredPlayer {
  player_id: string;
  name: string;
  stamp?: Stamp;
  reason: string;
}

export interface GetRefereeDeskRequest {
  event_id: string;
}

export interface GetRefereeDeskResponse {
  rooms: Room[];
  reports: GameReport[];
  barred: BarredPlayer[];
}

export interface ListOnlineGamesRequest {
  event_id: string;
  room: string;
  player_id: string;
  status: string;
  offset: number;
  limit: number;
  delay_minutes: number;
  opponent_id: string;
}

export interface ListOnlineGamesResponse {
  games: GameSummary[];
  total: number;
}

export interface RuleOnGameRequest {
  event_id: string;
  game: string;
  points: number[];
  reason: string;
  after_rulings: number;
}

export interface RuleOnGameResponse {
  game?: GameSummary;
}

export interface BarPlayerRequest {
  event_id: string;
  player_id: string;
  barred: boolean;
  reason: string;
}

export interface BarPlayerResponse {
}

export interface CloseGameReportRequest {
  event_id: string;
  number: number;
  answer: string;
}

export interface CloseGameReportResponse {
}

export const getLobby: Route<GetLobbyRequest, GetLobbyResponse> = { method: "GET", path: "/api/v1/events/{event_id}/lobby" };

export const askForGame: Route<AskForGameRequest, AskForGameResponse> = { method: "POST", path: "/api/v1/events/{event_id}/lobby/waiting" };

export const stopWaiting: Route<StopWaitingRequest, StopWaitingResponse> = { method: "DELETE", path: "/api/v1/events/{event_id}/lobby/waiting" };

export const listOwnGames: Route<ListOwnGamesRequest, ListOwnGamesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/lobby/games" };

export const downloadOwnGames: Route<DownloadOwnGamesRequest, DownloadOwnGamesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/lobby/games/file" };

export const reportGame: Route<ReportGameRequest, ReportGameResponse> = { method: "POST", path: "/api/v1/events/{event_id}/lobby/reports" };

export const getRefereeDesk: Route<GetRefereeDeskRequest, GetRefereeDeskResponse> = { method: "GET", path: "/api/v1/events/{event_id}/referee" };

export const listOnlineGames: Route<ListOnlineGamesRequest, ListOnlineGamesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/online-games" };

export const ruleOnGame: Route<RuleOnGameRequest, RuleOnGameResponse> = { method: "POST", path: "/api/v1/events/{event_id}/referee/rulings" };

export const barPlayer: Route<BarPlayerRequest, BarPlayerResponse> = { method: "POST", path: "/api/v1/events/{event_id}/referee/bars" };

export const closeGameReport: Route<CloseGameReportRequest, CloseGameReportResponse> = { method: "POST", path: "/api/v1/events/{event_id}/referee/reports/{number}/close" };
