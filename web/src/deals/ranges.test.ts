import { expect, test } from "vitest";
import { dealRanges } from "./ranges";

test("a replaced deal leaves a gap in the range", () => {
  expect(dealRanges([1, 2, 3, 5, 7, 8])).toBe("1–3, 5, 7–8");
});
