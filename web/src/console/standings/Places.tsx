import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import { type GetPlacesResponse, getPlaces } from "../../api/generated/scoring";
import type { CategoryAward, FinalPlace, IndividualAward } from "../../api/generated/scoring_views";
import { Button, type Column, chips, fraction, Loaded, Panel, PlayerName, Signed, useLoad, words } from "../../ui";
import { eventLink } from "../parts/addresses";
import { isNight } from "../parts/kinds";
import { LongTable } from "../parts/LongTable";
import { numberAndTeam, numberColumn } from "../parts/memberNumbers";
import { sessionTitle, term } from "../wording/terms";

const t = words({
  title: ["Final places", "最终名次"],
  podium: ["Podium", "领奖台"],
  place: ["Place", "名次"],
  reached: ["Reached", "最后一场"],
  prize: ["Prize", "奖金"],
  awards: ["Individual awards", "个人奖"],
  categories: ["Prizes by category", "组别奖"],
  category: ["Category", "组别"],
  print: ["Print", "打印"],
});

const medal = ({ place }: { place: number }) => <span class={`place-number place-${place}`}>{place}</span>;

const prizeColumn = (unit: string): Column<{ prize: number }> => ({
  title: t("prize"),
  cell: (row) => row.prize > 0 && `${chips(row.prize)} ${unit}`,
  numeric: true,
});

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
    places.some((row) => row.prize) && prizeColumn(prize_unit),
    ...numberColumn(places),
  ];
  return columns.filter((column) => !!column);
}

const awardColumns = (): Column<IndividualAward>[] => [
  { title: t("place"), cell: medal },
  { title: term("name"), cell: (row) => <PlayerName name={row.name} wrap /> },
  { title: term("team"), cell: (row) => <PlayerName name={row.team} /> },
  { title: term("margin"), cell: (row) => <Signed value={row.margin} />, numeric: true },
];

const categoryColumns = ({ category_awards, prize_unit }: GetPlacesResponse): Column<CategoryAward>[] => [
  { title: t("category"), cell: (row) => <PlayerName name={row.category} wrap /> },
  { title: t("place"), cell: medal },
  { title: term("name"), cell: (row) => <PlayerName name={row.name} wrap /> },
  { title: term("team"), cell: (row) => <PlayerName name={row.team} /> },
  ...(category_awards.some((row) => row.prize) ? [prizeColumn(prize_unit)] : []),
];

/** `Table` is in pages on the screen, and whole on paper. */
export function Awards({ found, Table }: { found: GetPlacesResponse; Table: typeof LongTable }) {
  const list = <Row extends { member_number?: string }>(title: string, rows: Row[], columns: Column<Row>[]) =>
    rows.length > 0 && (
      <>
        <h3>{title}</h3>
        <Table label={title} rows={rows} columns={[...columns, ...numberColumn(rows)]} />
      </>
    );
  return (
    <>
      {list(t("categories"), found.category_awards, categoryColumns(found))}
      {list(t("awards"), found.awards, awardColumns())}
    </>
  );
}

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
              searchText={(row) => `${row.name} ${numberAndTeam(row)}`}
              columns={placeColumns(event, found)}
            />
            <Awards found={found} Table={LongTable} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
