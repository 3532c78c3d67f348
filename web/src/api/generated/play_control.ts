// Generated from play_control.proto by `make proto`. Do not edit.
import type { AuditEntry, Problem, Stamp } from "./common";
import type { Seating } from "./results";
import type { SessionRules } from "./settings";
import type { PlayPhase } from "./table";

export interface PlayStatus {
  phase: PlayPhase;
  version: number;
  released_through: number;
  opened_through: number;
  finished_at_ms: number;
  obstacle?: Problem;
}

export interface OpenPlayRequest {
  event_id: string;
  session: number;
  rules?: SessionRules;
  seatings: Seating[];
  on_behalf_of?: Stamp;
}

export interface OpenPlayResponse {
  status?: PlayStatus;
}

export interface SetPlayPhaseRequest {
  event_id: string;
  session: number;
  phase: PlayPhase;
  on_behalf_of?: Stamp;
}

export interface SetPlayPhaseResponse {
  status?: PlayStatus;
}

export interface GetPlayStatusRequest {
  event_id: string;
  session: number;
  catch_up: boolean;
}

export interface GetPlayStatusResponse {
  status?: PlayStatus;
}

export interface SetTableOptionsRequest {
  event_id: string;
  session: number;
  recorder_may_confirm: boolean;
  tables_see_results: boolean;
  on_behalf_of?: Stamp;
}

export interface SetTableOptionsResponse {
}

export interface RenamePlayerRequest {
  event_id: string;
  player_id: string;
  name: string;
  on_behalf_of?: Stamp;
  team?: string;
}

export interface RenamePlayerResponse {
}

export interface BarPassesRequest {
  event_id: string;
  subjects: string[];
  on_behalf_of?: Stamp;
}

export interface BarPassesResponse {
}

export interface ListPlayAuditRequest {
  event_id: string;
}

export interface ListPlayAuditResponse {
  entries: AuditEntry[];
}
