import { expect, test } from "vitest";
import type { GameView } from "../../api/generated/game_views";
import type { HoldemPosition } from "../../api/generated/holdem_position";
import { narrate } from "../../phoneTable/narration";
import { sceneOf } from "./scene";

const AT_MS = 1_000_000;
const CARDS = [
  { seat: 1, cards: ["Kd", "Kh"] },
  { seat: 2, cards: ["7c", "2d"] },
  { seat: 3, cards: ["Ad", "Ah"] },
];

function positionAfter(actions: string, more: Partial<HoldemPosition>): HoldemPosition {
  return {
    ...{ hand: 4, hands: 6, stack: 10_000, board: [], results: [], net_chips: [300, 0, -300], hole_cards: [] },
    setup: { button: 1, small_blind_seat: 2, big_blind_seat: 3, small_blind: 25, big_blind: 50, smallest_chip: 25 },
    actions: actions.split(" ").map((word) => {
      const [kind = "", seat = 0] = word.split(":");
      return { kind, seat: Number(seat), amount: 0 };
    }),
    ...more,
  };
}

const viewOf = (more: Partial<GameView> = {}) =>
  ({
    stage: "play",
    pairing: {
      players: ["North", "East", "South"].map((name) => ({ name })),
      settings: { turn_seconds: 45, next_hand_seconds: 8 },
    },
    clocks: [1, 2, 3].map(() => ({ main_ms: 60_000, absent: false })),
    ...{ moved_at_ms: AT_MS, turn_started_at_ms: AT_MS, deadline_ms: AT_MS + 105_000 },
    ...more,
  }) as GameView;

const FACING_ALL_IN = positionAfter("all_in:1 fold:2", {
  hole_cards: CARDS.slice(2),
  turn: { kinds: ["fold", "call", "all_in"], to_call: 9950, min_to: 0, max_to: 0 },
});
const SHOWDOWN = positionAfter("all_in:1 fold:2 call:3 show:1 show:3 deal deal deal", {
  board: ["2c", "7d", "9h", "Js", "3s"],
  hole_cards: CARDS.filter(({ seat }) => seat !== 2),
  results: [-10_000, -25, 10_025],
  net_chips: [-9700, -25, 9725],
});

test("the turn is the player's own alone, and its bank follows the turn's time", () => {
  const [own, other, onlooker] = [3, 1, 0].map((seat) => sceneOf(viewOf({ to_move: 3 }), FACING_ALL_IN, seat, AT_MS));
  expect([own?.turn?.to_call, other?.turn, onlooker?.turn]).toEqual([9950, undefined, undefined]);
  expect(own?.clock).toEqual({ turnMs: 45_000, bankAtMs: AT_MS + 45_000, endsAtMs: AT_MS + 105_000 });
  expect(own?.seats.map(({ seat }) => seat)).toEqual([3, 1, 2]);
  expect(onlooker?.seats.map(({ seat }) => seat)).toEqual([1, 2, 3]);
});

test("the net chips do not give the winner away before the river is out", () => {
  const boards = [];
  let scene = sceneOf(viewOf(), SHOWDOWN, 3, AT_MS);
  for (; scene.stage === "run_out"; scene = sceneOf(viewOf(), SHOWDOWN, 3, scene.changesAtMs)) {
    boards.push(scene.board.length);
    expect(scene.seats.map(({ net, takes }) => net + takes)).toEqual([-300, 300, 0]);
  }
  expect(boards).toEqual([0, 3, 4, 5]);
  expect(scene.seats.map(({ net }) => net)).toEqual([9725, -9700, -25]);
  expect(narrate(scene).slice(-2)).toEqual(["You win 20,025", "Pair of aces"]);
});

test("a replay has every card face up, and no turn, clock or run-out", () => {
  const over = viewOf({ stage: "over" });
  const { seats, turn, clock, holeCards } = sceneOf(over, { ...FACING_ALL_IN, hole_cards: CARDS }, 3, AT_MS);
  expect(seats.map(({ open }) => open?.[0])).toEqual(["Ad", "Kd", "7c"]);
  expect([turn, clock, holeCards]).toEqual([undefined, undefined, []]);
  expect(sceneOf(over, SHOWDOWN, 0, AT_MS).stage).toBe("result");
});
