import { eventLink, eventPath } from "../parts/addresses";

export const ONLINE = "online";

export interface GameFilter {
  room?: string;
  status?: string;
  player_id?: string;
  opponent_id?: string;
}

const queryOf = (filter: GameFilter) => new URLSearchParams(Object.entries(filter).filter(([, value]) => value));

export const gamesPath = (meetId: string, filter: GameFilter) => eventPath(meetId, `${ONLINE}?${queryOf(filter)}`);
export const gamesLink = (meetId: string, filter: GameFilter) => `#${gamesPath(meetId, filter)}`;
export const gameLink = (meetId: string, gameId: string) => eventLink(meetId, `${ONLINE}/game?id=${gameId}`);
