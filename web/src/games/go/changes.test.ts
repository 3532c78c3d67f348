import { expect, test } from "vitest";
import type { Marking } from "../../api/generated/game_views";
import { afterSeeing, HOLD_MS, type Seen } from "./changes";

const STONES = { size: 3, board: "bb." + "..." + "..w", last_move: "pass" };

const NOTHING_SEEN: Seen = { dead: [], changed: [], heldUntilMs: 0 };

/** As seat 1 sees it. */
const see = (seen: Seen | undefined, dead: string[], changed_by: number, nowMs: number) =>
  afterSeeing(seen, { dead, changed_by } as Marking, STONES, 1, nowMs);

test("a player's own change holds nothing back", () => {
  expect(see(NOTHING_SEEN, ["aa", "ba"], 1, 5)).toEqual({ dead: ["aa", "ba"], changed: [], heldUntilMs: 0 });
});

test("each of the opponent's changes starts the wait again, and stays ringed even if undone", () => {
  const marked = see(NOTHING_SEEN, ["cc"], 2, 5);
  expect(see(marked, ["cc"], 2, 900)).toBe(marked);
  expect(see(marked, [], 2, 900)).toEqual({ dead: [], changed: ["cc"], heldUntilMs: 900 + HOLD_MS });
});

test("the opponent's change is noticed when it comes in one view with the player's own", () => {
  const seen = see(NOTHING_SEEN, ["aa", "ba", "cc"], 1, 5);
  expect(seen.heldUntilMs).toBe(5 + HOLD_MS);
  expect(seen.changed).toEqual(expect.arrayContaining(["aa", "ba"]));
});

test("after a reload, only a marking that the opponent changed last is held back", () => {
  expect(see(undefined, ["aa", "ba", "cc"], 1, 5).heldUntilMs).toBe(0);
  expect(see(undefined, ["cc"], 2, 5).heldUntilMs).toBe(5 + HOLD_MS);
});
