import { expect, test } from "vitest";
import type { CommandKind, TableHand } from "../../api/generated/commands";
import { BLANK_COMMAND } from "../duplicate/copy";
import { reveal } from "./reveal";

const ENDED_MS = 50_000;

function handOf(...steps: string[]): TableHand {
  const entries = steps.map((step, index) => {
    const [kind, seat = "0"] = step.split(" ");
    const command = { ...BLANK_COMMAND, id: `c${index}`, kind: kind as CommandKind, seat: Number(seat) };
    return { command, at_ms: ENDED_MS, revision: index, undone: false, ruled: false, chips: [] };
  });
  return {
    deal: 1,
    status: "confirmed",
    entries,
    head: "",
    board: ["2c", "3c", "4c", "5c", "6c"],
    shown: [1, 2].map((seat) => ({ seat, cards: ["As", "Ks"] })),
    chips: [100, -100],
    averaged_seats: [],
    seat_to_act: 0,
    clock_started_at_ms: 0,
  };
}

const STREETS = ["street_dealt", "street_dealt", "street_dealt"];
const ALL_IN = handOf("open", "all_in 1", "call 2", "show 1", "show 2", ...STREETS, "propose", "confirm");

/** At each step: the time since the end, the board's cards, the hands shown and the results. */
function course(hand: TableHand, pauseSeconds: number): number[][] {
  const seen = [];
  for (let nowMs = ENDED_MS; nowMs < Infinity; ) {
    const step = reveal(hand, nowMs, pauseSeconds);
    seen.push([nowMs - ENDED_MS, step.hand.board.length, step.hand.shown.length, step.hand.chips.length]);
    nowMs = step.nextAtMs;
  }
  return seen;
}

test("an all-in shows the hands, then each street, and the result last", () => {
  expect(course(ALL_IN, 8)).toEqual([
    [0, 0, 2, 0],
    [1100, 3, 2, 0],
    [2200, 4, 2, 0],
    [3300, 5, 2, 0],
    [4400, 5, 2, 2],
  ]);
});

test("a short pause between deals hurries the reveal, and none skips it", () => {
  expect(course(ALL_IN, 2).at(-1)).toEqual([1100, 5, 2, 2]);
  expect(course(ALL_IN, 0)).toEqual([[0, 5, 2, 2]]);
});

test("a hand that was won by a fold, or is still in play, is whole at once", () => {
  expect(course(handOf("open", "street_dealt", "fold 1", "propose", "confirm"), 8)).toHaveLength(1);
  expect(course({ ...handOf("open", "call 1", "check 2", "street_dealt"), status: "playing" }, 8)).toHaveLength(1);
});

test("a device whose clock is behind starts at the first step", () => {
  expect(reveal(ALL_IN, ENDED_MS - 300, 8).hand.board).toEqual([]);
});
