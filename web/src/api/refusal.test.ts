import { expect, test } from "vitest";
import { Refusal } from "./refusal";

test("a route that an earlier gateway lacks is tried again soon, unlike a thing that is missing", () => {
  const notFound = (code: string) => new Refusal(404, { code, message: "", details: {} });
  expect(notFound("no_route").isTemporary).toBe(true);
  expect(notFound("event_not_found").isTemporary).toBe(false);
});
