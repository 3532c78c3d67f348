import { expect, test } from "vitest";
import { setToFollow } from "./sets";

test("sets that have leaked or been published are passed over", () => {
  expect(setToFollow(1, { current_set: 1, public_sets: 0 })).toBe(2);
  expect(setToFollow(1, { current_set: 3, public_sets: 0 })).toBe(3);
  expect(setToFollow(1, { current_set: 1, public_sets: 3 })).toBe(4);
});
