import type { Hand, Line } from "../documents";

/** The branches of a fork at which one seat was to act. */
export interface Turn {
  seat: number;
  street: number;
  branches: Line[];
  /** Why these tables' turn differs from the others': the seats that are empty at all of them. */
  empty: number[];
}

type Seated = Record<string, Pick<Hand, "seats"> | undefined>;

/** The seats that are empty at all of `some`, though taken at another of `all`. */
export function emptySeats(hands: Seated, some: number[], all: number[]): number[] {
  const taken = (tables: number[]) => new Set(tables.flatMap((table) => Object.keys(hands[table]?.seats ?? {})));
  const takenHere = taken(some);
  return [...taken(all)]
    .filter((seat) => !takenHere.has(seat))
    .map(Number)
    .sort((a, b) => a - b);
}

/** There is one turn, unless an empty seat at some tables passes it to another player. */
export function turnsOf(hands: Seated, line: Line, branches: Line[]): Turn[] {
  const turns = new Map<string, Turn>();
  for (const branch of branches) {
    const { seat = 0, street = 0 } = branch.steps[0] ?? {};
    const turn = turns.get(`${street}/${seat}`) ?? { seat, street, branches: [], empty: [] };
    turn.branches.push(branch);
    turns.set(`${street}/${seat}`, turn);
  }
  for (const turn of turns.values()) {
    const tables = turn.branches.flatMap((branch) => branch.tables);
    turn.empty = emptySeats(hands, tables, line.tables);
  }
  return [...turns.values()].sort((a, b) => a.empty.length - b.empty.length);
}

/** The tables whose hand ended with `line`, while others played on. */
export const endedAt = (line: Line, branches: Line[]) =>
  branches.length ? line.tables.filter((table) => !branches.some((branch) => branch.tables.includes(table))) : [];
