import type { HandStep } from "../../api/generated/results";
import type { Deal, Hand } from "../documents";

export interface SeatMoment {
  stack: number;
  bet: number;
  folded: boolean;
  /** The seat's latest step on this street. */
  last?: HandStep;
}

export interface Moment {
  seats: Map<number, SeatMoment>;
  /** Bets still in front of the players included. */
  pot: number;
  boardCards: number;
  last?: HandStep;
  isOver: boolean;
}

const ENDS_HAND = ["fold", "time_called", "muck", "kill", "exposed"];

export function blindSeats(button: number, seats: number): { small: number; big: number } {
  const small = seats === 2 ? button : (button % seats) + 1;
  return { small, big: (small % seats) + 1 };
}

/** The table after `count` steps. One past the last step is the result. */
export function momentOf(hand: Hand, deal: Deal, rules: { seats: number; stack: number }, count: number): Moment {
  const blinds = blindSeats(deal.button, rules.seats);
  const seats = new Map<number, SeatMoment>();
  for (const seat of Object.keys(hand.seats).map(Number)) {
    const blind = seat === blinds.big ? deal.big_blind : seat === blinds.small ? deal.small_blind : 0;
    seats.set(seat, { stack: rules.stack - blind, bet: blind, folded: false });
  }
  // The house posts an empty seat's blind, so every pot starts the same.
  const moment: Moment = {
    seats,
    pot: deal.small_blind + deal.big_blind,
    boardCards: 0,
    isOver: count > hand.steps.length,
  };
  for (const step of hand.steps.slice(0, count)) apply(moment, step);
  return moment;
}

function apply(moment: Moment, step: HandStep): void {
  moment.last = step;
  if (step.kind === "street_dealt") {
    moment.boardCards = step.street + 2;
    for (const seat of moment.seats.values()) Object.assign(seat, { bet: 0, last: seat.stack ? undefined : seat.last });
  }
  const seat = moment.seats.get(step.seat);
  if (!seat) return;
  moment.pot += step.paid;
  seat.stack -= step.paid;
  seat.bet += step.paid;
  seat.folded ||= ENDS_HAND.includes(step.kind);
  seat.last = step;
}

/** How many steps two hands share before somebody does something else; a bet's size counts. */
export function sharedSteps(one: Hand, other: Hand): number {
  const same = (step: HandStep, index: number) =>
    (["kind", "seat", "amount"] as const).every((part) => step[part] === other.steps[index]?.[part]);
  const parting = one.steps.findIndex((step, index) => !same(step, index));
  return parting < 0 ? one.steps.length : parting;
}
