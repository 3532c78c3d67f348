import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Whom the signed-in director plays as in this event, or "". */
export const OwnPlayer = createContext({ playerId: "", reload: () => {} });

/** One who plays has no card room, and no sight of unreleased play (E2). */
export const usePlaysToo = () => !!useContext(OwnPlayer).playerId;
