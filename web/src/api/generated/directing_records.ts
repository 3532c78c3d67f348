// Generated from directing_records.proto by `make proto`. Do not edit.
import type { Stamp } from "./common";
import type { ContestDraw, ContestOutcome } from "./contest_records";
import type { ContestSettings } from "./contest_settings";
import type { Entry } from "./entries";
import type { Conditions, EventDetails, EventStatus, EventSummary, Publication } from "./events";
import type { Protest } from "./running";
import type { EventSettings, SessionRules } from "./settings";

export interface EventRecord {
  stamp?: Stamp;
  reason: string;
  session: number;
  event_owned?: EventRecordOwnership;
  event_created?: EventRecordCreation;
  details_set?: EventDetails;
  settings_set?: EventSettings;
  publication_set?: Publication;
  expected_entries_set?: number;
  conditions_approved?: Conditions;
  role_granted?: EventRecordRoleChange;
  role_removed?: EventRecordRoleChange;
  entries_set?: EventRecordEntryList;
  entry_added?: EventRecordAddition;
  entry_corrected?: Entry;
  entry_withdrawn?: EventRecordWithdrawal;
  entry_substituted?: EventRecordSubstitution;
  entry_reinstated?: string;
  team_withdrawn?: EventRecordTeamWithdrawal;
  team_reinstated?: EventRecordTeamWithdrawal;
  seats_drawn?: EventRecordDraw;
  draw_cancelled?: boolean;
  seats_changed?: EventRecordReseating;
  session_opening?: EventRecordOpening;
  opening_abandoned?: boolean;
  session_opened?: boolean;
  session_paused?: number;
  session_resumed?: boolean;
  results_announced?: number;
  protest_lodged?: Protest;
  protest_decided?: Protest;
  session_closing?: boolean;
  closing_abandoned?: boolean;
  cut_recorded?: EventRecordCut;
  session_closed?: boolean;
  place_refilled?: EventRecordSubstitution;
  session_reopening?: number;
  session_reopened?: boolean;
  step_cancelled?: boolean;
  contest_settings_set?: ContestSettings;
  finalists_taken?: ContestOutcome;
  contest_drawn?: ContestDraw;
  contest_started?: boolean;
  contest_finished?: ContestOutcome;
  contest_reopened?: boolean;
  meet_status_set?: EventStatus;
  reserves_listed?: EventRecordEntryList;
  rules_edition: number;
}

export interface EventRecordOwnership {
  federation_id: string;
  meet_id: string;
}

export interface EventRecordCreation {
  format: string;
  rehearsal: boolean;
  rehearsal_secret: string;
  draw_secret: string;
}

export interface EventRecordRoleChange {
  account_id: string;
  name: string;
  role: string;
  holds_both: boolean;
}

export interface EventRecordEntryList {
  entries: Entry[];
}

export interface EventRecordAddition {
  entry?: Entry;
  request_id: string;
}

export interface EventRecordWithdrawal {
  player_id: string;
  no_show: boolean;
}

export interface EventRecordSubstitution {
  player_id: string;
  incoming_id: string;
}

export interface EventRecordPlace {
  player_id: string;
  table: number;
  seat: number;
  first_deal: number;
  last_deal: number;
}

export interface EventRecordDraw {
  seed: string;
  entrants: number;
  places: EventRecordPlace[];
  fits_field: boolean;
}

export interface EventRecordTeamWithdrawal {
  team: string;
  player_ids: string[];
}

export interface EventRecordReseating {
  player_ids: string[];
  places: EventRecordPlace[];
}

export interface EventRecordOpening {
  rules?: SessionRules;
  tables: number;
  absent_ids: string[];
}

export interface EventRecordCut {
  results_version: number;
  player_ids: string[];
  teams: string[];
}

export interface EventListing {
  summary?: EventSummary;
  staff: EventRecordRoleChange[];
}
