import { call } from "../../api";
import { getPlaces, getStandings } from "../../api/generated/scoring";
import { DataTable, Loaded, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { addsUp } from "../parts/kinds";
import type { SessionProps } from "../parts/sessions";
import { playerColumns } from "../standings/columns";
import { Awards, placeColumns } from "../standings/Places";
import { Teams } from "../standings/Teams";
import { sessionTitle, term } from "../wording/terms";
import { Sheet } from "./Sheet";

const t = words({
  provisional: ["Provisional standings after deal {deal}", "临时成绩（计至第 {deal} 副）"],
  standings: ["Standings", "成绩"],
  places: ["Final places", "最终名次"],
});

export function PrintedStandings({ event, session }: SessionProps) {
  const load = useLoad(
    async () => (await call(getStandings, { event_id: event.event_id, session: session.session })).standings,
    [],
  );
  return (
    <Loaded load={load}>
      {(standings) =>
        standings && (
          <Sheet
            event={event}
            title={`${sessionTitle(session)} · ${session.phase === "closed" ? t("standings") : t("provisional", { deal: standings.through_deal })}`}
          >
            {standings.teams.length > 0 && <Teams standings={standings} />}
            {(addsUp(standings.rules) ? [0] : [...new Set(standings.players.map((player) => player.seat))]).map(
              (seat) => (
                <section key={seat} class="keep-together">
                  {seat > 0 && <h3>{term("seatN", { seat })}</h3>}
                  <DataTable
                    label={term("seatN", { seat })}
                    rows={standings.players.filter((player) => addsUp(standings.rules) || player.seat === seat)}
                    columns={playerColumns(standings).slice(seat ? 1 : 0)}
                  />
                </section>
              ),
            )}
          </Sheet>
        )
      }
    </Loaded>
  );
}

export function PrintedPlaces({ event }: EventProps) {
  const load = useLoad(() => call(getPlaces, { event_id: event.event_id }), []);
  return (
    <Loaded load={load}>
      {(found) => (
        <Sheet event={event} title={t("places")}>
          <DataTable label={t("places")} rows={found.places} columns={placeColumns(event, found)} />
          <Awards found={found} Table={DataTable} />
        </Sheet>
      )}
    </Loaded>
  );
}
