import type { FreezeOutLevel } from "../api/generated/contest_settings";
import type { ContestView, RacePlan } from "../api/generated/contest_views";

export interface ClockReading {
  state: "not_started" | "paused" | "break" | "running";
  /** In a break, the level that follows it. */
  level: number;
  blinds: FreezeOutLevel;
  isBreak: boolean;
  /** Absent in the last level, which stays. */
  leftMs?: number;
  /** The blinds after this period. */
  next?: FreezeOutLevel;
  untilBreakMs?: number;
}

/** The server keeps the clock as a list of periods, so every screen reads the same time with no further message. */
export function readClock(
  { clock, setup }: Pick<ContestView, "clock" | "setup">,
  nowMs: number,
): ClockReading | undefined {
  const levels = setup?.settings?.freeze_out?.levels ?? [];
  if (!clock) return undefined;
  const atMs = clock.running ? nowMs : clock.stopped_at_ms;
  const coming = clock.periods.filter(({ ends_at_ms }) => !ends_at_ms || ends_at_ms > atMs);
  const [present] = coming;
  const blinds = present && levels[present.level - 1];
  if (!present || !blinds) return undefined;
  const following = coming.slice(1).find((period) => !period.is_break);
  const beforeBreak = coming.find((period, at) => !period.is_break && coming[at + 1]?.is_break);
  const standing = clock.started ? "paused" : "not_started";
  return {
    state: clock.running ? (present.is_break ? "break" : "running") : standing,
    level: present.level,
    blinds,
    isBreak: present.is_break,
    // Rounded up, so that 0:00 is never shown while the level lasts.
    leftMs: present.ends_at_ms ? Math.ceil((present.ends_at_ms - atMs) / 1000) * 1000 : undefined,
    next: following && levels[following.level - 1],
    untilBreakMs: beforeBreak && Math.ceil((beforeBreak.ends_at_ms - atMs) / 1000) * 1000,
  };
}

const WARNING_MS = 60_000;

/** What the hall should hear between two readings: a new level or break, or the level's last minute. */
export function signalBetween(before?: ClockReading, after?: ClockReading): "change" | "warning" | undefined {
  if (!before || !after) return undefined;
  if (before.level !== after.level || before.isBreak !== after.isBreak) return "change";
  const isLastMinute = ({ leftMs = Infinity }: ClockReading) => leftMs <= WARNING_MS;
  return isLastMinute(after) && !isLastMinute(before) ? "warning" : undefined;
}

export const isRaceDue = (race: RacePlan, view: ContestView, nowMs: number) =>
  race.stakes.length > 0 && (readClock(view, nowMs)?.level ?? 1) >= race.level;

/** The race that must be held before the next hand opens (M2). */
export function dueRace(view: ContestView, nowMs: number) {
  const { hand, next_race: race } = view.freeze_out ?? {};
  return !hand && !view.decided && race && isRaceDue(race, view, nowMs) ? race : undefined;
}
