import { type Action, BOARD_SIZE, type Kind } from "../betting/actions";
import { Hand } from "../betting/hand";
import { foldsTo } from "../betting/legality";
import type { Setup } from "../betting/setup";

export const SEATS = 6;

/** In the freeze-out a street or a show is entered with its cards. */
export type Entered = Action & { cards?: string[] };

/** One thing that the dealer says, and the actions that it stands for. */
export interface Call {
  actions: Entered[];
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
}

/** Each word of `calls` is by the player whose turn it is. A number is a bet or raise; ">5" is folds up to seat 5. */
export interface WrittenHand {
  calls: string;
  board: string;
  shown: Record<number, string | undefined>;
}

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

export function readHand(setup: Setup, written: WrittenHand, entersCards = false): ScriptedHand {
  const hand = new Hand(setup);
  const board = written.board.split(" ");
  const shown = Object.fromEntries(Object.entries(written.shown).map(([seat, held = ""]) => [seat, held.split(" ")]));
  const calls = written.calls.split(" ").map((word) => {
    const call = readCall(hand, word);
    for (const action of call.actions) {
      if (entersCards && word === "deal")
        action.cards = board.slice(BOARD_SIZE[hand.street], BOARD_SIZE[hand.street + 1]);
      if (entersCards && word === "show") action.cards = shown[action.seat];
      hand.apply(action);
    }
    return call;
  });
  return { setup, calls, board, shown };
}
