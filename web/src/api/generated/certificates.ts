// Generated from certificates.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { File } from "./common";

export interface PrintCertificatesRequest {
  event_id: string;
  language: string;
  player_id: string;
  winners_only: boolean;
}

export interface PrintCertificatesResponse {
  file?: File;
}

export interface PrintOwnCertificateRequest {
  event_id: string;
  language: string;
}

export interface PrintOwnCertificateResponse {
  file?: File;
}

export const printCertificates: Route<PrintCertificatesRequest, PrintCertificatesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/certificates" };

export const printOwnCertificate: Route<PrintOwnCertificateRequest, PrintOwnCertificateResponse> = { method: "GET", path: "/api/v1/events/{event_id}/player/certificate" };
