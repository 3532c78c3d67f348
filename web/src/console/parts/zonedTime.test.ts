import { expect, test } from "vitest";
import { fromWallClock, toWallClock } from "./zonedTime";

test.each([
  ["2027-03-14T09:30", "Asia/Shanghai", "2027-03-14T01:30Z"],
  ["2027-03-14T00:00", "Asia/Kathmandu", "2027-03-13T18:15Z"],
  ["2027-03-14T01:30", "America/New_York", "2027-03-14T06:30Z"],
  ["2027-03-14T03:30", "America/New_York", "2027-03-14T07:30Z"],
  ["2027-10-31T09:30", "Europe/London", "2027-10-31T09:30Z"],
])("%s in %s is %s", (wall, zone, instant) => {
  expect(fromWallClock(wall, zone)).toBe(Date.parse(instant));
  expect(toWallClock(Date.parse(instant), zone)).toBe(wall);
});
