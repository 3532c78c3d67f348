import { call } from "../../api";
import { type EventSummary, type ListedEvent, listEvents } from "../../api/generated/events";
import { Badge, Button, Loaded, Panel, PlayerName, useLoad, words } from "../../ui";
import { FORMATS } from "../event/formats";
import { CUPS_PANELS } from "../extensions";
import { Incidents } from "../incidents/Incidents";
import { NewMeetButton } from "../meet/NewMeetPage";
import { eventLink, publicLink } from "../parts/addresses";
import { Frame, useAccount } from "../parts/Frame";
import { LongTable } from "../parts/LongTable";
import { venueTime } from "../parts/zonedTime";
import { nameOf, term } from "../wording/terms";
import { SameAgain } from "./NewEventPage";
import { Welcome } from "./Welcome";

const t = words({
  title: ["Events", "赛事"],
  event: ["Event", "赛事"],
  add: ["New event", "新建赛事"],
  publicPage: ["Public page", "公开页面"],
  starts: ["Starts", "开始时间"],
  progress: ["Progress", "进度"],
  reached: ["Session {session} of {sessions}: {phase}", "第 {session}/{sessions} 场：{phase}"],
  round: ["Round {session}: {phase}", "第 {session} 轮：{phase}"],
  private: ["Private", "不公开"],
  first: ["No event yet. Setting one up takes a few minutes.", "还没有赛事。创建一项只需几分钟。"],
  noRole: [
    "You have no role in any event yet. Ask the federation’s administrator.",
    "你还没有任何赛事的角色，请联系协会管理员。",
  ],
});

const REFRESH_MS = 10_000;
const ORDER = ["live", "preparing", "finished"];

export function CupsPage() {
  const account = useAccount();
  const { federation_id, admin } = account;
  const listed = useLoad(() => call(listEvents, { federation_id }), [], REFRESH_MS);
  const isNew = !listed.data?.events.some(({ event }) => !event?.private && !event?.rehearsal);
  const actions = (
    <>
      {listed.data?.events.some(({ event }) => !event?.private) && (
        <Button href={publicLink(`/federations/${federation_id}`)} newTab>
          {t("publicPage")}
        </Button>
      )}
      {admin && <NewMeetButton />}
      {admin && (
        <Button kind={isNew ? "plain" : "primary"} href="#/new">
          {t("add")}
        </Button>
      )}
    </>
  );
  return (
    <Frame title={t("title")} actions={actions}>
      <Incidents />
      <Loaded load={listed}>
        {({ events }) => (
          <>
            {admin && isNew && <Welcome isFirstVisit />}
            <Panel>
              <Cups events={events} empty={t(admin ? "first" : "noRole")} />
            </Panel>
            {admin && !isNew && <Welcome isFirstVisit={false} />}
            {CUPS_PANELS.map((Further, index) => (
              <Further key={index} account={account} events={events} reload={listed.reload} />
            ))}
          </>
        )}
      </Loaded>
    </Frame>
  );
}

function Cups({ events, empty }: { events: ListedEvent[]; empty: string }) {
  const { admin } = useAccount();
  // A meet stands for its qualifiers and finals.
  const ids = new Set(events.map(({ event }) => event?.event_id));
  const own = events.filter(({ event }) => !ids.has(event?.meet_id));
  const rows = own.flatMap(({ event, roles }) => (event ? [{ ...event, directs: roles.includes("director") }] : []));
  rows.sort((one, other) => ORDER.indexOf(one.status) - ORDER.indexOf(other.status));
  const title = (row: (typeof rows)[number]) => (
    <div class="prose-cell">
      <a href={row.directs ? eventLink(row.event_id) : `/cardroom/${eventLink(row.event_id)}`}>
        <strong>
          <PlayerName name={row.name} wrap />
        </strong>
      </a>
      <small class="line">
        {[FORMATS[row.format]?.label?.() ?? nameOf(row.kind), row.venue].filter(Boolean).join(" · ")}
      </small>
    </div>
  );
  const again = (row: EventSummary) =>
    row.format === "duplicate" && (
      <span class="nowrap">
        <SameAgain eventId={row.event_id} size="small" />
      </span>
    );
  return (
    <LongTable
      label={t("title")}
      rows={rows}
      rowKey={(row) => row.event_id}
      searchText={(row) => `${row.name} ${row.venue}`}
      empty={empty}
      columns={[
        { title: t("event"), cell: title },
        { title: term("status"), cell: (row) => <Status event={row} /> },
        { title: t("progress"), cell: (row) => <span class="nowrap">{progress(row)}</span> },
        { title: term("players"), cell: (row) => row.players, numeric: true },
        { title: t("starts"), cell: (row) => (row.starts_at_ms ? venueTime(row.starts_at_ms, row.time_zone) : "") },
        ...(admin ? [{ title: term("actions"), cell: again }] : []),
      ]}
    />
  );
}

const progress = ({ kind, session, sessions, phase }: EventSummary) =>
  session ? t(kind === "club_night" ? "round" : "reached", { session, sessions, phase: nameOf(phase) }) : "";

function Status({ event }: { event: EventSummary }) {
  return (
    <span class="row">
      <Badge tone={event.status === "live" ? "good" : "neutral"}>{nameOf(event.status)}</Badge>
      {event.private && <Badge tone="info">{t("private")}</Badge>}
      {event.rehearsal && <Badge tone="warning">{term("rehearsal")}</Badge>}
    </span>
  );
}
