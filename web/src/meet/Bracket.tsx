import type { ContestView, KnockoutMatch } from "../api/generated/contest_views";
import { classes, PlayerName, words } from "../ui";
import { markOf, nextGame, sidesOf } from "./knockout";
import { contestant, joined, matchName, meetTerm, namesakeMark, timeControl } from "./wording";
import "./bracket.css";

const t = words({
  1: ["Quarter-finals", "四分之一决赛"],
  2: ["Semi-finals", "半决赛"],
  3: ["Medal matches", "奖牌赛"],
  open: ["To be decided", "待定"],
  bye: ["Bye", "轮空"],
  nobody: ["Nobody", "无人"],
  bothAbsent: ["Absent: nobody goes through", "缺席，无人晋级"],
  noWinner: ["Absent: no winner", "缺席，无胜者"],
  walkover: ["Walkover", "不战而胜"],
  afterPlayOff: ["Decided by play-off", "加赛决出"],
  onTime: ["On time", "超时判负"],
  forfeit: ["By forfeit", "弃权判负"],
  winner: ["Winner", "胜者"],
});

export const knockoutRoundName = (round: number) => t.find(String(round)) ?? meetTerm("roundN", { round });

export function Bracket({ view }: { view: ContestView }) {
  const matches = view.knockout?.matches ?? [];
  const inRound = (round: number) =>
    matches
      .filter((match) => match.round === round)
      .sort((a, b) => Number(b.match === "final") - Number(a.match === "final"));
  return (
    <div class="bracket-frame">
      <div class="bracket">
        {[1, 2, 3].map((round) => (
          <div key={round} class={`bracket-round bracket-round-${round}`}>
            <h3>{knockoutRoundName(round)}</h3>
            <ol>
              {inRound(round).map((match) => (
                <li key={match.match} data-match={match.match}>
                  <Match view={view} match={match} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </div>
  );
}

function noteOf(match: KnockoutMatch): string {
  const [next, last] = [nextGame(match), match.games.at(-1)];
  if (next) return joined(next.play_off ? meetTerm("playOff") : meetTerm("gameN", next), timeControl(next.time));
  if (match.walkover) return t(match.winner_id ? "walkover" : match.round < 3 ? "bothAbsent" : "noWinner");
  const how = last?.outcome === "won_on_time" ? t("onTime") : last?.outcome === "won_by_forfeit" && t("forfeit");
  return joined(last?.play_off && t("afterPlayOff"), how);
}

function Match({ view, match }: { view: ContestView; match: KnockoutMatch }) {
  const next = nextGame(match);
  const played = match.games.filter((game) => game.outcome);
  const line = (id: string, at: number) => {
    const player = contestant(view, id);
    const side = next && sidesOf(view, next).find((one) => one.id === id);
    const mark = namesakeMark(view, id);
    const hasWon = !!id && id === match.winner_id;
    return (
      <p key={at} class={classes("bracket-player", hasWon && "bracket-winner")}>
        <span class="bracket-number">{player?.number}</span>
        {player ? (
          <PlayerName name={player.name} />
        ) : (
          <span class="name muted">{t(!match.decided ? "open" : match.round > 1 ? "nobody" : "bye")}</span>
        )}
        {mark && <bdi class="bracket-namesake">{mark}</bdi>}
        {side && <Stone {...side} />}
        <span class="bracket-marks">
          {played.map((game) => (
            <span key={game.game}>{markOf(game, id)}</span>
          ))}
        </span>
        {hasWon && <span class="visually-hidden">{t("winner")}</span>}
      </p>
    );
  };
  return (
    <div class={classes("bracket-match", next && view.setup?.phase === "live" && "bracket-live")}>
      <h4>{joined(matchName(match.match), meetTerm("boardN", { table: match.table }))}</h4>
      {match.player_ids.map(line)}
      <small>{noteOf(match)}</small>
    </div>
  );
}

export function Stone({ colour, colourName }: { colour: string; colourName: string }) {
  return <span class={`stone stone-${colour}`} role="img" aria-label={colourName} title={colourName} />;
}
