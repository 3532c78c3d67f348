// Generated from contests.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { ColumnChoice, File, Problem, Stamp } from "./common";
import type { QualifierGame, QualifierScore, Report } from "./contest_reports";
import type { ContestView, LadderRow } from "./contest_views";

export interface GetContestRequest {
  event_id: string;
  version: number;
  wait_seconds: number;
}

export interface GetContestResponse {
  view?: ContestView;
  now_ms: number;
}

export interface SubmitReportRequest {
  event_id: string;
  report?: Report;
  reason: string;
}

export interface SubmitReportResponse {
  view?: ContestView;
  now_ms: number;
}

export interface ListedReport {
  report?: Report;
  stamp?: Stamp;
  status: string;
  reason: string;
  revision: number;
}

export interface CorrectReportRequest {
  event_id: string;
  request_id: string;
  report?: Report;
  reason: string;
  void_ids: string[];
  revision?: number;
}

export interface CorrectReportResponse {
  applied: boolean;
  voided: ListedReport[];
  view?: ContestView;
}

export interface ListReportsRequest {
  event_id: string;
  offset: number;
  limit: number;
  report_id: string;
}

export interface ListReportsResponse {
  reports: ListedReport[];
  total: number;
}

export interface SubmittedGame {
  game_id: string;
  started_at_ms: number;
  ended_at_ms: number;
  scores: QualifierScore[];
}

export interface GameRemark {
  game_id: string;
  problem?: Problem;
}

export interface GamesReceipt {
  counted: number;
  outside: number;
  repeats: number;
  refused: number;
  remarks: GameRemark[];
  differing: number;
  struck: number;
  reloaded: number;
}

export interface SubmitGamesRequest {
  event_id: string;
  games: SubmittedGame[];
}

export interface SubmitGamesResponse {
  receipt?: GamesReceipt;
}

export interface ImportGamesRequest {
  event_id: string;
  file?: File;
  worksheet: string;
  preview: boolean;
  replace: boolean;
  restore: boolean;
  reason: string;
  columns?: ColumnChoice;
}

export interface ImportGamesResponse {
  receipt?: GamesReceipt;
  warnings: Problem[];
}

export interface ListOutsideGamesRequest {
  event_id: string;
  offset: number;
  limit: number;
}

export interface OutsideGame {
  game_id: string;
  game?: QualifierGame;
  reason?: Problem;
}

export interface ListOutsideGamesResponse {
  games: OutsideGame[];
  total: number;
}

export interface GetLadderRequest {
  event_id: string;
  offset: number;
  limit: number;
  search: string;
}

export interface GetLadderResponse {
  rows: LadderRow[];
  total: number;
}

export const getContest: Route<GetContestRequest, GetContestResponse> = { method: "GET", path: "/api/v1/events/{event_id}/contest" };

export const submitReport: Route<SubmitReportRequest, SubmitReportResponse> = { method: "POST", path: "/api/v1/events/{event_id}/reports" };

export const correctReport: Route<CorrectReportRequest, CorrectReportResponse> = { method: "POST", path: "/api/v1/events/{event_id}/reports/correct" };

export const listReports: Route<ListReportsRequest, ListReportsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/reports" };

export const submitGames: Route<SubmitGamesRequest, SubmitGamesResponse> = { method: "POST", path: "/api/v1/events/{event_id}/games" };

export const importGames: Route<ImportGamesRequest, ImportGamesResponse> = { method: "POST", path: "/api/v1/events/{event_id}/games/import" };

export const listOutsideGames: Route<ListOutsideGamesRequest, ListOutsideGamesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/games/outside" };

export const getLadder: Route<GetLadderRequest, GetLadderResponse> = { method: "GET", path: "/api/v1/events/{event_id}/ladder" };
