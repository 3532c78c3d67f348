// Generated from seats.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { CommandKind } from "./commands";
import type { TableView } from "./table";

export interface OwnSeat {
  player_id: string;
  table: number;
  seat: number;
  hole_cards: string[];
  bank_ms: number;
  absent: boolean;
  out: boolean;
  director_called: boolean;
}

export interface GetSeatViewRequest {
  event_id: string;
}

export interface GetSeatViewResponse {
  view?: TableView;
  now_ms: number;
  own?: OwnSeat;
}

export interface TakeActionRequest {
  event_id: string;
  id: string;
  session: number;
  deal: number;
  after: string;
  kind: CommandKind;
  amount: number;
}

export interface TakeActionResponse {
  revision: number;
}

export interface SetAbsenceRequest {
  event_id: string;
  session: number;
  absent: boolean;
  player_id: string;
}

export interface SetAbsenceResponse {
}

export const getSeatView: Route<GetSeatViewRequest, GetSeatViewResponse> = { method: "GET", path: "/api/v1/events/{event_id}/seat" };

export const takeAction: Route<TakeActionRequest, TakeActionResponse> = { method: "POST", path: "/api/v1/events/{event_id}/seat/actions" };

export const setAbsence: Route<SetAbsenceRequest, SetAbsenceResponse> = { method: "POST", path: "/api/v1/events/{event_id}/seat/absence" };
