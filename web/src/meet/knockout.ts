import type { ContestView, KnockoutMatch, KnockoutPairing } from "../api/generated/contest_views";
import { words } from "../ui";
import { joined, matchName, meetTerm, nameOfWord, playerName } from "./wording";

const t = words({
  won: ["{name} won", "{name} 胜"],
  won_on_time: ["{name} won on time", "{name} 胜（对方超时）"],
  won_by_forfeit: ["{name} won by forfeit", "{name} 胜（对方弃权）"],
  drawn: ["Drawn", "和棋"],
});

export const WINS = ["won", "won_on_time", "won_by_forfeit"] as const;

export const knockoutOutcome = (view: ContestView, { outcome, winner_id }: { outcome: string; winner_id: string }) =>
  t.find(outcome, { name: playerName(view, winner_id) }) ?? outcome;

export const nextGame = (match: KnockoutMatch) =>
  match.decided ? undefined : match.games.find((game) => !game.outcome);

/** The games that can be played now. */
export const pairingsDue = (view: ContestView) =>
  (view.knockout?.matches ?? []).flatMap((match) => {
    const pairing = nextGame(match);
    return pairing ? [{ match, pairing }] : [];
  });

/** The first to move, then the other. */
export function sidesOf(view: ContestView, { first_id, second_id }: KnockoutPairing) {
  const { first_colour = "", second_colour = "" } = view.setup?.settings?.knockout ?? {};
  const side = (id: string, colour: string) => ({ id, colour, colourName: nameOfWord(colour) });
  return [side(first_id, first_colour), side(second_id, second_colour)];
}

export const canBeDrawn = (view: ContestView) => !!view.setup?.settings?.knockout?.play_off_time;

export const pairingTitle = (match: KnockoutMatch, { game, play_off }: KnockoutPairing) =>
  joined(matchName(match.match), meetTerm("gameN", { game }), play_off && meetTerm("playOff"));

/** A player's mark for a game that has been played. */
export const markOf = (game: KnockoutPairing, id: string) =>
  !game.winner_id ? "½" : game.winner_id === id ? "1" : "0";
