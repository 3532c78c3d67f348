// Generated from printing.proto by `make proto`. Do not edit.
import type { File } from "./common";
import type { PrintHandRecordRequest, PrintScorecardsRequest } from "./reveals";
import type { Scorecard } from "./scoring_views";
import type { SessionRules } from "./settings";

export interface DrawHandRecordRequest {
  event_id: string;
  federation_id: string;
  event_name: string;
  asked?: PrintHandRecordRequest;
  rules?: SessionRules;
}

export interface DrawHandRecordResponse {
  file?: File;
}

export interface CheckScorecardsRequest {
  event_id: string;
  asked?: PrintScorecardsRequest;
}

export interface CheckScorecardsResponse {
  first_table: number;
  last_table: number;
}

export interface DrawScorecardsRequest {
  event_id: string;
  federation_id: string;
  event_name: string;
  asked?: PrintScorecardsRequest;
  scorecards: Scorecard[];
}

export interface DrawScorecardsResponse {
  file?: File;
}
