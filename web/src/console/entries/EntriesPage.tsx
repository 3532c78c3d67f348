import { useState } from "preact/hooks";
import { call } from "../../api";
import { type Entry, type ListEntriesResponse, listEntries, setEntries } from "../../api/generated/entries";
import type { Event } from "../../api/generated/events";
import { getSeating } from "../../api/generated/running";
import { entryNumber } from "../../meet/namesakes";
import { Button, Dialog, Loaded, Notice, Panel, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { useMatchingOffer } from "../members/MatchingOffer";
import { callWithConsent } from "../parts/consent";
import { Heading } from "../parts/Frame";
import { useFollowing } from "../parts/following";
import { AskButton, DialogButton } from "../parts/forms";
import { isMeet, isNight } from "../parts/kinds";
import { Warnings } from "../parts/ListSource";
import { LongTable } from "../parts/LongTable";
import { isDrawn } from "../parts/sessions";
import { nameOf, term } from "../wording/terms";
import { AddEntry, CorrectEntry, ReinstateEntry, reservesFor, SubstituteEntry, WithdrawEntry } from "./EntryForms";
import { EntryImport, entryColumns, meetListNote, replacementWarning } from "./EntryImport";
import { FromRegister } from "./FromRegister";
import { TeamButtons } from "./TeamForms";

const t = words({
  title: ["Entries", "报名"],
  count: [
    "{playing} playing, {reserves} in reserve, {gone} withdrawn or absent.",
    "参赛 {playing} 人，替补 {reserves} 人，退赛或未到场 {gone} 人。",
  ],
  load: ["Load a list", "导入名单"],
  empty: ["Empty the list", "清空名单"],
  emptying: [
    "This removes {count} {count|entry|entries}, and cancels any draw.",
    "这将删除 {count} 条报名，并取消已有的抽签。",
  ],
  add: ["Late entry", "补充报名"],
  addPlayer: ["Add a player", "添加选手"],
  fromRegister: ["Add members", "从会员名册添加"],
  emptyingMeet: ["This removes every entry but those who signed up.", "这将删除自行报名以外的所有选手。"],
  addReserve: ["Add a reserve", "添加替补"],
  number: ["Entry", "报名序号"],
  none: ["Nobody is entered yet.", "还没有人报名。"],
  correct: ["Correct", "更正"],
  withdraw: ["Withdraw", "退赛"],
  reinstate: ["Reinstate", "恢复"],
  substitute: ["Substitute", "换人"],
});

const FORMS = {
  correct: CorrectEntry,
  substitute: SubstituteEntry,
  withdraw: WithdrawEntry,
  reinstate: ReinstateEntry,
};

/** With few teams there are fewer seats than a team has players, and those without one are as good as reserves. */
async function entriesOf({ event_id, settings, sessions }: Event): Promise<ListEntriesResponse> {
  const listed = await call(listEntries, { event_id });
  const session = sessions.filter(isDrawn).at(-1)?.session;
  if (settings?.kind !== "team_cup" || !session) return listed;
  // Refused if a change to the list has just cancelled the draw.
  const seating = await call(getSeating, { event_id, session }).catch(() => undefined);
  const seated = seating?.seating?.players ?? [];
  const sitsOut = ({ status, team, player_id }: Entry) =>
    status === "playing" &&
    seated.some((one) => one.team === team) &&
    !seated.some((one) => one.player_id === player_id);
  return {
    ...listed,
    entries: listed.entries.map((entry) => (sitsOut(entry) ? { ...entry, status: "reserve" } : entry)),
  };
}

export function EntriesPage({ event, reload }: EventProps) {
  const listed = useFollowing(
    event,
    useLoad(() => entriesOf(event), []),
  );
  const matching = useMatchingOffer(event);
  const [chosen, choose] = useState<{ entry: Entry; form: keyof typeof FORMS }>();
  // House players come and go by their number, on the night's page.
  const entries = listed.data?.entries.filter((entry) => !entry.house) ?? [];
  const withdrawnTeams = listed.data?.withdrawn_teams ?? [];
  const isPreparing = event.status === "preparing";
  const takesLatecomers = isMeet(event) && event.status !== "finished";
  const changed = (close: () => void) => () => {
    close();
    listed.reload();
    reload();
  };
  const offered = (entry: Entry): (keyof typeof FORMS)[] => {
    if (event.status === "finished" || withdrawnTeams.includes(entry.team)) return ["correct"];
    if (entry.status === "withdrawn" || entry.status === "no_show") return ["correct", "reinstate"];
    const canSubstitute =
      (isPreparing || event.settings?.kind === "team_cup") && reservesFor(event, entry, entries).length > 0;
    return canSubstitute ? ["correct", "withdraw", "substitute"] : ["correct", "withdraw"];
  };
  const actions = (entry: Entry) => (
    <div class="row unbroken">
      {offered(entry).map((form) => (
        <Button key={form} size="small" onClick={() => choose({ entry, form })}>
          {t(form)}
        </Button>
      ))}
    </div>
  );
  const count = (...statuses: string[]) => entries.filter((entry) => statuses.includes(entry.status)).length;
  // A meet's pages know namesakes by this.
  const numbers =
    event.contest || isMeet(event) ? [{ title: t("number"), cell: (row: Entry) => entryNumber(row.player_id) }] : [];
  const Chosen = chosen && FORMS[chosen.form];
  return (
    <>
      <Heading title={t("title")}>
        {(isPreparing || takesLatecomers) && (
          <DialogButton label={t("load")} wide>
            {(close) => (
              <>
                {event.players > 0 &&
                  (isMeet(event) ? (
                    <Notice>{meetListNote(!isPreparing)}</Notice>
                  ) : (
                    <Notice tone="warning">{replacementWarning(event.players)}</Notice>
                  ))}
                <EntryImport event={event} reload={changed(close)} />
              </>
            )}
          </DialogButton>
        )}
        {isPreparing && entries.length > 0 && (
          <AskButton
            label={t("empty")}
            explanation={t(isMeet(event) ? "emptyingMeet" : "emptying", { count: entries.length })}
            ask={false}
            onSubmit={() => callWithConsent(setEntries, { event_id: event.event_id })}
            onDone={changed(() => {})}
          />
        )}
        <DialogButton
          label={t(isMeet(event) ? "addPlayer" : isPreparing || isNight(event) ? "add" : "addReserve")}
          disabled={event.status === "finished"}
        >
          {(close) => <AddEntry event={event} reload={changed(close)} />}
        </DialogButton>
        {takesLatecomers && matching.hasRegister && (
          <DialogButton label={t("fromRegister")}>
            {(close) => <FromRegister event={event} reload={changed(() => {})} onDone={changed(close)} />}
          </DialogButton>
        )}
        <TeamButtons event={event} reload={changed(() => {})} entries={entries} withdrawn={withdrawnTeams} />
        {matching.button}
      </Heading>
      {matching.notice}
      <Warnings warnings={listed.data?.warnings ?? []} />
      <Panel>
        <Loaded load={listed}>
          {() => (
            <>
              <p>
                {t("count", {
                  playing: count("playing"),
                  reserves: count("reserve"),
                  gone: count("withdrawn", "no_show"),
                })}
              </p>
              <LongTable
                label={t("title")}
                rows={entries}
                rowKey={(row) => row.player_id}
                searchText={(row) => `${row.name} ${row.team} ${row.id} ${nameOf(row.status)}`}
                empty={t("none")}
                columns={[...numbers, ...entryColumns(entries), { title: term("actions"), cell: actions }]}
              />
            </>
          )}
        </Loaded>
      </Panel>
      {chosen && Chosen && (
        <Dialog
          title={term("about", { action: t(chosen.form), subject: chosen.entry.name })}
          onClose={changed(() => choose(undefined))}
        >
          <Chosen event={event} entry={chosen.entry} entries={entries} reload={changed(() => choose(undefined))} />
        </Dialog>
      )}
    </>
  );
}
