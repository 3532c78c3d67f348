import { useEffect, useState } from "preact/hooks";
import { readTeamPage, type TeamPage } from "../../api/generated/captains";
import { callOpen, type Sparse } from "../../api/http";
import type { Route } from "../../api/route";
import { dateAndTime, LanguageSwitch, Notice, PlayerName, ProblemNotice, useLoad, words } from "../../ui";
import { isUnknownLink } from "../arrival/OpenLink";
import { Welcome } from "../arrival/Welcome";
import { NameLineUp, Squad } from "./LineUp";
import { AskForm, Requests } from "./Substitutions";
import "./problems";

const t = words({
  opening: ["Opening your team’s page…", "正在打开队伍页面…"],
  voidLink: ["This link does not work", "此链接已失效"],
  askDirector: [
    "It may have been replaced. Ask the event’s director for your team’s new link.",
    "链接可能已被更换。请向本赛事的裁判长索取本队的新链接。",
  ],
  captain: ["Captain’s page", "队长页面"],
  until: ["You can make changes until {time}.", "在 {time} 之前可以更改。"],
  deadline_passed: [
    "The deadline passed at {time}. For any change, speak to the director.",
    "已于 {time} 截止。如需更改，请找裁判长。",
  ],
  team_out: ["Your team has no more sessions to play.", "你的队伍已没有后续场次。"],
  finished: ["The cup has finished.", "赛事已经结束。"],
});

const REFRESH_MS = 4000;
const CALL_MS = 10_000;

type Link = { event_id: string; code: string };

export interface TeamProps {
  page: TeamPage;
  send<Request extends Link>(route: Route<Request, { page?: TeamPage }>, request: Sparse<Request>): Promise<void>;
}

export function CaptainPage({ eventId, code }: { eventId: string; code: string }) {
  const link = { event_id: eventId, code };
  const [page, setPage] = useState<TeamPage>();
  const load = useLoad(
    async (signal) => {
      const read = await callOpen(readTeamPage, link, { timeoutMs: CALL_MS });
      if (!signal.aborted) setPage(read.page);
    },
    [],
    REFRESH_MS,
  );
  useEffect(() => {
    if (page) document.title = `${page.team} · ${page.event_name}`;
  }, [page?.team, page?.event_name]);
  // Reloading also drops a read that began before the change.
  const send: TeamProps["send"] = (route, request) =>
    callOpen(route, { ...request, ...link }, { timeoutMs: CALL_MS })
      .then((answer) => setPage(answer.page))
      .finally(load.reload);
  if (isUnknownLink(load.error)) {
    return (
      <Welcome title={t("voidLink")}>
        <p class="muted">{t("askDirector")}</p>
      </Welcome>
    );
  }
  const problem = <ProblemNotice error={load.error} onRetry={load.reload} />;
  if (!page) return <Welcome title={t("opening")}>{problem}</Welcome>;
  const time = dateAndTime(page.deadline_ms);
  const isOpen = !page.closed_code;
  return (
    <main class="lobby stack">
      <div class="welcome-language">
        <LanguageSwitch />
      </div>
      <header class="headline stack">
        <h1>
          <PlayerName name={page.team} />
        </h1>
        <p>{[t("captain"), page.event_name].join(" · ")}</p>
        {isOpen && page.deadline_ms > 0 && <strong>{t("until", { time })}</strong>}
      </header>
      {problem}
      {!isOpen && <Notice tone="warning">{t(page.closed_code as "deadline_passed", { time })}</Notice>}
      <Requests page={page} send={send} />
      {isOpen && page.before_draw ? <NameLineUp page={page} send={send} /> : <Squad page={page} />}
      {isOpen && !page.before_draw && <AskForm page={page} send={send} />}
    </main>
  );
}
