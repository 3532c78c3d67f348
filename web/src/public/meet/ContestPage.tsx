import type { ContestView } from "../../api/generated/contest_views";
import { Bracket } from "../../meet/Bracket";
import { RaceResult } from "../../meet/ChipRace";
import { ClockFace, clockTitle } from "../../meet/ClockFace";
import { datesOf, PhaseBadge } from "../../meet/Disciplines";
import { DouDizhuRounds, DouDizhuStandings } from "../../meet/DouDizhuScores";
import { Ladder, ladderFacts } from "../../meet/Ladder";
import { Finalists, Places } from "../../meet/Places";
import { Rules } from "../../meet/Rules";
import { Stacks, stacksTitle } from "../../meet/Stacks";
import { contestTitle, meetTerm } from "../../meet/wording";
import { Button, Notice, Panel, words } from "../../ui";
import type { ContestDocument } from "../documents";
import { DelayBadges, EventPage } from "../EventPage";
import { eventLink, gamesLink } from "../links";
import { serverNow } from "../live/follow";
import { Share } from "../Share";
import { MeetSignUps } from "../SignUpBox";

const t = words({
  hidden: ["The director has hidden the results. They will be shown later.", "裁判长已隐藏成绩，稍后公布。"],
  hall: ["Hall screen", "赛场大屏"],
  watch: ["Watch the games", "观看对局"],
  rules: ["Rules", "赛制"],
  corrections: ["The director has made {count} {count|correction|corrections}.", "裁判长已作出 {count} 次更正。"],
  first: ["The first {count} are shown.", "显示前 {count} 名。"],
});

export const hiddenNote = () => t("hidden");

export function ContestPage({ event }: { event: string }) {
  return (
    <EventPage<ContestDocument> event={event} path={`${eventLink(event)}/contest`} tab="contest">
      {({ event: head, hidden, contest: view }) => {
        const { settings, phase } = view.setup ?? {};
        return (
          <>
            <div class="row">
              <h1>{contestTitle(settings)}</h1>
              <PhaseBadge phase={phase} />
              <DelayBadges event={{ ...head, delay_deals: 0 }} />
              <span class="muted grow meet-dates">{datesOf(settings)}</span>
              {head.played_online && (
                <Button size="small" kind="primary" href={gamesLink(event)}>
                  {t("watch")}
                </Button>
              )}
              <Share />
              <Button size="small" href={`${eventLink(event)}/screen`}>
                {t("hall")}
              </Button>
            </div>
            {settings?.qualifier && phase !== "finished" && head.meet_id && (
              <MeetSignUps
                federationId={head.federation_id}
                meetId={head.meet_id}
                shows={(id) => id === head.meet_id}
              />
            )}
            {hidden && <Notice>{t("hidden")}</Notice>}
            <Places view={view} />
            {phase === "preparing" && !settings?.qualifier ? <Finalists view={view} /> : <Results view={view} />}
            {view.corrections > 0 && <small>{t("corrections", { count: view.corrections })}</small>}
            {settings && (
              <details class="panel meet-folded">
                <summary>{t("rules")}</summary>
                <Rules settings={settings} />
              </details>
            )}
          </>
        );
      }}
    </EventPage>
  );
}

function Results({ view }: { view: ContestView }) {
  const { qualifier, dou_dizhu, knockout, setup } = view;
  if (setup?.settings?.freeze_out) return <FreezeOut view={view} />;
  return (
    <>
      {qualifier && (
        <Panel title={meetTerm("ladder")}>
          <p>
            {ladderFacts(view)}{" "}
            {qualifier.players > qualifier.ladder.length && t("first", { count: qualifier.ladder.length })}
          </p>
          <Ladder rows={qualifier.ladder} finalists={setup?.settings?.qualifier?.finalists ?? 0} />
        </Panel>
      )}
      {dou_dizhu && <DouDizhuStandings view={view} />}
      {dou_dizhu && <DouDizhuRounds view={view} rounds={dou_dizhu.rounds} />}
      {knockout && (
        <Panel title={meetTerm("bracket")}>
          <Bracket view={view} />
        </Panel>
      )}
    </>
  );
}

function FreezeOut({ view }: { view: ContestView }) {
  return (
    <div class="meet-columns">
      {view.clock && !view.decided && view.setup?.phase !== "finished" && (
        <Panel title={clockTitle()}>
          <ClockFace view={view} now={serverNow} />
        </Panel>
      )}
      {view.freeze_out && (
        <Panel title={stacksTitle()}>
          <Stacks view={view} />
          {view.freeze_out.races.map((race) => (
            <RaceResult key={race.new_chip} view={view} race={race} />
          ))}
        </Panel>
      )}
    </div>
  );
}
