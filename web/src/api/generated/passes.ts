// Generated from passes.proto by `make proto`. Do not edit.
import type { Route } from "../route";

export interface JoinCode {
  table: number;
  role: string;
  code: string;
  url: string;
}

export interface DevicePass {
  pass_id: string;
  table: number;
  role: string;
  device_name: string;
  joined_at_ms: number;
  revoked: boolean;
}

export interface MakeJoinCodesRequest {
  event_id: string;
  tables: number;
}

export interface MakeJoinCodesResponse {
  codes: JoinCode[];
}

export interface ReplaceJoinCodeRequest {
  event_id: string;
  code: string;
}

export interface ReplaceJoinCodeResponse {
  code?: JoinCode;
}

export interface JoinTableRequest {
  code: string;
  device_name: string;
}

export interface JoinTableResponse {
  credential: string;
  event_id: string;
  event_name: string;
  table: number;
  role: string;
  pass_id: string;
  format: string;
}

export interface ListPassesRequest {
  event_id: string;
}

export interface ListPassesResponse {
  passes: DevicePass[];
  codes: JoinCode[];
}

export interface CancelPassRequest {
  event_id: string;
  pass_id: string;
  reason: string;
  keep_code: boolean;
}

export interface CancelPassResponse {
  code?: JoinCode;
}

export const makeJoinCodes: Route<MakeJoinCodesRequest, MakeJoinCodesResponse> = { method: "POST", path: "/api/v1/events/{event_id}/join-codes" };

export const replaceJoinCode: Route<ReplaceJoinCodeRequest, ReplaceJoinCodeResponse> = { method: "POST", path: "/api/v1/events/{event_id}/join-codes/replace" };

export const joinTable: Route<JoinTableRequest, JoinTableResponse> = { method: "POST", path: "/api/v1/join" };

export const listPasses: Route<ListPassesRequest, ListPassesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/passes" };

export const cancelPass: Route<CancelPassRequest, CancelPassResponse> = { method: "POST", path: "/api/v1/events/{event_id}/passes/{pass_id}/revoke" };
