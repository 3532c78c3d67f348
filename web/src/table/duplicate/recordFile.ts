// A browser keeps its storage by address, so a file is how a table's record reaches a server at a new one.
import type { Command } from "../../api/generated/commands";
import type { Pass } from "../pass";
import { BLANK_COMMAND, type Copy, type HandCopy, withCommand } from "./copy";

const FORMAT = "evenhand-table-record-1";
export const MAX_RECORD_BYTES = 5_000_000;

export interface TableRecord {
  event_id: string;
  table: number;
  commands: Command[];
}

function commandsOf({ stored, extra }: HandCopy): Command[] {
  const standing = extra.filter(({ state }) => state === "waiting" || state === "accepted");
  return [...(stored?.entries ?? []), ...standing].flatMap(({ command }) => command ?? []);
}

/** It holds no card and no credential. */
export function writeRecord(copy: Copy, { event_id, table }: Pass): string {
  return JSON.stringify({ format: FORMAT, event_id, table, commands: copy.hands.flatMap(commandsOf) });
}

function isCommand(value: Record<string, unknown> | null): boolean {
  return Object.entries(BLANK_COMMAND).every(([name, blank]) => {
    const field = value?.[name];
    return Array.isArray(blank) ? Array.isArray(field) && field.every(Number.isInteger) : typeof field === typeof blank;
  });
}

/** Nothing if the text is not a whole record. */
export function readRecord(text: string): TableRecord | undefined {
  try {
    const record = JSON.parse(text);
    return record.format === FORMAT && record.commands.every(isCommand) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Queues the commands that this device does not have, and says how many they are. */
export function withRecord(copy: Copy, record: TableRecord): [Copy, number] {
  const known = new Set(
    copy.hands
      .flatMap((hand) => [...commandsOf(hand), ...hand.extra.map(({ command }) => command)])
      .map(({ id }) => id),
  );
  const missing = record.commands.filter(({ id }) => !known.has(id));
  // A claim by no pass lets the device resend without making it the recorder.
  let next: Copy = { ...copy, claim: copy.claim ?? { passId: "", session: 0, epoch: 0 } };
  for (const command of missing) next = withCommand(next, { ...command, resent: true });
  return [next, missing.length];
}
