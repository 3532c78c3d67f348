import { expect, test } from "vitest";
import type { GetSeatViewResponse } from "../../api/generated/seats";
import { narrate } from "../../phoneTable/narration";
import { BLANK_COMMAND } from "../../table/duplicate/copy";
import { sceneOf } from "./scene";

const AT_MS = 1_000_000;
const SHOWDOWN = "all_in:1 fold:2 call:3 show:1 show:3 street_dealt street_dealt street_dealt propose confirm";

/** As seat 3 of 3 sees deal 1 after those commands. */
function seen(commands: string, view: object = {}, own: object = {}): GetSeatViewResponse {
  const entries = `open ${commands}`.split(" ").map((word, index) => {
    const [kind, seat = 0] = word.split(":");
    const command = { ...BLANK_COMMAND, id: `c${index}`, kind, seat: Number(seat) };
    return { command: kind === "open" ? { ...command, seats: [1, 2, 3] } : command, at_ms: AT_MS, chips: [] };
  });
  const isOver = commands === SHOWDOWN;
  const ending = {
    status: "confirmed",
    board: ["2c", "7d", "9h", "Js", "3s"],
    shown: [
      { seat: 1, cards: ["Kd", "Kh"] },
      { seat: 3, cards: ["Ad", "Ah"] },
    ],
    chips: [-20_000, -100, 20_100],
  };
  const player = (name: string, at: number) => ({ player_id: name, name, seat: at + 1, house: at === 1 });
  const setup = {
    rules: { seats: 3, stack: 20_000, smallest_chip: 100, betting: "no_limit", phones: { next_deal_seconds: 8 } },
    deals: [{ deal: 1, button: 1, small_blind: 100, big_blind: 200 }],
    seatings: ["North", "East", "South"].map((name, at) => ({ player: player(name, at), first_deal: 1, last_deal: 0 })),
    exits: [],
  };
  const hand = { deal: 1, status: "playing", entries, averaged_seats: [], seat_to_act: isOver ? 0 : 3 };
  const phones = { absent_seats: [], turn: isOver ? undefined : { to_call: 19_800 } };
  return {
    view: {
      session: 1,
      phase: "open",
      deal: 1,
      devices: [],
      setup,
      phones,
      hand: { ...hand, ...(isOver && ending) },
      ...view,
    },
    own: { player_id: "South", table: 1, seat: 3, hole_cards: ["Ad", "Ah"], ...own },
  } as unknown as GetSeatViewResponse;
}

test("the table is seen from the player's seat, and a house player is never offline", () => {
  const scene = sceneOf(seen("all_in:1 fold:2"), AT_MS);
  expect(scene?.seats.map(({ seat, bet, isLive, isOffline }) => [seat, bet, isLive, isOffline])).toEqual([
    [3, 200, true, false],
    [1, 20_000, true, true],
    [2, 100, false, false],
  ]);
  expect(scene?.turn?.to_call).toBe(19_800);
  expect(scene && narrate(scene)).toEqual(["Deal 1", "North: All-in 20,000", "East: Fold"]);
});

test("nothing gives the winner away until the river is out, well before the next deal", () => {
  const boards = [];
  let [nowMs, scene] = [AT_MS, sceneOf(seen(SHOWDOWN), AT_MS)];
  for (; scene?.stage === "run_out"; scene = sceneOf(seen(SHOWDOWN), nowMs)) {
    boards.push(scene.board.length);
    expect(scene.seats.filter(({ takes, result }) => takes || result)).toEqual([]);
    nowMs = scene.changesAtMs;
  }
  expect(boards).toEqual([0, 3, 4, 5]);
  expect(nowMs - AT_MS).toBeLessThan(5000);
  expect(scene && narrate(scene).slice(-2)).toEqual(["You win 40,100", "Pair of aces"]);
});

test("the last hand stays for as long as any other", () => {
  const last = seen(SHOWDOWN, { deal: 0, phase: "closed" });
  expect([7999, 8000].map((laterMs) => sceneOf(last, AT_MS + laterMs)?.isDone)).toEqual([false, true]);
});

test("nobody wins a fouled deal", () => {
  const playing = seen("call:1");
  const fouled = seen("call:1", { hand: { ...playing.view?.hand, status: "fouled", chips: [0, 0, 0] } });
  expect(sceneOf(fouled, AT_MS)?.seats.map(({ takes }) => takes)).toEqual([0, 0, 0]);
});

test("one who has left is not brought back to the table by the others' hands", () => {
  expect(sceneOf(seen(SHOWDOWN, {}, { out: true, player_id: "East", seat: 2 }), AT_MS)?.isDone).toBe(true);
});

test("one who is put out sees the end of the hand that did it, though they have folded or mucked", () => {
  const exits = [{ player_id: "East", reason: "three_stacks", out_after: 1 }];
  const setup = { ...seen(SHOWDOWN).view?.setup, exits };
  const last = seen(SHOWDOWN, { setup }, { out: true, player_id: "East", seat: 2 });
  expect([7999, 8000].map((laterMs) => sceneOf(last, AT_MS + laterMs)?.isDone)).toEqual([false, true]);
});

test("one who takes a seat over is not shown the last holder's hand as their own", () => {
  const scene = sceneOf(seen(SHOWDOWN, { deal: 2 }, { player_id: "West" }), AT_MS + 6000);
  expect([scene?.stage, scene?.deal, scene?.hand]).toEqual(["waiting", 2, undefined]);
});
