// From an online game's view to what one viewer sees of its table at one moment. All of it is pure.
import type { GameView } from "../../api/generated/game_views";
import type { HoldemPosition, HoldemSetup } from "../../api/generated/holdem_position";
import { clockwiseFrom, partIn, type Scene, type SceneSeat, type TurnClock } from "../../phoneTable/scene";
import { type Action, BOARD_SIZE } from "../../table/betting/actions";
import { Hand } from "../../table/betting/hand";
import { revealStep } from "../../table/phones/reveal";
import { t } from "./wording";

export interface OnlineScene extends Scene {
  /** With the net chips of the hands whose results are out. */
  seats: (SceneSeat & { net: number })[];
}

function handOf({ setup, stack, net_chips }: HoldemPosition, actions: readonly Action[]): Hand {
  const { button, small_blind_seat, big_blind_seat, small_blind, big_blind, smallest_chip } = setup as HoldemSetup;
  return new Hand(
    {
      stacks: Object.fromEntries(net_chips.map((_, index) => [index + 1, stack])),
      ...{ button, smallBlindSeat: small_blind_seat, bigBlindSeat: big_blind_seat },
      ...{ smallBlind: small_blind, bigBlind: big_blind, smallestChip: smallest_chip, betting: "no_limit" },
    },
    actions,
  );
}

function clockOf({ pairing, turn_started_at_ms, deadline_ms, to_move }: GameView): TurnClock | undefined {
  if (!to_move || !deadline_ms) return undefined;
  const turnMs = (pairing?.settings?.turn_seconds ?? 0) * 1000;
  return { turnMs, bankAtMs: Math.min(turn_started_at_ms + turnMs, deadline_ms), endsAtMs: deadline_ms };
}

function runOutOf(view: GameView, { actions, results }: HoldemPosition, nowMs: number) {
  if (!results.length) return undefined;
  const kinds = actions.map(({ kind }) => (kind === "deal" ? "street_dealt" : kind));
  return revealStep(kinds, view.moved_at_ms, nowMs, view.pairing?.settings?.next_hand_seconds ?? 0);
}

export function sceneOf(view: GameView, position: HoldemPosition, ownSeat: number, nowMs: number): OnlineScene {
  // A finished game is replayed: no clock runs, and every card is face up.
  const isInPlay = view.stage === "play";
  const runOut = isInPlay ? runOutOf(view, position, nowMs) : undefined;
  const hand = handOf(position, position.actions.slice(0, runOut?.length) as Action[]);
  const stage = runOut ? "run_out" : position.results.length ? "result" : "playing";
  const cardsOf = (seat: number) => position.hole_cards.find((held) => held.seat === seat)?.cards;
  const seats = clockwiseFrom(ownSeat || 1, position.net_chips.length).map((seat) => {
    const result = position.results[seat - 1];
    const part = partIn(hand, seat, position.stack, runOut ? undefined : result);
    return {
      ...part,
      player: view.pairing?.players[seat - 1],
      toAct: hand.actor === seat,
      isAbsent: isInPlay && !!view.clocks[seat - 1]?.absent,
      shown: hand.shown.includes(seat) ? cardsOf(seat) : undefined,
      open: isInPlay ? undefined : cardsOf(seat),
      net: (position.net_chips[seat - 1] ?? 0) - (runOut ? (result ?? 0) : 0),
    };
  });
  const own = isInPlay && ownSeat ? seats[0] : undefined;
  return {
    ...{ stage, hand, ownSeat, seats },
    handKey: String(position.hand),
    turnKey: `${position.hand}/${position.actions.length}`,
    title: t("hand", { hand: position.hand }),
    button: hand.setup.button,
    board: position.board.slice(0, BOARD_SIZE[hand.street]),
    holeCards: (own && cardsOf(ownSeat)) ?? [],
    turn: own?.toAct && !own.isAbsent ? position.turn : undefined,
    clock: isInPlay ? clockOf(view) : undefined,
    bankMs: own && view.clocks[ownSeat - 1]?.main_ms,
    changesAtMs: runOut?.nextAtMs ?? Infinity,
  };
}
