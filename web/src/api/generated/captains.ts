// Generated from captains.proto by `make proto`. Do not edit.
import type { Route } from "../route";

export type SubstitutionStatus = "unspecified" | "waiting" | "approved" | "declined" | "taken_back" | "lapsed";

export interface TeamPlayer {
  player_id: string;
  name: string;
  plays: boolean;
  withdrawn: boolean;
  table: number;
  seat: number;
}

export interface AskedSubstitution {
  number: number;
  team: string;
  leaving?: TeamPlayer;
  incoming?: TeamPlayer;
  illness: boolean;
  status: SubstitutionStatus;
  asked_at_ms: number;
  waits_for_close: boolean;
}

export interface CaptainLink {
  team: string;
  code: string;
  url: string;
  named_at_ms: number;
}

export interface Captains {
  deadline_ms: number;
  links: CaptainLink[];
  requests: AskedSubstitution[];
}

export interface TeamPage {
  event_name: string;
  team: string;
  players: TeamPlayer[];
  places: number;
  named_at_ms: number;
  deadline_ms: number;
  closed_code: string;
  before_draw: boolean;
  in_play: boolean;
  requests: AskedSubstitution[];
}

export interface GetCaptainsRequest {
  event_id: string;
}

export interface GetCaptainsResponse {
  captains?: Captains;
}

export interface MakeCaptainLinksRequest {
  event_id: string;
}

export interface MakeCaptainLinksResponse {
  captains?: Captains;
}

export interface ReplaceCaptainLinkRequest {
  event_id: string;
  team: string;
  reason: string;
}

export interface ReplaceCaptainLinkResponse {
  captains?: Captains;
}

export interface SetCaptainsDeadlineRequest {
  event_id: string;
  deadline_ms: number;
}

export interface SetCaptainsDeadlineResponse {
  captains?: Captains;
}

export interface AnswerSubstitutionRequest {
  event_id: string;
  number: number;
  approved: boolean;
}

export interface AnswerSubstitutionResponse {
  captains?: Captains;
}

export interface ReadTeamPageRequest {
  event_id: string;
  code: string;
}

export interface ReadTeamPageResponse {
  page?: TeamPage;
}

export interface NameLineUpRequest {
  event_id: string;
  code: string;
  player_ids: string[];
}

export interface NameLineUpResponse {
  page?: TeamPage;
}

export interface AskForSubstitutionRequest {
  event_id: string;
  code: string;
  player_id: string;
  reserve_id: string;
  illness: boolean;
}

export interface AskForSubstitutionResponse {
  page?: TeamPage;
}

export interface TakeBackSubstitutionRequest {
  event_id: string;
  code: string;
  number: number;
}

export interface TakeBackSubstitutionResponse {
  page?: TeamPage;
}

export const getCaptains: Route<GetCaptainsRequest, GetCaptainsResponse> = { method: "GET", path: "/api/v1/events/{event_id}/captains" };

export const makeCaptainLinks: Route<MakeCaptainLinksRequest, MakeCaptainLinksResponse> = { method: "POST", path: "/api/v1/events/{event_id}/captain-links" };

export const replaceCaptainLink: Route<ReplaceCaptainLinkRequest, ReplaceCaptainLinkResponse> = { method: "POST", path: "/api/v1/events/{event_id}/captain-links/replace" };

export const setCaptainsDeadline: Route<SetCaptainsDeadlineRequest, SetCaptainsDeadlineResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/captains/deadline" };

export const answerSubstitution: Route<AnswerSubstitutionRequest, AnswerSubstitutionResponse> = { method: "POST", path: "/api/v1/events/{event_id}/captains/requests/{number}/answer" };

export const readTeamPage: Route<ReadTeamPageRequest, ReadTeamPageResponse> = { method: "POST", path: "/api/v1/events/{event_id}/captain/page" };

export const nameLineUp: Route<NameLineUpRequest, NameLineUpResponse> = { method: "POST", path: "/api/v1/events/{event_id}/captain/line-up" };

export const askForSubstitution: Route<AskForSubstitutionRequest, AskForSubstitutionResponse> = { method: "POST", path: "/api/v1/events/{event_id}/captain/requests" };

export const takeBackSubstitution: Route<TakeBackSubstitutionRequest, TakeBackSubstitutionResponse> = { method: "POST", path: "/api/v1/events/{event_id}/captain/requests/{number}/take-back" };
