import { expect, test } from "vitest";
import type { Action } from "../../table/betting/actions";
import { Hand } from "../../table/betting/hand";
import { isLegal, legalActions } from "../../table/betting/legality";
import type { Setup } from "../../table/betting/setup";
import type { Turn } from "../scene";
import { aheadKinds, doubtAbout, moveFor, quickSizes, raiseTo, sliderStops, stands, stepped } from "./choices";

const SETUP: Setup = {
  stacks: { 1: 20_000, 2: 20_000, 3: 20_000 },
  ...{ button: 1, smallBlindSeat: 2, bigBlindSeat: 3, smallBlind: 100, bigBlind: 200, smallestChip: 100 },
  betting: "no_limit",
};
const raise = (seat: number, amount: number): Action => ({ kind: "raise", seat, amount });
const call = (seat: number): Action => ({ kind: "call", seat });
const TO_FLOP: Action[] = [raise(1, 600), call(2), call(3), { kind: "deal", seat: 0 }];

function at(actions: Action[], setup: Partial<Setup> = {}): [Hand, number, Turn] {
  const hand = new Hand({ ...SETUP, ...setup }, actions);
  const { seat = 0, kinds = [], toCall = 0, minTo = 0, maxTo = 0 } = legalActions(hand) ?? {};
  const turn = { kinds, to_call: toCall, min_to: minTo, max_to: maxTo, bank_starts_at_ms: 0, ends_at_ms: 0 };
  return [hand, seat, turn as Turn];
}
const sizes = (...moment: Parameters<typeof at>) => quickSizes(...at(...moment)).map(({ to }) => to);

test("quick sizes go by the big blind until someone raises, and then by the pot after the call", () => {
  expect(sizes([])).toEqual([400, 500, 600, 700, 20_000]);
  expect(sizes([raise(1, 600)])).toEqual([1000, 1300, 1600, 2000, 20_000]);
  expect(sizes(TO_FLOP)).toEqual([200, 900, 1300, 1800, 19_400]);
});

test("a size that is not legal keeps its place, and only the last is all-in", () => {
  expect(sizes([], { betting: "pot_limit" })).toEqual([400, 500, 600, 700, undefined]);
  expect(sizes([raise(1, 11_000)])).toEqual([undefined, undefined, undefined, undefined, 20_000]);
});

test.each(["no_limit", "pot_limit"] as const)("every amount on offer is legal in %s", (betting) => {
  for (const actions of [[], [raise(1, 700)], TO_FLOP]) {
    const [hand, seat, turn] = at(actions, { betting, stacks: { 1: 20_000, 2: 7050, 3: 20_000 } });
    const stops = sliderStops(turn, 100);
    expect([stops[0], stops.at(-1)]).toEqual([turn.min_to, turn.max_to]);
    const steps = stops.flatMap((stop) => [stepped(turn, 100, stop, 1), stepped(turn, 100, stop, -1)]);
    const quick = quickSizes(hand, seat, turn).flatMap(({ to }) => to ?? []);
    for (const amount of [...stops, ...steps, ...quick]) {
      expect(isLegal(hand, { ...raiseTo(hand, seat, turn, amount), seat }), String(amount)).toBe(true);
    }
  }
});

test("every way of putting in everything needs a second press, as does a fold where a check is free", () => {
  const opening = at([]);
  expect(doubtAbout(raiseTo(...opening, 20_000), ...opening)).toBe("all_in");
  expect(doubtAbout(raiseTo(...opening, 600), ...opening)).toBeUndefined();
  expect(doubtAbout({ kind: "call" }, ...opening)).toBeUndefined();
  expect(doubtAbout({ kind: "call" }, ...at([{ kind: "all_in", seat: 1 }]))).toBe("all_in");
  expect(doubtAbout({ kind: "fold" }, ...opening)).toBeUndefined();
  expect(doubtAbout({ kind: "fold" }, ...at(TO_FLOP))).toBe("free");
});

test("what can be chosen ahead of turn", () => {
  expect(aheadKinds(at([])[0], 2)).toEqual(["fold", "call"]);
  expect(aheadKinds(at([])[0], 3)).toEqual(["check_fold", "check"]);
  expect(aheadKinds(at([call(1)])[0], 1)).toEqual([]);
  expect(aheadKinds(at([{ kind: "fold", seat: 1 }])[0], 1)).toEqual([]);
  expect(aheadKinds(at([{ kind: "all_in", seat: 1 }])[0], 3)).toEqual(["fold"]);
});

test("a choice lapses with its price or its round, and check/fold then folds", () => {
  const [[same], [raised, , facing]] = [at([call(1)]), at([raise(1, 600), call(2)])];
  for (const kind of ["check", "call", "fold", "check_fold"] as const) {
    const ahead = { kind, round: "one", price: 200 };
    expect(stands(ahead, "one", same)).toBe(true);
    expect(stands(ahead, "two", same)).toBe(false);
    expect(stands(ahead, "one", raised)).toBe(kind === "check_fold");
  }
  const ahead = { kind: "check_fold", round: "one", price: 200 } as const;
  expect(moveFor(ahead, facing)).toEqual({ kind: "fold" });
  expect(moveFor(ahead, at([call(1), call(2)])[2])).toEqual({ kind: "check" });
});
