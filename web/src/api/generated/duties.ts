// Generated from duties.proto by `make proto`. Do not edit.

export interface ResumeDutiesRequest {
  event_id: string;
  duties: string[];
  note_ages_ms: Record<string, number>;
}

export interface ResumeDutiesResponse {
}
