import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { ticks } from "../ui/charts";
import { spread } from "./Chart";
import { momentOf, sharedSteps } from "./deal/replay";
import { endedAt, turnsOf } from "./deal/turns";
import type { Deal, Hand, Line } from "./documents";
import { type Followed, Follower, retryDelay } from "./live/follow";
import { applyPatch } from "./live/patch";

test("a patch merges objects, replaces lists, removes nulls, and treats any name as data", () => {
  const before = { a: { b: 1, c: 2 }, list: [1, 2], gone: 1 };
  const after = applyPatch(before, JSON.parse('{"a": {"b": 5}, "list": [3], "gone": null, "__proto__": {"x": 1}}'));
  expect(JSON.stringify(after)).toBe('{"a":{"b":5,"c":2},"list":[3],"__proto__":{"x":1}}');
  expect(before.a.b).toBe(1);
});

test("a fork tells the tables with an empty seat from those that chose differently", () => {
  const player = { player_id: "p", name: "Ida", chips: 0 };
  const at = (...seats: number[]) => ({ seats: Object.fromEntries(seats.map((seat) => [seat, player])) });
  const hands = { 1: at(1, 2, 3), 2: at(1, 2, 3), 3: at(2, 3), 4: at(2, 3), 5: at(3) };
  const line = (tables: number[], seat: number): Line => ({ tables, steps: [{ street: 0, seat, kind: "fold" }] });
  const root = { tables: [1, 2, 3, 4, 5], steps: [] };
  const branches = [line([3, 4], 2), line([1], 1), line([2], 1)];
  expect(turnsOf(hands, root, branches)).toEqual([
    { seat: 1, street: 0, branches: branches.slice(1), empty: [] },
    { seat: 2, street: 0, branches: branches.slice(0, 1), empty: [1] },
  ]);
  expect(endedAt(root, branches)).toEqual([5]);
  expect(endedAt(root, [])).toEqual([]);
});

test("a chart's scale is round and its labels stay apart", () => {
  expect(ticks([-2_600, 17_500])).toEqual([-5_000, 0, 5_000, 10_000, 15_000, 20_000]);
  expect(ticks([0])).toEqual([0, 1]);
  expect(spread([100, 10, 100], 100)).toEqual([84, 10, 100]);
});

describe("stepping through a hand", () => {
  const deal = { button: 1, small_blind: 100, big_blind: 200 } as Deal;
  const step = (kind: string, seat: number, amount = 0, paid = 0, street = 0) => ({ kind, seat, amount, paid, street });
  const hand = (...steps: object[]) => ({ seats: { 1: {}, 3: {} }, steps }) as unknown as Hand;
  const played = hand(step("raise", 1, 600, 600), step("call", 3, 600, 400), step("street_dealt", 0, 0, 0, 1));

  test("the house's blind is in the pot, and a new street clears the bets", () => {
    const at = (count: number) => momentOf(played, deal, { seats: 3, stack: 20_000 }, count);
    expect([at(0).pot, at(2).pot, at(2).seats.get(3)?.bet]).toEqual([300, 1_300, 600]);
    expect([at(3).boardCards, at(3).seats.get(3), at(3).isOver, at(4).isOver]).toEqual([
      3,
      { stack: 19_400, bet: 0, folded: false },
      false,
      true,
    ]);
  });

  test("two hands part where a decision or its size differs", () => {
    expect(sharedSteps(played, hand(step("raise", 1, 600, 600), step("fold", 3)))).toBe(1);
    expect(sharedSteps(played, hand(step("raise", 1, 500, 500)))).toBe(0);
  });
});

describe("following a view", () => {
  class Source extends EventTarget {
    static opened: Source[] = [];
    onerror = () => {};
    isClosed = false;
    constructor(readonly url: string) {
      super();
      Source.opened.push(this);
    }
    close() {
      this.isClosed = true;
    }
    send(kind: string, data: unknown, lastEventId = "") {
      this.dispatchEvent(new MessageEvent(kind, { data: JSON.stringify(data), lastEventId }));
    }
  }
  let state: Followed<{ n: number }>;
  let follower: Follower<{ n: number }>;
  let answer: () => Response;
  const latest = () => Source.opened.at(-1) as Source;

  beforeEach(async () => {
    Source.opened = [];
    answer = () => Response.json({ n: 1 }, { headers: { ETag: 'W/"v1"' } });
    vi.useFakeTimers();
    vi.stubGlobal("addEventListener", () => {});
    vi.stubGlobal("removeEventListener", () => {});
    vi.stubGlobal("EventSource", Source).stubGlobal("fetch", async () => answer());
    follower = new Follower<{ n: number }>("/view", (changed) => {
      state = changed;
    });
    follower.start();
    await vi.waitFor(() => expect(latest().url).toBe("/view/stream?last_event_id=v1"));
    latest().send("time", 0);
  });

  afterEach(() => {
    follower.stop();
    vi.clearAllTimers().useRealTimers().unstubAllGlobals();
  });

  test("it resumes from the last update after an error", async () => {
    latest().send("patch", { n: 2 }, "v2");
    latest().onerror();
    expect(state).toEqual({ connection: "reconnecting", data: { n: 2 } });
    await vi.advanceTimersByTimeAsync(2_000);
    expect(latest().url).toBe("/view/stream?last_event_id=v2");
  });

  test("it gives up on a silent stream", async () => {
    const silent = latest();
    await vi.advanceTimersByTimeAsync(42_000);
    expect([silent.isClosed, latest().isClosed]).toEqual([true, false]);
  });

  test("it drops what has been taken off the site", async () => {
    answer = () => new Response("", { status: 404 });
    latest().send("gone", {});
    await vi.advanceTimersByTimeAsync(60_000);
    expect([state, Source.opened.length]).toEqual([{ connection: "missing" }, 1]);
  });

  test("its waits are spread out and capped", () => {
    const waits = Array.from({ length: 200 }, () => retryDelay(50));
    expect(Math.min(...waits)).toBeLessThan(5_000);
    expect(Math.max(...waits)).toBeGreaterThan(10_000);
    expect(Math.max(...waits)).toBeLessThanOrEqual(15_000);
  });
});
