import { useState } from "preact/hooks";
import { call } from "../../api";
import { type Entry, type PreviewEntriesResponse, previewEntries, setEntries } from "../../api/generated/entries";
import { audience, Badge, type Column, Form, Notice, PlayerName, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { callWithConsent } from "../parts/consent";
import { isMeet } from "../parts/kinds";
import { Layout, useListSource, Warnings } from "../parts/ListSource";
import { LongTable } from "../parts/LongTable";
import { remarkText } from "../wording/remarks";
import { nameOf, term } from "../wording/terms";

const t = words({
  have: [
    "The list has {players} {players|player|players}. A new list replaces it, and cancels any draw.",
    "名单上现有 {players} 名选手。导入新名单会替换它，并取消已有的抽签。",
  ],
  keepsLinks: [
    "A new list replaces this one. Those who signed up stay, and whoever is on both lists keeps their link.",
    "新名单会替换现有名单。自行报名的选手保留；两份名单上都有的选手，其链接不变。",
  ],
  addsOnly: [
    "Play has started, so a list adds its newcomers and corrects those who are entered, by ID or else by name. It takes nobody off.",
    "比赛已经开始，导入名单只会添加新选手，并按编号（其次按姓名）更正已报名的选手，不会删除任何人。",
  ],
  onLadder: ["Names and teams are published on the ladders.", "姓名和队伍随积分榜公布。"],
  fileHint: [
    "Excel or CSV, with a column of names, and if you like of teams and IDs.",
    "Excel 或 CSV 文件，须有姓名列，可以有队伍列和编号列。",
  ],
  pasteHint: ["One player a line, or cells copied from a spreadsheet.", "每行一名选手，或从表格中复制的单元格。"],
  published: ["Names and teams are published with the draw.", "姓名和队伍在抽签后公布。"],
  understood: ["{count} {count|entry|entries} understood", "识别出 {count} 条报名"],
  use: ["Use this list", "使用这份名单"],
});

export const meetListNote = (hasStarted: boolean) => t(hasStarted ? "addsOnly" : "keepsLinks");
export const replacementWarning = (players: number) => t("have", { players });

export function EntryImport({ event, reload }: EventProps) {
  const { event_id } = event;
  const [preview, setPreview] = useState<PreviewEntriesResponse>();
  const list = useListSource({ event_id, kind: "entries" }, { file: t("fileHint"), paste: t("pasteHint") });
  const request = { event_id, ...list.source };
  if (preview) {
    return (
      <Form
        key="preview"
        onSubmit={() => callWithConsent(setEntries, request).then(reload)}
        submitLabel={t("use")}
        actions={list.waysBack(() => setPreview(undefined))}
      >
        <h2>{t("understood", { count: preview.entries.length })}</h2>
        {preview.layout && <Layout layout={preview.layout} />}
        {preview.problem && <Notice tone="danger">{remarkText(preview.problem)}</Notice>}
        <Warnings warnings={preview.warnings} />
        <div class="stack preview">
          <LongTable label={term("players")} rows={preview.entries} columns={entryColumns(preview.entries)} />
        </div>
      </Form>
    );
  }
  return (
    <Form onSubmit={async () => setPreview(await call(previewEntries, request).catch(list.rethrow))} {...list.form}>
      {list.fields}
      <small>
        {t(isMeet(event) ? "onLadder" : "published")} {audience("entryId")}
      </small>
    </Form>
  );
}

const TONES = {
  reserve: "info",
  withdrawn: "danger",
  no_show: "danger",
  playing: "good",
  unspecified: "good",
} as const;

/** Without the columns that nobody in the list has. */
export function entryColumns(entries: Entry[]): Column<Entry>[] {
  const optional = (name: "team" | "id"): Column<Entry>[] =>
    entries.some((entry) => entry[name]) ? [{ title: term(name), cell: (row) => <PlayerName name={row[name]} /> }] : [];
  return [
    { title: term("name"), cell: (row) => <PlayerName name={row.name} /> },
    ...optional("team"),
    ...optional("id"),
    ...(entries.some((entry) => entry.categories?.length)
      ? [{ title: term("categories"), cell: (row: Entry) => <PlayerName name={row.categories.join(", ")} /> }]
      : []),
    {
      title: term("status"),
      cell: ({ status }) => <Badge tone={TONES[status]}>{nameOf(status === "unspecified" ? "playing" : status)}</Badge>,
    },
  ];
}
