// Generated from rulings.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { ColumnChoice, File, Problem, Stamp } from "./common";
import type { PlayerExit, RankChange } from "./results";
import type { Consequences } from "./scoring_views";
import type { SeatedPlayer } from "./seating";

export type RulingKind = "unspecified" | "foul_deal" | "skip_deal" | "exposed_card" | "kill_hand" | "correct_hand" | "bare_result" | "adjust_total" | "withdraw" | "let_stand" | "put_out" | "reinstate" | "reassign_seat" | "substitute" | "end_wait" | "set_lead_limit" | "withdraw_team" | "reinstate_team";

export type PaperVerdict = "unspecified" | "new" | "agrees" | "differs" | "recorded";

export interface Ruling {
  id: string;
  kind: RulingKind;
  reason: string;
  table: number;
  deal: number;
  through_deal: number;
  seat: number;
  player_id: string;
  amount: number;
  chips: number[];
  averaged_seats: number[];
  player?: SeatedPlayer;
  lead_limit?: number;
  team: string;
}

export interface RulingEffect {
  changes: RankChange[];
  touches_unreleased: boolean;
  consequences?: Consequences;
}

export interface PreviewRulingRequest {
  event_id: string;
  session: number;
  ruling?: Ruling;
}

export interface PreviewRulingResponse {
  effect?: RulingEffect;
}

export interface ApplyRulingRequest {
  event_id: string;
  session: number;
  ruling?: Ruling;
  on_behalf_of?: Stamp;
}

export interface ApplyRulingResponse {
  version: number;
}

export interface PaperHand {
  table: number;
  deal: number;
  chips: number[];
  seats: number[];
  averaged_seats: number[];
  verdict: PaperVerdict;
}

export interface PaperSummary {
  hands: PaperHand[];
  exits: PlayerExit[];
  warnings: Problem[];
}

export interface PreviewPaperRequest {
  event_id: string;
  session: number;
  sheet?: File;
  only_table: number;
  stop_at_three_stacks: boolean;
  look_reason: string;
  columns?: ColumnChoice;
  worksheet: string;
}

export interface PlayedOn {
  player?: SeatedPlayer;
  deal: number;
  is_certain: boolean;
}

export interface PreviewPaperResponse {
  summary?: PaperSummary;
  effect?: RulingEffect;
  leaving: SeatedPlayer[];
  played_on: PlayedOn[];
  look_shows_more: boolean;
}

export interface ImportPaperRequest {
  event_id: string;
  session: number;
  sheet?: File;
  id: string;
  reason: string;
  only_table: number;
  stop_at_three_stacks: boolean;
  columns?: ColumnChoice;
  worksheet: string;
}

export interface ImportPaperResponse {
  summary?: PaperSummary;
}

export const previewRuling: Route<PreviewRulingRequest, PreviewRulingResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/ruling-previews" };

export const applyRuling: Route<ApplyRulingRequest, ApplyRulingResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/rulings" };

export const previewPaper: Route<PreviewPaperRequest, PreviewPaperResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/paper-previews" };

export const importPaper: Route<ImportPaperRequest, ImportPaperResponse> = { method: "POST", path: "/api/v1/events/{event_id}/sessions/{session}/paper" };
