// Generated from archive_files.proto by `make proto`. Do not edit.
import type { AuditEntry } from "./common";

export interface PackedJournal {
  service: string;
  name: string;
  record_type: string;
  packed: string;
}

export interface JournalRecords {
  records: string[];
}

export interface PackedJournals {
  journals: PackedJournal[];
}

export interface ExportManifest {
  format: string;
  version: number;
  name: string;
  event_format: string;
  rehearsal: boolean;
  event_id: string;
  origin_id: string;
  session_in_play: number;
  journals: ExportManifestJournal[];
  files: string[];
  events: string[];
  fingerprint: string;
}

export interface ExportManifestJournal {
  service: string;
  name: string;
  record_type: string;
  records: number;
  sha256: string;
}

export interface ExportedAudit {
  entries: AuditEntry[];
}

export interface KitLock {
  salt: string;
  public_key: string;
}

export interface KitFile {
  lock?: KitLock;
  deals: string;
  contents: string;
}

export interface KitContents {
  event_id: string;
  made_at_ms: number;
  journals: PackedJournal[];
  deals_sha256: string;
  meet_id: string;
}
