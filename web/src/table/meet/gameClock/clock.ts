// A two-sided game clock (M4). It keeps the moment of the last press, so it runs on while the page is away.
import type { TimeControl } from "../../../api/generated/contest_settings";

/** 0 moves first. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export const opponent = (side: Side): Side => (side ? 0 : 1);

interface Standing {
  /** As of `runsSinceMs`, while it runs. */
  leftMs: readonly [number, number];
  turn: Side;
  /** Both sides' presses. */
  moves: number;
}

export interface GameClock extends Standing {
  incrementMs: number;
  hasStarted: boolean;
  /** Absent while it stands. */
  runsSinceMs?: number;
  /** As it stood at each of the latest presses. */
  beforePresses: Standing[];
}

const PRESSES_KEPT = 4;

export function newClock({ minutes, increment_seconds }: TimeControl): GameClock {
  const leftMs = [minutes * 60_000, minutes * 60_000] as const;
  return { leftMs, incrementMs: increment_seconds * 1000, turn: 0, moves: 0, hasStarted: false, beforePresses: [] };
}

const withTime = ({ leftMs }: Standing, side: Side, ms: number) =>
  side ? ([leftMs[0], ms] as const) : ([ms, leftMs[1]] as const);

export function msLeft({ leftMs, turn, runsSinceMs }: GameClock, side: Side, nowMs: number): number {
  // A device's time can be set back, which must give nobody more than they had.
  const usedMs = side === turn && runsSinceMs !== undefined ? Math.max(0, nowMs - runsSinceMs) : 0;
  return Math.max(0, leftMs[side] - usedMs);
}

/** Rounded up, so that 0:00 shows from the instant that the flag falls, and never before. */
export const secondsLeft = (clock: GameClock, side: Side, nowMs: number) =>
  Math.ceil(msLeft(clock, side, nowMs) / 1000);

export const fallenFlag = (clock: GameClock, nowMs: number) =>
  SIDES.find((side) => secondsLeft(clock, side, nowMs) === 0);

export const isRunning = (clock: GameClock, nowMs: number) =>
  clock.runsSinceMs !== undefined && fallenFlag(clock, nowMs) === undefined;

export const paused = (clock: GameClock, nowMs: number): GameClock => ({
  ...clock,
  leftMs: withTime(clock, clock.turn, msLeft(clock, clock.turn, nowMs)),
  runsSinceMs: undefined,
});

export const started = (clock: GameClock, nowMs: number): GameClock =>
  fallenFlag(clock, nowMs) === undefined ? { ...paused(clock, nowMs), hasStarted: true, runsSinceMs: nowMs } : clock;

/** As on any clock, the second player's press begins the game. That is no move, and earns no increment. */
export const canPress = (clock: GameClock, side: Side, nowMs: number) =>
  clock.hasStarted ? side === clock.turn && isRunning(clock, nowMs) : side !== clock.turn;

export function pressed(clock: GameClock, side: Side, nowMs: number): GameClock {
  if (!canPress(clock, side, nowMs)) return clock;
  if (!clock.hasStarted) return started(clock, nowMs);
  const { leftMs, turn, moves } = paused(clock, nowMs);
  return {
    ...clock,
    leftMs: withTime(clock, side, leftMs[side] + clock.incrementMs),
    turn: opponent(side),
    moves: moves + 1,
    runsSinceMs: nowMs,
    beforePresses: [...clock.beforePresses, { leftMs, turn, moves }].slice(-PRESSES_KEPT),
  };
}

/** Both times go back to what they were at that press, and the clock stands. */
export function pressUndone(clock: GameClock): GameClock {
  const before = clock.beforePresses.at(-1);
  if (!before) return clock;
  return { ...clock, ...before, runsSinceMs: undefined, beforePresses: clock.beforePresses.slice(0, -1) };
}

/** The clock stands. Earlier presses can no longer be undone, as that would undo this too. */
export const corrected = (clock: GameClock, leftMs: Standing["leftMs"], turn: Side): GameClock => ({
  ...clock,
  leftMs,
  turn,
  runsSinceMs: undefined,
  beforePresses: [],
});

export const LOW_SECONDS = 30;
const COUNTED_SECONDS = 10;

/** What to sound as one side's time goes from one reading to the next. */
export function alarmBetween(before: number, now: number): "flag" | "tick" | "low" | undefined {
  if (now >= before) return undefined;
  if (now <= COUNTED_SECONDS) return now ? "tick" : "flag";
  return now <= LOW_SECONDS && before > LOW_SECONDS ? "low" : undefined;
}
