// A page's address. Most pages read the document at `/api/v1` + the same address.
export const federationLink = (federation: string) => `/federations/${federation}`;
export const seasonLink = (federation: string, season: string) => `${federationLink(federation)}/seasons/${season}`;
export const careerLink = (federation: string, member: string) => `${federationLink(federation)}/members/${member}`;
export const eventLink = (event: string) => `/events/${event}`;
export const gamesLink = (event: string) => `${eventLink(event)}/games`;
export const gameLink = (event: string, game: string) => `${gamesLink(event)}/${game}`;
export const sessionLink = (event: string, session?: number) =>
  eventLink(event) + (session ? `/sessions/${session}` : "");
export const dealLink = (event: string, session: number, deal: number, table?: number, other?: number) =>
  `${sessionLink(event, session)}/deals/${deal}${table ? `?table=${table}` : ""}${other ? `&other=${other}` : ""}`;
export const playerLink = (event: string, player: string, session?: number) =>
  `${sessionLink(event, session)}/players/${encodeURIComponent(player)}`;
