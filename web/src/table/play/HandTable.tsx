import { type DrawnSeat, PokerTable } from "../../ui";
import { BOARD_SIZE } from "../betting/actions";
import type { Hand } from "../betting/hand";
import { kindName, type Names, playedName } from "./wording";

export interface KnownCards {
  board: readonly string[];
  shown: Record<number, readonly string[] | undefined>;
}

interface HandTableProps {
  seatCount: number;
  names: Names;
  hand: Hand;
  /** A card that is on the table but not in here is drawn face down. */
  cards?: KnownCards;
  /** Chips won or lost by seat, once there is a result. */
  results?: Record<number, number>;
  /** Before the cards are dealt, and once the hand is over, it is nobody's turn. */
  idle?: boolean;
}

function noteOf(hand: Hand, seat: number): string | undefined {
  const last = hand.log.filter((played) => played.seat === seat).at(-1);
  if (!last) return hand.setup.absent?.includes(seat) ? kindName("absent") : undefined;
  if (!hand.live.includes(seat)) return playedName(last);
  if (hand.at(seat).stack === 0) return kindName("all_in");
  return last.street === hand.street ? kindName(last.kind) : undefined;
}

export function drawSeat({ hand, names, cards, results, idle }: HandTableProps, seat: number): DrawnSeat {
  const { smallBlindSeat, bigBlindSeat } = hand.setup;
  const blind = seat === smallBlindSeat ? "small" : seat === bigBlindSeat ? "big" : undefined;
  if (!hand.chips.has(seat)) return { seat, blind };
  const { stack, bet, paid } = hand.at(seat);
  const isTurn = !idle && (hand.actor ?? hand.toShow[0]) === seat;
  return {
    seat,
    blind,
    name: names[seat] ?? "",
    ...(results ? { result: results[seat] } : { stack, bet, inPot: paid }),
    cards: hand.shown.includes(seat) ? (cards?.shown[seat] ?? ["??", "??"]) : undefined,
    note: noteOf(hand, seat),
    folded: !hand.live.includes(seat),
    toAct: isTurn,
  };
}

export const boardOf = (hand: Hand, cards?: KnownCards) =>
  Array.from({ length: BOARD_SIZE[hand.street] ?? 0 }, (_, index) => cards?.board[index] ?? "??");

export function HandTable(props: HandTableProps) {
  const { hand, cards, seatCount } = props;
  const seats = Array.from({ length: seatCount }, (_, index) => drawSeat(props, index + 1));
  return <PokerTable seats={seats} button={hand.setup.button} board={boardOf(hand, cards)} pot={hand.pot} />;
}
