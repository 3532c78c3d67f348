import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Badge, Button, Loading, Notice, Shell, words } from "../ui";
import { type EventDocument, type EventHead, type Session, sessionOf } from "./documents";
import { eventLink, sessionLink } from "./links";
import type { Connection } from "./live/follow";
import { useView } from "./live/useView";
import { SignUpBox } from "./SignUpBox";
import { tabsOf } from "./tabs";
import { common, eventTime, phaseName, sessionName } from "./wording";

const t = words({
  reconnecting: ["Reconnecting…", "正在重新连接…"],
  live: ["Live", "直播"],
  missing: ["Nothing here yet", "暂无内容"],
  missingWhy: [
    "This page doesn't exist, or isn't public yet. It will appear by itself if that changes.",
    "此页面不存在或尚未公开。一旦公开，将自动显示。",
  ],
  home: ["All events", "全部赛事"],
  rehearsal: [
    "This is a rehearsal, not a contest: whoever set it up may have chosen its deals and draws.",
    "这是演练，并非正式比赛：牌局和抽签可能由组织者指定。",
  ],
  sessions: ["Sessions", "场次"],
  hidden: ["The director has hidden the scoreboard. Results will be shown later.", "裁判长已隐藏成绩，稍后公布。"],
  notStarted: ["This session hasn't started.", "本场尚未开始。"],
  startsAt: ["This session starts on {time}.", "本场将于 {time} 开始。"],
  earlier: [
    "Results will follow once the session before has been shown in full.",
    "上一场成绩全部公布后，将显示本场成绩。",
  ],
  delayMinutes: ["Delayed by {count} min", "延迟 {count} 分钟"],
  delayDeals: ["Delayed by {count} {count|deal|deals}", "延迟 {count} 副"],
  seating: ["See the seating", "查看座位"],
});

interface EventPageProps<T> {
  event: string;
  /** The document's path, after `/api/v1`. */
  path: string;
  tab: string;
  title?: (page: T) => string;
  onMissing?: () => void;
  children: (page: T, connection: Connection) => ComponentChildren;
}

// Keeps the bar and tabs in place while the next page of the same event loads.
let lastSeen: EventDocument | undefined;

/** The frame of every page of an event, around one live document. */
export function EventPage<T extends EventDocument>({
  event,
  path,
  tab,
  title,
  onMissing,
  children,
}: EventPageProps<T>) {
  const { data, connection } = useView<T>(path);
  lastSeen = data ?? (lastSeen?.event.event_id === event && connection !== "missing" ? lastSeen : undefined);
  useEffect(() => {
    if (connection === "missing") onMissing?.();
  }, [connection]);
  const head = lastSeen?.event;
  const tabs = lastSeen && tabsOf(lastSeen, tab);
  useEffect(() => {
    const current = document.querySelector<HTMLElement>(".tabs [aria-current]");
    if (current) reveal(current);
  }, [tab, !tabs]);
  return (
    <Shell
      title={[(data && title?.(data)) || tabs?.find((each) => each.current)?.label, head?.name]
        .filter(Boolean)
        .join(" · ")}
      home={head ? `/federations/${head.federation_id}` : "/"}
      context={head && <a href={eventLink(event)}>{head.name}</a>}
      actions={<Status connection={connection} isLive={head?.status === "live"} />}
      tabs={tabs}
    >
      {head?.rehearsal && (
        <p class="rehearsal">
          <Badge tone="warning">{common("rehearsal")}</Badge> {t("rehearsal")}
        </p>
      )}
      {head && <SignUpBox event={head} />}
      {data ? children(data, connection) : <Waiting connection={connection} back={eventLink(event)} />}
    </Shell>
  );
}

export function Status({ connection, isLive }: { connection: Connection; isLive?: boolean }) {
  return (
    <span class="status" role="status" data-connection={connection}>
      {connection === "reconnecting" && <Badge tone="warning">{t("reconnecting")}</Badge>}
      {connection === "live" && isLive && <span class="live">{t("live")}</span>}
    </span>
  );
}

export function Waiting({ connection, back }: { connection: Connection; back?: string }) {
  if (connection !== "missing") return <Loading />;
  return (
    <div class="empty stack">
      <h1>{t("missing")}</h1>
      <p>{t("missingWhy")}</p>
      <p>
        <Button href={back && back !== location.pathname ? back : "/"}>
          {back && back !== location.pathname ? common("standings") : t("home")}
        </Button>
      </p>
    </div>
  );
}

/** Scrolls a row of links sideways to this one, and leaves the page where it is. */
function reveal(link: HTMLElement | null): void {
  if (link?.parentElement) link.parentElement.scrollLeft = link.offsetLeft - link.parentElement.clientWidth / 3;
}

export function Choices({ label, choices }: { label: string; choices: [href: string, text: string, on: boolean][] }) {
  return (
    <nav class="choices" aria-label={label}>
      {choices.map(([href, text, on]) => (
        <a key={href} href={href} aria-current={on || undefined} ref={on ? reveal : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

/** The session's name and progress, and links to the same page of the other sessions. */
export function SessionHeading({ page, tab }: { page: EventDocument; tab: string }) {
  const { event } = page;
  const session = sessionOf(page);
  if (!session) return <h1>{event.name}</h1>;
  const others = Object.values(event.sessions).map((each): [string, string, boolean] => [
    `${sessionLink(event.event_id, each.session)}/${tab}`,
    sessionName(each),
    each === session,
  ]);
  return (
    <>
      {others.length > 1 && <Choices label={t("sessions")} choices={others} />}
      <div class="row">
        <h1>{sessionName(session)}</h1>
        <Badge tone={session.phase === "open" ? "good" : "neutral"}>{phaseName(session.phase)}</Badge>
        {!session.complete && <DelayBadges event={event} />}
        {session.shown > 0 && (
          <span class="progress">
            <progress value={session.shown} max={session.deals} aria-hidden="true" />
            {common("afterDeal", { deal: session.shown, deals: session.deals })}
          </span>
        )}
      </div>
    </>
  );
}

export function DelayBadges({ event }: { event: EventHead }) {
  return (
    <>
      {event.delay_minutes > 0 && <Badge tone="info">{t("delayMinutes", { count: event.delay_minutes })}</Badge>}
      {event.delay_deals > 0 && <Badge tone="info">{t("delayDeals", { count: event.delay_deals })}</Badge>}
    </>
  );
}

export function withheldReason(event: EventHead, session?: Session): string {
  if (session?.opened_at_ms) return t(session.hidden ? "hidden" : "earlier");
  if (!session?.starts_at_ms) return t("notStarted");
  return t("startsAt", { time: eventTime(event, session.starts_at_ms, { dateStyle: "long", timeStyle: "short" }) });
}

/** Says why a session has no results to show. */
export function Withheld({ page }: { page: EventDocument }) {
  const session = sessionOf(page);
  const seating = session?.tables !== undefined && session.phase !== "planned" && (
    <Button href={`${sessionLink(page.event.event_id, page.session)}/seating`}>{t("seating")}</Button>
  );
  return <Notice actions={seating}>{withheldReason(page.event, session)}</Notice>;
}
