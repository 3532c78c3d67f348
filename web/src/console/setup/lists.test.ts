import { expect, test } from "vitest";
import { readBlinds, readNumbers } from "./lists";

test.each([
  ["", []],
  ["10,10,10,10,8", [10, 10, 10, 10, 8]],
  ["10,000, 5,000; 500", [10_000, 5000, 500]],
  ["1,000,000 250", [1_000_000, 250]],
  ["5000,500", [5000, 500]],
  ["５０００、３０００，1000", [5000, 3000, 1000]],
  ["1.5", undefined],
  ["-3", undefined],
  ["first 100", undefined],
])("numbers in %j", (text, numbers) => expect(readNumbers(text)).toEqual(numbers));

test("blind levels", () => {
  expect(readBlinds("100 / 200, 500/1,000")).toEqual([
    { small: 100, big: 200 },
    { small: 500, big: 1000 },
  ]);
  for (const text of ["", "100", "100/200/300", "100/", "100/200,200/400"]) expect(readBlinds(text)).toBeUndefined();
});
