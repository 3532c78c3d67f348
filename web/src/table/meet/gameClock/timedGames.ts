// The clocks that this device keeps. Each holds all that its screen shows, so it needs no server.
import type { TimeControl } from "../../../api/generated/contest_settings";
import type { ContestView, KnockoutMatch, KnockoutPairing } from "../../../api/generated/contest_views";
import { sidesOf } from "../../../meet/knockout";
import { playerName } from "../../../meet/wording";
import { remembered } from "../../../ui";
import type { Pass } from "../../pass";
import { type GameClock, newClock, paused } from "./clock";

export interface Due {
  match: KnockoutMatch;
  pairing: KnockoutPairing;
}

export interface TimedGame {
  key: string;
  time: TimeControl;
  /** The first to move, then the other. */
  players: { name: string; colour: string }[];
  clock: GameClock;
  /** Whether it fills the screen. */
  isOpen: boolean;
  /** Whether the first player has the far or right half. */
  isSwapped: boolean;
}

// A result entered by mistake can be struck out, and its game then finds its clock again.
const GAMES_KEPT = 8;

/** The latest to be opened is first. */
export const timedGames = remembered<TimedGame[]>("gameClocks", []);

const boardKey = ({ event_id, table }: Pass) => `${event_id}/${table}/`;

export const gameKey = (pass: Pass, { match, pairing }: Due) =>
  boardKey(pass) + [match.match, pairing.game, pairing.first_id, pairing.second_id].join("/");

export const latestOnBoard = (games: TimedGame[], pass: Pass) =>
  games.find(({ key }) => key.startsWith(boardKey(pass)));

export function change(key: string, how: (game: TimedGame) => Partial<TimedGame>): void {
  timedGames.set(timedGames.value.map((game) => (game.key === key ? { ...game, ...how(game) } : game)));
}

export const changeClock = (key: string, how: (clock: GameClock, nowMs: number) => GameClock) =>
  change(key, ({ clock }) => ({ clock: how(clock, Date.now()) }));

/** A clock that nobody can see does not run. */
export const close = (key: string) => change(key, ({ clock }) => ({ clock: paused(clock, Date.now()), isOpen: false }));

export function open(key: string, view: ContestView, pairing: KnockoutPairing, time: TimeControl): void {
  const kept = timedGames.value.find((game) => game.key === key);
  const players = sidesOf(view, pairing).map(({ id, colour }) => ({ name: playerName(view, id), colour }));
  const game = { key, time, clock: newClock(time), isSwapped: false, ...kept, players, isOpen: true };
  timedGames.set([game, ...timedGames.value.filter((other) => other !== kept)].slice(0, GAMES_KEPT));
}
