import { expect, test } from "vitest";
import {
  alarmBetween,
  corrected,
  fallenFlag,
  type GameClock,
  isRunning,
  newClock,
  paused,
  pressed,
  pressUndone,
  SIDES,
  secondsLeft,
  started,
} from "./clock";

const PLAY_OFF = newClock({ minutes: 5, increment_seconds: 5 });
const running = started(PLAY_OFF, 0);
const shown = (clock: GameClock, nowMs: number) => SIDES.map((side) => secondsLeft(clock, side, nowMs));

test("the second player's press starts the first player's time, with no increment", () => {
  expect(shown(pressed(PLAY_OFF, 0, 0), 9_000)).toEqual([300, 300]);
  expect(shown(pressed(PLAY_OFF, 1, 1_000), 9_000)).toEqual([292, 300]);
});

test("a press adds the increment and starts the other side", () => {
  const first = pressed(running, 0, 20_000);
  expect(shown(first, 23_000)).toEqual([285, 297]);
  expect(shown(pressed(first, 1, 23_000), 24_000)).toEqual([284, 302]);
});

test("Go's clock has no increment", () => {
  const clock = started(newClock({ minutes: 60, increment_seconds: 0 }), 0);
  expect(shown(pressed(clock, 0, 20_000), 20_000)).toEqual([3_580, 3_600]);
});

test("a second press, the waiting side's, and one in a pause do nothing", () => {
  const first = pressed(running, 0, 1_000);
  expect(pressed(first, 0, 1_050)).toBe(first);
  expect(pressed(running, 1, 1_000)).toBe(running);
  const standing = paused(running, 1_000);
  expect(pressed(standing, 0, 2_000)).toBe(standing);
});

test("a pause costs nothing, and starting twice gives nothing back", () => {
  const again = started(paused(running, 10_400), 500_000);
  expect(shown(again, 500_600)).toEqual([289, 300]);
  expect(shown(started(again, 509_600), 509_600)).toEqual([280, 300]);
});

test("the flag falls exactly when 0 shows", () => {
  expect([shown(running, 299_999), fallenFlag(running, 299_999)]).toEqual([[1, 300], undefined]);
  expect([shown(running, 300_000), fallenFlag(running, 300_000)]).toEqual([[0, 300], 0]);
  expect(shown(pressed(running, 0, 299_999), 299_999)).toEqual([6, 300]);
});

test("after the flag a press earns nothing, and the other side's time stands", () => {
  const late = started(pressed(running, 0, 300_000), 300_001);
  expect([shown(late, 900_000), isRunning(late, 900_000)]).toEqual([[0, 300], false]);
});

test("undoing a press takes its increment away and gives the other side its time back", () => {
  const undone = pressUndone(pressed(running, 0, 20_000));
  expect([shown(undone, 90_000), undone.turn, undone.moves]).toEqual([[280, 300], 0, 0]);
  expect(pressUndone(undone)).toBe(undone);
});

test("a correction lifts a flag, and no undoing loses it", () => {
  const lifted = corrected(pressed(running, 0, 1_000), [304_000, 60_000], 1);
  expect(shown(started(pressUndone(lifted), 900_000), 910_000)).toEqual([304, 50]);
});

test("it runs on through being stored, and a device's time set back adds nothing", () => {
  const stored = JSON.parse(JSON.stringify(pressed(running, 0, 20_000)));
  expect(shown(stored, 80_000)).toEqual([285, 240]);
  expect(shown(stored, -80_000)).toEqual([285, 300]);
});

test("it warns at half a minute, counts the last ten seconds and sounds the flag, each once", () => {
  const readings = [32, 31, 30, 29, 11, 10, 10, 15, 9, 0, 0];
  const alarms = readings.slice(1).map((now, at) => alarmBetween(readings[at] ?? 0, now) ?? "-");
  expect(alarms.join(" ")).toBe("- low - - tick - - tick flag -");
});
