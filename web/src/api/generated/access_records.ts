// Generated from access_records.proto by `make proto`. Do not edit.
import type { Stamp } from "./common";

export interface DirectoryRecord {
  stamp?: Stamp;
  setup_offered?: string;
  federation_named?: DirectoryRecordFederationNamed;
  account_made?: DirectoryRecordAccountMade;
  account_changed?: DirectoryRecordAccountChanged;
  link_issued?: DirectoryRecordLinkIssued;
  password_set?: DirectoryRecordPasswordSet;
}

export interface DirectoryRecordFederationNamed {
  federation_id: string;
  name: string;
}

export interface DirectoryRecordAccountMade {
  account_id: string;
  federation_id: string;
  name: string;
  operator: boolean;
  admin: boolean;
}

export interface DirectoryRecordAccountChanged {
  account_id: string;
  name?: string;
  admin?: boolean;
  disabled?: boolean;
}

export interface DirectoryRecordLinkIssued {
  account_id: string;
  token_hash: string;
  expires_at_ms: number;
}

export interface DirectoryRecordPasswordSet {
  account_id: string;
  username: string;
  password_hash: string;
  token_hash: string;
}

export interface SignInRecord {
  credential_hash: string;
  expires_at_ms: number;
  generation: number;
}

export interface PassRecord {
  stamp?: Stamp;
  reason: string;
  codes_made?: PassRecordCodesMade;
  device_joined?: PassRecordDeviceJoined;
  pass_revoked?: string;
}

export interface PassRecordCode {
  table: number;
  role: string;
  code: string;
}

export interface PassRecordCodesMade {
  codes: PassRecordCode[];
}

export interface PassRecordDeviceJoined {
  pass_id: string;
  table: number;
  role: string;
  device_name: string;
  credential_hash: string;
}
