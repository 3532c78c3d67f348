import { Button, Notice, Panel, words } from "../../ui";
import type { ConditionsDocument, EventHead } from "../documents";
import { EventPage } from "../EventPage";
import { eventLink } from "../links";
import { common, eventTime, sessionName } from "../wording";
import { ConditionsOfContest } from "./Conditions";

const t = words({
  timetable: ["Timetable", "日程"],
  zone: ["Times are in {zone}.", "时间以 {zone} 为准。"],
  conditions: ["Conditions of contest", "竞赛规程"],
  unapproved: ["The conditions of contest have not been published yet.", "竞赛规程尚未公布。"],
  approved: ["Edition {edition}, approved by {by} on {date}.", "第 {edition} 版，{date} 经 {by} 批准。"],
  screens: ["Screens and data", "大屏与数据"],
  hall: ["Hall screen", "赛场大屏"],
  overlay: ["Stream overlay", "直播叠加层"],
  json: ["Standings as JSON", "JSON 格式成绩"],
});

export function AboutPage({ event }: { event: string }) {
  return (
    <EventPage<ConditionsDocument> event={event} path={`${eventLink(event)}/conditions`} tab="conditions">
      {({ event: head, conditions }) => (
        <>
          <div>
            <h1>{head.name}</h1>
            <p class="muted">
              <a href={`/federations/${head.federation_id}`}>{head.federation_name}</a>
              {["", head.venue, head.players > 0 && common("playerCount", { count: head.players })]
                .filter((part, at) => part || !at)
                .join(" · ")}
            </p>
          </div>
          {head.timetable.length > 0 && <Timetable event={head} />}
          {conditions ? (
            <Panel title={t("conditions")}>
              <p class="muted">
                {t("approved", {
                  edition: conditions.edition,
                  by: conditions.approved_by,
                  date: eventTime(head, conditions.approved_at_ms, { dateStyle: "long" }),
                })}
              </p>
              <ConditionsOfContest conditions={conditions} />
            </Panel>
          ) : (
            <Notice>{t("unapproved")}</Notice>
          )}
          <Panel title={t("screens")} class="no-print">
            <div class="row">
              {head.format === "duplicate" ? (
                <>
                  <Button href={`${eventLink(event)}/hall`}>{t("hall")}</Button>
                  <Button href={`${eventLink(event)}/overlay`}>{t("overlay")}</Button>
                  <Button href={`/api/v1${eventLink(event)}/standings`}>{t("json")}</Button>
                </>
              ) : (
                <Button href={`${eventLink(event)}/screen`}>{t("hall")}</Button>
              )}
            </div>
          </Panel>
        </>
      )}
    </EventPage>
  );
}

function Timetable({ event }: { event: EventHead }) {
  return (
    <Panel title={t("timetable")}>
      <dl class="sum plain">
        {event.timetable.map(({ session, title, starts_at_ms }, index) => (
          <div key={index}>
            <dt>{title || sessionName(event.sessions[session] ?? { session, stage: "unspecified" })}</dt>
            <dd class="numeric">{eventTime(event, starts_at_ms, { dateStyle: "medium", timeStyle: "short" })}</dd>
          </div>
        ))}
      </dl>
      <small>{t("zone", { zone: event.time_zone || "UTC" })}</small>
    </Panel>
  );
}
