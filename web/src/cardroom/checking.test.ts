import { expect, test } from "vitest";
import { type Checking, press } from "./checking";

const ORDER = ["--", "Td", "As"];
const after = (keys: Iterable<string>) =>
  [...keys].reduce<Checking>((now, key) => press(ORDER, now, key), { passed: 0 });

test.each([" tdas", " 10DAS", " 9tdas", " dtdas"])("%j reads as the whole deck", (keys) => {
  expect(after(keys)).toEqual({ passed: 3 });
});

test("a wrong card stops the check until Enter, whatever else is typed", () => {
  expect(after(" thtdas")).toEqual({ passed: 1, wrong: "Th" });
  expect(after([..." th", "Enter", ..."td"])).toEqual({ passed: 2 });
});

test("a missing separator and an extra one are both wrong", () => {
  expect(after("td").wrong).toBe("Td");
  expect(after("  ").wrong).toBe("--");
});

test("Backspace takes back half a card, and then a card", () => {
  expect(after([..." tda", "Backspace"])).toEqual({ passed: 2 });
  expect(after([..." td", "Backspace"])).toEqual({ passed: 1 });
});
