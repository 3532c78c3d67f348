// On phones a hand's shows, last streets and result arrive in one change. Screens bring them out one at a time, by
// the server's clock, so that the table's display and its phones turn each card together, even after a reload.
import type { TableHand } from "../../api/generated/commands";
import { BOARD_SIZE } from "../betting/actions";

const LONGEST_STEP_MS = 1100;
/** The share of the time between deals that a reveal may take. The rest is for reading the result. */
const SHARE_OF_PAUSE = 0.55;
const ENDING = ["show", "muck", "street_dealt", "propose", "confirm"];

export interface Reveal {
  /** As far as it has been brought out. Until the end it is "playing", and has no result. */
  hand: TableHand;
  /** When there is more to see, by the server's clock; Infinity once the hand is whole. */
  nextAtMs: number;
}

const isShow = (kind?: string) => kind === "show" || kind === "muck";

/** How many entries each step short of the result has. All the hands go up at once, and then each street. */
function stepsOf(kinds: readonly string[]): number[] {
  let first = kinds.length;
  while (first > 0 && ENDING.includes(kinds[first - 1] ?? "")) first--;
  return kinds.flatMap((kind, index) => {
    const endsStep = kind === "street_dealt" || (isShow(kind) && !isShow(kinds[index + 1]));
    return index >= first && endsStep ? [index + 1] : [];
  });
}

/** Of a finished hand's entries, by their kinds: how many are out, and until when. Nothing once the hand is whole. */
export function revealStep(kinds: readonly string[], endedAtMs: number, nowMs: number, pauseSeconds: number) {
  const steps = stepsOf(kinds);
  const stepMs = Math.min(LONGEST_STEP_MS, Math.floor((pauseSeconds * 1000 * SHARE_OF_PAUSE) / steps.length));
  if (!stepMs) return undefined;
  const step = Math.max(0, Math.floor((nowMs - endedAtMs) / stepMs));
  const length = steps[step];
  return length ? { length, nextAtMs: endedAtMs + (step + 1) * stepMs } : undefined;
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
  const kinds = hand.entries.map(({ command }) => command?.kind ?? "");
  const step = revealStep(kinds, result.at_ms, nowMs, pauseSeconds);
  return step ? { hand: cutShort(hand, step.length), nextAtMs: step.nextAtMs } : whole;
}
