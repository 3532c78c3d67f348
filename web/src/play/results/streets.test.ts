import { expect, test } from "vitest";
import type { HandStep } from "../../api/generated/results";
import { playedName } from "../../table/play/wording";
import { streetsOf } from "./streets";

const step = (kind: HandStep["kind"], street: number, seat = 0, amount = 0, paid = amount): HandStep => ({
  ...{ kind, street, seat, amount, paid },
  ...{ all_in: false, absent: false, timed_out: false },
});
const STEPS = [
  ...[step("raise", 0, 1, 600), step("fold", 0, 2, 100, 0), step("call", 0, 3, 600, 400), step("street_dealt", 1)],
  ...[step("check", 1, 3), step("bet", 1, 1, 900), step("fold", 1, 3)],
];
const read = (seat?: number) => streetsOf(STEPS, seat).map(({ steps }) => steps.map(playedName).join(", "));

test("a hand street by street, for one seat or for all", () => {
  expect(read(2)).toEqual(["Fold"]);
  expect(read(3)).toEqual(["Call 600", "Check, Fold"]);
  expect(read()).toEqual(["Raise to 600, Fold, Call 600", "Check, Bet 900, Fold"]);
  expect(streetsOf(STEPS, 3)[1]?.steps.map(({ facing }) => facing)).toEqual([0, 900]);
});
