import type { FinalPlace } from "../../api/generated/scoring_views";
import { chips, classes, Notice, Panel, PlayerName, Signed, signed, words } from "../../ui";
import { type EventHead, isNight, type Places, type PlacesDocument } from "../documents";
import { EventPage } from "../EventPage";
import { eventLink, playerLink } from "../links";
import { Share } from "../Share";
import { common, sessionName } from "../wording";

const t = words({
  prize: ["Prize: {prize}", "奖金：{prize}"],
  notYet: ["The final places are published when the event is over.", "赛事结束后公布最终名次。"],
  place: ["Place", "名次"],
  matchPoints: ["{points} match points", "比赛分 {points}"],
  chips: ["{chips} chips", "筹码 {chips}"],
  more: ["and {count} more, tied", "另有 {count} 名并列"],
  unplaced: [
    "House players, and those who played fewer than half the deals, have no place. Their scores are in the standings.",
    "电脑选手和未打满一半副数的选手不计名次，其得分见“成绩”页。",
  ],
  overall: ["Overall", "总名次"],
  awards: ["Individual awards", "个人奖"],
});

const MOST_ON_PODIUM = 6;
const LONG_NAME = 24;

const nameOf = (entrant: FinalPlace) => entrant.name || entrant.team;

export function PlacesPage({ event }: { event: string }) {
  return (
    <EventPage<PlacesDocument> event={event} path={`${eventLink(event)}/places`} tab="places">
      {({ event: head, places }) => (
        <>
          <div class="row">
            <h1>{common("places")}</h1>
            {places && <Share />}
          </div>
          {places ? <Lists event={head} places={places} /> : <Notice>{t("notYet")}</Notice>}
        </>
      )}
    </EventPage>
  );
}

/** Whether the event's teams are placed by match points, with chips only to break ties. */
const goesByMatchPoints = (event: EventHead) =>
  Object.values(event.sessions).some(({ scoring }) => scoring === "match_points" || scoring === "seat_points");

export function Podium({ event, places }: { event: EventHead; places: Places }) {
  const note = ({ player_id, team, match_points, total }: FinalPlace) =>
    isNight(event)
      ? signed(total)
      : player_id
        ? team
        : goesByMatchPoints(event)
          ? t("matchPoints", { points: match_points })
          : "";
  const medallists = places.entrants
    .filter((entrant) => entrant.place <= 3)
    .map((entrant) => ({ place: entrant.place, name: nameOf(entrant), note: note(entrant) }));
  return <PodiumOf medallists={medallists} />;
}

export function PodiumOf({ medallists }: { medallists: { place: number; name: string; note: string }[] }) {
  const shown = medallists.slice(0, MOST_ON_PODIUM);
  const longest = Math.max(...shown.map(({ name }) => name.length));
  return (
    <ol class={classes("podium", (shown.length > 3 || longest > LONG_NAME) && "crowded")}>
      {shown.map(({ place, name, note }, index) => (
        <li key={index} data-place={place}>
          <span class="medal">{place}</span>
          <PlayerName name={name} wrap />
          {note && <PlayerName name={note} wrap />}
        </li>
      ))}
      {shown.length < medallists.length && <li>{t("more", { count: medallists.length - shown.length })}</li>}
    </ol>
  );
}

function Lists({ event, places }: { event: EventHead; places: Places }) {
  const isTeams = event.kind === "team_cup";
  const byMatchPoints = goesByMatchPoints(event);
  const prize = (won: { prize: number }) =>
    won.prize > 0 &&
    (places.prize_unit ? `${chips(won.prize)} ${places.prize_unit}` : t("prize", { prize: won.prize }));
  const entrants = places.entrants.map((entrant) => ({
    ...entrant,
    name: nameOf(entrant),
    details: isTeams
      ? [prize(entrant), byMatchPoints && t("chips", { chips: signed(entrant.total) })]
      : [prize(entrant), !isNight(event) && sessionName(entrant), entrant.team],
    figure: byMatchPoints ? entrant.match_points : isTeams || isNight(event) ? entrant.total : entrant.margin,
  }));
  const awards = places.awards.map((award) => ({ ...award, details: [award.team], figure: award.margin }));
  const categories = [...new Set(places.category_awards.map((award) => award.category))];
  return (
    <>
      <Podium event={event} places={places} />
      {categories.length > 0 && (
        <div class="pair">
          {categories.map((category) => (
            <List
              key={category}
              event={event.event_id}
              title={category}
              rows={places.category_awards
                .filter((award) => award.category === category)
                .map((award) => ({ ...award, details: [prize(award), award.team] }))}
            />
          ))}
        </div>
      )}
      <div class="pair">
        <List
          event={event.event_id}
          title={categories.length ? t("overall") : undefined}
          rows={entrants}
          by={byMatchPoints ? "matchPoints" : isTeams ? "chips" : isNight(event) ? "total" : "margin"}
        />
        {awards.length > 0 && <List event={event.event_id} rows={awards} by="margin" title={t("awards")} />}
      </div>
      {isNight(event) && <small>{t("unplaced")}</small>}
    </>
  );
}

interface ListProps {
  event: string;
  title?: string;
  by?: "matchPoints" | "chips" | "margin" | "total";
  rows: {
    place: number;
    player_id: string;
    name: string;
    member_number?: string;
    details: (string | false)[];
    figure?: number;
  }[];
}

function List({ event, title, by, rows }: ListProps) {
  return (
    <Panel title={title} class="ranking">
      <table class="table" aria-label={title ?? common("places")}>
        <thead>
          <tr>
            <th class="rank">{t("place")}</th>
            <th>{common(by === "matchPoints" || by === "chips" ? "teamTitle" : "playerTitle")}</th>
            {by && <th class="numeric">{common(by)}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ place, player_id, name, member_number, details, figure }, index) => (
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
                  <PlayerName name={name} wrap />
                </a>
                <small>{[...details, member_number].filter(Boolean).join(" · ")}</small>
              </td>
              {figure !== undefined && (
                <td class="numeric">
                  {by === "matchPoints" ? <strong>{chips(figure)}</strong> : <Signed value={figure} />}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
