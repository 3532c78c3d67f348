// What one viewer sees of a table at one moment. A duplicate session and an online game each make it from their view.
import type { HandStatus } from "../api/generated/commands";
import type { Played } from "../table/betting/actions";
import type { Hand } from "../table/betting/hand";

export interface Turn {
  kinds: readonly string[];
  to_call: number;
  /** The range of a bet or raise; both are 0 where there can be none. */
  min_to: number;
  max_to: number;
}

/** E3, by the server's clock. */
export interface TurnClock {
  turnMs: number;
  /** When the turn's own time ends and the bank starts, and when both have run out. 0 while the clock is stopped. */
  bankAtMs: number;
  endsAtMs: number;
}

export interface SceneSeat {
  seat: number;
  /** Nobody, for an empty seat. */
  player?: { name: string; house: boolean };
  stack: number;
  bet: number;
  isLive: boolean;
  toAct: boolean;
  isAbsent: boolean;
  isOffline?: boolean;
  /** The seat's last action, while it is of interest. */
  last?: Played;
  shown?: readonly string[];
  /** Cards that a replay has face up, whether or not the table saw them. */
  open?: readonly string[];
  /** Once there is a result: chips won or lost, and how much of the pot the seat took. */
  result?: number;
  takes: number;
}

export interface Scene {
  /** Differs from one hand to the next. */
  handKey: string;
  /** Differs from one turn to the next, in any hand. */
  turnKey: string;
  /** "Deal 3". */
  title: string;
  stage: "waiting" | "playing" | "run_out" | "result";
  status?: HandStatus;
  hand?: Hand;
  button?: number;
  /** 0 for one who looks on. */
  ownSeat: number;
  /** Clockwise from the nearest, which is the player's own. */
  seats: SceneSeat[];
  board: readonly string[];
  /** Those that the player alone may look at. */
  holeCards: readonly string[];
  /** Only when it is the player's. */
  turn?: Turn;
  /** Of whoever is to act. */
  clock?: TurnClock;
  /** What is left of the player's bank. */
  bankMs?: number;
  /** When the scene changes with no word from the server, by its clock. */
  changesAtMs: number;
}

function lastOf(hand: Hand, seat: number): Played | undefined {
  const last = hand.log.filter((played) => played.seat === seat && played.kind !== "show").at(-1);
  return last && (last.street === hand.street || last.allIn || !hand.live.includes(seat)) ? last : undefined;
}

/** A seat's part in a hand that everyone began with `fullStack`. */
export function partIn(hand: Hand | undefined, seat: number, fullStack: number, result?: number) {
  const chips = hand?.chips.get(seat);
  const stack = result === undefined ? (chips?.stack ?? fullStack) : fullStack + result;
  const isLive = !!hand?.live.includes(seat);
  return {
    ...{ seat, stack, result, isLive },
    bet: chips?.bet ?? 0,
    takes: isLive && chips ? Math.max(0, stack - chips.stack) : 0,
    last: hand && lastOf(hand, seat),
  };
}

export const clockwiseFrom = (seat: number, seats: number) =>
  Array.from({ length: seats }, (_, step) => ((seat - 1 + step) % seats) + 1);
