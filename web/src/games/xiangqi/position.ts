// Points have their names in ICCS: files a to i from Red's left, and ranks 0 to 9 from Red's side.
export const FILES = "abcdefghi";
export const RANKS = "0123456789";

export type Colour = "red" | "black";
export type Kind = "k" | "a" | "b" | "n" | "r" | "c" | "p";

export interface Piece {
  colour: Colour;
  kind: Kind;
}

export type Pieces = ReadonlyMap<string, Piece>;

/** From the first field of a FEN. */
export function piecesOf(board: string): Pieces {
  const pieces = new Map<string, Piece>();
  for (const [rank, text] of board.split("/").reverse().entries()) {
    for (const [file, letter] of [...text.replace(/\d/g, (gap) => ".".repeat(Number(gap)))].entries()) {
      const kind = letter.toLowerCase() as Kind;
      if (letter !== ".") pieces.set(`${FILES[file]}${rank}`, { kind, colour: letter === kind ? "black" : "red" });
    }
  }
  return pieces;
}

export const pointsOf = (move: string) => [move.slice(0, 2), move.slice(2)] as const;

export function after(pieces: Pieces, move: string): Pieces {
  const [from, to] = pointsOf(move);
  const piece = pieces.get(from);
  return piece ? new Map([...pieces].filter(([point]) => point !== from)).set(to, piece) : pieces;
}

/** Where the piece on a point may go. */
export const endsFrom = (legal: string, point: string) =>
  legal.split(" ").flatMap((move) => (move.slice(0, 2) === point ? [move.slice(2)] : []));

/** As they are drawn, from the top left, with that colour at the bottom. */
export function rowsFor(bottom: Colour): string[][] {
  const rows = [...RANKS].map((rank) => [...FILES].map((file) => file + rank));
  return bottom === "red" ? rows.reverse() : rows.map((row) => row.reverse());
}
