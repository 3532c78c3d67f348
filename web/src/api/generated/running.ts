// Generated from running.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { Consent, Problem, Stamp } from "./common";
import type { Event, EventSession, SessionSeating } from "./events";

export type StepKind = "unspecified" | "enter_players" | "draw" | "open" | "play" | "resume" | "announce_results" | "decide_protests" | "await_protests" | "close" | "wait" | "finished";

export interface Protest {
  protest_id: string;
  session: number;
  table: number;
  deal: number;
  player_id: string;
  text: string;
  lodged?: Stamp;
  decided?: Stamp;
  upheld: boolean;
  decision: string;
  text_withheld: boolean;
}

export interface GetNextStepRequest {
  event_id: string;
}

export interface GetNextStepResponse {
  event?: Event;
  step: StepKind;
  session: number;
  waiting_for?: Problem;
  protests: Protest[];
  conditions_approved: boolean;
  reopenable_session: number;
  now_ms: number;
  stuck: boolean;
  unused_tables: number[];
  needs_plain_http_consent: boolean;
  clubs_apart?: boolean;
}

export interface DrawSeatsRequest {
  event_id: string;
  session: number;
  seed: string;
  replaces_seed: string;
  reason: string;
  consent?: Consent;
  clubs_apart?: boolean;
}

export interface DrawSeatsResponse {
  seating?: SessionSeating;
}

export interface GetSeatingRequest {
  event_id: string;
  session: number;
}

export interface GetSeatingResponse {
  seating?: SessionSeating;
  clubs_apart?: boolean;
}

export interface MovePlayerRequest {
  event_id: string;
  session: number;
  player_id: string;
  to_table: number;
  to_seat: number;
  reason: string;
  seed: string;
}

export interface MovePlayerResponse {
  seating?: SessionSeating;
}

export interface StartSessionRequest {
  event_id: string;
  session: number;
}

export interface StartSessionResponse {
  session?: EventSession;
}

export interface PausePlayRequest {
  event_id: string;
  session: number;
  reason: string;
  restart_at_ms: number;
}

export interface PausePlayResponse {
  session?: EventSession;
}

export interface ResumePlayRequest {
  event_id: string;
  session: number;
}

export interface ResumePlayResponse {
  session?: EventSession;
}

export interface AnnounceResultsRequest {
  event_id: string;
  session: number;
  seconds?: number;
}

export interface AnnounceResultsResponse {
  session?: EventSession;
}

export interface LodgeProtestRequest {
  event_id: string;
  session: number;
  request_id: string;
  text: string;
  table: number;
  deal: number;
  player_id: string;
}

export interface LodgeProtestResponse {
  protest?: Protest;
}

export interface DecideProtestRequest {
  event_id: string;
  session: number;
  protest_id: string;
  upheld: boolean;
  decision: string;
}

export interface DecideProtestResponse {
  protest?: Protest;
}

export interface FinishSessionRequest {
  event_id: string;
  session: number;
}

export interface FinishSessionResponse {
  session?: EventSession;
  advancing: string[];
}

export interface ReopenResultsRequest {
  event_id: string;
  session: number;
  reason: string;
}

export interface ReopenResultsResponse {
  session?: EventSession;
}

export interface CancelStepRequest {
  event_id: string;
  session: number;
}

export interface CancelStepResponse {
  session?: EventSession;
}

export const getNextStep: Route<GetNextStepRequest, GetNextStepResponse> = { method: "GET", path: "/api/v1/events/{event_id}/next-step" };

export const drawSeats: Route<DrawSeatsRequest, DrawSeatsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/draw" };

export const getSeating: Route<GetSeatingRequest, GetSeatingResponse> = { method: "GET", path: "/api/v1/events/{event_id}/sessions/{session}/seating" };

export const movePlayer: Route<MovePlayerRequest, MovePlayerResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/move" };

export const startSession: Route<StartSessionRequest, StartSessionResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/open" };

export const pausePlay: Route<PausePlayRequest, PausePlayResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/pause" };

export const resumePlay: Route<ResumePlayRequest, ResumePlayResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/resume" };

export const announceResults: Route<AnnounceResultsRequest, AnnounceResultsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/provisional" };

export const lodgeProtest: Route<LodgeProtestRequest, LodgeProtestResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/protests" };

export const decideProtest: Route<DecideProtestRequest, DecideProtestResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/protests/{protest_id}/decide" };

export const finishSession: Route<FinishSessionRequest, FinishSessionResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/close" };

export const reopenResults: Route<ReopenResultsRequest, ReopenResultsResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/reopen" };

export const cancelStep: Route<CancelStepRequest, CancelStepResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/cancel-step" };
