import type { Player, Session, Standings, Team } from "./documents";

export function grouped<T>(items: T[], key: (item: T) => number): [number, T[]][] {
  const groups = new Map<number, T[]>();
  for (const item of items) {
    if (!groups.get(key(item))?.push(item)) groups.set(key(item), [item]);
  }
  return [...groups].sort(([one], [other]) => one - other);
}

const inOrder = (one: Player | Team, other: Player | Team) =>
  one.rank - other.rank || Number(other.advances) - Number(one.advances);

/** Each seat group, best first. The final has one group, with seat 0. */
export const seatGroups = (standings: Standings) =>
  grouped(
    Object.values(standings.players).sort((one, other) => inOrder(one, other) || one.table - other.table),
    (player) => player.seat,
  );

/** A club night's one ranking. Those who have no rank follow by their totals, and house players come last. */
export const nightRanking = (standings: Standings) =>
  Object.values(standings.players).sort(
    (one, other) =>
      Number(one.house) - Number(other.house) ||
      Number(!one.rank) - Number(!other.rank) ||
      one.rank - other.rank ||
      other.total - one.total,
  );

export const teamGroups = (standings: Standings) =>
  grouped(Object.values(standings.teams).sort(inOrder), (team) => team.group);

export const byTable = <T extends { table: number; seat: number }>(players: T[]) =>
  grouped(
    [...players].sort((one, other) => one.seat - other.seat),
    (player) => player.table,
  );

/** The last row above the cut line. There is none before a deal counts, or where nobody is cut. */
export function lastAdvancing<T extends Player | Team>(rows: T[], session: Session): T | undefined {
  const last = rows.filter((row) => row.advances).at(-1);
  return session.advance !== undefined && session.shown > 0 && last !== rows.at(-1) ? last : undefined;
}

export const teamScore = (team: Team, session: Session) =>
  session.scoring === "chips" ? team.chips : team.match_points;
