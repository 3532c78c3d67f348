// Generated from contest_records.proto by `make proto`. Do not edit.
import type { Stamp } from "./common";
import type { Report } from "./contest_reports";
import type { ContestPlace, ContestSetup } from "./contest_views";

export interface ContestRecord {
  stamp?: Stamp;
  reason: string;
  contest_set_up?: ContestRecordSetup;
  report_made?: Report;
  report_corrected?: ContestRecordCorrection;
}

export interface ContestRecordSetup {
  setup?: ContestSetup;
  event_version: number;
}

export interface ContestRecordCorrection {
  request_id: string;
  report?: Report;
  void_ids: string[];
  reloaded: boolean;
}

export interface ContestDraw {
  player_ids: string[];
  seed: string;
}

export interface ContestOutcome {
  places: ContestPlace[];
}
