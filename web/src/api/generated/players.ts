// Generated from players.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { Entry } from "./entries";
import type { EventStatus, SessionPhase } from "./events";
import type { MemberLink } from "./member_links";
import type { Protest } from "./running";
import type { FinalPlace } from "./scoring_views";
import type { EventKind, Stage } from "./settings";

export type PlayerStatus = "unspecified" | "waiting" | "refused" | "playing" | "reserve" | "left" | "cut";

export interface PlayerLink {
  player_id: string;
  name: string;
  team: string;
  member_number?: string;
  code: string;
  url: string;
  opened_at_ms: number;
  devices: number;
  device_group: number;
  address_group: number;
  directs: boolean;
  withheld: boolean;
  member_link?: MemberLink;
}

export interface MakePlayerLinksRequest {
  event_id: string;
}

export interface MakePlayerLinksResponse {
  links: PlayerLink[];
}

export interface ReplacePlayerLinkRequest {
  event_id: string;
  player_id: string;
  reason: string;
}

export interface ReplacePlayerLinkResponse {
  link?: PlayerLink;
}

export interface OpenPlayerLinkRequest {
  event_id: string;
  code: string;
  device_id: string;
}

export interface OpenPlayerLinkResponse {
  credential: string;
  player_id: string;
  name: string;
  event_name: string;
}

export interface PlayAsDirectorRequest {
  event_id: string;
  player_id: string;
  name: string;
}

export interface PlayAsDirectorResponse {
  link?: PlayerLink;
}

export interface JoinRequest {
  player_id: string;
  name: string;
  asked_at_ms: number;
}

export interface Door {
  open: boolean;
  code: string;
  url: string;
  waiting: JoinRequest[];
}

export interface GetDoorRequest {
  event_id: string;
}

export interface GetDoorResponse {
  door?: Door;
}

export interface SetDoorRequest {
  event_id: string;
  open: boolean;
  replace_code: boolean;
}

export interface SetDoorResponse {
  door?: Door;
}

export interface AskToJoinRequest {
  event_id: string;
  code: string;
  name: string;
  request_id: string;
}

export interface AskToJoinResponse {
  code: string;
}

export interface AnswerDoorRequest {
  event_id: string;
  admitted_ids: string[];
  refused_ids: string[];
}

export interface AnswerDoorResponse {
  door?: Door;
}

export interface Announcement {
  announcement_id: string;
  text: string;
  posted_at_ms: number;
}

export interface PlayerSession {
  session: number;
  phase: SessionPhase;
  stage: Stage;
  on_phones: boolean;
  deals: number;
  table: number;
  seat: number;
  starts_at_ms: number;
  restart_at_ms: number;
  players: number;
}

export interface GetPlayerPageRequest {
  event_id: string;
}

export interface GetPlayerPageResponse {
  event_name: string;
  kind: EventKind;
  event_status: EventStatus;
  entry?: Entry;
  status: PlayerStatus;
  sessions: PlayerSession[];
  announcements: Announcement[];
  protests: Protest[];
  public_url: string;
  podium: FinalPlace[];
  place?: FinalPlace;
  next_round_at_ms: number;
  now_ms: number;
  member_number?: string;
  signed_up: boolean;
  member_id: string;
  is_meet: boolean;
}

export interface LodgeOwnProtestRequest {
  event_id: string;
  session: number;
  request_id: string;
  text: string;
  deal: number;
}

export interface LodgeOwnProtestResponse {
  protest?: Protest;
}

export interface SetLeavingRequest {
  event_id: string;
  leaving: boolean;
}

export interface SetLeavingResponse {
}

export interface ListAnnouncementsRequest {
  event_id: string;
}

export interface ListAnnouncementsResponse {
  announcements: Announcement[];
}

export interface PostAnnouncementRequest {
  event_id: string;
  request_id: string;
  text: string;
}

export interface PostAnnouncementResponse {
  announcement?: Announcement;
}

export interface RemoveAnnouncementRequest {
  event_id: string;
  announcement_id: string;
}

export interface RemoveAnnouncementResponse {
}

export const makePlayerLinks: Route<MakePlayerLinksRequest, MakePlayerLinksResponse> = { method: "POST", path: "/api/v1/events/{event_id}/player-links" };

export const replacePlayerLink: Route<ReplacePlayerLinkRequest, ReplacePlayerLinkResponse> = { method: "POST", path: "/api/v1/events/{event_id}/player-links/{player_id}/replace" };

export const openPlayerLink: Route<OpenPlayerLinkRequest, OpenPlayerLinkResponse> = { method: "POST", path: "/api/v1/events/{event_id}/player-passes" };

export const playAsDirector: Route<PlayAsDirectorRequest, PlayAsDirectorResponse> = { method: "POST", path: "/api/v1/events/{event_id}/playing-directors" };

export const getDoor: Route<GetDoorRequest, GetDoorResponse> = { method: "GET", path: "/api/v1/events/{event_id}/door" };

export const setDoor: Route<SetDoorRequest, SetDoorResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/door" };

export const askToJoin: Route<AskToJoinRequest, AskToJoinResponse> = { method: "POST", path: "/api/v1/events/{event_id}/door/requests" };

export const answerDoor: Route<AnswerDoorRequest, AnswerDoorResponse> = { method: "POST", path: "/api/v1/events/{event_id}/door/answers" };

export const getPlayerPage: Route<GetPlayerPageRequest, GetPlayerPageResponse> = { method: "GET", path: "/api/v1/events/{event_id}/player" };

export const lodgeOwnProtest: Route<LodgeOwnProtestRequest, LodgeOwnProtestResponse> = { method: "POST", path: "/api/v1/events/{event_id}/player/protests" };

export const setLeaving: Route<SetLeavingRequest, SetLeavingResponse> = { method: "POST", path: "/api/v1/events/{event_id}/player/leaving" };

export const listAnnouncements: Route<ListAnnouncementsRequest, ListAnnouncementsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/announcements" };

export const postAnnouncement: Route<PostAnnouncementRequest, PostAnnouncementResponse> = { method: "POST", path: "/api/v1/events/{event_id}/announcements" };

export const removeAnnouncement: Route<RemoveAnnouncementRequest, RemoveAnnouncementResponse> = { method: "DELETE", path: "/api/v1/events/{event_id}/announcements/{announcement_id}" };
