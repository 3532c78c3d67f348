// A board game's clocks, read from the server's view (O3).
import type { GameView } from "../api/generated/game_views";

export interface ClockReading {
  /** Of the main time, or in byo-yomi of the present period. */
  seconds: number;
  isByoYomi: boolean;
  /** The present one included. */
  periods: number;
  /** For this move, where it has a limit of its own that comes first. */
  moveSeconds?: number;
  isRunning: boolean;
}

/** Rounded down, so that 0:00 always shows before the server calls the time. */
export const wholeSeconds = (milliseconds: number) => Math.max(0, Math.floor(milliseconds / 1000));

/** After an outage a turn starts in the future, and time stands until then. */
export const msToDeadline = (view: GameView, nowMs: number) =>
  view.deadline_ms - Math.max(nowMs, view.turn_started_at_ms);

export function readClock(view: GameView, seat: number, nowMs: number): ClockReading {
  const { outcome } = view;
  if (outcome?.reason === "time" && !outcome.winners.includes(seat)) {
    return { seconds: 0, isByoYomi: false, periods: 0, isRunning: false };
  }
  const { main_ms = 0, periods = 0 } = view.clocks[seat - 1] ?? {};
  const periodMs = (view.terms?.byo_yomi_seconds ?? 0) * 1000;
  const isRunning = view.stage === "play" && view.to_move === seat;
  const usedMs = isRunning ? Math.max(0, nowMs - view.turn_started_at_ms) : 0;
  const allMs = main_ms + periods * periodMs;
  const hasLimit = isRunning && view.deadline_ms > 0 && view.deadline_ms - view.turn_started_at_ms < allMs;
  const turn = { isRunning, moveSeconds: hasLimit ? wholeSeconds(msToDeadline(view, nowMs)) : undefined };
  if (usedMs < main_ms || !periods || !periodMs) {
    return { ...turn, seconds: wholeSeconds(main_ms - usedMs), isByoYomi: false, periods };
  }
  const periodsLeft = Math.max(1, Math.ceil((allMs - usedMs) / periodMs));
  const seconds = wholeSeconds(allMs - usedMs - (periodsLeft - 1) * periodMs);
  return { ...turn, seconds, isByoYomi: true, periods: periodsLeft };
}

/** In Go's marking: how long that player may still stay silent (O4). None for one who has accepted. */
export function secondsToAnswer(view: GameView, seat: number, nowMs: number): number | undefined {
  const { outcome } = view;
  if (outcome?.reason.endsWith("silent") && !outcome.winners.includes(seat)) return 0;
  const silentAtMs = view.stage === "marking" && view.marking?.silent_at_ms[seat - 1];
  return silentAtMs ? wholeSeconds(silentAtMs - Math.max(nowMs, view.turn_started_at_ms)) : undefined;
}

export const HURRY_SECONDS = 10;

/** Until the player loses something: the game, or a period. Main time that runs into byo-yomi loses nothing. */
export const secondsToLoss = ({ seconds, isByoYomi, periods, moveSeconds = Infinity }: ClockReading) =>
  Math.min(moveSeconds, periods && !isByoYomi ? Infinity : seconds);

export type ClockCall = { kind: "periods"; periods: number } | { kind: "count"; seconds: number } | { kind: "hurry" };

/** What a timekeeper says as a running clock goes from one reading to the next. */
export function clockCall(before: ClockReading, now: ClockReading): ClockCall | undefined {
  if (!now.isRunning) return undefined;
  const [was, left] = [before.isRunning ? secondsToLoss(before) : Infinity, secondsToLoss(now)];
  if (!now.isByoYomi) return left <= HURRY_SECONDS && was > HURRY_SECONDS ? { kind: "hurry" } : undefined;
  if (!before.isByoYomi || now.periods !== before.periods) return { kind: "periods", periods: now.periods };
  const isCalled = left > 0 && (left <= HURRY_SECONDS || (left <= 20 && left % 10 === 0));
  return isCalled && left !== was ? { kind: "count", seconds: left } : undefined;
}
