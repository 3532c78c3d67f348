// Generated from dealing_records.proto by `make proto`. Do not edit.
import type { CustodyEntry } from "./card_room";
import type { Stamp } from "./common";
import type { DealsPlan } from "./deals";

export interface DealingRecord {
  stamp?: Stamp;
  session: number;
  planned?: DealingRecordPlanned;
  committed?: DealingRecordCommitted;
  value_named?: string;
  value_entered?: string;
  replaced?: DealingRecordReplaced;
  issued?: DealingRecordIssued;
  opened?: DealingRecordOpened;
  deal_reached?: number;
  closed?: DealingRecordClosed;
  spares_set?: number;
  sets_found_public?: number;
}

export interface DealingRecordPlanned {
  sessions: DealsPlan[];
  rehearsal: boolean;
}

export interface DealingRecordCommitted {
  deal_set: number;
  commitment: string;
  sealed_secret: string;
  recovered: boolean;
}

export interface DealingRecordReplaced {
  deal_set: number;
  from_deal: number;
  reason: string;
  one_deal: boolean;
  afresh: boolean;
}

export interface DealingRecordIssued {
  form: string;
  deal_sets: number[];
  deal: number;
}

export interface DealingRecordOpened {
}

export interface DealingRecordClosed {
  secrets: string[];
}

export interface CustodyRecord {
  session: number;
  entry?: CustodyEntry;
}
