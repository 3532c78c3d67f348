// Generated from scoring_terms.proto by `make proto`. Do not edit.
import type { GetNextFieldResponse } from "./entries";

export interface ScoringTerms {
  prizes: number[];
  prize_unit: string;
  closed_session: number;
  next_field?: GetNextFieldResponse;
}

export interface SetScoringTermsRequest {
  event_id: string;
  terms?: ScoringTerms;
}

export interface SetScoringTermsResponse {
}

export interface GetScoringTermsRequest {
  event_id: string;
}

export interface GetScoringTermsResponse {
  terms?: ScoringTerms;
}
