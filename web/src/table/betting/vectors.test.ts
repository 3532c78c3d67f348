import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Action } from "./actions";
import { Hand } from "./hand";
import { completeShortRaise } from "./irregularities";
import { legalActions, objection } from "./legality";
import { pots, settle } from "./pots";
import { runScript } from "./python";
import type { Chips, Setup } from "./setup";

const HANDS = 1000;

interface State {
  refused: { action: Action; code: string }[];
  shortRaises: { amount: number; countsAs: Action }[];
}

interface Vector {
  setup: Setup;
  start: State;
  steps: { action: Action; state: State }[];
  ranking: number[][];
  settlement: { results: Record<number, number> };
}

/** Made afresh on every run, so that a change to the Python rules fails here. */
function generateVectors(): Vector[] {
  const folder = mkdtempSync(join(tmpdir(), "vectors-"));
  try {
    const path = join(folder, "vectors.json");
    runScript("betting_vectors", path, "--hands", String(HANDS));
    const camelCased = readFileSync(path, "utf8").replace(/"\w+":/g, (key) =>
      key.replace(/_(\w)/g, (_, letter) => letter.toUpperCase()),
    );
    return JSON.parse(camelCased, (_, value) => value ?? undefined).hands;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function expectState(hand: Hand, { refused, shortRaises, ...state }: State, place: string): void {
  const zone = (name: keyof Chips) => Object.fromEntries([...hand.chips].map(([seat, chips]) => [seat, chips[name]]));
  const { phase, street, actor, price, houseMoney, pot, live, toShow } = hand;
  const legal = legalActions(hand);
  const zones = { stacks: zone("stack"), bets: zone("bet"), paid: zone("paid") };
  expect(
    { phase, street, actor, price, houseMoney, pot, live, toShow, legal, pots: pots(hand), ...zones },
    place,
  ).toEqual(state);
  for (const { action, code } of refused) expect(objection(hand, action), `${place}: ${code}`).toBeDefined();
  for (const { amount, countsAs } of shortRaises) {
    expect({ amount: 0, ...(legal && completeShortRaise(hand, legal, amount)) }, place).toEqual(countsAs);
  }
}

test("the browser plays and settles random hands exactly as the Python rules do", { timeout: 300_000 }, () => {
  const vectors = generateVectors();
  expect(vectors).toHaveLength(HANDS);
  for (const [number, { setup, start, steps, ranking, settlement }] of vectors.entries()) {
    const hand = new Hand(setup);
    expectState(hand, start, `hand ${number}`);
    for (const [index, { action, state }] of steps.entries()) {
      hand.apply(action);
      expectState(hand, state, `hand ${number}, step ${index}`);
    }
    expect(settle(hand, ranking), `hand ${number}`).toEqual(settlement.results);
  }
});
