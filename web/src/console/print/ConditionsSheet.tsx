import { call } from "../../api";
import { type Conditions, type Event, getConditions } from "../../api/generated/events";
import { Clauses } from "../../conditions/Clauses";
import { Loaded, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { useFollowing } from "../parts/following";
import { venueTime } from "../parts/zonedTime";
import { Ladder } from "../running/Ladder";
import { Sheet } from "./Sheet";

const t = words({
  title: ["Conditions of contest", "竞赛规程"],
  draft: ["Draft, not approved", "草案，尚未批准"],
  approved: ["Edition {edition}, approved by {by}, {when}", "第 {edition} 版，由 {by} 于 {when} 批准"],
  timetable: ["Other items of the timetable", "其他日程"],
});

export function PrintedConditions({ event }: EventProps) {
  const load = useFollowing(
    event,
    useLoad(() => call(getConditions, { event_id: event.event_id }), []),
  );
  return (
    <Loaded load={load}>
      {({ draft, published, changed }) => {
        const conditions = published && !changed ? published : draft;
        return conditions && <ConditionsSheet event={event} conditions={conditions} />;
      }}
    </Loaded>
  );
}

export function ConditionsSheet({ event, conditions }: { event: Event; conditions: Conditions }) {
  const { details, sessions, approved, approved_by: by, edition } = conditions;
  const at = (atMs: number) => venueTime(atMs, details?.time_zone);
  const items = details?.timetable.filter((item) => !item.session) ?? [];
  return (
    <Sheet event={event} title={t("title")}>
      <p>
        {[event.federation_name, details?.venue, details?.time_zone].filter(Boolean).join(" · ")}
        <strong class="line">{approved ? t("approved", { edition, by, when: at(approved.at_ms) }) : t("draft")}</strong>
      </p>
      {sessions.length > 0 && <Ladder sessions={sessions} timeZone={details?.time_zone} />}
      {items.length > 0 && (
        <section class="keep-together">
          <h3>{t("timetable")}</h3>
          <dl class="facts">
            {items.map(({ title, starts_at_ms }, index) => (
              <div key={index}>
                <dt>{title}</dt>
                <dd>{at(starts_at_ms)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      <Clauses conditions={conditions} />
    </Sheet>
  );
}
