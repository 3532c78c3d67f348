import { expect, test } from "vitest";
import { isPlayedOut } from "../betting/hand";
import { pots } from "../betting/pots";
import { newDrill, progressOf, SCRIPTS, scoreOf, withEntered, withNextHand } from "./drill";
import { replayPractice } from "./freezeOutScript";

function runAtPace(msPerCall: number) {
  let [drill, nowMs] = [newDrill("duplicate", 0), 0];
  for (const scripted of SCRIPTS.duplicate) {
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

test("the freeze-out's hands pay each pot to its own winner, and carry the stacks on", () => {
  const ends = SCRIPTS.freeze_out.map(({ seating, calls }) =>
    replayPractice(
      seating,
      calls.flatMap((call) => call.actions),
    ),
  );
  expect(ends.map((end) => end && pots(end.hand).map(({ amount }) => amount)).slice(1)).toEqual([
    [8800, 10_400],
    [7800, 20_700, 3200],
  ]);
  expect(ends.map((end) => end?.results)).toEqual([
    { 2: -100, 3: -500, 4: 600 },
    { 2: 5900, 3: -100, 4: 2300, 6: -8100 },
    { 1: -10_400, 2: 19_700, 4: -7200, 5: -200, 6: -1900 },
  ]);
});

test("a wrong card is a mistake, and the flop's order is not", () => {
  const [scripted] = SCRIPTS.freeze_out;
  const before = scripted?.calls.slice(0, 4).flatMap((call) => call.actions) ?? [];
  const isAstray = (flop: string) =>
    scripted && progressOf(scripted, [...before, { kind: "deal", seat: 0, cards: flop.split(" ") }]).isAstray;
  expect(["Kd 7s 2c", "2c Kd 7s", "Kh 7s 2c"].map(isAstray)).toEqual([false, false, true]);
});
