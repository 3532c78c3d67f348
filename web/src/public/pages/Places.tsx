import type { FinalPlace } from "../../api/generated/scoring_views";
import { chips, Notice, Panel, PlayerName, Signed, words } from "../../ui";
import type { Places, PlacesDocument } from "../documents";
import { EventPage } from "../EventPage";
import { eventLink, playerLink } from "../links";
import { common, sessionName } from "../wording";

const t = words({
  notYet: ["The final places are published when the event is over.", "赛事结束后公布最终名次。"],
  place: ["Place", "名次"],
  matchPoints: ["{points} match points", "比赛分 {points}"],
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
  const prize = (entrant: FinalPlace) => entrant.prize > 0 && `${chips(entrant.prize)} ${places.prize_unit}`;
  const entrants = places.entrants.map((entrant) => ({
    ...entrant,
    name: nameOf(entrant),
    details: isTeams
      ? [prize(entrant), t("matchPoints", { points: entrant.match_points })]
      : [prize(entrant), sessionName(entrant), entrant.team],
    figure: isTeams ? entrant.total : entrant.margin,
  }));
  const awards = places.awards.map((award) => ({ ...award, details: [award.team], figure: award.margin }));
  return (
    <>
      <Podium places={places} />
      <div class="pair">
        <List event={event} rows={entrants} isTeams={isTeams} />
        {awards.length > 0 && <List event={event} rows={awards} title={t("awards")} />}
      </div>
    </>
  );
}

interface ListProps {
  event: string;
  title?: string;
  isTeams?: boolean;
  rows: { place: number; player_id: string; name: string; details: (string | false)[]; figure: number }[];
}

function List({ event, title, isTeams, rows }: ListProps) {
  return (
    <Panel title={title} class="ranking">
      <table class="table" aria-label={title ?? common("places")}>
        <thead>
          <tr>
            <th class="rank">{t("place")}</th>
            <th>{common(isTeams ? "teamTitle" : "playerTitle")}</th>
            <th class="numeric">{common(isTeams ? "chips" : "margin")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ place, player_id, name, details, figure }, index) => (
            <tr key={index}>
              <td class="rank">{place}</td>
              <td class="who">
                <a
                  href={
                    player_id
                      ? playerLink(event, player_id)
                      : `${eventLink(event)}/players?q=${encodeURIComponent(name)}`
                  }
                >
                  <PlayerName name={name} />
                </a>
                <small>{details.filter(Boolean).join(" · ")}</small>
              </td>
              <td class="numeric">
                <Signed value={figure} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
