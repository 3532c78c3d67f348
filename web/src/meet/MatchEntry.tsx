import type { KnockoutMatch, KnockoutPairing } from "../api/generated/contest_views";
import { Button, Panel, PlayerName, ProblemNotice, words } from "../ui";
import { Stone } from "./Bracket";
import type { Live } from "./contestLink";
import { canBeDrawn, knockoutOutcome, pairingsDue, pairingTitle, sidesOf, WINS } from "./knockout";
import { useTap } from "./useTap";
import { joined, meetTerm, playerName, timeControl } from "./wording";

const t = words({
  won: ["Won", "胜"],
  won_on_time: ["Won on time", "对方超时"],
  won_by_forfeit: ["Won by forfeit", "对方弃权"],
  drawn: ["Drawn", "和棋"],
  first: ["{colour}, moves first", "{colour}，先行"],
});

export const winName = (outcome: (typeof WINS)[number] | "drawn") => t(outcome);

export const sideName = (colour: string, at: number) => (at ? colour : t("first", { colour }));

interface MatchEntryProps extends Live {
  match: KnockoutMatch;
  pairing: KnockoutPairing;
  /** Whose win on time is the likely result, as a game clock has run out. */
  winnerOnTime?: string;
}

/** The game that a board is playing: its colours and time, and one tap for its result. */
export function MatchEntry({ view, link, match, pairing, winnerOnTime }: MatchEntryProps) {
  const game = { match: match.match, game: pairing.game };
  // When any match ends, another's buttons may move to where the finger is.
  const beside = pairingsDue(view).map((due) => due.match.match);
  const { tap, disabled, error } = useTap(link, JSON.stringify([game, match.player_ids, beside]));
  const report = (outcome: string, winner_id = "") => tap({ knockout_game: { ...game, outcome, winner_id } });
  return (
    <Panel class="meet-entry" title={pairingTitle(match, pairing)}>
      <p class="muted">{joined(meetTerm("boardN", { table: match.table }), timeControl(pairing.time))}</p>
      {sidesOf(view, pairing).map((side, at) => (
        <div key={side.id} class="meet-side">
          <p>
            <Stone {...side} />
            <PlayerName name={playerName(view, side.id)} />
            <small>{sideName(side.colourName, at)}</small>
          </p>
          {WINS.map((outcome) => (
            <Button
              key={outcome}
              kind={outcome === "won_on_time" && side.id === winnerOnTime ? "primary" : "plain"}
              class={outcome === "won" && !winnerOnTime ? "meet-won" : undefined}
              label={knockoutOutcome(view, { outcome, winner_id: side.id })}
              disabled={disabled}
              onClick={() => report(outcome, side.id)}
            >
              {t(outcome)}
            </Button>
          ))}
        </div>
      ))}
      {canBeDrawn(view) && (
        <Button disabled={disabled} onClick={() => report("drawn")}>
          {t("drawn")}
        </Button>
      )}
      <ProblemNotice error={error} />
    </Panel>
  );
}
