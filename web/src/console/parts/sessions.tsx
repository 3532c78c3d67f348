import type { Event, EventSession } from "../../api/generated/events";
import type { PlayerExit, Seating } from "../../api/generated/results";
import type { SeatedPlayer } from "../../api/generated/seating";
import { navigate, usePath } from "../../ui";
import type { EventProps } from "../event/tabs";
import { term } from "../wording/terms";
import { useQuery } from "./addresses";
import { Choices } from "./Frame";
import { isNight } from "./kinds";

export const isDrawn = (session: EventSession) => session.phase !== "planned";
export const hasOpened = (session: EventSession) => !["planned", "drawn", "opening"].includes(session.phase);
export const isInPlay = (session: EventSession) => ["open", "paused", "provisional"].includes(session.phase);

export const sessionInPlay = (event: Event) => event.sessions.find(isInPlay);

export const range = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

/** The session that the address names, or else the latest that fits; and the buttons that choose another. */
export function useSession(event: Event, fits: (session: EventSession) => boolean) {
  const path = usePath().split("?")[0];
  const asked = Number(useQuery().get("session"));
  const sessions = event.sessions.filter(fits);
  const session = sessions.find((one) => one.session === asked) ?? sessions.at(-1);
  const picker = sessions.length > 1 && (
    <Choices
      value={session?.session}
      onChange={(number) => navigate(`${path}?session=${number}`, { replace: true })}
      options={sessions.map(
        (one) => [one.session, term(isNight(event) ? "roundN" : "sessionN", { session: one.session })] as const,
      )}
    />
  );
  return [session, picker] as const;
}

export interface SessionProps extends EventProps {
  session: EventSession;
}

/** Who is dealt in at a table on a deal, by seat. */
export function seatedAt(
  roster: { seatings: Seating[]; exits?: PlayerExit[] },
  table: number,
  deal: number,
): SeatedPlayer[] {
  const isOut = (id: string) => roster.exits?.some((exit) => exit.player_id === id && exit.out_after < deal);
  return roster.seatings
    .flatMap(({ player, first_deal, last_deal }) =>
      player?.table === table && first_deal <= deal && deal <= last_deal ? [player] : [],
    )
    .filter((player) => !isOut(player.player_id))
    .sort((one, other) => one.seat - other.seat);
}
