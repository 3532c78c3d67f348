import { expect, test } from "vitest";
import { asLaid, highestFirst, placesOf, secondRowAt, swept } from "./cards";

test("a hand is held highest first, and a play is laid with its main cards first", () => {
  expect(highestFirst("39TA2BR").join("")).toBe("RB2AT93");
  expect(asLaid("3KKKAAA2").join("")).toBe("KKKAAA32");
  expect(asLaid("89TJQ").join("")).toBe("89TJQ");
});

test("a hint takes as many cards of a rank as it names", () => {
  expect(placesOf("3377", highestFirst("333577K"))).toEqual([4, 5, 1, 2]);
});

test("two rows never part a rank", () => {
  expect(secondRowAt(highestFirst("33445566777788999TJQ"))).toBe(8);
  expect(secondRowAt(highestFirst("33445566778"))).toBe(11);
});

test("a sweep in either direction follows its first card", () => {
  expect(swept([0, 3], 4, 2).sort()).toEqual([0, 2, 3, 4]);
  expect(swept([0, 2, 3], 2, 4)).toEqual([0]);
});
