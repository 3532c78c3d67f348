import type { EventDocument, EventHead, Session } from "../api/generated/public_api";

export type * from "../api/generated/public_api";

export const isNight = (event: Pick<EventHead, "kind">) => event.kind === "club_night";

export const sessionOf = (page: EventDocument): Session | undefined => page.event.sessions[page.session ?? 0];
