import { expect, test } from "vitest";
import type { ContestView } from "../../api/generated/contest_views";
import { type Entry, replay } from "./replay";

const OPEN: Entry = { kind: "open", level: 1, absent_seats: [] };

/** Seat 2 has just gone out, so the small blind is dead. */
function viewWith(commands: Entry[], chips: number[] = []): ContestView {
  const level = { small_blind: 25, big_blind: 50, smallest_chip: 25, ante: 0, big_blind_ante: 50 };
  return {
    setup: { settings: { freeze_out: { betting: "no_limit", levels: [level] } } },
    freeze_out: {
      seats: [500, 0, 1000, 2000].map((stack, at) => ({ seat: at + 1, stack })),
      positions: { button: 1, small_blind_seat: 0, big_blind_seat: 3 },
      hand: commands.length ? { commands, chips } : undefined,
    },
  } as unknown as ContestView;
}

test("a hand opens from the stacks that carried on, with no chips for a dead small blind", () => {
  const hand = replay(viewWith([]), [OPEN])?.hand;
  expect([hand?.pot, hand?.actor, hand?.at(3).stack, hand?.chips.has(2)]).toEqual([100, 4, 900, false]);
});

test("an undo that is still on its way takes back the server's entry, and the result with it", () => {
  const view = viewWith(
    [OPEN, { kind: "fold", seat: 4 }, { kind: "raise", seat: 1, amount: 100 }, { kind: "fold", seat: 3 }],
    [100, 0, -100, 0],
  );
  expect(replay(view, [])?.results).toEqual({ 1: 100, 3: -100 });
  const undone = replay(view, [{ kind: "undo" }]);
  expect([undone?.hand.actor, undone?.results]).toEqual([3, undefined]);
  expect(replay(viewWith([OPEN]), [{ kind: "undo" }])).toBeUndefined();
});

test("entries that another device has overtaken give way to the server's hand", () => {
  const view = viewWith([OPEN, { kind: "fold", seat: 4 }]);
  expect(replay(view, [{ kind: "call", seat: 4 }])?.entries).toHaveLength(2);
});
