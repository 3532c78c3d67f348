import type { Command, CommandKind, HandStatus } from "../../api/generated/commands";
import { BOARD_SIZE } from "../betting/actions";
import { Hand } from "../betting/hand";
import { isLegal } from "../betting/legality";
import { settle } from "../betting/pots";
import { actionOf } from "../play/commands";
import type { KnownCards } from "../play/HandTable";
import { type Entry, type HandCopy, isFinished, isPlay } from "./copy";
import { handSetup, type SessionSetup } from "./seating";

const ENDINGS: Partial<Record<CommandKind, HandStatus>> = {
  confirm: "confirmed",
  dispute: "disputed",
  fouled: "fouled",
};

export const isProposal = (command?: Command) => command?.kind === "propose" || command?.kind === "bare_result";

export interface Step {
  command: Command;
  /** It came from the director, and the table cannot take it back. */
  ruled?: boolean;
  chips?: number[];
}

/** A hand as it stands once this device's commands are added to the server's. */
export interface Replayed {
  deal: number;
  status: HandStatus;
  /** Nothing before the deal is opened. */
  hand?: Hand;
  /** The opening, and the actions and proposal that no undo took back. */
  steps: Step[];
  head: string;
  /** When the last step was, by the server's clock. */
  movedAtMs: number;
  cards: KnownCards;
  /** Nothing while the cards that decide a proposal are unknown. */
  results?: Record<number, number>;
  averaged: number[];
}

function addStep(replayed: Replayed, step: Step): void {
  const { kind, id } = step.command;
  const ending = ENDINGS[kind];
  if (ending) {
    replayed.status = ending;
    return;
  }
  if (kind === "undo") replayed.steps.pop();
  else replayed.steps.push(step);
  replayed.head = id;
  replayed.status = isProposal(replayed.steps.at(-1)?.command) ? "proposed" : "playing";
}

function addEntry(replayed: Replayed, { command, state, cards, chips }: Entry): void {
  const counts = (state === "waiting" || state === "accepted") && isPlay(command) && !isFinished(replayed.status);
  // One that does not follow on from the server's hand is about to be rejected.
  if (!counts || (command.after !== replayed.head && command.kind !== "fouled")) return;
  addStep(replayed, { command, chips });
  replayed.movedAtMs = command.entered_at_ms;
  if (!cards?.length) return;
  if (command.kind === "show") replayed.cards.shown[command.seat] = cards;
  else replayed.cards.board = cards;
}

function play(setup: SessionSetup, deal: number, steps: readonly Step[]): Hand | undefined {
  const opening = steps[0]?.command;
  if (opening?.kind !== "open") return undefined;
  const hand = new Hand(handSetup(setup, deal, opening.seats, opening.absent_seats));
  for (const { command } of steps) {
    const action = actionOf(command);
    if (action && isLegal(hand, action)) hand.apply(action);
    // Marking a winner turns up every hand that was not mucked.
    if (command.kind === "propose" && command.seats.length)
      for (const seat of hand.toShow) hand.apply({ kind: "show", seat });
  }
  return hand;
}

const bySeat = (chips: readonly number[]) => Object.fromEntries(chips.map((amount, index) => [index + 1, amount]));

function proposedResults({ hand, steps }: Replayed): Replayed["results"] {
  const last = steps.at(-1);
  if (!hand || !last || !isProposal(last.command)) return undefined;
  const chips = last.chips?.length ? last.chips : last.command.chips;
  return chips.length ? bySeat(chips) : settle(hand, [last.command.seats]);
}

export function replay({ deal, stored, extra }: HandCopy, setup: SessionSetup): Replayed {
  const shown = Object.fromEntries((stored?.shown ?? []).map(({ seat, cards }) => [seat, cards]));
  const cards = { board: stored?.board ?? [], shown };
  const replayed: Replayed = { deal, status: "unspecified", steps: [], head: "", movedAtMs: 0, cards, averaged: [] };
  for (const { command, ruled, chips } of stored?.entries ?? []) {
    if (command && isPlay(command)) addStep(replayed, { command, ruled, chips });
  }
  if (stored)
    Object.assign(replayed, { status: stored.status, head: stored.head, movedAtMs: stored.clock_started_at_ms });
  for (const entry of extra) addEntry(replayed, entry);
  replayed.hand = play(setup, deal, replayed.steps);
  if (stored && isFinished(stored.status))
    return { ...replayed, results: bySeat(stored.chips), averaged: stored.averaged_seats };
  if (replayed.status === "fouled")
    return { ...replayed, results: {}, averaged: [...(replayed.hand?.chips.keys() ?? [])] };
  return { ...replayed, results: proposedResults(replayed), averaged: replayed.hand?.exposed ?? [] };
}

/** Whether the server has given every card that is face up. */
export function hasAllCards({ hand, cards }: Replayed): boolean {
  return (
    !!hand &&
    cards.board.length >= (BOARD_SIZE[hand.street] ?? 0) &&
    hand.shown.every((seat) => cards.shown[seat]?.length)
  );
}
