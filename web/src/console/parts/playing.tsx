// A director who plays has no card room, and no sight of unreleased play (E2).
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Event } from "../../api/generated/events";
import { Notice, words } from "../../ui";
import { hasOpened } from "./sessions";

const t = words({
  later: [
    "You play in this event, so this waits until the session has closed. Another director can do it now.",
    "你也在参赛，因此须等本场结束后才能这样做。其他裁判长现在就可以。",
  ],
});

/** Whom the signed-in director plays as in this event, or "". */
export const OwnPlayer = createContext({ playerId: "", reload: () => {} });

export const usePlaysToo = () => !!useContext(OwnPlayer).playerId;

export const usePlaysNow = ({ sessions }: Event) =>
  usePlaysToo() && sessions.some((session) => hasOpened(session) && session.phase !== "closed");

/** Around what would show a table's play, such as its display's code. */
export function BetweenSessions({ event, children }: { event: Event; children: ComponentChildren }) {
  return usePlaysNow(event) ? <Notice>{t("later")}</Notice> : children;
}
