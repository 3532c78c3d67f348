// A point is named as in SGF: its column and then its row, from "aa" at the top left.

export interface Stones {
  size: number;
  board: string;
  last_move: string;
}
export type Place = readonly [column: number, row: number];

const FIRST = "a".charCodeAt(0);

export const placeOf = (point: string): Place => [point.charCodeAt(0) - FIRST, point.charCodeAt(1) - FIRST];
export const isPoint = (move: string) => move.length === 2;

/** The point of the board that is nearest to any place. */
export const pointAt = (size: number, place: Place) =>
  String.fromCharCode(...place.map((along) => FIRST + Math.max(0, Math.min(size - 1, Math.round(along)))));

export const pointsOf = (size: number) =>
  Array.from({ length: size * size }, (_, at) => pointAt(size, [at % size, Math.floor(at / size)]));

export function moved(size: number, point: string, [right, down]: Place): string {
  const [column, row] = placeOf(point);
  return pointAt(size, [column + right, row + down]);
}

export function distance(point: string, [x, y]: Place): number {
  const [column, row] = placeOf(point);
  return Math.hypot(column - x, row - y);
}

/** "b", "w" or ".". */
export function stoneAt({ size, board }: Stones, point: string): string {
  const [column, row] = placeOf(point);
  return board[row * size + column] ?? ".";
}

export const STEPS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] } as const;

export function chainAt(stones: Stones, point: string): Set<string> {
  const chain = new Set([point]);
  for (const member of chain) {
    for (const step of Object.values(STEPS)) {
      const next = moved(stones.size, member, step);
      if (stoneAt(stones, next) === stoneAt(stones, point)) chain.add(next);
    }
  }
  return chain;
}

/** The stone that a finger meant: it is wider than a point, so a near miss counts. */
export function stoneNear(stones: Stones, place: Place, reach: number): string | undefined {
  return pointsOf(stones.size)
    .filter((point) => stoneAt(stones, point) !== "." && distance(point, place) <= reach)
    .sort((one, other) => distance(one, place) - distance(other, place))[0];
}

/** How a game's players letter the columns and where they expect the dots. */
export interface Lines {
  letters: string;
  stars: readonly string[];
}

/** As players say it: "Q16". Rows count from the bottom. */
export function spoken({ letters }: Lines, size: number, point: string): string {
  const [column, row] = placeOf(point);
  return `${letters[column]}${size - row}`;
}
