import { expect, test } from "vitest";
import type { ContestSetup, TournamentClock } from "../api/generated/contest_views";
import { readClock, signalBetween } from "./clock";

const MINUTE = 60_000;
const levels = [25, 50, 100].map((small) => ({ small_blind: small, big_blind: 2 * small }));
const setup = { settings: { freeze_out: { levels } } } as ContestSetup;
const periods = [
  { level: 1, is_break: false, ends_at_ms: 10 * MINUTE },
  { level: 2, is_break: false, ends_at_ms: 20 * MINUTE },
  { level: 3, is_break: true, ends_at_ms: 25 * MINUTE },
  { level: 3, is_break: false, ends_at_ms: 0 },
];
const at = (nowMs: number, more: Partial<TournamentClock> = {}) =>
  readClock({ setup, clock: { started: true, running: true, stopped_at_ms: 0, periods, ...more } }, nowMs);

test("a level lasts up to its last millisecond, and no longer", () => {
  expect(at(10 * MINUTE - 1)).toMatchObject({ level: 1, leftMs: 1000, next: levels[1] });
  expect(at(10 * MINUTE)).toMatchObject({ level: 2, leftMs: 10 * MINUTE, untilBreakMs: 10 * MINUTE });
});

test("a break shows the blinds that follow it, and the last level has no end", () => {
  expect(at(21 * MINUTE)).toMatchObject({ state: "break", leftMs: 4 * MINUTE, next: levels[2] });
  expect(at(999 * MINUTE)).toMatchObject({ state: "running", level: 3, leftMs: undefined, next: undefined });
});

test("a clock that stands ignores the time", () => {
  const stopped = { running: false, stopped_at_ms: 3 * MINUTE };
  expect(at(99 * MINUTE, stopped)).toMatchObject({ state: "paused", level: 1, leftMs: 7 * MINUTE });
  expect(at(99 * MINUTE, { ...stopped, started: false })?.state).toBe("not_started");
});

test("the hall hears each change and each last minute once", () => {
  const seconds = Array.from({ length: 30 * 60 }, (_, second) => second * 1000);
  const heard = seconds.flatMap((now) => {
    const signal = signalBetween(at(now), at(now + 1000));
    return signal ? [`${(now + 1000) / MINUTE} ${signal}`] : [];
  });
  expect(heard).toEqual(["9 warning", "10 change", "19 warning", "20 change", "24 warning", "25 change"]);
});
