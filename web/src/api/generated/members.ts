// Generated from members.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { AuditEntry, ColumnChoice, File, Problem } from "./common";
import type { Categories, Entry, EntryListLayout } from "./entries";
import type { EventSummary } from "./events";
import type { SampleSheetResponse } from "./sheets";

export interface Member {
  member_id: string;
  number: string;
  name: string;
  club: string;
  categories: string[];
  hidden: boolean;
  merged_into: string;
  erased_at_ms: number;
  events: number;
}

export interface Contact {
  email: string;
  phone: string;
}

export interface ListMembersRequest {
  federation_id: string;
  query: string;
  offset: number;
  limit: number;
}

export interface ListMembersResponse {
  members: Member[];
  total: number;
  register_size: number;
}

export interface MemberEvent {
  event?: EventSummary;
  player_id: string;
  member_id: string;
}

export interface GetMemberRequest {
  federation_id: string;
  member_id: string;
}

export interface GetMemberResponse {
  member?: Member;
  duplicates: Member[];
  events: MemberEvent[];
  namesakes: Member[];
}

export interface AddMemberRequest {
  federation_id: string;
  request_id: string;
  member?: Member;
}

export interface AddMemberResponse {
  member?: Member;
}

export interface UpdateMemberRequest {
  federation_id: string;
  member_id: string;
  number?: string;
  name?: string;
  club?: string;
  categories?: Categories;
  hidden?: boolean;
}

export interface UpdateMemberResponse {
  member?: Member;
}

export interface RemoveMemberRequest {
  federation_id: string;
  member_id: string;
}

export interface RemoveMemberResponse {
}

export interface LoadMembersRequest {
  federation_id: string;
  file?: File;
  text?: string;
  worksheet: string;
  columns?: ColumnChoice;
  preview: boolean;
  rename: boolean;
}

export interface LoadMembersResponse {
  added: number;
  updated: number;
  unchanged: number;
  other_name: number;
  with_contact: number;
  erased_contact: number;
  additions: LoadMembersResponseChange[];
  updates: LoadMembersResponseChange[];
  other_names: LoadMembersResponseChange[];
  warnings: Problem[];
  layout?: EntryListLayout;
}

export interface LoadMembersResponseChange {
  row: number;
  before?: Member;
  after?: Member;
}

export interface SampleMemberFileRequest {
  federation_id: string;
  file?: File;
  text?: string;
  worksheet: string;
}

export interface SampleMemberFileResponse {
  sample?: SampleSheetResponse;
}

export interface DownloadMembersRequest {
  federation_id: string;
}

export interface DownloadMembersResponse {
  file?: File;
}

export interface GetContactRequest {
  federation_id: string;
  member_id: string;
}

export interface GetContactResponse {
  contact?: Contact;
}

export interface SetContactRequest {
  federation_id: string;
  member_id: string;
  contact?: Contact;
}

export interface SetContactResponse {
  contact?: Contact;
}

export interface EraseContactRequest {
  federation_id: string;
  member_id: string;
}

export interface EraseContactResponse {
  member?: Member;
}

export interface MergeMembersRequest {
  federation_id: string;
  member_id: string;
  duplicate_id: string;
  reason: string;
}

export interface MergeMembersResponse {
  member?: Member;
}

export interface SplitMemberRequest {
  federation_id: string;
  member_id: string;
  reason: string;
}

export interface SplitMemberResponse {
  member?: Member;
}

export interface ReviewRegisterRequest {
  federation_id: string;
}

export interface ReviewRegisterResponse {
  namesakes: ReviewRegisterResponseNamesakes[];
  events: ReviewRegisterResponseUnmatchedEvent[];
}

export interface ReviewRegisterResponseNamesakes {
  members: Member[];
}

export interface ReviewRegisterResponseUnmatchedEvent {
  event?: EventSummary;
  unmatched: number;
}

export interface ListMemberHistoryRequest {
  federation_id: string;
  member_id: string;
  offset: number;
  limit: number;
}

export interface ListMemberHistoryResponse {
  entries: AuditEntry[];
  total: number;
}

export interface Suggestion {
  member?: Member;
  same_number: boolean;
  same_name: boolean;
  same_club: boolean;
}

export interface Match {
  entry?: Entry;
  member?: Member;
  by_number: boolean;
  suggestions: Suggestion[];
  unambiguous: boolean;
}

export interface ListMatchesRequest {
  event_id: string;
}

export interface ListMatchesResponse {
  matches: Match[];
  register_size: number;
  imported: boolean;
}

export interface MatchChoice {
  player_id: string;
  member_id: string;
  new_member: boolean;
  unlink: boolean;
}

export interface SetMatchesRequest {
  event_id: string;
  choices: MatchChoice[];
  ids_are_numbers: boolean;
}

export interface SetMatchesResponse {
  matches: Match[];
}

export interface SearchMembersRequest {
  event_id: string;
  query: string;
}

export interface SearchMembersResponse {
  members: Member[];
}

export const listMembers: Route<ListMembersRequest, ListMembersResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/members" };

export const getMember: Route<GetMemberRequest, GetMemberResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/members/{member_id}" };

export const addMember: Route<AddMemberRequest, AddMemberResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/members" };

export const updateMember: Route<UpdateMemberRequest, UpdateMemberResponse> = { method: "PUT", path: "/api/v1/federations/{federation_id}/members/{member_id}" };

export const removeMember: Route<RemoveMemberRequest, RemoveMemberResponse> = { method: "DELETE", path: "/api/v1/federations/{federation_id}/members/{member_id}" };

export const loadMembers: Route<LoadMembersRequest, LoadMembersResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/member-loads" };

export const sampleMemberFile: Route<SampleMemberFileRequest, SampleMemberFileResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/member-loads/sample" };

export const downloadMembers: Route<DownloadMembersRequest, DownloadMembersResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/member-list" };

export const getContact: Route<GetContactRequest, GetContactResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/members/{member_id}/contact" };

export const setContact: Route<SetContactRequest, SetContactResponse> = { method: "PUT", path: "/api/v1/federations/{federation_id}/members/{member_id}/contact" };

export const eraseContact: Route<EraseContactRequest, EraseContactResponse> = { method: "DELETE", path: "/api/v1/federations/{federation_id}/members/{member_id}/contact" };

export const mergeMembers: Route<MergeMembersRequest, MergeMembersResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/members/{member_id}/merge" };

export const splitMember: Route<SplitMemberRequest, SplitMemberResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/members/{member_id}/split" };

export const reviewRegister: Route<ReviewRegisterRequest, ReviewRegisterResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/member-review" };

export const listMemberHistory: Route<ListMemberHistoryRequest, ListMemberHistoryResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/member-history" };

export const listMatches: Route<ListMatchesRequest, ListMatchesResponse> = { method: "GET", path: "/api/v1/events/{event_id}/matches" };

export const setMatches: Route<SetMatchesRequest, SetMatchesResponse> = { method: "POST", path: "/api/v1/events/{event_id}/matches" };

export const searchMembers: Route<SearchMembersRequest, SearchMembersResponse> = { method: "GET", path: "/api/v1/events/{event_id}/member-search" };
