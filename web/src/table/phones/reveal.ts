// On phones a hand's shows, last streets and result arrive in one change. Screens bring them out one at a time, by
// the server's clock, so that the table's display and its phones turn each card together, even after a reload.
import type { CommandKind, HandEntry, TableHand } from "../../api/generated/commands";
import { BOARD_SIZE } from "../betting/actions";

const LONGEST_STEP_MS = 1100;
/** The share of the time between deals that a reveal may take. The rest is for reading the result. */
const SHARE_OF_PAUSE = 0.55;
const ENDING: CommandKind[] = ["show", "muck", "street_dealt", "propose", "confirm"];

export interface Reveal {
  /** As far as it has been brought out. Until the end it is "playing", and has no result. */
  hand: TableHand;
  /** When there is more to see, by the server's clock; Infinity once the hand is whole. */
  nextAtMs: number;
}

const kindOf = (entry?: HandEntry) => entry?.command?.kind ?? "unspecified";

/** How many entries each step short of the result has. All the hands go up at once, and then each street. */
function stepsOf(entries: readonly HandEntry[]): number[] {
  let first = entries.length;
  while (first > 0 && ENDING.includes(kindOf(entries[first - 1]))) first--;
  return entries.flatMap((entry, index) => {
    const isShow = (each?: HandEntry) => kindOf(each) === "show" || kindOf(each) === "muck";
    const endsStep = kindOf(entry) === "street_dealt" || (isShow(entry) && !isShow(entries[index + 1]));
    return index >= first && endsStep ? [index + 1] : [];
  });
}

function cutShort(hand: TableHand, length: number): TableHand {
  const entries = hand.entries.slice(0, length);
  const commands = entries.flatMap(({ command, undone }) => (command && !undone ? [command] : []));
  const streets = commands.filter(({ kind }) => kind === "street_dealt").length;
  return {
    ...hand,
    status: "playing",
    entries,
    head: commands.at(-1)?.id ?? "",
    board: hand.board.slice(0, BOARD_SIZE[streets]),
    shown: hand.shown.filter(({ seat }) => commands.some((each) => each.kind === "show" && each.seat === seat)),
    chips: [],
  };
}

/** `nowMs` is the server's time, and `pauseSeconds` the session's `next_deal_seconds`. */
export function reveal(hand: TableHand, nowMs: number, pauseSeconds: number): Reveal {
  const whole = { hand, nextAtMs: Infinity };
  const result = hand.entries.at(-1);
  if (hand.status !== "confirmed" || !result) return whole;
  const steps = stepsOf(hand.entries);
  const stepMs = Math.min(LONGEST_STEP_MS, Math.floor((pauseSeconds * 1000 * SHARE_OF_PAUSE) / steps.length));
  if (!stepMs) return whole;
  const step = Math.max(0, Math.floor((nowMs - result.at_ms) / stepMs));
  const length = steps[step];
  return length ? { hand: cutShort(hand, length), nextAtMs: result.at_ms + (step + 1) * stepMs } : whole;
}
