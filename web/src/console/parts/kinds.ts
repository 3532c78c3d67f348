// What an event or a session is, as far as that decides what the console offers.
import type { Event, EventSession } from "../../api/generated/events";
import type { SessionRules } from "../../api/generated/settings";

export const isNight = ({ settings }: Event) => settings?.kind === "club_night";

export const isMeet = ({ format }: Event) => format === "meet";

export const isTeamCup = ({ settings }: Event) => settings?.kind === "team_cup";

export const isOnPhones = ({ rules }: EventSession) => !!rules?.phones;

export const usesPhones = ({ settings, sessions }: Event) => !!settings?.phones || sessions.some(isOnPhones);

export const usesDecks = ({ settings, sessions }: Event) =>
  !settings?.phones || settings.deck_sessions.length > 0 || !sessions.every(isOnPhones);

/** Whether ranks and totals run over a whole club night, and not a seat group's session (N3). */
export const addsUp = (rules?: SessionRules) => rules?.scoring === "seat_means";
