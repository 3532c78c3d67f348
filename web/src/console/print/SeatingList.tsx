import { useState } from "preact/hooks";
import { call } from "../../api";
import type { SessionSeating } from "../../api/generated/events";
import { getSeating } from "../../api/generated/running";
import type { SeatedPlayer } from "../../api/generated/seating";
import { Loaded, locale, PlayerName, useLoad, words } from "../../ui";
import { Choices } from "../parts/Frame";
import { useFollowing } from "../parts/following";
import { numberAndTeam } from "../parts/memberNumbers";
import { range, type SessionProps, seatedAt } from "../parts/sessions";
import { venueTime } from "../parts/zonedTime";
import { sessionTitle, term } from "../wording/terms";
import { Sheet } from "./Sheet";

const t = words({
  title: ["Seating", "座位表"],
  byName: ["By name", "按姓名"],
  byTable: ["By table", "按牌桌"],
  empty: ["(empty)", "（空位）"],
  match: ["Match {match}: deals {first}–{last}", "第 {match} 轮对局：第 {first}–{last} 副"],
});

export function SeatingList({ event, session }: SessionProps) {
  const load = useFollowing(
    event,
    useLoad(async () => (await call(getSeating, { event_id: event.event_id, session: session.session })).seating, []),
  );
  const [byName, setByName] = useState(true);
  const isRoundRobin = !!session.rules?.match_deals.length;
  const layout = { tables: session.tables, seats: session.rules?.seats ?? 0 };
  return (
    <>
      {!isRoundRobin && (
        <div class="no-print">
          <Choices
            value={byName}
            onChange={setByName}
            options={[
              [true, t("byName")],
              [false, t("byTable")],
            ]}
          />
        </div>
      )}
      <Loaded load={load}>
        {(seating) =>
          seating && (
            <Sheet event={event} title={`${t("title")} · ${sessionTitle(session)}`}>
              {session.starts_at_ms > 0 && <p>{venueTime(session.starts_at_ms, event.details?.time_zone)}</p>}
              {isRoundRobin && <Matches seating={seating} {...layout} />}
              {!isRoundRobin &&
                (byName ? <ByName players={seating.players} /> : <ByTable players={seating.players} {...layout} />)}
            </Sheet>
          )
        }
      </Loaded>
    </>
  );
}

function ByName({ players }: { players: SeatedPlayer[] }) {
  const order = new Intl.Collator(locale(), { numeric: true }).compare;
  return (
    <ul class="name-list">
      {[...players]
        .sort((one, other) => order(one.name, other.name))
        .map((player) => (
          <li key={player.player_id}>
            <span class="grow">
              <PlayerName name={player.name} wrap /> <small>{numberAndTeam(player)}</small>
            </span>
            <strong>{term("tableN", { table: player.table })}</strong>
            <span>{term("seatN", { seat: player.seat })}</span>
          </li>
        ))}
    </ul>
  );
}

function ByTable({ players, tables, seats }: { players: SeatedPlayer[]; tables: number; seats: number }) {
  const places = new Map(players.map((player) => [`${player.table}/${player.seat}`, player]));
  return (
    <div class="table-lists">
      {range(1, tables).map((table) => (
        <section key={table} class="keep-together">
          <h3>{term("tableN", { table })}</h3>
          <ol>
            {range(1, seats).map((seat) => (
              <li key={seat}>
                <PlayerName name={places.get(`${table}/${seat}`)?.name ?? t("empty")} wrap />{" "}
                <small>{numberAndTeam(places.get(`${table}/${seat}`))}</small>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

function Matches({ seating: { matches }, tables, seats }: { seating: SessionSeating; tables: number; seats: number }) {
  const spans = [...new Map(matches.map((stay) => [stay.first_deal, stay.last_deal]))].sort(
    ([one], [other]) => one - other,
  );
  return (
    <>
      {spans.map(([first, last], index) => (
        <section key={first} class="keep-together">
          <h3>{t("match", { match: index + 1, first, last })}</h3>
          <ByTable
            players={range(1, tables).flatMap((table) => seatedAt({ seatings: matches }, table, first))}
            tables={tables}
            seats={seats}
          />
        </section>
      ))}
    </>
  );
}
