// Generated from reveals.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { File } from "./common";

export type SealVerdict = "unspecified" | "right" | "unknown" | "wrong_session" | "wrong_deal" | "wrong_table" | "wrong_set";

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

export interface RevealCardsRequest {
  event_id: string;
  session: number;
  deal: number;
  board_cards: number;
  seats: number[];
  resent: boolean;
}

export interface RevealCardsResponse {
  board: string[];
  hole_cards: HoleCards[];
}

export interface CheckSealRequest {
  event_id: string;
  session: number;
  table: number;
  deal: number;
  code: string;
}

export interface CheckSealResponse {
  verdict: SealVerdict;
}

export interface GetReleasedCardsRequest {
  event_id: string;
  session: number;
  after_deal: number;
}

export interface GetReleasedCardsResponse {
  deals: DealCards[];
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
