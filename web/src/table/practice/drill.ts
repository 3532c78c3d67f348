import { Hand } from "../betting/hand";
import { DUPLICATE_SCRIPT } from "./duplicateScript";
import { FREEZE_OUT_SCRIPT } from "./freezeOutScript";
import type { Call, Entered, ScriptedHand } from "./script";

export const SCRIPTS = { duplicate: DUPLICATE_SCRIPT, freeze_out: FREEZE_OUT_SCRIPT };

export type Game = keyof typeof SCRIPTS;

/** A live dealer makes a call about this often. */
export const DEALER_PACE_MS = 3000;

/** A trainee's way through the script. */
export interface Drill {
  game: Game;
  startedAtMs: number;
  /** From 0; the script's length once it is over. */
  handIndex: number;
  entered: Entered[];
  /** When the present call was made. */
  calledAtMs: number;
  /** By hand and call, such as "0/3". */
  timesMs: Record<string, number>;
  mistaken: string[];
}

export const newDrill = (game: Game, nowMs: number): Drill => ({
  game,
  startedAtMs: nowMs,
  handIndex: 0,
  entered: [],
  calledAtMs: nowMs,
  timesMs: {},
  mistaken: [],
});

/** Typing the whole stack counts as all-in, and cards may be entered in any order. */
function asPlayed({ log, actions }: Hand): string[] {
  return actions.map(({ cards = [] }: Entered, index) => JSON.stringify([log[index], [...cards].sort()]));
}

/** `call` is the one to enter now: nothing once the hand is played out. */
export function progressOf(scripted: ScriptedHand, entered: Entered[]): { hand: Hand; call?: Call; isAstray: boolean } {
  const hand = new Hand(scripted.setup, entered);
  const due = asPlayed(
    new Hand(
      scripted.setup,
      scripted.calls.flatMap((call) => call.actions),
    ),
  );
  const firstWrong = asPlayed(hand).findIndex((played, index) => played !== due[index]);
  const right = firstWrong < 0 ? entered.length : firstWrong;
  return {
    hand,
    call: scripted.calls.find(({ start, actions }) => right < start + actions.length),
    isAstray: firstWrong >= 0,
  };
}

/** Replaces the hand's entries, after an action or an undo, and marks the call that was due. */
export function withEntered(drill: Drill, entered: Entered[], nowMs: number): Drill {
  const scripted = SCRIPTS[drill.game][drill.handIndex];
  if (!scripted) return drill;
  const [before, after] = [progressOf(scripted, drill.entered), progressOf(scripted, entered)];
  const name = `${drill.handIndex}/${before.call?.start}`;
  const mistaken = after.isAstray && before.call ? [...new Set([...drill.mistaken, name])] : drill.mistaken;
  if (after.call === before.call) return { ...drill, entered, mistaken };
  const isDone = before.call && entered.length > drill.entered.length;
  // Each card is given the time of a call.
  const calls = before.call?.actions[0]?.cards?.length ?? 1;
  const timesMs = isDone ? { [name]: (nowMs - drill.calledAtMs) / calls, ...drill.timesMs } : drill.timesMs;
  return { ...drill, entered, mistaken, timesMs, calledAtMs: nowMs };
}

export const withNextHand = (drill: Drill, nowMs: number): Drill => ({
  ...drill,
  handIndex: drill.handIndex + 1,
  entered: [],
  calledAtMs: nowMs,
});

/** Out of 100: the share of calls right first time, scaled down for a pace slower than a live dealer's. */
export function scoreOf({ timesMs, mistaken }: Drill) {
  const times = Object.values(timesMs);
  const accuracy = Math.max(0, 1 - mistaken.length / times.length);
  const meanMs = times.reduce((total, each) => total + each, 0) / times.length;
  return {
    calls: times.length,
    mistakes: mistaken.length,
    accuracy,
    meanMs,
    score: Math.round(100 * accuracy * Math.min(1, DEALER_PACE_MS / meanMs)),
  };
}
