import { useState } from "preact/hooks";
import { call } from "../../api";
import type { File as FileMessage, Problem } from "../../api/generated/common";
import {
  type Entry,
  type EntryListLayout,
  type PreviewEntriesResponse,
  previewEntries,
  setEntries,
} from "../../api/generated/entries";
import { audience, Badge, Button, type Column, Form, Notice, PlayerName, TextField, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { meaningName, useColumnPicker } from "../parts/ColumnPicker";
import { callWithConsent } from "../parts/consent";
import { SheetField } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { remarkText } from "../wording/remarks";
import { nameOf, term } from "../wording/terms";

const t = words({
  have: [
    "The list has {players} {players|player|players}. A new list replaces it, and cancels any draw.",
    "名单上现有 {players} 名选手。导入新名单会替换它，并取消已有的抽签。",
  ],
  file: ["Choose a file", "选择文件"],
  fileHint: [
    "Excel or CSV, with a column of names, and if you like of teams and IDs.",
    "Excel 或 CSV 文件，须有姓名列，可以有队伍列和编号列。",
  ],
  paste: ["Or paste the list", "或粘贴名单"],
  pasteHint: ["One player a line, or cells copied from a spreadsheet.", "每行一名选手，或从表格中复制的单元格。"],
  published: ["Names and teams are published with the draw.", "姓名和队伍在抽签后公布。"],
  worksheet: ["Worksheet", "工作表"],
  worksheetHint: ["If empty, the first that holds a list.", "留空则读取第一个有名单的工作表。"],
  read: ["Read the list", "读取名单"],
  understood: ["{count} {count|entry|entries} understood", "识别出 {count} 条报名"],
  column: ["Column {letter}{header}: {meaning}", "{letter} 列{header}：{meaning}"],
  check: ["Please check", "请核对"],
  more: ["…and {count} more.", "……另有 {count} 条。"],
  use: ["Use this list", "使用这份名单"],
  back: ["Change it", "返回修改"],
});

const MOST_WARNINGS = 10;

export const replacementWarning = (players: number) => t("have", { players });

export function EntryImport({ event: { event_id }, reload }: EventProps) {
  const [file, setFile] = useState<FileMessage>();
  const [text, setText] = useState("");
  const [worksheet, setWorksheet] = useState("");
  const [preview, setPreview] = useState<PreviewEntriesResponse>();
  const isWorkbook = /\.(xlsx?|ods)$/i.test(file?.name ?? "");
  const named = isWorkbook ? worksheet : "";
  const picker = useColumnPicker({ event_id, kind: "entries", source: file ?? text, worksheet: named });
  const source = { ...(file ? { file, worksheet: named } : { text }), ...picker.chosen };
  const read = async () => setPreview(await call(previewEntries, { event_id, ...source }).catch(picker.rethrow));
  const back = () => {
    setPreview(undefined);
    setFile(undefined);
  };
  if (preview) {
    return (
      <Form
        key="preview"
        onSubmit={() => callWithConsent(setEntries, { event_id, ...source }).then(reload)}
        submitLabel={t("use")}
        actions={
          <>
            <Button onClick={back}>{t("back")}</Button>
            {picker.button(() => setPreview(undefined))}
          </>
        }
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
    <Form onSubmit={read} submitLabel={t("read")} disabled={!file && !text.trim()}>
      <SheetField label={t("file")} hint={t("fileHint")} onChange={setFile} />
      {isWorkbook && !picker.chosen.columns && (
        <TextField label={t("worksheet")} hint={t("worksheetHint")} value={worksheet} onChange={setWorksheet} />
      )}
      {!file && <TextField label={t("paste")} hint={t("pasteHint")} rows={6} value={text} onChange={setText} />}
      {picker.view}
      <small>
        {t("published")} {audience("entryId")}
      </small>
    </Form>
  );
}

function Layout({ layout }: { layout: EntryListLayout }) {
  const columns = layout.columns.map(({ letter, header, meaning }) =>
    t("column", { letter, header: header && ` “${header}”`, meaning: meaningName(meaning) }),
  );
  return <p class="muted prose-cell">{[layout.worksheet, ...columns].filter(Boolean).join(" · ")}</p>;
}

export function Warnings({ warnings }: { warnings: Problem[] }) {
  if (!warnings.length) return null;
  return (
    <Notice tone="warning" title={t("check")}>
      {warnings.slice(0, MOST_WARNINGS).map((warning, index) => (
        <p key={index}>{remarkText(warning)}</p>
      ))}
      {warnings.length > MOST_WARNINGS && (
        <details>
          <summary>{t("more", { count: warnings.length - MOST_WARNINGS })}</summary>
          {warnings.slice(MOST_WARNINGS).map((warning, index) => (
            <p key={index}>{remarkText(warning)}</p>
          ))}
        </details>
      )}
    </Notice>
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
    {
      title: term("status"),
      cell: ({ status }) => <Badge tone={TONES[status]}>{nameOf(status === "unspecified" ? "playing" : status)}</Badge>,
    },
  ];
}
