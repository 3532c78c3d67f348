// Generated from scoring.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { File } from "./common";
import type { CategoryAward, Disagreement, FinalPlace, IndividualAward, Scorecard, SessionStandings } from "./scoring_views";

export type SheetFormat = "unspecified" | "csv" | "xlsx";

export interface GetStandingsRequest {
  event_id: string;
  session: number;
  through_deal?: number;
}

export interface GetStandingsResponse {
  standings?: SessionStandings;
}

export interface GetScorecardsRequest {
  event_id: string;
  session: number;
  player_id: string;
  through_deal?: number;
  first_table: number;
  last_table: number;
}

export interface GetScorecardsResponse {
  scorecards: Scorecard[];
  through_deal: number;
}

export interface GetCutRequest {
  event_id: string;
  session: number;
  at_least_version: number;
  unavailable: string[];
}

export interface Qualifier {
  player_id: string;
  name: string;
  seat: number;
  rank: number;
  margin: number;
  is_replacement: boolean;
  member_number?: string;
}

export interface GetCutResponse {
  qualifiers: Qualifier[];
  version: number;
  complete: boolean;
}

export interface GetPlacesRequest {
  event_id: string;
  through_session: number;
}

export interface GetPlacesResponse {
  places: FinalPlace[];
  awards: IndividualAward[];
  prize_unit: string;
  complete: boolean;
  category_awards: CategoryAward[];
}

export interface ListDisagreementsRequest {
  event_id: string;
  session: number;
}

export interface ListDisagreementsResponse {
  disagreements: Disagreement[];
}

export interface DownloadScoreSheetRequest {
  event_id: string;
  session: number;
  format: SheetFormat;
  whole_night: boolean;
}

export interface DownloadScoreSheetResponse {
  file?: File;
}

export interface DownloadStandingsRequest {
  event_id: string;
  session: number;
  whole_night: boolean;
}

export interface DownloadStandingsResponse {
  file?: File;
}

export interface DownloadResultsRequest {
  event_id: string;
}

export interface DownloadResultsResponse {
  file?: File;
}

export const getStandings: Route<GetStandingsRequest, GetStandingsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/standings" };

export const getScorecards: Route<GetScorecardsRequest, GetScorecardsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/scorecards" };

export const getCut: Route<GetCutRequest, GetCutResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/cut" };

export const getPlaces: Route<GetPlacesRequest, GetPlacesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/places" };

export const listDisagreements: Route<ListDisagreementsRequest, ListDisagreementsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/disagreements" };

export const downloadScoreSheet: Route<DownloadScoreSheetRequest, DownloadScoreSheetResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/score-sheet" };

export const downloadStandings: Route<DownloadStandingsRequest, DownloadStandingsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/standings-file" };

export const downloadResults: Route<DownloadResultsRequest, DownloadResultsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/results-workbook" };
