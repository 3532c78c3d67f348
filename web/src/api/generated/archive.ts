// Generated from archive.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { File, Stamp } from "./common";

export interface ExportEventRequest {
  event_id: string;
}

export interface ExportEventResponse {
  file?: File;
}

export interface ArrivedEvent {
  event_id: string;
  name: string;
  already_here: boolean;
  made_at_ms: number;
  sessions_without_deals: number[];
}

export interface ImportEventRequest {
  federation_id: string;
  content: string;
}

export interface ImportEventResponse {
  event?: ArrivedEvent;
}

export interface DeleteEventRequest {
  federation_id: string;
  event: string;
  reason: string;
  without_export: boolean;
}

export interface DeleteEventResponse {
}

export interface Deletion {
  stamp?: Stamp;
  event_id: string;
  name: string;
  reason: string;
  fingerprint: string;
  finished: boolean;
}

export interface ListDeletionsRequest {
  federation_id: string;
}

export interface ListDeletionsResponse {
  deletions: Deletion[];
}

export interface SetKitPassphraseRequest {
  event_id: string;
  passphrase: string;
}

export interface SetKitPassphraseResponse {
}

export interface GetKitStatusRequest {
  event_id: string;
}

export interface GetKitStatusResponse {
  passphrase_set?: Stamp;
  last_kit?: Stamp;
}

export interface MakeKitRequest {
  event_id: string;
}

export interface MakeKitResponse {
  file?: File;
}

export interface RestoreKitRequest {
  federation_id: string;
  content: string;
  passphrase: string;
}

export interface RestoreKitResponse {
  event?: ArrivedEvent;
}

export interface RecoverDealsRequest {
  event_id: string;
  content: string;
  passphrase: string;
}

export interface RecoverDealsResponse {
  sessions_without_deals: number[];
}

export const exportEvent: Route<ExportEventRequest, ExportEventResponse> = { method: "GET", path: "/api/v1/events/{event_id}/export" };

export const importEvent: Route<ImportEventRequest, ImportEventResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/imports" };

export const deleteEvent: Route<DeleteEventRequest, DeleteEventResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/deletions" };

export const listDeletions: Route<ListDeletionsRequest, ListDeletionsResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/deletions" };

export const setKitPassphrase: Route<SetKitPassphraseRequest, SetKitPassphraseResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/kit-passphrase" };

export const getKitStatus: Route<GetKitStatusRequest, GetKitStatusResponse> = { method: "GET", path: "/api/v1/events/{event_id}/kit-status" };

export const makeKit: Route<MakeKitRequest, MakeKitResponse> = { method: "POST", path: "/api/v1/events/{event_id}/kits" };

export const restoreKit: Route<RestoreKitRequest, RestoreKitResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/kit-restorations" };

export const recoverDeals: Route<RecoverDealsRequest, RecoverDealsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/recovered-deals" };
