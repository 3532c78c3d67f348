// What the hall screen and the overlay take turns to show.
import { chips, duration, signed, useNow, words } from "../../ui";
import { queryNumber } from "../address";
import type { EventHead, Session, Standings } from "../documents";
import { serverNow } from "../live/follow";
import { lastAdvancing, nightRanking, seatGroups, teamGroups, teamScore } from "../ranking";
import { common, eventTime, sessionName } from "../wording";

const t = words({
  restart: ["{session} at {time}", "{session} {time} 开始"],
  resumes: ["Play resumes at {time}", "{time} 继续比赛"],
  next: ["Next: {session}", "下一场：{session}"],
});

export interface SlideRow {
  /** 0 for one who has none. */
  rank?: number;
  name: string;
  house?: boolean;
  note?: string;
  value: string;
  isLastAboveCut?: boolean;
}

export interface Slide {
  title: string;
  rows: SlideRow[];
}

const DEFAULT_SECONDS = 10;

export function teamSlides(standings: Standings, session: Session): Slide[] {
  const groups = teamGroups(standings);
  return groups.map(([group, teams]) => {
    const cutAfter = lastAdvancing(teams, session);
    const rows = teams.map((team) => ({
      rank: team.rank,
      name: team.team,
      note: team.withdrawn ? common("withdrawn") : undefined,
      value: chips(teamScore(team, session)),
      isLastAboveCut: team === cutAfter,
    }));
    return { title: groups.length > 1 ? common("group", { group }) : common("standings"), rows };
  });
}

export function seatSlides(standings: Standings, session: Session): Slide[] {
  if (session.scoring === "seat_means") return [nightSlide(standings)];
  return seatGroups(standings).map(([seat, players]) => {
    const cutAfter = lastAdvancing(players, session);
    const rows = players.map((player) => ({
      rank: player.rank,
      name: player.name,
      value: signed(player.total),
      isLastAboveCut: player === cutAfter,
    }));
    return { title: seat ? common("seat", { seat }) : common("standings"), rows };
  });
}

function nightSlide(standings: Standings): Slide {
  const rows = nightRanking(standings).map(({ rank, name, house, deals_played, total }) => ({
    rank,
    name,
    house,
    note: rank || house ? undefined : common("dealCount", { count: deals_played }),
    value: signed(total),
  }));
  return { title: common("night"), rows };
}

/** A team cup is about its teams. */
export const standingsSlides = (standings: Standings, session: Session) =>
  Object.keys(standings.teams).length ? teamSlides(standings, session) : seatSlides(standings, session);

/** Splits a slide evenly into as few as have at most `size` rows each. */
export function paged({ title, rows }: Slide, size: number): Slide[] {
  const pages = Math.ceil(rows.length / size);
  const each = Math.ceil(rows.length / pages);
  return Array.from({ length: pages }, (_, page) => ({ title, rows: rows.slice(page * each, (page + 1) * each) }));
}

/** The turn goes by the server's clock, so all the screens in a hall change together. */
export function useTurn(count: number): number {
  useNow(250);
  return Math.floor(serverNow() / 1000 / (queryNumber("seconds") || DEFAULT_SECONDS)) % Math.max(1, count);
}

/** The time left of the session's plan, which stands still during a pause. Below 0 the session is running over. */
export function timeLeftMs(session: Session, nowMs: number): number {
  const played = (session.paused_at_ms || nowMs) - session.opened_at_ms - session.paused_ms;
  return session.planned_minutes * 60_000 - played;
}

/** When play goes on: with `next` if there is one, or else with the paused `session`. */
export function restartLine(event: EventHead, session?: Session, next?: Session): string {
  const atMs = next ? next.restart_at_ms || next.starts_at_ms : session?.restart_at_ms;
  if (!atMs) return next ? t("next", { session: sessionName(next) }) : "";
  const wait = atMs - serverNow();
  const isSoon = wait < 12 * 3_600_000;
  const time = eventTime(event, atMs, isSoon ? { timeStyle: "short" } : { dateStyle: "medium", timeStyle: "short" });
  const line = next ? t("restart", { session: sessionName(next), time }) : t("resumes", { time });
  return wait > 0 && isSoon ? `${line} (${duration(wait)})` : line;
}
