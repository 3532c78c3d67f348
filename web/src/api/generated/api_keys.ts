// Generated from api_keys.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { AuditEntry, Stamp } from "./common";

export interface ApiKey {
  key_id: string;
  name: string;
  scopes: string[];
  event_ids: string[];
  expires_at_ms: number;
  made?: Stamp;
  revoked?: Stamp;
  last_used_at_ms: number;
  read_only: boolean;
}

export interface CreateApiKeyRequest {
  federation_id: string;
  request_id: string;
  name: string;
  scopes: string[];
  event_ids: string[];
  expires_at_ms: number;
  read_only: boolean;
}

export interface CreateApiKeyResponse {
  key?: ApiKey;
  secret: string;
}

export interface ListApiKeysRequest {
  federation_id: string;
}

export interface ListApiKeysResponse {
  keys: ApiKey[];
  history: AuditEntry[];
  now_ms: number;
}

export interface RevokeApiKeyRequest {
  federation_id: string;
  key_id: string;
  reason: string;
}

export interface RevokeApiKeyResponse {
  key?: ApiKey;
}

export const createApiKey: Route<CreateApiKeyRequest, CreateApiKeyResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/api-keys" };

export const listApiKeys: Route<ListApiKeysRequest, ListApiKeysResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/api-keys" };

export const revokeApiKey: Route<RevokeApiKeyRequest, RevokeApiKeyResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/api-keys/{key_id}/revoke" };
