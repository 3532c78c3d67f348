// Generated from floor.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { Command, HandStatus, TableHand } from "./commands";
import type { Problem, Stamp } from "./common";
import type { PlayPhase, TableSetup, WaitReason } from "./table";

export type FlagKind = "unspecified" | "call" | "dispute" | "board_differs" | "seal" | "undo" | "fast_hand" | "mismatch" | "paper_differs" | "set_aside" | "bare_result" | "table_ruling" | "offline_play" | "seats_differ";

export interface TableFlag {
  table: number;
  flag: number;
  kind: FlagKind;
  deal: number;
  text: string;
  raised_at_ms: number;
  blocks_closing: boolean;
  resolved: boolean;
  seat: number;
}

export interface DevicePresence {
  role: string;
  seen_at_ms: number;
  offline: boolean;
}

export interface FloorSeat {
  seat: number;
  player_id: string;
  name: string;
  house: boolean;
  connected: boolean;
  absent: boolean;
  slow: boolean;
}

export interface FloorTable {
  table: number;
  deal: number;
  status: HandStatus;
  deals_finished: number;
  deals_behind: number;
  last_command_at_ms: number;
  wait: WaitReason;
  waiting_since_ms: number;
  wait_alert: boolean;
  devices: DevicePresence[];
  names_checked: boolean;
  players: number;
  open_flags: number;
  seats: FloorSeat[];
}

export interface GetFloorRequest {
  event_id: string;
  session: number;
  with_resolved_flags: boolean;
}

export interface GetFloorResponse {
  phase: PlayPhase;
  deals: number;
  released_through: number;
  decided_through: number;
  lead_limit?: number;
  played_ms: number;
  planned_ms: number;
  now_ms: number;
  tables: FloorTable[];
  flags: TableFlag[];
  results_version: number;
}

export interface SetAsideCommand {
  command?: Command;
  problem?: Problem;
  stamp?: Stamp;
}

export interface InspectTableRequest {
  event_id: string;
  session: number;
  table: number;
  deal: number;
  reason: string;
}

export interface InspectTableResponse {
  setup?: TableSetup;
  hands: TableHand[];
  set_aside: SetAsideCommand[];
}

export interface ResolveFlagRequest {
  event_id: string;
  session: number;
  table: number;
  flag: number;
  reason: string;
}

export interface ResolveFlagResponse {
}

export const getFloor: Route<GetFloorRequest, GetFloorResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/floor" };

export const inspectTable: Route<InspectTableRequest, InspectTableResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/tables/{table}/inspections" };

export const resolveFlag: Route<ResolveFlagRequest, ResolveFlagResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/tables/{table}/flags/{flag}/resolution" };
