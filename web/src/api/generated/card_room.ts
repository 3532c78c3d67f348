// Generated from card_room.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { File, Stamp } from "./common";
import type { DealCards } from "./reveals";

export type CustodyStep = "unspecified" | "prepared" | "sealed" | "delivered" | "opened" | "returned";

export interface PreparedDeck {
  cards?: DealCards;
  deal_set: number;
  order: string[];
}

export interface GetDecksRequest {
  event_id: string;
  session: number;
  deal_set: number;
  deal: number;
}

export interface GetDecksResponse {
  seats: number;
  decks: PreparedDeck[];
}

export interface DownloadDecksRequest {
  event_id: string;
  session: number;
  format: string;
  deal_set: number;
  language: string;
  deal: number;
}

export interface DownloadDecksResponse {
  file?: File;
}

export interface PrintSealLabelsRequest {
  event_id: string;
  session: number;
  deal_set: number;
  language: string;
  first_table: number;
  last_table: number;
  deal: number;
}

export interface PrintSealLabelsResponse {
  file?: File;
}

export interface PrintTrayListsRequest {
  event_id: string;
  session: number;
  deal_set: number;
  language: string;
}

export interface PrintTrayListsResponse {
  file?: File;
}

export interface FindSealRequest {
  event_id: string;
  code: string;
}

export interface FindSealResponse {
  session: number;
  deal: number;
  tray?: Tray;
  in_use: boolean;
}

export interface SetSparesRequest {
  event_id: string;
  session: number;
  spares: number;
}

export interface SetSparesResponse {
}

export interface Tray {
  tray_id: string;
  deal_set: number;
  table: number;
  spare: number;
  first_deal: number;
  last_deal: number;
  step: CustodyStep;
  deals: number[];
  replaced_deals: number[];
  outdated: boolean;
}

export interface CustodyEntry {
  stamp?: Stamp;
  entry_id: string;
  step: CustodyStep;
  tray_ids: string[];
  note: string;
}

export interface ListTraysRequest {
  event_id: string;
  session: number;
  deal_set: number;
}

export interface ListTraysResponse {
  trays: Tray[];
  spares: number;
  log: CustodyEntry[];
  withdrawn: Tray[];
}

export interface LogCustodyRequest {
  event_id: string;
  session: number;
  entry_id: string;
  step: CustodyStep;
  tray_ids: string[];
  note: string;
}

export interface LogCustodyResponse {
}

export const getDecks: Route<GetDecksRequest, GetDecksResponse> = { method: "GET", path: "/api/v1/events/{event_id}/card-room/sessions/{session}/decks" };

export const downloadDecks: Route<DownloadDecksRequest, DownloadDecksResponse> = { method: "GET", path: "/api/v1/events/{event_id}/card-room/sessions/{session}/decks/{format}" };

export const printSealLabels: Route<PrintSealLabelsRequest, PrintSealLabelsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/card-room/sessions/{session}/seal-labels" };

export const printTrayLists: Route<PrintTrayListsRequest, PrintTrayListsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/card-room/tray-lists" };

export const findSeal: Route<FindSealRequest, FindSealResponse> = { method: "GET", path: "/api/v1/events/{event_id}/card-room/seal" };

export const setSpares: Route<SetSparesRequest, SetSparesResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/card-room/sessions/{session}/spares" };

export const listTrays: Route<ListTraysRequest, ListTraysResponse> = { method: "GET", path: "/api/v1/events/{event_id}/card-room/sessions/{session}/trays" };

export const logCustody: Route<LogCustodyRequest, LogCustodyResponse> = { method: "POST", path: "/api/v1/events/{event_id}/card-room/sessions/{session}/custody" };
