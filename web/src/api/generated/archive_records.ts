// Generated from archive_records.proto by `make proto`. Do not edit.
import type { Deletion } from "./archive";
import type { KitLock } from "./archive_files";
import type { Stamp } from "./common";

export interface CopyRecord {
  stamp?: Stamp;
  event_exported?: CopyRecordExported;
  event_imported?: CopyRecordImported;
  kit_passphrase_set?: KitLock;
  kit_made?: boolean;
  kit_restored?: CopyRecordRestored;
}

export interface CopyRecordExported {
  fingerprint: string;
  content: string;
}

export interface CopyRecordImported {
  fingerprint: string;
  origin_id: string;
}

export interface CopyRecordRestored {
  kit_made_at_ms: number;
}

export interface MoveRecord {
  stamp?: Stamp;
  event_id: string;
  federation_id: string;
  arriving?: string;
  cleared?: boolean;
  abandoned?: boolean;
  deleting?: Deletion;
  deleted?: boolean;
}
