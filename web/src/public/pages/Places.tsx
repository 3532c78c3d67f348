import type { FinalPlace, IndividualAward } from "../../api/generated/scoring_views";
import { type Column, chips, DataTable, Notice, Panel, PlayerName, Signed, words } from "../../ui";
import type { Places, PlacesDocument } from "../documents";
import { EventPage } from "../EventPage";
import { eventLink, playerLink } from "../links";
import { common, sessionName } from "../wording";

const t = words({
  notYet: ["The final places are published when the event is over.", "赛事结束后公布最终名次。"],
  place: ["Place", "名次"],
  reached: ["Reached", "止步于"],
  prize: ["Prize", "奖金"],
  awards: ["Individual awards", "个人奖"],
});

const nameOf = (entrant: FinalPlace) => entrant.name || entrant.team;

export function PlacesPage({ event }: { event: string }) {
  return (
    <EventPage<PlacesDocument> event={event} path={`${eventLink(event)}/places`} tab="places">
      {({ places }) => (
        <>
          <h1>{common("places")}</h1>
          {places ? <Lists event={event} places={places} /> : <Notice>{t("notYet")}</Notice>}
        </>
      )}
    </EventPage>
  );
}

export function Podium({ places }: { places: Places }) {
  return (
    <ol class="podium">
      {places.entrants
        .filter((entrant) => entrant.place <= 3)
        .slice(0, 6)
        .map((entrant, index) => (
          <li key={index} data-place={entrant.place}>
            <span class="medal">{entrant.place}</span>
            <PlayerName name={nameOf(entrant)} />
            {entrant.player_id && entrant.team && <PlayerName name={entrant.team} />}
          </li>
        ))}
    </ol>
  );
}

function Lists({ event, places }: { event: string; places: Places }) {
  const isTeams = places.entrants.some((entrant) => !entrant.player_id);
  const who = (entrant: FinalPlace | IndividualAward) =>
    entrant.player_id ? (
      <a href={playerLink(event, entrant.player_id)}>
        <PlayerName name={entrant.name} />
      </a>
    ) : (
      <PlayerName name={entrant.name || entrant.team} />
    );
  const columns: Column<FinalPlace>[] = [
    { title: t("place"), cell: (entrant) => entrant.place },
    { title: common(isTeams ? "teamTitle" : "playerTitle"), cell: who },
    isTeams
      ? { title: common("matchPoints"), numeric: true, cell: (entrant) => chips(entrant.match_points) }
      : { title: t("reached"), cell: sessionName },
    {
      title: common(isTeams ? "chips" : "margin"),
      numeric: true,
      cell: (each) => <Signed value={isTeams ? each.total : each.margin} />,
    },
  ];
  if (places.entrants.some((entrant) => entrant.prize)) {
    const prize = (entrant: FinalPlace) => (entrant.prize ? `${chips(entrant.prize)} ${places.prize_unit}` : "");
    columns.push({ title: t("prize"), numeric: true, cell: prize });
  }
  const awardColumns: Column<IndividualAward>[] = [
    { title: t("place"), cell: (award) => award.place },
    { title: common("playerTitle"), cell: who },
    { title: common("teamTitle"), cell: (award) => <PlayerName name={award.team} /> },
    { title: common("margin"), numeric: true, cell: (award) => <Signed value={award.margin} /> },
  ];
  return (
    <>
      <Podium places={places} />
      <Panel>
        <DataTable label={common("places")} rows={places.entrants} columns={columns} />
      </Panel>
      {places.awards.length > 0 && (
        <Panel title={t("awards")}>
          <DataTable label={t("awards")} rows={places.awards} columns={awardColumns} />
        </Panel>
      )}
    </>
  );
}
