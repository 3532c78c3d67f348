import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import { type GetPlacesResponse, getPlaces } from "../../api/generated/scoring";
import type { FinalPlace, IndividualAward } from "../../api/generated/scoring_views";
import { Button, type Column, chips, fraction, Loaded, Panel, PlayerName, Signed, useLoad, words } from "../../ui";
import { eventLink } from "../parts/addresses";
import { isNight } from "../parts/kinds";
import { LongTable } from "../parts/LongTable";
import { sessionTitle, term } from "../wording/terms";

const t = words({
  title: ["Final places", "最终名次"],
  podium: ["Podium", "领奖台"],
  place: ["Place", "名次"],
  reached: ["Reached", "最后一场"],
  prize: ["Prize", "奖金"],
  awards: ["Individual awards", "个人奖"],
  print: ["Print", "打印"],
});

const medal = ({ place }: { place: number }) => <span class={`place place-${place}`}>{place}</span>;

export function placeColumns(event: Event, { places, prize_unit }: GetPlacesResponse): Column<FinalPlace>[] {
  const ofTeams = event.settings?.kind === "team_cup";
  const reached = (row: FinalPlace) => event.sessions.slice(row.session - 1, row.session).map(sessionTitle);
  const columns: (Column<FinalPlace> | false)[] = [
    { title: t("place"), cell: medal },
    { title: term(ofTeams ? "team" : "name"), cell: (row) => <PlayerName name={row.name} wrap /> },
    !ofTeams &&
      places.some((row) => row.team) && { title: term("team"), cell: (row) => <PlayerName name={row.team} /> },
    !isNight(event) &&
      places.some((row) => row.session !== places[0]?.session) && {
        title: t("reached"),
        cell: (row) => <span class="nowrap">{reached(row)}</span>,
      },
    ofTeams && { title: term("matchPoints"), cell: (row) => fraction(row.match_points), numeric: true },
    {
      title: term(ofTeams ? "chips" : "total"),
      cell: (row) => (isNight(event) ? <Signed value={row.total} /> : chips(row.total)),
      numeric: true,
    },
    !ofTeams &&
      !isNight(event) && { title: term("margin"), cell: (row) => <Signed value={row.margin} />, numeric: true },
    places.some((row) => row.prize) && {
      title: t("prize"),
      cell: (row) => row.prize > 0 && `${chips(row.prize)} ${prize_unit}`,
      numeric: true,
    },
  ];
  return columns.filter((column) => !!column);
}

export const awardColumns = (): Column<IndividualAward>[] => [
  { title: t("place"), cell: medal },
  { title: term("name"), cell: (row) => <PlayerName name={row.name} wrap /> },
  { title: term("team"), cell: (row) => <PlayerName name={row.team} /> },
  { title: term("margin"), cell: (row) => <Signed value={row.margin} />, numeric: true },
];

export const awardsTitle = () => t("awards");

function Podium({ places }: { places: FinalPlace[] }) {
  const steps = [1, 2, 3].map((place) => places.filter((row) => row.place === place));
  return (
    <ol class="podium" aria-label={t("podium")}>
      {steps.map(
        ([first, ...level]) =>
          first && (
            <li key={first.place}>
              {[first, ...level].map((row) => (
                <strong key={row.player_id}>
                  <PlayerName name={row.name} />
                </strong>
              ))}
              <Signed value={first.total} />
              {medal(first)}
            </li>
          ),
      )}
    </ol>
  );
}

export function Places({ event }: { event: Event }) {
  const load = useLoad(() => call(getPlaces, { event_id: event.event_id }), []);
  return (
    <Panel title={t("title")} actions={<Button href={eventLink(event.event_id, "print/places")}>{t("print")}</Button>}>
      <Loaded load={load}>
        {(found) => (
          <>
            {isNight(event) && <Podium places={found.places} />}
            <LongTable
              label={t("title")}
              rows={found.places}
              searchText={(row) => `${row.name} ${row.team}`}
              columns={placeColumns(event, found)}
            />
            {found.awards.length > 0 && <h3>{t("awards")}</h3>}
            {found.awards.length > 0 && <LongTable label={t("awards")} rows={found.awards} columns={awardColumns()} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
