import type { EventSummary } from "../../api/generated/events";
import { Badge, Shell, words } from "../../ui";
import { type FederationDocument, type FederationsDocument, isNight } from "../documents";
import { Status, Waiting } from "../EventPage";
import { eventLink } from "../links";
import { useView } from "../live/useView";
import { contestsWithSignUp, SignUpBadge } from "../SignUpBox";
import { SeasonTiles } from "../seasons/SeasonTiles";
import { byName, common, eventTime, phaseName } from "../wording";

const t = words({
  federations: ["Federations", "协会"],
  motto: ["The same cards at every table. See who plays them best.", "每张桌都是同样的牌，看谁打得最好。"],
  none: ["No event is public yet.", "暂无公开赛事。"],
  live: ["Live now", "正在进行"],
  preparing: ["Coming up", "即将举行"],
  finished: ["Past events", "往届赛事"],
  round: ["Round {session}", "第 {session} 轮"],
  session: ["Session {session} of {sessions}", "第 {session} / {sessions} 场"],
});

export function FederationsPage() {
  const { data, connection } = useView<FederationsDocument>("/federations");
  const all = Object.values(data?.federations ?? {}).sort(byName);
  if (all[0] && all.length === 1) return <FederationPage federation={all[0].federation_id} />;
  return (
    <Shell title={t("federations")} home="/" actions={<Status connection={connection} />}>
      <Banner title={t("federations")} />
      {!data && <Waiting connection={connection} />}
      {data && !all.length && <p class="empty">{t("none")}</p>}
      <div class="grid">
        {all.map(({ federation_id, name }) => (
          <a key={federation_id} class="panel tile" href={`/federations/${federation_id}`}>
            <h2>{name}</h2>
          </a>
        ))}
      </div>
    </Shell>
  );
}

export function FederationPage({ federation }: { federation: string }) {
  const { data, connection } = useView<FederationDocument>(`/federations/${federation}`);
  const when = (event: EventSummary) => event.starts_at_ms || event.created_at_ms;
  // A meet stands for its qualifiers and finals.
  const events = Object.values(data?.events ?? {})
    .filter((event) => !data?.events[event.meet_id])
    .sort((one, other) => when(other) - when(one));
  return (
    <Shell title={data?.federation.name ?? t("federations")} home="/" actions={<Status connection={connection} />}>
      {data ? <Banner title={data.federation.name} /> : <Waiting connection={connection} />}
      {data && <SeasonTiles federation={federation} />}
      {(["live", "preparing", "finished"] as const).map((status) => {
        const listed = events.filter((event) => event.status === status);
        return (
          listed.length > 0 && (
            <section key={status} class="stack">
              <h2>{t(status)}</h2>
              <div class="grid wide-columns">
                {listed.map((event) => (
                  <EventTile
                    key={event.event_id}
                    event={event}
                    signUpFor={contestsWithSignUp(data, event.event_id)[0]}
                  />
                ))}
              </div>
            </section>
          )
        );
      })}
    </Shell>
  );
}

function Banner({ title }: { title: string }) {
  return (
    <div class="banner">
      <h1>{title}</h1>
      <p>{t("motto")}</p>
    </div>
  );
}

function EventTile({ event, signUpFor = event }: { event: EventSummary; signUpFor?: EventSummary }) {
  const date = event.starts_at_ms && eventTime(event, event.starts_at_ms, { dateStyle: "long" });
  const size = event.players && common("playerCount", { count: event.players });
  return (
    <a class="panel tile" href={eventLink(event.event_id)}>
      <h3>{event.name}</h3>
      <p class="muted">{[date, event.venue, size].filter(Boolean).join(" · ")}</p>
      <p class="row">
        {event.status === "live" && event.session > 0 && (
          <Badge tone="good">{`${t(isNight(event) ? "round" : "session", event)} · ${phaseName(event.phase)}`}</Badge>
        )}
        <SignUpBadge event={signUpFor} />
        {event.rehearsal && <Badge tone="warning">{common("rehearsal")}</Badge>}
      </p>
    </a>
  );
}
