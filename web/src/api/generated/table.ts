// Generated from table.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { Command, CommandKind, CommandReceipt, HandStatus, TableHand } from "./commands";
import type { CellKind, DealSetup, PlayerExit, Seating } from "./results";
import type { SessionRules } from "./settings";

export type PlayPhase = "unspecified" | "open" | "paused" | "sealed" | "closed";

export type WaitReason = "unspecified" | "paused" | "lead_limit" | "three_stacks" | "seal" | "new_match" | "everyone_absent";

export interface TableSetup {
  rules?: SessionRules;
  deals: DealSetup[];
  seatings: Seating[];
  exits: PlayerExit[];
}

export interface HandMark {
  deal: number;
  status: HandStatus;
  head: string;
}

export interface RunningPoints {
  player_id: string;
  seat: number;
  points: number;
  pending_averages: number;
}

export interface TableView {
  session: number;
  revision: number;
  phase: PlayPhase;
  in_use: boolean;
  setup_revision: number;
  setup?: TableSetup;
  deal: number;
  seats: number[];
  wait: WaitReason;
  hand?: TableHand;
  marks: HandMark[];
  points: RunningPoints[];
  released_through: number;
  epoch: number;
  holds_table: boolean;
  names_checked: boolean;
  director_called: boolean;
  devices: TableDevice[];
  wrong_winner_deals: number[];
  phones?: PhoneTable;
}

export interface Turn {
  kinds: CommandKind[];
  to_call: number;
  min_to: number;
  max_to: number;
  bank_starts_at_ms: number;
  ends_at_ms: number;
}

export interface PhoneTable {
  turn?: Turn;
  next_deal_at_ms: number;
  absent_seats: number[];
}

export interface TableDevice {
  role: string;
  connected: boolean;
  checked_in_at_ms: number;
  polls: boolean;
  player_id: string;
}

export interface CheckInRequest {
  event_id: string;
  table: number;
}

export interface CheckInResponse {
  now_ms: number;
}

export interface SubmitCommandRequest {
  event_id: string;
  table: number;
  command?: Command;
}

export interface SubmitCommandResponse {
  receipt?: CommandReceipt;
}

export interface SubmitCommandsRequest {
  event_id: string;
  table: number;
  commands: Command[];
}

export interface SubmitCommandsResponse {
  receipts: CommandReceipt[];
}

export interface GetTableViewRequest {
  event_id: string;
  table: number;
  session: number;
  revision: number;
  setup_revision: number;
  wait_seconds: number;
}

export interface GetTableViewResponse {
  view?: TableView;
  now_ms: number;
}

export interface ListTableHandsRequest {
  event_id: string;
  table: number;
  session: number;
  deal: number;
}

export interface ListTableHandsResponse {
  hands: TableHand[];
}

export interface TableResult {
  table: number;
  kinds: CellKind[];
  chips: number[];
}

export interface GetOtherTablesRequest {
  event_id: string;
  table: number;
  session: number;
  deal: number;
}

export interface GetOtherTablesResponse {
  tables: TableResult[];
}

export const submitCommand: Route<SubmitCommandRequest, SubmitCommandResponse> = { method: "POST", path: "/api/v1/events/{event_id}/tables/{table}/commands" };

export const submitCommands: Route<SubmitCommandsRequest, SubmitCommandsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/tables/{table}/command-batches" };

export const getTableView: Route<GetTableViewRequest, GetTableViewResponse> = { method: "GET", path: "/api/v1/events/{event_id}/tables/{table}" };

export const checkIn: Route<CheckInRequest, CheckInResponse> = { method: "POST", path: "/api/v1/events/{event_id}/tables/{table}/check-ins" };

export const listTableHands: Route<ListTableHandsRequest, ListTableHandsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/tables/{table}/sessions/{session}/hands" };

export const getOtherTables: Route<GetOtherTablesRequest, GetOtherTablesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/tables/{table}/sessions/{session}/deals/{deal}/results" };
