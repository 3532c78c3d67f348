// Generated from recording_records.proto by `make proto`. Do not edit.
import type { Command } from "./commands";
import type { Problem, Stamp } from "./common";
import type { Seating } from "./results";
import type { HoleCards, SealVerdict } from "./reveals";
import type { PaperSummary, Ruling } from "./rulings";
import type { SessionRules } from "./settings";
import type { PlayPhase } from "./table";

export interface PlayRecord {
  stamp?: Stamp;
  table: number;
  command?: Command;
  revealed?: PlayRecordRevealed;
  released?: number;
  decided?: PlayRecordDecided;
  opened?: PlayRecordOpened;
  phase?: PlayPhase;
  ruling?: Ruling;
  paper?: PlayRecordPaper;
  set_aside?: PlayRecordSetAside;
  seal_refused?: PlayRecordSealRefused;
  resolved?: PlayRecordResolved;
  inspected?: PlayRecordInspected;
  options?: PlayRecordOptions;
  renamed?: PlayRecordRenamed;
  pass_barred?: string;
}

export interface PlayRecordOpened {
  session: number;
  rules?: SessionRules;
  seatings: Seating[];
}

export interface PlayRecordSetAside {
  command?: Command;
  problem?: Problem;
}

export interface PlayRecordRevealed {
  deal: number;
  board: string[];
  hole_cards: HoleCards[];
}

export interface PlayRecordSealRefused {
  deal: number;
  verdict: SealVerdict;
}

export interface PlayRecordDecided {
  deal: number;
  out_player_ids: string[];
}

export interface PlayRecordPaper {
  id: string;
  reason: string;
  summary?: PaperSummary;
  stop_at_three_stacks: boolean;
}

export interface PlayRecordResolved {
  flag: number;
  reason: string;
}

export interface PlayRecordInspected {
  deal: number;
  reason: string;
  by_paper_preview: boolean;
}

export interface PlayRecordOptions {
  recorder_may_confirm: boolean;
  tables_see_results: boolean;
}

export interface PlayRecordRenamed {
  player_id: string;
  name: string;
  team?: string;
}

export interface SessionListRecord {
  stamp?: Stamp;
  opened?: number;
  closed?: number;
  pass_barred?: string;
}
