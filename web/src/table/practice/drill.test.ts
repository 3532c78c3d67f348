import { expect, test } from "vitest";
import { isPlayedOut } from "../betting/hand";
import { newDrill, progressOf, scoreOf, withEntered, withNextHand } from "./drill";
import { SCRIPT } from "./script";

function runAtPace(msPerCall: number) {
  let [drill, nowMs] = [newDrill(0), 0];
  for (const scripted of SCRIPT) {
    for (const { actions } of scripted.calls) {
      nowMs += msPerCall;
      drill = withEntered(drill, [...drill.entered, ...actions], nowMs);
    }
    expect(isPlayedOut(progressOf(scripted, drill.entered).hand)).toBe(true);
    drill = withNextHand(drill, nowMs);
  }
  return scoreOf(drill);
}

test("a faultless run scores in full at a dealer's pace, and half at half that pace", () => {
  expect([1000, 3000, 6000].map((pace) => runAtPace(pace).score)).toEqual([100, 100, 50]);
});
