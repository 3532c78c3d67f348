import type { FreezeOutCommand } from "../../api/generated/contest_reports";
import type { ContestView, FreezeOutHand, FreezeOutView } from "../../api/generated/contest_views";
import type { Action, Kind } from "../betting/actions";
import { Hand } from "../betting/hand";
import { isLegal } from "../betting/legality";
import type { Setup } from "../betting/setup";
import type { KnownCards } from "../play/HandTable";

export type Entry = Pick<FreezeOutCommand, "kind"> & Partial<FreezeOutCommand>;

const NOT_ACTIONS = ["open", "propose", "bare_result", "confirm", "undo"];

export const isAhead = ({ hand, step }: Pick<FreezeOutCommand, "hand" | "step">, table: FreezeOutView) =>
  hand === table.hand_number && step >= table.step;

export const entryOf = ({ kind, seat, amount }: Action): Entry => ({
  kind: kind === "deal" ? "street_dealt" : kind,
  seat,
  amount,
});

export function actionOf({ kind, seat = 0, amount }: Entry): Action | undefined {
  if (NOT_ACTIONS.includes(kind)) return undefined;
  return { kind: kind === "street_dealt" ? "deal" : (kind as Kind), seat, amount: amount || undefined };
}

/** The next hand as it would open, with the blinds of `level`. */
export function nextSetup(view: ContestView, level: number, absent: readonly number[] = []): Setup | undefined {
  const { seats = [], positions } = view.freeze_out ?? {};
  const settings = view.setup?.settings?.freeze_out;
  const blinds = settings?.levels[level - 1];
  if (!positions || !settings || !blinds) return undefined;
  return {
    stacks: Object.fromEntries(seats.filter(({ stack }) => stack).map(({ seat, stack }) => [seat, stack])),
    button: positions.button,
    smallBlindSeat: positions.small_blind_seat || undefined,
    bigBlindSeat: positions.big_blind_seat,
    smallBlind: blinds.small_blind,
    bigBlind: blinds.big_blind,
    smallestChip: blinds.smallest_chip,
    betting: settings.betting as Setup["betting"],
    ante: blinds.ante,
    bigBlindAnte: blinds.big_blind_ante,
    absent,
  };
}

function cardsOf(entries: Entry[]): KnownCards {
  const of = (kind: string) => entries.filter((entry) => entry.kind === kind);
  return {
    board: of("street_dealt").flatMap(({ cards = [] }) => cards),
    shown: Object.fromEntries(of("show").map(({ seat, cards }) => [seat, cards])),
  };
}

// Without the zeros, which on the drawn table would read as empty stacks.
const resultsOf = ({ chips }: FreezeOutHand) =>
  Object.fromEntries(chips.flatMap((won, at) => (won ? [[at + 1, won]] : [])));

export interface Replayed {
  /** Those that stand, from the opening on. */
  entries: Entry[];
  hand: Hand;
  cards: KnownCards;
  /** Chips won or lost by seat. Only the server ranks the cards, so only once it has heard everything. */
  results?: Record<number, number>;
}

/** The hand in play, as the server has it with this device's entries on top. */
export function replay(view: ContestView, ahead: Entry[]): Replayed | undefined {
  const served = view.freeze_out?.hand;
  const entries: Entry[] = [...(served?.commands ?? [])];
  for (const entry of ahead) {
    if (entry.kind === "undo") entries.pop();
    else entries.push(entry);
  }
  const [opening] = entries;
  const setup = opening?.kind === "open" && nextSetup(view, opening.level ?? 0, opening.absent_seats);
  if (!setup) return undefined;
  const hand = new Hand(setup);
  for (const action of entries.map(actionOf)) {
    // Another device got there first, and this one's entries are about to be refused.
    if (action && !isLegal(hand, action)) return ahead.length ? replay(view, []) : undefined;
    if (action) hand.apply(action);
  }
  const isKnown = served?.chips.length && ahead.every(({ kind }) => kind === "confirm");
  return { entries, hand, cards: cardsOf(entries), results: isKnown ? resultsOf(served) : undefined };
}
