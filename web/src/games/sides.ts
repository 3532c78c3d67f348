import type { Pairing } from "../api/generated/game_views";

const COLOURS: Record<string, readonly string[]> = {
  go: ["black", "white"],
  gomoku: ["black", "white"],
  xiangqi: ["red", "black"],
};

export const isBoardGame = (room = "") => Object.hasOwn(COLOURS, room);

/** Empty in a card game. */
export const colourOf = (pairing: Pairing | undefined, seat: number) => COLOURS[pairing?.room ?? ""]?.[seat - 1] ?? "";

export const opponentOf = (seat: number) => 3 - seat;

/** 0 for one who is not in the game. */
export const seatOf = (pairing: Pairing | undefined, playerId: string) =>
  (pairing?.players.findIndex(({ player_id }) => player_id === playerId) ?? -1) + 1;
