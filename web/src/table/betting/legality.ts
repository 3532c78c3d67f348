import type { Action, Kind, Legal } from "./actions";
import type { Hand } from "./hand";
import { pots } from "./pots";

/** Nothing when it is nobody's turn to bet. */
export function legalActions(hand: Hand): Legal | undefined {
  const seat = hand.actor;
  if (seat === undefined) return undefined;
  const { stack, bet } = hand.at(seat);
  const [owed, allInTo] = [hand.price - bet, bet + stack];
  const noRaise = { seat, minTo: 0, maxTo: 0, allInTo };
  if (stack <= owed) return { ...noRaise, kinds: ["fold", "call", "all_in"], toCall: stack };
  const kinds: Kind[] = ["fold", owed ? "call" : "check"];
  // H3: an all-in short of a full raise does not reopen the betting.
  if (hand.acted.has(seat) && owed < hand.fullRaise) return { ...noRaise, kinds, toCall: owed };
  const { smallestChip: chip, betting } = hand.setup;
  const minTo = Math.min(Math.ceil((hand.price + hand.fullRaise) / chip) * chip, allInTo);
  const isPotLimit = betting === "pot_limit" || (betting === "pot_limit_preflop" && hand.street === 0);
  const maxTo = isPotLimit ? Math.max(minTo, potSizedTo(hand, seat)) : allInTo;
  kinds.push(hand.price ? "raise" : "bet");
  if (maxTo === allInTo) kinds.push("all_in");
  return { seat, kinds, toCall: owed, minTo, maxTo, allInTo };
}

/** What a bet or raise of the pot comes to, as far as the stack allows (H6). */
export function potSizedTo(hand: Hand, seat: number): number {
  const { stack, bet } = hand.at(seat);
  const limit = hand.price + hand.pot + (hand.price - bet);
  return limit < bet + stack ? limit - (limit % hand.setup.smallestChip) : bet + stack;
}

export type Objection = "not_now" | "too_small" | "too_large" | "not_whole_chips";

export function objection(hand: Hand, action: Action): Objection | undefined {
  const { kind, amount = 0 } = action;
  if (!isOffered(hand, action)) return "not_now";
  const legal = legalActions(hand);
  if (!legal || (kind !== "bet" && kind !== "raise")) return undefined;
  if (amount < legal.minTo) return "too_small";
  if (amount > legal.maxTo) return "too_large";
  return amount % hand.setup.smallestChip && amount !== legal.allInTo ? "not_whole_chips" : undefined;
}

export const isLegal = (hand: Hand, action: Action) => objection(hand, action) === undefined;

function isOffered(hand: Hand, { kind, seat }: Action): boolean {
  if (kind === "deal") return hand.phase === "dealing";
  if (!hand.chips.has(seat)) return false;
  const isLive = hand.live.includes(seat);
  if (kind === "show" || kind === "muck") {
    if (!hand.bettingIsOver || !isLive || hand.shown.includes(seat)) return false;
    const isAlone = (seats: number[]) => seats.length === 1 && seats[0] === seat;
    return kind === "show" || !(isAlone(hand.live) || pots(hand).some(({ seats }) => isAlone(seats)));
  }
  // An exposed card may be ruled on after its holder has folded: the average is still due.
  if (kind === "kill" || kind === "exposed") {
    return !hand.exposed.includes(seat) && (isLive ? hand.live.length > 1 : kind === "exposed");
  }
  return seat === hand.actor && (kind === "time_called" || !!legalActions(hand)?.kinds.includes(kind));
}

/** The folds that bring the turn round to `seat`, or nothing if they would end the round first. */
export function foldsTo(hand: Hand, seat: number): Action[] | undefined {
  const trial = hand.after();
  const folds: Action[] = [];
  while (trial.actor !== undefined && trial.actor !== seat) {
    const fold: Action = { kind: "fold", seat: trial.actor };
    trial.apply(fold);
    folds.push(fold);
  }
  const winsUnopposed = trial.phase === "uncontested" && trial.live[0] === seat;
  return folds.length && (trial.actor === seat || winsUnopposed) ? folds : undefined;
}
