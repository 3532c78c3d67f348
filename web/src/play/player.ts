import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SessionPhase } from "../api/generated/events";
import type { GetOwnScoreResponse } from "../api/generated/own_results";
import type { GetPlayerPageResponse, PlayerSession } from "../api/generated/players";
import type { GetSeatViewResponse } from "../api/generated/seats";
import type { Connection } from "./connection";

export type Sheet =
  { name: "menu" | "standing" | "luck" | "settings" | "move" | "protest" | "leave" | "log" } | HandsSheet;
export type HandsSheet = { name: "hands"; session?: number; deal?: number };

/** All that the parts of the page share. */
export interface Player {
  connection: Connection;
  page: GetPlayerPageResponse;
  seat?: GetSeatViewResponse;
  /** In the latest session that the player has played in. */
  score?: GetOwnScoreResponse & { session: number };
  sheet?: Sheet;
  open(sheet?: Sheet): void;
}

export const PlayerContext = createContext<Player | undefined>(undefined);

export const usePlayer = () => useContext(PlayerContext) as Player;

const BEFORE_PLAY: SessionPhase[] = ["unspecified", "planned", "drawn", "opening"];

export const hasBegun = ({ phase }: PlayerSession) => !BEFORE_PLAY.includes(phase);

export const playedSessions = ({ sessions }: GetPlayerPageResponse) =>
  sessions.filter((session) => session.table && hasBegun(session));

export const protestableSessions = (page: GetPlayerPageResponse) =>
  playedSessions(page).filter(({ phase }) => phase !== "closing" && phase !== "closed");
