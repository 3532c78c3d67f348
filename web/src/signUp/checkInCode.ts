// A check-in code is the address of the desk with the player's id. It is no secret, and only a director can use it.

export const checkInUrl = (origin: string, eventId: string, playerId: string) =>
  `${origin}/#/events/${eventId}/check-in/${encodeURIComponent(playerId)}`;

/** What a hand scanner has typed, perhaps with Caps Lock on, or through another country's keyboard. */
export function readCheckInCode(typed: string): { eventId: string; playerId: string } | undefined {
  const found = /events\W([a-z\d-]+)\Wcheck\Win\W([a-z\d]+)\s*$/.exec(typed.normalize("NFKC").toLowerCase());
  return found ? { eventId: found[1] ?? "", playerId: found[2] ?? "" } : undefined;
}
