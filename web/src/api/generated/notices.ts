// Generated from notices.proto by `make proto`. Do not edit.
import type { Notice } from "./common";

export interface PassToRecordingRequest {
  event_id: string;
  kind: string;
  notice?: Notice;
}

export interface PassToRecordingResponse {
}

export interface PassToScoringRequest {
  event_id: string;
  kind: string;
  notice?: Notice;
}

export interface PassToScoringResponse {
}
