import { useState } from "preact/hooks";
import { Client } from "../../../api/client";
import { isPassRefused } from "../../../link/link";
import { Button, Loading, ProblemNotice, useObservable, words } from "../../../ui";
import { DeviceShell } from "../../DeviceShell";
import { LinkBadge } from "../../LinkBadge";
import type { Pass } from "../../pass";
import { FlatTable } from "../../phones/FlatTable";
import { StoredLink } from "../../StoredLink";
import { EMPTY_COPY, entriesIn } from "../copy";
import { Desk } from "../desk";
import { DuplicateLink } from "../duplicateLink";
import type { Situation } from "../situation";
import { DisputeDialog } from "./Dispute";
import { MoveRecord } from "./MoveRecord";
import { Notices, RejectedList } from "./Notices";
import { OtherTables, seesOthers } from "./OtherTables";
import { Points } from "./Points";
import { Recorder } from "./Recorder";
import { Watcher } from "./Watcher";
import "./screens.css";

const t = words({
  notStarted: ["Waiting for the director to open the session", "等待裁判长开始本场比赛"],
  unused: ["This table is not used in session {session}", "第 {session} 场不使用本桌"],
  ready: ["This device is ready. The screen goes on by itself.", "此设备已就绪，屏幕会自动继续。"],
  onPhones: ["Session {session} is dealt on phones", "第 {session} 场在手机上发牌"],
  notNeeded: [
    "It needs no dealer and no recorder. This screen goes on by itself when a session with decks opens.",
    "本场不需要发牌员和记录员。使用实体牌的场次开始时，屏幕会自动继续。",
  ],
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
  const onPhones = situation?.setup.rules.phones ? situation : undefined;
  const menu = (
    <>
      {situation && <Points situation={situation} />}
      {onPhones && seesOthers(onPhones) && <OtherTables link={link} situation={onPhones} />}
      {rejected.length > 0 && <h3>{t("rejected")}</h3>}
      {rejected.length > 0 && <RejectedList entries={rejected} />}
      {link.pass.role === "recorder" && <MoveRecord link={link} />}
    </>
  );
  const status = <LinkBadge state={state} waiting={entriesIn(state.copy, "waiting").length} />;
  const Screen = screenOf(link.pass.role, !!onPhones);
  return (
    <DeviceShell pass={link.pass} status={status} menu={menu}>
      <Notices desk={desk} situation={onPhones ? undefined : situation} />
      {situation ? <Screen desk={desk} situation={situation} /> : !isPassRefused(state) && <Idle link={link} />}
      <DisputeDialog desk={desk} />
    </DeviceShell>
  );
}

function screenOf(role: string, isOnPhones: boolean) {
  if (isOnPhones) return role === "table_display" ? FlatTable : NotNeeded;
  return role === "recorder" ? Recorder : Watcher;
}

function NotNeeded({ situation }: { situation: Situation }) {
  return (
    <div class="empty stack">
      <h1>{t("onPhones", { session: situation.view.session })}</h1>
      <p>{t("notNeeded")}</p>
    </div>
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
