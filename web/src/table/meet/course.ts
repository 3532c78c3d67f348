import type { FreezeOutCommand } from "../../api/generated/contest_reports";
import type { ContestView, FreezeOutView } from "../../api/generated/contest_views";
import { afterResults, nextPositions, planRace, runRace } from "./between";
import { type Entry, replay, type Seating } from "./replay";

export type Play = { entry: Entry } | { race: { level: number; winner_seats: number[] } };

/** One thing that the recorder entered, with the moment of the final that it belongs to. */
export type Move = Play & Pick<FreezeOutCommand, "hand" | "step"> & { atMs: number };

/** Where the final stands, by all that this device knows. */
export interface Course extends Seating, Pick<FreezeOutView, "hand_number" | "step" | "next_race" | "races"> {
  /** Those of the hand in play that stand. None between hands. */
  entries: readonly Entry[];
  movedAtMs: number;
  /** Where the small blind falls, even if it is dead. */
  smallBlindPlace: number;
  absentLastHand: readonly number[];
}

function served({ freeze_out: table, setup }: ContestView): Course | undefined {
  const settings = setup?.settings?.freeze_out;
  if (!table || !settings) return undefined;
  const { seats, positions, hand_number, step, next_race, races, hand, last_hand } = table;
  return {
    ...{ settings, seats, positions, hand_number, step, next_race, races },
    entries: hand?.commands ?? [],
    movedAtMs: table.moved_at_ms ?? 0,
    smallBlindPlace: positions?.small_blind_seat || (last_hand?.positions?.big_blind_seat ?? 0),
    absentLastHand: last_hand?.commands[0]?.absent_seats ?? [],
  };
}

export const isDue = (course: Course, move: Move) =>
  move.hand === course.hand_number &&
  move.step === course.step &&
  ("entry" in move || move.race.level === course.next_race?.level);

function confirmed(course: Course): Course | undefined {
  const { positions: last, hand_number, entries, settings } = course;
  const results = replay(course, entries)?.results;
  if (!results || !last) return undefined;
  const seats = afterResults(course.seats, results, hand_number);
  const positions = nextPositions(seats, last, course.smallBlindPlace);
  return {
    ...course,
    ...{ seats, positions, hand_number: hand_number + 1, step: 0, entries: [] },
    next_race: positions && planRace(seats, settings.levels),
    smallBlindPlace: positions?.small_blind_seat || last.big_blind_seat,
    absentLastHand: entries[0]?.absent_seats ?? [],
  };
}

function raced(course: Course, winners: number[]): Course | undefined {
  if (!course.next_race) return undefined;
  const { seats, outcome } = runRace(course.seats, course.next_race, winners, course.hand_number - 1);
  return { ...course, seats, next_race: planRace(seats, course.settings.levels), races: [...course.races, outcome] };
}

function after(course: Course, move: Move): Course | undefined {
  if ("race" in move) return raced(course, move.race.winner_seats);
  if (move.entry.kind === "confirm") return confirmed(course);
  const entries = move.entry.kind === "undo" ? course.entries.slice(0, -1) : [...course.entries, move.entry];
  return { ...course, entries, step: entries.length && course.step + 1, movedAtMs: move.atMs };
}

/** The server's view with this device's moves on top. Those that the view holds already are passed over. */
export function courseOf(view: ContestView, moves: readonly Move[]): Course | undefined {
  const known = served(view);
  let course = known;
  for (const move of moves) if (course && isDue(course, move)) course = after(course, move);
  // Otherwise another device got there first, and these moves are about to be refused.
  return course && (!course.entries.length || replay(course, course.entries)) ? course : known;
}
