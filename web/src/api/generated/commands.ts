// Generated from commands.proto by `make proto`. Do not edit.
import type { Problem } from "./common";
import type { HoleCards } from "./reveals";

export type CommandKind = "unspecified" | "open" | "fold" | "check" | "call" | "bet" | "raise" | "all_in" | "time_called" | "street_dealt" | "show" | "muck" | "kill" | "exposed" | "propose" | "bare_result" | "undo" | "confirm" | "dispute" | "fouled" | "claim" | "names_checked" | "call_director" | "board_differs" | "seal_broken";

export type CommandOutcome = "unspecified" | "accepted" | "refused" | "set_aside";

export type HandStatus = "unspecified" | "playing" | "proposed" | "confirmed" | "disputed" | "fouled" | "skipped" | "ruled" | "unplayed";

export interface Command {
  id: string;
  session: number;
  deal: number;
  after: string;
  epoch: number;
  kind: CommandKind;
  seat: number;
  amount: number;
  seats: number[];
  absent_seats: number[];
  chips: number[];
  text: string;
  offline: boolean;
  resent: boolean;
  entered_at_ms: number;
  timed_out?: boolean;
}

export interface CommandReceipt {
  id: string;
  outcome: CommandOutcome;
  problem?: Problem;
  revision: number;
  cards: string[];
  chips: number[];
}

export interface HandEntry {
  command?: Command;
  at_ms: number;
  revision: number;
  undone: boolean;
  ruled: boolean;
  chips: number[];
}

export interface TableHand {
  deal: number;
  status: HandStatus;
  entries: HandEntry[];
  head: string;
  board: string[];
  shown: HoleCards[];
  chips: number[];
  averaged_seats: number[];
  seat_to_act: number;
  clock_started_at_ms: number;
}
