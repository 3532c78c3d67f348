import { expect, test } from "vitest";
import { checkInUrl, readCheckInCode } from "./checkInCode";

test("a check-in code is read however the scanner types it", () => {
  const url = checkInUrl("https://club.example", "0a1b", "s9f");
  const own = { eventId: "0a1b", playerId: "s9f" };
  expect(readCheckInCode(url)).toEqual(own);
  expect(readCheckInCode(`Ann${url.toUpperCase()} `)).toEqual(own);
  expect(readCheckInCode("httpsÖ--club.example-§-events-0a1b-checkßin-s9f")).toEqual(own);
  expect(readCheckInCode("Ann Lee")).toBeUndefined();
});
