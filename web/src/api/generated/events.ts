// Generated from events.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { AuditEntry, Consent, Stamp } from "./common";
import type { ContestSettings } from "./contest_settings";
import type { Seating } from "./results";
import type { SeatedPlayer } from "./seating";
import type { EventKind, EventSettings, SessionRules } from "./settings";
import type { SignUpSummary } from "./sign_up_settings";

export type EventStatus = "unspecified" | "preparing" | "live" | "finished";

export type SessionPhase = "unspecified" | "planned" | "drawn" | "opening" | "open" | "paused" | "provisional" | "closing" | "closed" | "reopening";

export type HallScreen = "unspecified" | "progress" | "standings";

export interface Publication {
  delay_minutes: number;
  delay_deals: number;
  hide_scoreboard: boolean;
  private: boolean;
  broadcast_hole_cards: boolean;
  hall_screen: HallScreen;
}

export interface TimetableItem {
  session: number;
  title: string;
  starts_at_ms: number;
}

export interface EventDetails {
  name: string;
  venue: string;
  time_zone: string;
  timetable: TimetableItem[];
  notes: string;
}

export interface EventSession {
  session: number;
  phase: SessionPhase;
  rules?: SessionRules;
  players: number;
  tables: number;
  starts_at_ms: number;
  opened_at_ms: number;
  paused_at_ms: number;
  restart_at_ms: number;
  paused_ms: number;
  provisional_until_ms: number;
  closed_at_ms: number;
}

export interface Event {
  event_id: string;
  federation_id: string;
  federation_name: string;
  format: string;
  meet_id: string;
  rehearsal: boolean;
  status: EventStatus;
  details?: EventDetails;
  settings?: EventSettings;
  publication?: Publication;
  sessions: EventSession[];
  players: number;
  expected_entries: number;
  version: number;
  contest?: ContestSettings;
}

export interface EventSummary {
  event_id: string;
  name: string;
  venue: string;
  format: string;
  kind: EventKind;
  meet_id: string;
  rehearsal: boolean;
  private: boolean;
  status: EventStatus;
  players: number;
  sessions: number;
  session: number;
  phase: SessionPhase;
  created_at_ms: number;
  starts_at_ms: number;
  time_zone: string;
  discipline: string;
  sign_up?: SignUpSummary;
}

export interface Conditions {
  details?: EventDetails;
  settings?: EventSettings;
  publication?: Publication;
  sessions: EventSession[];
  approved?: Stamp;
  approved_by: string;
  edition: number;
  contest?: ContestSettings;
}

export interface SessionSeating {
  session: number;
  players: SeatedPlayer[];
  seed: string;
  matches: Seating[];
}

export interface Preset {
  name: string;
  settings?: EventSettings;
}

export interface ListPresetsRequest {
}

export interface ListPresetsResponse {
  presets: Preset[];
}

export interface CreateEventRequest {
  federation_id: string;
  request_id: string;
  details?: EventDetails;
  preset: string;
  settings?: EventSettings;
  publication?: Publication;
  rehearsal: boolean;
  rehearsal_secret: string;
  expected_entries: number;
  format: string;
  copy_of: string;
}

export interface CreateEventResponse {
  event?: Event;
}

export interface ListEventsRequest {
  federation_id: string;
}

export interface ListedEvent {
  event?: EventSummary;
  roles: string[];
}

export interface ListEventsResponse {
  events: ListedEvent[];
}

export interface GetEventRequest {
  event_id: string;
}

export interface GetEventResponse {
  event?: Event;
}

export interface UpdateEventRequest {
  event_id: string;
  details?: EventDetails;
  settings?: EventSettings;
  publication?: Publication;
  expected_entries?: number;
  reason: string;
  based_on?: Event;
  consent?: Consent;
}

export interface UpdateEventResponse {
  event?: Event;
}

export interface ApproveConditionsRequest {
  event_id: string;
  approved_by: string;
  draft?: Conditions;
}

export interface ApproveConditionsResponse {
  conditions?: Conditions;
}

export interface GetConditionsRequest {
  event_id: string;
}

export interface GetConditionsResponse {
  draft?: Conditions;
  published?: Conditions;
  changed: boolean;
}

export interface GetAuditTrailRequest {
  event_id: string;
  session: number;
  offset: number;
  limit: number;
}

export interface GetAuditTrailResponse {
  entries: AuditEntry[];
  total: number;
  missing: string[];
}

export const listPresets: Route<ListPresetsRequest, ListPresetsResponse> = { method: "GET", path: "/api/v1/presets" };

export const createEvent: Route<CreateEventRequest, CreateEventResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/events" };

export const listEvents: Route<ListEventsRequest, ListEventsResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/events" };

export const getEvent: Route<GetEventRequest, GetEventResponse> = { method: "GET", path: "/api/v1/events/{event_id}" };

export const updateEvent: Route<UpdateEventRequest, UpdateEventResponse> = { method: "PUT", path: "/api/v1/events/{event_id}" };

export const approveConditions: Route<ApproveConditionsRequest, ApproveConditionsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/conditions/approve" };

export const getConditions: Route<GetConditionsRequest, GetConditionsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/conditions" };

export const getAuditTrail: Route<GetAuditTrailRequest, GetAuditTrailResponse> = { method: "GET", path: "/api/v1/events/{event_id}/audit" };
