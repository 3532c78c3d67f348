import { useEffect } from "preact/hooks";
import type { OwnEvent } from "../../api/generated/member_links";
import { ActionButton, Button, dateAndTime, LanguageSwitch, PlayerName, ProblemNotice, useLoad, words } from "../../ui";
import { Welcome } from "../arrival/Welcome";
import { MemberSignUps } from "../signUp/MemberSignUps";
import { Choices } from "./Choices";
import { goToSeat, isVoid, type OwnLink, readMember } from "./links";
import { OtherMembers, VoidMemberLink } from "./OpenMemberLink";

const t = words({
  live: ["On now", "正在进行"],
  preparing: ["Coming up", "即将开始"],
  finished: ["Past events", "参加过的赛事"],
  none: ["You are not entered in any event yet.", "你还没有报名任何赛事。"],
  seat: ["Go to my seat", "前往我的座位"],
  open: ["Open", "打开"],
  hands: ["My hands", "我的牌局"],
  results: ["Results", "成绩"],
  career: ["My results and form", "我的战绩和状态"],
  more: ["Show all {count}", "显示全部 {count} 项"],
});

const REFRESH_MS = 20_000;
const SHOWN_AT_FIRST = 5;
const STATUSES = ["live", "preparing", "finished"] as const;
const OPENS = { live: "seat", preparing: "open", finished: "hands" } as const;
type Status = (typeof STATUSES)[number];

function EventLine({ link, own, status }: { link: OwnLink; own: OwnEvent; status: Status }) {
  const { event_id = "", name, venue, starts_at_ms } = own.event ?? {};
  return (
    <div class="row list-line">
      <div class="list-line-title">
        <strong>{name}</strong>
        <small>{[starts_at_ms && dateAndTime(starts_at_ms), venue].filter(Boolean).join(" · ")}</small>
      </div>
      {own.has_page && (
        <ActionButton kind={status === "live" ? "primary" : "plain"} onClick={() => goToSeat(link, event_id)}>
          {t(OPENS[status])}
        </ActionButton>
      )}
      {own.public_url && status !== "preparing" && (
        <Button href={own.public_url} newTab>
          {t("results")}
        </Button>
      )}
    </div>
  );
}

function Events({ link, events, status }: { link: OwnLink; events: OwnEvent[]; status: Status }) {
  const own = events.filter(({ event }) => event?.status === status);
  if (!own.length) return null;
  const startOf = ({ event }: OwnEvent) => event?.starts_at_ms || Number.MAX_SAFE_INTEGER;
  if (status === "preparing") own.sort((one, other) => startOf(one) - startOf(other));
  const lines = own.map((one) => <EventLine key={one.event?.event_id} link={link} own={one} status={status} />);
  return (
    <section class="box stack">
      <h2>{t(status)}</h2>
      {lines.slice(0, SHOWN_AT_FIRST)}
      {own.length > SHOWN_AT_FIRST && (
        <details>
          <summary>{t("more", { count: own.length })}</summary>
          <div class="stack">{lines.slice(SHOWN_AT_FIRST)}</div>
        </details>
      )}
    </section>
  );
}

export function MemberPage({ link }: { link: OwnLink }) {
  const load = useLoad(() => readMember(link), [], REFRESH_MS);
  const page = load.data;
  useEffect(() => {
    document.title = link.name;
  }, [link.name]);
  if (isVoid(load.error)) return <VoidMemberLink code={link.code} />;
  const problem = <ProblemNotice error={load.error} onRetry={load.reload} />;
  if (!page) return <Welcome title={link.name}>{problem}</Welcome>;
  return (
    <main class="lobby stack">
      <div class="welcome-language">
        <LanguageSwitch />
      </div>
      <header class="headline stack">
        <h1>
          <PlayerName name={page.name} wrap />
        </h1>
        <p>{[page.number, page.club, page.federation_name].filter(Boolean).join(" · ")}</p>
      </header>
      {problem}
      <OtherMembers code={link.code} />
      {STATUSES.map((status) => (
        <Events key={status} link={link} events={page.events} status={status} />
      ))}
      <MemberSignUps link={link} signUps={page.sign_ups} />
      {!page.events.length && !page.sign_ups.some((one) => one.standing) && <p class="box muted">{t("none")}</p>}
      {page.public_url && (
        <Button href={page.public_url} newTab>
          {t("career")}
        </Button>
      )}
      <Choices link={link} page={page} reload={load.reload} />
    </main>
  );
}
