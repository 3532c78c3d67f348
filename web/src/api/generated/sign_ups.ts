// Generated from sign_ups.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { Consent, File } from "./common";
import type { Conditions } from "./events";
import type { Contact } from "./members";
import type { SignUpSettings, SignUpSummary } from "./sign_up_settings";

export type SignUpStatus = "unspecified" | "awaiting_approval" | "waiting" | "in" | "reserve" | "declined" | "withdrawn" | "no_show" | "cleared";

export type SignUpMark = "unspecified" | "approved" | "declined" | "entered" | "paid" | "unpaid" | "checked_in" | "not_checked_in";

export type MemberClaim = "unspecified" | "unknown" | "other_name" | "matches" | "proven";

export interface SignUpStanding {
  player_id: string;
  name: string;
  team: string;
  status: SignUpStatus;
  position: number;
  entered: boolean;
  paid: boolean;
  checked_in_at_ms: number;
  signed_up_at_ms: number;
}

export interface GetSignUpFormRequest {
  event_id: string;
}

export interface GetSignUpFormResponse {
  event_name: string;
  sign_up?: SignUpSummary;
  conditions?: Conditions;
  needs_team: boolean;
  time_zone: string;
  now_ms: number;
  federation_id: string;
}

export interface SignUpRequest {
  event_id: string;
  request_id: string;
  name: string;
  team: string;
  member_number: string;
  categories: string[];
  contact?: Contact;
  conditions_edition: number;
  member_code: string;
}

export interface SignUpResponse {
  code: string;
}

export interface GetOwnSignUpRequest {
  event_id: string;
  code: string;
}

export interface GetOwnSignUpResponse {
  event_name: string;
  standing?: SignUpStanding;
  has_page: boolean;
  can_withdraw: boolean;
  has_contact: boolean;
  public_url: string;
  opened: boolean;
  is_meet: boolean;
}

export interface WithdrawOwnSignUpRequest {
  event_id: string;
  code: string;
}

export interface WithdrawOwnSignUpResponse {
}

export interface EraseSignUpContactRequest {
  event_id: string;
  code: string;
}

export interface EraseSignUpContactResponse {
}

export interface SetSignUpRequest {
  event_id: string;
  settings?: SignUpSettings;
  based_on?: SignUpSettings;
}

export interface SetSignUpResponse {
  sign_up?: SignUpSummary;
}

export interface ListedSignUp {
  standing?: SignUpStanding;
  member_number: string;
  claim: MemberClaim;
  categories: string[];
  conditions_edition: number;
  address_group: string;
  likely_double: boolean;
}

export interface SignUpClearing {
  clearing: number;
  at_ms: number;
  count: number;
}

export interface ListSignUpsRequest {
  event_id: string;
  known_version: number;
}

export interface ListSignUpsResponse {
  unchanged: boolean;
  version: number;
  sign_up?: SignUpSummary;
  people: ListedSignUp[];
  clearings: SignUpClearing[];
  can_draw: boolean;
}

export interface DownloadSignUpsRequest {
  event_id: string;
}

export interface DownloadSignUpsResponse {
  file?: File;
}

export interface GetSignUpContactRequest {
  event_id: string;
  player_id: string;
}

export interface GetSignUpContactResponse {
  contact?: Contact;
}

export interface MarkSignUpsRequest {
  event_id: string;
  player_ids: string[];
  mark: SignUpMark;
  consent?: Consent;
}

export interface MarkSignUpsResponse {
  standings: SignUpStanding[];
}

export interface ClearSignUpsRequest {
  event_id: string;
  since_ms: number;
  through: number;
  address_group: string;
  spared_ids: string[];
  preview: boolean;
}

export interface ClearSignUpsResponse {
  cleared: SignUpStanding[];
  through: number;
}

export interface RestoreSignUpsRequest {
  event_id: string;
  clearing: number;
}

export interface RestoreSignUpsResponse {
}

export interface DrawThoseWhoCameRequest {
  event_id: string;
  preview: boolean;
  based_on: string;
  clubs_apart?: boolean;
  consent?: Consent;
}

export interface DrawThoseWhoCameResponse {
  no_shows: SignUpStanding[];
  promoted: SignUpStanding[];
  players: number;
  based_on: string;
  clubs_apart?: boolean;
  short_teams: Record<string, number>;
}

export const getSignUpForm: Route<GetSignUpFormRequest, GetSignUpFormResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sign-up" };

export const signUp: Route<SignUpRequest, SignUpResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sign-ups" };

export const getOwnSignUp: Route<GetOwnSignUpRequest, GetOwnSignUpResponse> = { method: "POST", path: "/api/v1/events/{event_id}/own-sign-up" };

export const withdrawOwnSignUp: Route<WithdrawOwnSignUpRequest, WithdrawOwnSignUpResponse> = { method: "POST", path: "/api/v1/events/{event_id}/own-sign-up/withdraw" };

export const eraseSignUpContact: Route<EraseSignUpContactRequest, EraseSignUpContactResponse> = { method: "POST", path: "/api/v1/events/{event_id}/own-sign-up/erase-contact" };

export const setSignUp: Route<SetSignUpRequest, SetSignUpResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/sign-up" };

export const listSignUps: Route<ListSignUpsRequest, ListSignUpsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sign-ups" };

export const downloadSignUps: Route<DownloadSignUpsRequest, DownloadSignUpsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sign-ups-workbook" };

export const getSignUpContact: Route<GetSignUpContactRequest, GetSignUpContactResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sign-ups/{player_id}/contact" };

export const markSignUps: Route<MarkSignUpsRequest, MarkSignUpsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sign-up-marks" };

export const clearSignUps: Route<ClearSignUpsRequest, ClearSignUpsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sign-up-clearings" };

export const restoreSignUps: Route<RestoreSignUpsRequest, RestoreSignUpsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sign-up-clearings/{clearing}/restore" };

export const drawThoseWhoCame: Route<DrawThoseWhoCameRequest, DrawThoseWhoCameResponse> = { method: "POST", path: "/api/v1/events/{event_id}/check-in/draw" };
