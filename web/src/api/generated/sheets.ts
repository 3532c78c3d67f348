// Generated from sheets.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { ColumnChoice, File } from "./common";

export interface SampleSheetRequest {
  event_id: string;
  file?: File;
  text?: string;
  worksheet: string;
  kind: string;
}

export interface SampleSheetResponse {
  rows: SampleSheetResponseRow[];
  guess?: ColumnChoice;
  worksheet: string;
  worksheets: string[];
}

export interface SampleSheetResponseRow {
  number: number;
  cells: string[];
}

export const sampleSheet: Route<SampleSheetRequest, SampleSheetResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sheets/sample" };
