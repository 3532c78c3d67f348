import { useState } from "preact/hooks";
import { Client } from "../../../api/client";
import { isPassRefused } from "../../../link/link";
import { Button, Loading, ProblemNotice, useObservable, words } from "../../../ui";
import { DeviceShell } from "../../DeviceShell";
import { LinkBadge } from "../../LinkBadge";
import type { Pass } from "../../pass";
import { StoredLink } from "../../StoredLink";
import { EMPTY_COPY, entriesIn } from "../copy";
import { Desk } from "../desk";
import { DuplicateLink } from "../duplicateLink";
import { DisputeDialog } from "./Dispute";
import { MoveRecord } from "./MoveRecord";
import { Notices, RejectedList } from "./Notices";
import { Points } from "./Points";
import { Recorder } from "./Recorder";
import { Watcher } from "./Watcher";
import "./screens.css";

const t = words({
  notStarted: ["Waiting for the director to open the session", "等待裁判长开始本场比赛"],
  unused: ["This table is not used in session {session}", "第 {session} 场不使用本桌"],
  ready: ["This device is ready. The screen goes on by itself.", "此设备已就绪，屏幕会自动继续。"],
  practise: ["Practise meanwhile", "先练习一下"],
  rejected: ["Entries that did not count", "未生效的记录"],
});

export function DuplicateTable({ pass }: { pass: Pass }) {
  return (
    <StoredLink
      pass={pass}
      empty={EMPTY_COPY}
      make={(copy, store) => new DuplicateLink(pass, new Client(pass.credential), copy, store)}
    >
      {(link) => <Linked link={link} />}
    </StoredLink>
  );
}

function Linked({ link }: { link: DuplicateLink }) {
  const state = useObservable(link.state);
  const [desk] = useState(() => new Desk(link));
  const { situation } = desk;
  const rejected = entriesIn(state.copy, "rejected", "read");
  const menu = (
    <>
      {situation && <Points situation={situation} />}
      {rejected.length > 0 && <h3>{t("rejected")}</h3>}
      {rejected.length > 0 && <RejectedList entries={rejected} />}
      {link.pass.role === "recorder" && <MoveRecord link={link} />}
    </>
  );
  const status = <LinkBadge state={state} waiting={entriesIn(state.copy, "waiting").length} />;
  const Screen = link.pass.role === "recorder" ? Recorder : Watcher;
  return (
    <DeviceShell pass={link.pass} status={status} menu={menu}>
      <Notices desk={desk} situation={situation} />
      {situation ? <Screen desk={desk} situation={situation} /> : !isPassRefused(state) && <Idle link={link} />}
      <DisputeDialog desk={desk} />
    </DeviceShell>
  );
}

function Idle({ link }: { link: DuplicateLink }) {
  const { copy, trouble } = link.state.value;
  if (!copy.view) return trouble ? <ProblemNotice error={trouble} /> : <Loading />;
  const { session, phase } = copy.view;
  return (
    <div class="empty stack">
      <h1>{session && phase !== "closed" ? t("unused", { session }) : t("notStarted")}</h1>
      <p>{t("ready")}</p>
      <p>{link.pass.role === "recorder" && <Button href="#/practice">{t("practise")}</Button>}</p>
    </div>
  );
}
