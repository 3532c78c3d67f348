import type { FreezeOutCommand } from "../../api/generated/contest_reports";
import type { FreezeOutSettings } from "../../api/generated/contest_settings";
import type { FreezeOutView } from "../../api/generated/contest_views";
import { Hand, isPlayedOut } from "../betting/hand";
import { isLegal } from "../betting/legality";
import { settle } from "../betting/pots";
import { type Setup, sum } from "../betting/setup";
import { strength } from "../betting/strength";
import { actionOf } from "../play/commands";
import type { KnownCards } from "../play/HandTable";

export type Entry = Pick<FreezeOutCommand, "kind"> & Partial<FreezeOutCommand>;

export type Seating = Pick<FreezeOutView, "seats" | "positions"> & { settings: FreezeOutSettings };

/** The next hand as it would open, with the blinds of `level`. */
export function nextSetup(
  { seats, positions, settings }: Seating,
  level: number,
  absent: readonly number[] = [],
): Setup | undefined {
  const blinds = settings.levels[level - 1];
  if (!positions || !blinds) return undefined;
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

/** A player loses no more than one opponent can match, and wins from each no more than their own stack. */
export function resultRange({ stacks, bigBlindSeat, bigBlindAnte = 0 }: Setup, seat: number) {
  const { [seat]: own = 0, ...others } = stacks;
  const matched = Object.values(others).map((stack) => Math.min(own, stack));
  if (seat === bigBlindSeat) return { min: -Math.min(own, Math.max(...matched) + bigBlindAnte), max: sum(matched) };
  return { min: -Math.max(...matched), max: sum(matched) + bigBlindAnte };
}

function cardsOf(entries: readonly Entry[]): KnownCards {
  const of = (kind: string) => entries.filter((entry) => entry.kind === kind);
  return {
    board: of("street_dealt").flatMap(({ cards = [] }) => cards),
    shown: Object.fromEntries(of("show").map(({ seat, cards }) => [seat, cards])),
  };
}

/** The live hands, best first with ties together. */
function rankByCards({ live }: Hand, { board, shown }: KnownCards): number[][] {
  const scores = live.map((seat) => strength([...board, ...(shown[seat] ?? [])]));
  return [...new Set(scores)].sort((a, b) => b - a).map((score) => live.filter((_, at) => scores[at] === score));
}

function resultsOf(hand: Hand, entries: readonly Entry[], cards: KnownCards): Record<number, number> | undefined {
  const { kind, chips = [], seats = [] } = entries.at(-1) ?? {};
  if (kind === "bare_result") return Object.fromEntries(chips.map((won, at) => [at + 1, won]));
  if (kind === "propose" && seats.length && hand.toShow.length) return settle(hand, [seats]);
  if (kind !== "propose" && !isPlayedOut(hand)) return undefined;
  return settle(hand, hand.phase === "showdown" ? rankByCards(hand, cards) : []);
}

export interface Replayed {
  /** Those that stand, from the opening on. */
  entries: readonly Entry[];
  hand: Hand;
  cards: KnownCards;
  /** Chips won or lost by seat, once they are known. No zeros, which on the drawn table would read as empty stacks. */
  results?: Record<number, number>;
}

/** The hand that these entries make, or nothing if the rules refuse one. */
export function replay(seating: Seating, entries: readonly Entry[]): Replayed | undefined {
  const [opening] = entries;
  const setup = opening?.kind === "open" && nextSetup(seating, opening.level ?? 0, opening.absent_seats);
  if (!setup) return undefined;
  const hand = new Hand(setup);
  for (const action of entries.map(actionOf)) {
    if (action && !isLegal(hand, action)) return undefined;
    if (action) hand.apply(action);
  }
  const cards = cardsOf(entries);
  const all = resultsOf(hand, entries, cards);
  return { entries, hand, cards, results: all && Object.fromEntries(Object.entries(all).filter(([, won]) => won)) };
}
