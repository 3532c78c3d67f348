// Generated from seasons.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { Federation } from "./accounts";
import type { File, Stamp } from "./common";
import type { SheetFormat } from "./scoring";
import type { EventKind } from "./settings";

export type SeasonEventStatus = "unspecified" | "counted" | "unfinished" | "awaited" | "deleted";

export interface Season {
  season_id: string;
  name: string;
  version: number;
  events: number;
  events_counted: number;
  events_awaited: number;
}

export interface CareerEvent {
  event_id: string;
  name: string;
  at_ms: number;
  time_zone: string;
  format: string;
  kind: EventKind;
  rehearsal: boolean;
  entrants: number;
  by_teams: boolean;
  withheld: boolean;
}

export interface SeasonEvent {
  event?: CareerEvent;
  weight: number;
  status: SeasonEventStatus;
  unmatched: number;
}

export interface SeasonChoice {
  event_id: string;
  weight?: number;
}

export interface RankedMember {
  member_id: string;
  number: string;
  name: string;
  club: string;
  hidden: boolean;
}

export interface SeasonStanding {
  rank: number;
  points: number;
  best: number;
  counted: number[];
  results: number;
  shared_with: number;
  tie_broken: boolean;
}

export interface RankingRow {
  member?: RankedMember;
  standing?: SeasonStanding;
}

export interface CareerForm {
  deals: number;
  mean: number;
  low?: number;
  high?: number;
  provisional: boolean;
}

export interface CareerResult {
  event?: CareerEvent;
  player_id: string;
  place: number;
  sharing: number;
  deals: number;
  form?: CareerForm;
}

export interface Earning {
  event_id: string;
  weight: number;
  place_points: number[];
  shared_points: number;
  points: number;
  counts: boolean;
}

export interface CareerSeason {
  season_id: string;
  name: string;
  standing?: SeasonStanding;
  members: number;
  earnings: Earning[];
}

export interface Career {
  member?: RankedMember;
  results: CareerResult[];
  seasons: CareerSeason[];
  form?: CareerForm;
}

export interface SeasonChange {
  stamp?: Stamp;
  kind: string;
  season_id: string;
  name: string;
  former_name: string;
  weightings: SeasonChangeWeighting[];
  events_changed: number;
}

export interface SeasonChangeWeighting {
  event_name: string;
  before: number;
  after: number;
}

export interface ListSeasonsRequest {
  federation_id: string;
  public_only: boolean;
}

export interface ListSeasonsResponse {
  federation?: Federation;
  seasons: Season[];
  edition: string;
}

export interface GetSeasonRequest {
  federation_id: string;
  season_id: string;
  public_only: boolean;
  edition: string;
}

export interface GetSeasonResponse {
  season?: Season;
  events: SeasonEvent[];
}

export interface CreateSeasonRequest {
  federation_id: string;
  request_id: string;
  name: string;
  events: SeasonChoice[];
}

export interface CreateSeasonResponse {
  season?: Season;
}

export interface UpdateSeasonRequest {
  federation_id: string;
  season_id: string;
  name: string;
  events: SeasonChoice[];
  based_on_version: number;
}

export interface UpdateSeasonResponse {
  season?: Season;
}

export interface RemoveSeasonRequest {
  federation_id: string;
  season_id: string;
}

export interface RemoveSeasonResponse {
}

export interface ListSeasonHistoryRequest {
  federation_id: string;
}

export interface ListSeasonHistoryResponse {
  changes: SeasonChange[];
}

export interface GetSeasonRankingRequest {
  federation_id: string;
  season_id: string;
  public_only: boolean;
  edition: string;
  query: string;
  offset: number;
  limit: number;
}

export interface GetSeasonRankingResponse {
  season?: Season;
  rows: RankingRow[];
  members: number;
  found: number;
}

export interface DownloadSeasonRankingRequest {
  federation_id: string;
  season_id: string;
  public_only: boolean;
  edition: string;
  format: SheetFormat;
}

export interface DownloadSeasonRankingResponse {
  file?: File;
}

export interface GetCareerRequest {
  federation_id: string;
  member_id: string;
  public_only: boolean;
  edition: string;
}

export interface GetCareerResponse {
  career?: Career;
}

export const listSeasons: Route<ListSeasonsRequest, ListSeasonsResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/seasons" };

export const getSeason: Route<GetSeasonRequest, GetSeasonResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/seasons/{season_id}" };

export const createSeason: Route<CreateSeasonRequest, CreateSeasonResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/seasons" };

export const updateSeason: Route<UpdateSeasonRequest, UpdateSeasonResponse> = { method: "PUT", path: "/api/v1/federations/{federation_id}/seasons/{season_id}" };

export const removeSeason: Route<RemoveSeasonRequest, RemoveSeasonResponse> = { method: "DELETE", path: "/api/v1/federations/{federation_id}/seasons/{season_id}" };

export const listSeasonHistory: Route<ListSeasonHistoryRequest, ListSeasonHistoryResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/season-history" };

export const getSeasonRanking: Route<GetSeasonRankingRequest, GetSeasonRankingResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/seasons/{season_id}/ranking" };

export const downloadSeasonRanking: Route<DownloadSeasonRankingRequest, DownloadSeasonRankingResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/seasons/{season_id}/ranking-file" };

export const getCareer: Route<GetCareerRequest, GetCareerResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/members/{member_id}/career" };
