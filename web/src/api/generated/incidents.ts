// Generated from incidents.proto by `make proto`. Do not edit.
import type { Route } from "../route";

export type IncidentKind = "unspecified" | "gone_back" | "restored" | "damaged" | "wrong_key" | "deals_public" | "deals_released" | "kit_restored";

export interface Incident {
  kind: IncidentKind;
  event_id: string;
  event_name: string;
  noticed_at_ms: number;
  journal: string;
  session: number;
  deals: number[];
  meet_id: string;
}

export interface ListIncidentsRequest {
}

export interface ListIncidentsResponse {
  incidents: Incident[];
}

export interface DismissIncidentsRequest {
  event: string;
  noticed_at_ms: number;
  kind: IncidentKind;
}

export interface DismissIncidentsResponse {
}

export interface DeclareDealsPublicRequest {
  event_id: string;
  session: number;
}

export interface DeclareDealsPublicResponse {
}

export const listIncidents: Route<ListIncidentsRequest, ListIncidentsResponse> = { method: "GET", path: "/api/v1/incidents" };

export const dismissIncidents: Route<DismissIncidentsRequest, DismissIncidentsResponse> = { method: "POST", path: "/api/v1/incidents/dismiss" };

export const declareDealsPublic: Route<DeclareDealsPublicRequest, DeclareDealsPublicResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/declare-public" };
