// Generated from demonstration.proto by `make proto`. Do not edit.
import type { Route } from "../route";

export interface StartDemonstrationRequest {
  federation_id: string;
  request_id: string;
  credential: string;
  name: string;
}

export interface StartDemonstrationResponse {
  event_id: string;
  table: number;
  join_code: string;
}

export const startDemonstration: Route<StartDemonstrationRequest, StartDemonstrationResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/demonstration" };
