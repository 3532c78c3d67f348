// Generated from reveals.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { File } from "./common";

export interface HoleCards {
  seat: number;
  cards: string[];
}

export interface DealCards {
  deal: number;
  button: number;
  board: string[];
  hole_cards: HoleCards[];
}

export interface PrintHandRecordRequest {
  event_id: string;
  session: number;
  language: string;
}

export interface PrintHandRecordResponse {
  file?: File;
}

export interface PrintScorecardsRequest {
  event_id: string;
  session: number;
  language: string;
  player_id: string;
  first_table: number;
  last_table: number;
}

export interface PrintScorecardsResponse {
  file?: File;
}

export const printHandRecord: Route<PrintHandRecordRequest, PrintHandRecordResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/hand-record" };

export const printScorecards: Route<PrintScorecardsRequest, PrintScorecardsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/printed-scorecards" };
