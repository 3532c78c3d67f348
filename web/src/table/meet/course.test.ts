import { beforeAll, expect, test } from "vitest";
import type { ContestView, FreezeOutSeat, FreezeOutView } from "../../api/generated/contest_views";
import { runScript } from "../betting/python";
import { strength } from "../betting/strength";
import { runRace } from "./between";
import { courseOf, type Move } from "./course";
import { type Entry, replay, resultRange } from "./replay";

interface Vectors {
  outages: { view: ContestView; steps: { move: Move; table: Partial<FreezeOutView> }[] }[];
  ranked: string[][][];
}

let vectors: Vectors;

beforeAll(() => {
  vectors = JSON.parse(runScript("freeze_out_vectors"));
}, 300_000);

test("hands rank exactly as the Python rules rank them", () => {
  const scores = vectors.ranked.flatMap((equals) => [...new Set(equals.map(strength))]);
  expect(scores).toHaveLength(vectors.ranked.length);
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
});

test("offline, random finals take the course that the Python rules give them", { timeout: 300_000 }, () => {
  for (const [number, { view, steps }] of vectors.outages.entries()) {
    const moves: Move[] = [];
    for (const { move, table } of steps) {
      moves.push(move);
      const course = courseOf(view, moves);
      const { seats, positions, hand_number, step, next_race, races } = course ?? {};
      const results = (course && replay(course, course.entries)?.results) ?? {};
      const place = `outage ${number}, move ${moves.length}`;
      expect({ seats, positions, hand_number, step, next_race, races, results }, place).toEqual(table);
    }
  }
});

test("the random finals reach the rare cases", () => {
  const tables = vectors.outages.flatMap(({ steps }) => steps.map(({ table }) => table));
  const reaches = (holds: (table: Partial<FreezeOutView>) => unknown) => tables.some(holds);
  const outOn = ({ seats = [], hand_number = 0 }: Partial<FreezeOutView>) =>
    seats.filter(({ out_on_hand }) => out_on_hand && out_on_hand === hand_number - 1);
  expect({
    deadSmallBlind: reaches(({ positions }) => positions?.small_blind_seat === 0),
    deadButton: reaches(({ positions, seats = [] }) => positions && !seats[positions.button - 1]?.stack),
    twoOutOnOneHand: reaches((table) => new Set(outOn(table).map(({ place }) => place)).size > 1),
    twoRaces: reaches(({ races }) => races?.length === 2),
  }).toEqual({ deadSmallBlind: true, deadButton: true, twoOutOnOneHand: true, twoRaces: true });
});

test("nobody is raced out, and nobody who is out comes back", () => {
  const seats = [25, 0, 975].map((stack, at) => ({ seat: at + 1, stack }) as FreezeOutSeat);
  const race = runRace(seats, { level: 3, new_chip: 100, stakes: [], chips_to_win: 1 }, [3], 7);
  expect([race.seats.map(({ stack }) => stack), race.outcome.saved_seats]).toEqual([[100, 0, 1000], [1]]);
});

const OPEN: Entry = { kind: "open", level: 1, absent_seats: [] };

/** Seat 2 has just gone out, so the small blind is dead. */
function viewWith(commands: Entry[]): ContestView {
  const level = { small_blind: 25, big_blind: 50, smallest_chip: 25, ante: 0, big_blind_ante: 50 };
  return {
    setup: { settings: { freeze_out: { betting: "no_limit", levels: [level] } } },
    freeze_out: {
      seats: [500, 0, 1000, 2000].map((stack, at) => ({ seat: at + 1, stack })),
      positions: { button: 1, small_blind_seat: 0, big_blind_seat: 3 },
      hand_number: 1,
      step: commands.length,
      hand: commands.length ? { commands } : undefined,
    },
  } as unknown as ContestView;
}

/** The hand in play, with these entries on their way from step `from` on. */
function played(view: ContestView, from: number, ...entries: Entry[]) {
  const moves = entries.map((entry, at) => ({ entry, hand: 1, step: from + at, atMs: 0 }));
  const course = courseOf(view, moves);
  return course && replay(course, course.entries);
}

test("a hand opens from the stacks that carried on, with no chips for a dead small blind", () => {
  const hand = played(viewWith([]), 0, OPEN)?.hand;
  expect([hand?.pot, hand?.actor, hand?.at(3).stack, hand?.chips.has(2)]).toEqual([100, 4, 900, false]);
});

test("a bare result is held to what the others can match, and the big blind's ante", () => {
  const setup = played(viewWith([]), 0, OPEN)?.hand.setup;
  expect([1, 3, 4].map((seat) => setup && resultRange(setup, seat))).toEqual([
    { min: -500, max: 1050 },
    { min: -1000, max: 1500 },
    { min: -1000, max: 1550 },
  ]);
});

test("an undo that is still on its way takes back the server's entry, and the result with it", () => {
  const view = viewWith([
    OPEN,
    { kind: "fold", seat: 4 },
    { kind: "raise", seat: 1, amount: 100 },
    { kind: "fold", seat: 3 },
  ]);
  expect(played(view, 4)?.results).toEqual({ 1: 100, 3: -100 });
  const undone = played(view, 4, { kind: "undo" });
  expect([undone?.hand.actor, undone?.results]).toEqual([3, undefined]);
  expect(played(viewWith([OPEN]), 1, { kind: "undo" })).toBeUndefined();
});

test("an entry whose answer was lost counts once", () => {
  const fold: Entry = { kind: "fold", seat: 4 };
  expect(played(viewWith([OPEN, fold]), 1, fold, { kind: "call", seat: 1 })?.entries).toHaveLength(3);
});

test("entries that another device has overtaken give way to the server's hand", () => {
  const view = viewWith([OPEN, { kind: "fold", seat: 4 }]);
  expect(played(view, 2, { kind: "call", seat: 4 })?.entries).toHaveLength(2);
});
