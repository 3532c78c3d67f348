// Generated from meets.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { Consent } from "./common";
import type { ContestDraw } from "./contest_records";
import type { ContestSettings } from "./contest_settings";
import type { ContestPhase } from "./contest_views";
import type { Event, EventDetails, EventSummary, Publication } from "./events";

export type ContestStep = "unspecified" | "take_finalists" | "draw" | "start" | "finish" | "reopen";

export interface MeetContest {
  event?: EventSummary;
  settings?: ContestSettings;
  phase: ContestPhase;
  next_step: ContestStep;
  finalists_changed: boolean;
  can_take_finalists: boolean;
}

export interface MeetRound {
  event_id: string;
  discipline: string;
  round: number;
  starts_at_ms: number;
  ends_at_ms: number;
  adjourns_at_ms: number;
  resumes_at_ms: number;
}

export interface Medal {
  event_id: string;
  discipline: string;
  place: number;
  name: string;
  team: string;
  tag: string;
  member_number?: string;
  hidden?: boolean;
  member_id?: string;
}

export interface MedalRow {
  rank: number;
  name: string;
  gold: number;
  silver: number;
  bronze: number;
  tag: string;
  member_number?: string;
  hidden?: boolean;
}

export interface Meet {
  event?: Event;
  contests: MeetContest[];
  timetable: MeetRound[];
  medals: Medal[];
  medal_table: MedalRow[];
}

export interface ListContestPresetsRequest {
}

export interface ListContestPresetsResponse {
  presets: ContestSettings[];
}

export interface ListHolidaysRequest {
  country: string;
  time_zone: string;
  first_date: string;
  last_date: string;
}

export interface ListHolidaysResponse {
  country: string;
  holidays: string[];
  make_up_days: string[];
  countries: string[];
}

export interface CreateMeetRequest {
  federation_id: string;
  request_id: string;
  details?: EventDetails;
  publication?: Publication;
  contests: ContestSettings[];
  rehearsal: boolean;
  rehearsal_secret: string;
}

export interface CreateMeetResponse {
  meet?: Meet;
}

export interface GetMeetRequest {
  event_id: string;
}

export interface GetMeetResponse {
  meet?: Meet;
}

export interface SetContestSettingsRequest {
  event_id: string;
  settings?: ContestSettings;
  reason: string;
  based_on?: ContestSettings;
  consent?: Consent;
}

export interface SetContestSettingsResponse {
  contest?: MeetContest;
}

export interface StepContestRequest {
  event_id: string;
  step: ContestStep;
  reason: string;
  player_ids: string[];
  replaces?: ContestDraw;
  preview: boolean;
  consent?: Consent;
}

export interface FinalistsPreview {
  incoming: string[];
  outgoing: string[];
  wild_cards: string[];
  passed_over: string[];
  cancels_draw: boolean;
}

export interface StepContestResponse {
  contest?: MeetContest;
  preview?: FinalistsPreview;
}

export const listContestPresets: Route<ListContestPresetsRequest, ListContestPresetsResponse> = { method: "GET", path: "/api/v1/contest-presets" };

export const listHolidays: Route<ListHolidaysRequest, ListHolidaysResponse> = { method: "GET", path: "/api/v1/holidays" };

export const createMeet: Route<CreateMeetRequest, CreateMeetResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/meets" };

export const getMeet: Route<GetMeetRequest, GetMeetResponse> = { method: "GET", path: "/api/v1/events/{event_id}/meet" };

export const setContestSettings: Route<SetContestSettingsRequest, SetContestSettingsResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/contest/settings" };

export const stepContest: Route<StepContestRequest, StepContestResponse> = { method: "POST", path: "/api/v1/events/{event_id}/contest/steps" };
