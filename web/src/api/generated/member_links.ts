// Generated from member_links.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { AuditEntry } from "./common";
import type { EventSummary } from "./events";
import type { SignUpStanding } from "./sign_ups";

export interface MemberLink {
  url: string;
  opened_at_ms: number;
  devices: number;
  in_play_elsewhere: boolean;
}

export interface GetMemberLinkRequest {
  federation_id: string;
  member_id: string;
}

export interface GetMemberLinkResponse {
  link?: MemberLink;
  history: AuditEntry[];
}

export interface ShowMemberLinkRequest {
  federation_id: string;
  member_id: string;
}

export interface ShowMemberLinkResponse {
  link?: MemberLink;
}

export interface ReplaceMemberLinkRequest {
  federation_id: string;
  member_id: string;
  reason: string;
}

export interface ReplaceMemberLinkResponse {
  link?: MemberLink;
}

export interface ClaimMemberLinkRequest {
  event_id: string;
}

export interface ClaimMemberLinkResponse {
  link?: MemberLink;
}

export interface OwnEvent {
  event?: EventSummary;
  has_page: boolean;
  public_url: string;
}

export interface MemberSignUp {
  event?: EventSummary;
  standing?: SignUpStanding;
}

export interface MemberPage {
  federation_name: string;
  member_id: string;
  number: string;
  name: string;
  club: string;
  hidden: boolean;
  has_contact: boolean;
  public_url: string;
  events: OwnEvent[];
  devices: number;
  sign_ups: MemberSignUp[];
}

export interface OpenMemberPageRequest {
  federation_id: string;
  code: string;
  device_id: string;
}

export interface OpenMemberPageResponse {
  page?: MemberPage;
}

export interface FindMemberSeatRequest {
  event_id: string;
  code: string;
  device_id: string;
}

export interface FindMemberSeatResponse {
  code: string;
}

export interface JoinAsMemberRequest {
  event_id: string;
  code: string;
  member_code: string;
  device_id: string;
  name: string;
}

export interface JoinAsMemberResponse {
  code: string;
}

export interface HideOwnNameRequest {
  federation_id: string;
  code: string;
  hidden: boolean;
}

export interface HideOwnNameResponse {
}

export interface EraseOwnContactRequest {
  federation_id: string;
  code: string;
}

export interface EraseOwnContactResponse {
}

export const getMemberLink: Route<GetMemberLinkRequest, GetMemberLinkResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/members/{member_id}/link" };

export const showMemberLink: Route<ShowMemberLinkRequest, ShowMemberLinkResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/members/{member_id}/link" };

export const replaceMemberLink: Route<ReplaceMemberLinkRequest, ReplaceMemberLinkResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/members/{member_id}/link/replace" };

export const claimMemberLink: Route<ClaimMemberLinkRequest, ClaimMemberLinkResponse> = { method: "POST", path: "/api/v1/events/{event_id}/player/member-link" };

export const openMemberPage: Route<OpenMemberPageRequest, OpenMemberPageResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/member/page" };

export const findMemberSeat: Route<FindMemberSeatRequest, FindMemberSeatResponse> = { method: "POST", path: "/api/v1/events/{event_id}/member-seats" };

export const joinAsMember: Route<JoinAsMemberRequest, JoinAsMemberResponse> = { method: "POST", path: "/api/v1/events/{event_id}/door/member-requests" };

export const hideOwnName: Route<HideOwnNameRequest, HideOwnNameResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/member/hidden" };

export const eraseOwnContact: Route<EraseOwnContactRequest, EraseOwnContactResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/member/erasure" };
