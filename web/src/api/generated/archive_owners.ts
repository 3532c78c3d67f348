// Generated from archive_owners.proto by `make proto`. Do not edit.
import type { KitLock, PackedJournal } from "./archive_files";
import type { AuditEntry, File, Stamp } from "./common";
import type { GetCommitmentsResponse } from "./deals";

export interface ExportPlayRequest {
  event_id: string;
  session_in_play: number;
  in_play_since_ms: number;
}

export interface ExportPlayResponse {
  journals: PackedJournal[];
  audit: AuditEntry[];
  files: File[];
}

export interface CopyPlayRequest {
  event_id: string;
}

export interface CopyPlayResponse {
  journals: PackedJournal[];
}

export interface LoadPlayRequest {
  event_id: string;
  journals: PackedJournal[];
}

export interface LoadPlayResponse {
}

export interface DropPlayRequest {
  event_id: string;
}

export interface DropPlayResponse {
}

export interface ExportDealsRequest {
  event_id: string;
  in_play_since_ms: number;
}

export interface ExportDealsResponse {
  journals: PackedJournal[];
  audit: AuditEntry[];
  commitments?: GetCommitmentsResponse;
}

export interface SealDealsRequest {
  event_id: string;
  lock?: KitLock;
}

export interface SealDealsResponse {
  sealed: string;
}

export interface LoadDealsRequest {
  event_id: string;
  journals: PackedJournal[];
  sealed: string;
  key: string;
  event_name: string;
}

export interface LoadDealsResponse {
}

export interface LoadSecretsRequest {
  event_id: string;
  sealed: string;
  key: string;
  on_behalf_of?: Stamp;
}

export interface LoadSecretsResponse {
  sessions_without_deals: number[];
}

export interface DropDealsRequest {
  event_id: string;
}

export interface DropDealsResponse {
}
