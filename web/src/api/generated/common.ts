// Generated from common.proto by `make proto`. Do not edit.

export interface Stamp {
  at_ms: number;
  actor_id: string;
  actor_name: string;
  role: string;
}

export interface AuditEntry {
  stamp?: Stamp;
  kind: string;
  session: number;
  table: number;
  deal: number;
  reason: string;
  details: Record<string, string>;
}

export interface File {
  name: string;
  media_type: string;
  content: string;
}

export interface ColumnChoice {
  header_row: number;
  meanings: Record<string, string>;
}

export interface Problem {
  code: string;
  message: string;
  details: Record<string, string>;
}

export interface Consent {
  losses: string[];
}
