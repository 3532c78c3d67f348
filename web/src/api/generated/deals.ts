// Generated from deals.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { AuditEntry } from "./common";

export type DealsStage = "unspecified" | "awaiting_value" | "ready" | "open" | "closed";

export interface DealsPlan {
  session: number;
  deals: number;
  seats: number;
  tables: number;
  on_phones: boolean;
}

export interface DealSet {
  number: number;
  commitment: string;
  committed_at_ms: number;
  secret: string;
  first_deal: number;
  last_deal: number;
  deals: number[];
}

export interface PublicValue {
  description: string;
  named_at_ms: number;
  value: string;
  entered_at_ms: number;
}

export interface SetReplacement {
  deal_set: number;
  from_deal: number;
  reason: string;
  at_ms: number;
  one_deal: boolean;
  afresh: boolean;
}

export interface SessionCommitments {
  plan?: DealsPlan;
  stage: DealsStage;
  sets: DealSet[];
  public_value?: PublicValue;
  replacements: SetReplacement[];
  current_set: number;
  cards_issued: boolean;
  public_sets: number;
}

export interface Preparation {
  session: number;
  seats: number;
  begun: boolean;
  outdated_seats: number;
  outdated_trays: number;
}

export interface GetCommitmentsRequest {
  event_id: string;
}

export interface GetCommitmentsResponse {
  sessions: SessionCommitments[];
  rehearsal: boolean;
  sessions_without_deals: number[];
  preparations: Preparation[];
}

export interface NamePublicValueRequest {
  event_id: string;
  description: string;
  sessions: number[];
}

export interface NamePublicValueResponse {
  sessions: SessionCommitments[];
}

export interface EnterPublicValueRequest {
  event_id: string;
  value: string;
  sessions: number[];
}

export interface EnterPublicValueResponse {
  sessions: SessionCommitments[];
}

export interface ReplaceDealsRequest {
  event_id: string;
  session: number;
  leaked_set: number;
  from_deal: number;
  reason: string;
  one_deal: boolean;
  afresh: boolean;
}

export interface ReplaceDealsResponse {
  session?: SessionCommitments;
}

export interface ListDealingAuditRequest {
  event_id: string;
}

export interface ListDealingAuditResponse {
  entries: AuditEntry[];
}

export const getCommitments: Route<GetCommitmentsRequest, GetCommitmentsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/commitments" };

export const namePublicValue: Route<NamePublicValueRequest, NamePublicValueResponse> = { method: "POST", path: "/api/v1/events/{event_id}/public-value/name" };

export const enterPublicValue: Route<EnterPublicValueRequest, EnterPublicValueResponse> = { method: "POST", path: "/api/v1/events/{event_id}/public-value/enter" };

export const replaceDeals: Route<ReplaceDealsRequest, ReplaceDealsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/replace-deals" };

export const listDealingAudit: Route<ListDealingAuditRequest, ListDealingAuditResponse> = { method: "GET", path: "/api/v1/events/{event_id}/card-room/audit" };
