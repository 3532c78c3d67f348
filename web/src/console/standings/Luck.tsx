import type { ComponentChildren } from "preact";
import { call } from "../../api";
import type { PlayerStanding, SessionStandings } from "../../api/generated/scoring_views";
import { getPlayerStatistics, getSessionStatistics } from "../../api/generated/statistics";
import { Explanation } from "../../luck/Explanation";
import { luckColumns } from "../../luck/figures";
import { SkillAndLuck } from "../../luck/SkillAndLuck";
import { luckWords } from "../../luck/wording";
import { type Column, Loaded, Notice, useLoad } from "../../ui";
import { publicLink } from "../parts/addresses";
import { useReloading } from "../parts/following";
import { addsUp } from "../parts/kinds";
import type { SessionProps } from "../parts/sessions";

interface WithLuckProps extends SessionProps {
  standings: SessionStandings;
  children: (rated: SessionStandings, figures: Column<PlayerStanding>[]) => ComponentChildren;
}

/** Loads luck and margins whenever the standings move, and gives them as columns. */
export function WithLuck({ event, session, standings, children }: WithLuckProps) {
  const load = useLoad(() => call(getSessionStatistics, { event_id: event.event_id, session: session.session }), []);
  useReloading(standings, load);
  return (
    <Loaded load={load}>
      {({ players, luck_withheld }) => {
        const byId = new Map(players.map((each) => [each.player_id, each]));
        const rated = { ...standings, players: standings.players.filter((each) => byId.has(each.player_id)) };
        return (
          <>
            <Explanation />
            {luck_withheld && <Notice>{luckWords("luckWaits")}</Notice>}
            {children(
              rated,
              luckColumns((row) => byId.get(row.player_id), luck_withheld),
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function PlayerLuck({
  event,
  session,
  player,
}: Pick<SessionProps, "event" | "session"> & { player: PlayerStanding }) {
  const { event_id, publication } = event;
  const { player_id, name } = player;
  const load = useLoad(() => call(getPlayerStatistics, { event_id, session: session.session, player_id }), [player_id]);
  const isPublic = !publication?.private && !publication?.hide_scoreboard;
  return (
    <>
      <h2>{luckWords("title")}</h2>
      <Loaded load={load}>
        {({ players }) => (
          <SkillAndLuck
            statistics={players[0]}
            name={name}
            isNight={addsUp(session.rules)}
            dealLink={(at, text) => {
              const path = `/events/${event_id}/sessions/${at.session}/deals/${at.deal}?table=${at.table}`;
              return isPublic ? (
                <a href={publicLink(path)} target="_blank" rel="noreferrer">
                  {text}
                </a>
              ) : (
                <span>{text}</span>
              );
            }}
          />
        )}
      </Loaded>
    </>
  );
}
