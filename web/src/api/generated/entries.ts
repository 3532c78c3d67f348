// Generated from entries.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { ColumnChoice, Consent, File, Problem } from "./common";

export type EntryStatus = "unspecified" | "playing" | "reserve" | "withdrawn" | "no_show";

export interface Entry {
  player_id: string;
  name: string;
  team: string;
  id: string;
  status: EntryStatus;
  house: boolean;
  categories: string[];
  ladder_id?: string;
}

export interface Categories {
  names: string[];
}

export interface EntryListLayout {
  format: string;
  encoding: string;
  worksheet: string;
  header_row: number;
  columns: EntryListLayoutColumn[];
}

export interface EntryListLayoutColumn {
  letter: string;
  header: string;
  meaning: string;
}

export interface PreviewEntriesRequest {
  event_id: string;
  file?: File;
  text?: string;
  worksheet: string;
  columns?: ColumnChoice;
}

export interface PreviewEntriesResponse {
  entries: Entry[];
  warnings: Problem[];
  problem?: Problem;
  layout?: EntryListLayout;
}

export interface SetEntriesRequest {
  event_id: string;
  entries: Entry[];
  file?: File;
  text?: string;
  worksheet: string;
  consent?: Consent;
  columns?: ColumnChoice;
}

export interface SetEntriesResponse {
  entries: Entry[];
}

export interface ListEntriesRequest {
  event_id: string;
}

export interface ListEntriesResponse {
  entries: Entry[];
  warnings: Problem[];
  withdrawn_teams: string[];
}

export interface AddEntryRequest {
  event_id: string;
  request_id: string;
  entry?: Entry;
  consent?: Consent;
}

export interface AddEntryResponse {
  entry?: Entry;
}

export interface CorrectEntryRequest {
  event_id: string;
  player_id: string;
  name?: string;
  id?: string;
  reason: string;
  team?: string;
  whole_team: boolean;
  consent?: Consent;
  based_on?: Entry;
  categories?: Categories;
}

export interface CorrectEntryResponse {
  entry?: Entry;
}

export interface WithdrawEntryRequest {
  event_id: string;
  player_id: string;
  reason: string;
  no_show: boolean;
  consent?: Consent;
}

export interface WithdrawEntryResponse {
  replacement?: Entry;
}

export interface ReinstateEntryRequest {
  event_id: string;
  player_id: string;
  reason: string;
  consent?: Consent;
}

export interface ReinstateEntryResponse {
  entry?: Entry;
}

export interface SubstituteEntryRequest {
  event_id: string;
  player_id: string;
  reserve_id: string;
  reason: string;
}

export interface SubstituteEntryResponse {
}

export interface WithdrawTeamRequest {
  event_id: string;
  team: string;
  reason: string;
  consent?: Consent;
}

export interface WithdrawTeamResponse {
  replacement: string;
}

export interface ReinstateTeamRequest {
  event_id: string;
  team: string;
  reason: string;
  consent?: Consent;
}

export interface ReinstateTeamResponse {
}

export const previewEntries: Route<PreviewEntriesRequest, PreviewEntriesResponse> = { method: "POST", path: "/api/v1/events/{event_id}/entries/preview" };

export const setEntries: Route<SetEntriesRequest, SetEntriesResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/entries" };

export const listEntries: Route<ListEntriesRequest, ListEntriesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/entries" };

export const addEntry: Route<AddEntryRequest, AddEntryResponse> = { method: "POST", path: "/api/v1/events/{event_id}/entries" };

export const correctEntry: Route<CorrectEntryRequest, CorrectEntryResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/entries/{player_id}" };

export const withdrawEntry: Route<WithdrawEntryRequest, WithdrawEntryResponse> = { method: "POST", path: "/api/v1/events/{event_id}/entries/{player_id}/withdraw" };

export const reinstateEntry: Route<ReinstateEntryRequest, ReinstateEntryResponse> = { method: "POST", path: "/api/v1/events/{event_id}/entries/{player_id}/reinstate" };

export const substituteEntry: Route<SubstituteEntryRequest, SubstituteEntryResponse> = { method: "POST", path: "/api/v1/events/{event_id}/entries/{player_id}/substitute" };

export const withdrawTeam: Route<WithdrawTeamRequest, WithdrawTeamResponse> = { method: "POST", path: "/api/v1/events/{event_id}/team-withdrawals" };

export const reinstateTeam: Route<ReinstateTeamRequest, ReinstateTeamResponse> = { method: "POST", path: "/api/v1/events/{event_id}/team-reinstatements" };
