// What an irregular action counts as (H7). These only advise: the recorder enters the answer.
import type { Action, Legal } from "./actions";
import type { Hand } from "./hand";

/** Half the smallest raise is completed, and less is a call. Too much, or an amount between chips, is cut back. */
export function completeShortRaise(hand: Hand, legal: Legal, amount: number): Action {
  const { seat } = legal;
  const isShortOfHalf = 2 * (amount - hand.price) < hand.fullRaise && amount < legal.allInTo;
  if (!legal.maxTo || amount <= hand.price || (hand.price && isShortOfHalf)) {
    return { kind: legal.toCall ? "call" : "check", seat };
  }
  const whole = amount < legal.allInTo ? amount - (amount % hand.setup.smallestChip) : amount;
  return { kind: hand.price ? "raise" : "bet", seat, amount: Math.max(legal.minTo, Math.min(whole, legal.maxTo)) };
}

/** What a player who acted early is held to now that their turn has come; nothing if they are free. */
export function bindingOutOfTurn(hand: Hand, legal: Legal, declared: Action, priceThen: number): Action | undefined {
  const { kind, seat } = declared;
  if (kind === "fold") return declared;
  if (hand.price !== priceThen) return undefined;
  if (["bet", "raise", "all_in"].includes(kind))
    return completeShortRaise(hand, legal, declared.amount || legal.allInTo);
  if (kind === "call" && !legal.toCall) return { kind: "check", seat };
  return legal.kinds.includes(kind) ? declared : undefined;
}
