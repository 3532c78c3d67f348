import { useState } from "preact/hooks";
import type { SeatedPlayer } from "../../api/generated/seating";
import { classes, HouseMark, matches, Panel, PlayerName, TextField, words } from "../../ui";
import { choose, query } from "../address";
import type { PlayersDocument, SeatingDocument } from "../documents";
import { EventPage, SessionHeading } from "../EventPage";
import { useFavourites } from "../favourites";
import { eventLink, playerLink, sessionLink } from "../links";
import { byTable } from "../ranking";
import { byName, common, sessionName } from "../wording";

const t = words({
  find: ["Find a player or team", "查找选手或队伍"],
  nobody: ["Nobody matches that.", "没有符合的选手。"],
  undrawn: ["Players appear here once the seats are drawn and public.", "抽签结果公布后，选手将显示在这里。"],
  more: ["{count} more. Type a name to narrow the list.", "另有 {count} 名。输入姓名可缩小范围。"],
});

const MOST_LISTED = 300;

const isFound = ({ name, team }: SeatedPlayer, search: string) => matches(`${name} ${team}`, search);

function useSearch() {
  const [search, setSearch] = useState(query("q"));
  const change = (text: string) => {
    setSearch(text);
    choose({ q: text });
  };
  return [search, <TextField key="search" type="search" label={t("find")} value={search} onChange={change} />] as const;
}

export function PlayersPage({ event }: { event: string }) {
  const [search, field] = useSearch();
  const favourites = useFavourites(event);
  return (
    <EventPage<PlayersDocument> event={event} path={`${eventLink(event)}/players`} tab="players">
      {(page) => {
        const all = Object.values(page.players);
        const first = (player: SeatedPlayer) => Number(favourites.has(player.player_id));
        const found = all.filter((player) => isFound(player, search));
        found.sort((one, other) => first(other) - first(one) || byName(one, other));
        return (
          <>
            <h1>{common("players")}</h1>
            {field}
            {!found.length && <p class="empty">{t(all.length ? "nobody" : "undrawn")}</p>}
            <ul class="grid people">
              {found.slice(0, MOST_LISTED).map((player) => {
                const session = page.event.sessions[player.session];
                return (
                  <li key={player.player_id}>
                    <a
                      class={classes("person", !!first(player) && "favourite")}
                      href={playerLink(event, player.player_id)}
                    >
                      <PlayerName name={player.name} />
                      <small>
                        {player.house && <HouseMark />}{" "}
                        {[session && sessionName(session), common("place", player), player.team]
                          .filter(Boolean)
                          .join(" · ")}
                      </small>
                    </a>
                  </li>
                );
              })}
            </ul>
            {found.length > MOST_LISTED && <p class="muted">{t("more", { count: found.length - MOST_LISTED })}</p>}
          </>
        );
      }}
    </EventPage>
  );
}

export function SeatingPage({ event, session }: { event: string; session: number }) {
  const [search, field] = useSearch();
  return (
    <EventPage<SeatingDocument> event={event} path={`${sessionLink(event, session)}/seating`} tab="seating">
      {(page) => {
        const all = Object.values(page.players);
        const tables = byTable(all).filter(([, players]) => players.some((player) => isFound(player, search)));
        return (
          <>
            <SessionHeading page={page} tab="seating" />
            {all.length > 0 && field}
            {!tables.length && <p class="empty">{t(all.length ? "nobody" : "undrawn")}</p>}
            <div class="grid">
              {tables.map(([table, players]) => (
                <Panel key={table} title={common("table", { table })}>
                  <ol class="seats">
                    {players.map((player) => (
                      <li key={player.player_id} class={classes(!!search && isFound(player, search) && "favourite")}>
                        <span class="seat-number">{player.seat}</span>
                        <a href={playerLink(event, player.player_id, session)}>
                          <PlayerName name={player.name} />
                        </a>
                        {player.house && <HouseMark />}
                      </li>
                    ))}
                  </ol>
                </Panel>
              ))}
            </div>
          </>
        );
      }}
    </EventPage>
  );
}
