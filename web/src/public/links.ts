// A page's address. Most pages read the document at `/api/v1` + the same address.
export const eventLink = (event: string) => `/events/${event}`;
export const sessionLink = (event: string, session?: number) =>
  eventLink(event) + (session ? `/sessions/${session}` : "");
export const dealLink = (event: string, session: number, deal: number, table?: number, other?: number) =>
  `${sessionLink(event, session)}/deals/${deal}${table ? `?table=${table}` : ""}${other ? `&other=${other}` : ""}`;
export const playerLink = (event: string, player: string, session?: number) =>
  `${sessionLink(event, session)}/players/${encodeURIComponent(player)}`;
