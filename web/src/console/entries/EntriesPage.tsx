import { useState } from "preact/hooks";
import { call } from "../../api";
import { type Entry, listEntries } from "../../api/generated/entries";
import { Button, Dialog, Loaded, Panel, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { Heading } from "../parts/Frame";
import { DialogButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { nameOf, term } from "../wording/terms";
import { AddEntry, CorrectEntry, ReinstateEntry, reservesFor, SubstituteEntry, WithdrawEntry } from "./EntryForms";
import { EntryImport, entryColumns } from "./EntryImport";

const t = words({
  title: ["Entries", "报名"],
  count: [
    "{playing} playing, {reserves} in reserve, {gone} withdrawn or absent.",
    "参赛 {playing} 人，替补 {reserves} 人，退赛或未到场 {gone} 人。",
  ],
  load: ["Load a list", "导入名单"],
  add: ["Late entry", "补充报名"],
  addReserve: ["Add a reserve", "添加替补"],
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

export function EntriesPage({ event, reload }: EventProps) {
  const listed = useLoad(() => call(listEntries, { event_id: event.event_id }), []);
  const [chosen, choose] = useState<{ entry: Entry; form: keyof typeof FORMS }>();
  const entries = listed.data?.entries ?? [];
  const isPreparing = event.status === "preparing";
  const changed = (close: () => void) => () => {
    close();
    listed.reload();
    reload();
  };
  const offered = (entry: Entry): (keyof typeof FORMS)[] => {
    if (event.status === "finished") return ["correct"];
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
  const Chosen = chosen && FORMS[chosen.form];
  return (
    <>
      <Heading title={t("title")}>
        {isPreparing && (
          <DialogButton label={t("load")} wide>
            {(close) => <EntryImport event={event} reload={changed(close)} />}
          </DialogButton>
        )}
        <DialogButton label={t(isPreparing ? "add" : "addReserve")} disabled={event.status === "finished"}>
          {(close) => <AddEntry event={event} reload={changed(close)} />}
        </DialogButton>
      </Heading>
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
                columns={[...entryColumns(entries), { title: term("actions"), cell: actions }]}
              />
            </>
          )}
        </Loaded>
      </Panel>
      {chosen && Chosen && (
        <Dialog title={`${t(chosen.form)}: ${chosen.entry.name}`} onClose={changed(() => choose(undefined))}>
          <Chosen event={event} entry={chosen.entry} entries={entries} reload={changed(() => choose(undefined))} />
        </Dialog>
      )}
    </>
  );
}
