import type { EventDocument, Session } from "../api/generated/public_api";

export type * from "../api/generated/public_api";

export const sessionOf = (page: EventDocument): Session | undefined => page.event.sessions[page.session ?? 0];
