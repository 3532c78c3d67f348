import type { Action, Kind } from "../betting/actions";
import { Hand } from "../betting/hand";
import { foldsTo } from "../betting/legality";
import type { Setup } from "../betting/setup";

export const SEATS = 6;

/** One thing that the dealer says, and the actions that it stands for. */
export interface Call {
  actions: Action[];
  /** Set where the dealer sums up several folds. */
  foldsToSeat?: number;
  /** How many of the hand's actions come before it. */
  start: number;
}

export interface ScriptedHand {
  setup: Setup;
  calls: Call[];
  board: string[];
  shown: Record<number, string[]>;
  winners: number[];
}

// Each word is a call by the player whose turn it is. A number is a bet or raise; ">5" is folds up to seat 5.
const HANDS = [
  {
    calls: "fold call fold fold call check deal check check 400 fold fold",
    board: "Kd 7s 2c",
    shown: {},
    winners: [5],
  },
  {
    calls: "600 >3 fold call deal check 800 call deal check check deal 2000 call show muck",
    board: "Qh 9c 4d 4s Js",
    shown: { 4: "Qs Jd" },
    winners: [4],
  },
  {
    calls: "500 1600 >5 fold call deal check 2200 all_in call show show deal deal",
    board: "Th 8h 3c Ad 5h",
    shown: { 6: "Jh 9h", 1: "Ks Kc" },
    winners: [6],
  },
  {
    calls: ">4 500 call 2000 time_called call deal 1500 4500 call deal check check deal check check show show",
    board: "Ac Td 6s 2h 7c",
    shown: { 5: "Ah Kd", 6: "As Ks" },
    winners: [5, 6],
  },
];

function readCall(hand: Hand, word: string): Call {
  const start = hand.actions.length;
  const seat = word === "deal" ? 0 : (hand.actor ?? hand.toShow[0] ?? 0);
  if (word.startsWith(">")) {
    const foldsToSeat = Number(word.slice(1));
    return { start, foldsToSeat, actions: foldsTo(hand, foldsToSeat) ?? [] };
  }
  const amount = Number(word);
  return {
    start,
    actions: [amount ? { kind: hand.price ? "raise" : "bet", seat, amount } : { kind: word as Kind, seat }],
  };
}

export const SCRIPT: ScriptedHand[] = HANDS.map(({ calls, board, shown, winners }, index) => {
  const setup: Setup = {
    stacks: Object.fromEntries(Array.from({ length: SEATS }, (_, place) => [place + 1, 20_000])),
    button: index + 1,
    smallBlindSeat: index + 2,
    bigBlindSeat: index + 3,
    smallBlind: 100,
    bigBlind: 200,
    smallestChip: 100,
    betting: "no_limit",
  };
  const hand = new Hand(setup);
  return {
    setup,
    calls: calls.split(" ").map((word) => {
      const call = readCall(hand, word);
      for (const action of call.actions) hand.apply(action);
      return call;
    }),
    board: board.split(" "),
    shown: Object.fromEntries(Object.entries(shown).map(([seat, cards]) => [seat, cards.split(" ")])),
    winners,
  };
});
