import { expect, test } from "vitest";
import type { GameView } from "../api/generated/game_views";
import { clockCall, readClock, secondsToAnswer, secondsToLoss } from "./clocks";

const START = 1_000_000;

/** Seat 1 to move, from START. */
function game(main_ms: number, periods = 0, limitMs = Infinity, more: Partial<GameView> = {}) {
  return {
    stage: "play",
    to_move: 1,
    terms: { byo_yomi_seconds: periods ? 30 : 0 },
    clocks: [1, 2].map(() => ({ main_ms, periods })),
    turn_started_at_ms: START,
    deadline_ms: START + Math.min(limitMs, main_ms + periods * 30_000),
    ...more,
  } as GameView;
}

test("main time runs first, and then each period in turn", () => {
  const at = (ms: number) => {
    const { seconds, isByoYomi, periods } = readClock(game(5000, 3), 1, START + ms);
    return [seconds, isByoYomi, periods];
  };
  expect([0, 4999, 5000, 34_999, 35_000, 94_000, 95_000, 200_000].map(at)).toEqual([
    [5, false, 3],
    [0, false, 3],
    [30, true, 3],
    [0, true, 3],
    [30, true, 2],
    [1, true, 1],
    [0, true, 1],
    [0, true, 1],
  ]);
});

test("only the clock of the seat to move runs, and none in the count", () => {
  expect(readClock(game(60_000), 2, START + 9000)).toMatchObject({ seconds: 60, isRunning: false });
  expect(readClock(game(0, 2), 2, START + 9000)).toMatchObject({ seconds: 30, isByoYomi: true, periods: 2 });
  expect(readClock(game(60_000, 0, Infinity, { stage: "marking" }), 1, START + 9000).seconds).toBe(60);
});

test("a limit on the move shows where it comes first", () => {
  expect(readClock(game(900_000, 0, 60_000), 1, START + 20_000)).toMatchObject({ seconds: 880, moveSeconds: 40 });
  expect(readClock(game(45_000, 0, 60_000), 1, START + 20_000).moveSeconds).toBeUndefined();
});

test("clocks stand until a turn that starts in the future", () => {
  expect(readClock(game(900_000, 0, 60_000), 1, START - 8000)).toMatchObject({ seconds: 900, moveSeconds: 60 });
});

test("no second is showing in the last second before any deadline", () => {
  for (const view of [game(7300), game(7300, 3), game(0, 1), game(900_000, 0, 60_000), game(900_000, 3, 60_000)]) {
    expect(secondsToLoss(readClock(view, 1, view.deadline_ms - 999))).toBe(0);
    expect(secondsToLoss(readClock(view, 1, view.deadline_ms - 1000))).toBe(1);
  }
});

test("whoever lost on time has none, whichever limit ran out", () => {
  const outcome = { reason: "time", winners: [2] } as GameView["outcome"];
  const view = game(900_000, 3, 60_000, { stage: "over", outcome });
  expect([1, 2].map((seat) => readClock(view, seat, START).seconds)).toEqual([0, 900]);
});

test("in the marking, time runs for whoever has not accepted", () => {
  const marking = { silent_at_ms: [0, START + 180_000] } as GameView["marking"];
  const view = game(60_000, 0, Infinity, { stage: "marking", marking });
  expect([1, 2].map((seat) => secondsToAnswer(view, seat, START + 500))).toEqual([undefined, 179]);
});

function calls(view: GameView) {
  const said = [];
  for (let atMs = START; atMs < view.deadline_ms + 2000; atMs += 250) {
    const call = clockCall(readClock(view, 1, atMs), readClock(view, 1, atMs + 250));
    if (call) said.push(Object.values(call).join(" "));
  }
  return said;
}

test("byo-yomi is called once at each period and counted down, and sudden death gets one warning", () => {
  const count = [20, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((seconds) => `count ${seconds}`);
  expect(calls(game(15_000, 2))).toEqual(["periods 2", ...count, "periods 1", ...count]);
  expect(calls(game(900_000, 0, 60_000))).toEqual(["hurry"]);
});
