// A list of people comes as a file or as pasted text, and is read the same way for entries and for members.
import { useState } from "preact/hooks";
import type { File as FileMessage, Problem } from "../../api/generated/common";
import type { EntryListLayout } from "../../api/generated/entries";
import { Button, Notice, TextField, words } from "../../ui";
import { remarkText } from "../wording/remarks";
import { meaningName, type SheetOwner, useColumnPicker } from "./ColumnPicker";
import { SheetField } from "./forms";

const t = words({
  file: ["Choose a file", "选择文件"],
  paste: ["Or paste the list", "或粘贴名单"],
  worksheet: ["Worksheet", "工作表"],
  worksheetHint: ["If empty, the first that holds a list.", "留空则读取第一个有名单的工作表。"],
  read: ["Read the list", "读取名单"],
  column: ["Column {letter}{header}: {meaning}", "{letter} 列{header}：{meaning}"],
  check: ["Please check", "请核对"],
  more: ["…and {count} more.", "……另有 {count} 条。"],
  back: ["Change it", "返回修改"],
});

const MOST_WARNINGS = 10;

/** Spread `source` into the request and `form` into the form that holds `fields`, and catch with `rethrow`. */
export function useListSource(owner: SheetOwner, hints: { file: string; paste: string }) {
  const [file, setFile] = useState<FileMessage>();
  const [text, setText] = useState("");
  const [worksheet, setWorksheet] = useState("");
  const isWorkbook = /\.(xlsx?|ods)$/i.test(file?.name ?? "");
  const named = isWorkbook ? worksheet : "";
  const picker = useColumnPicker({ ...owner, source: file ?? text, worksheet: named });
  const fields = (
    <>
      <SheetField label={t("file")} hint={hints.file} onChange={setFile} />
      {isWorkbook && !picker.chosen.columns && (
        <TextField label={t("worksheet")} hint={t("worksheetHint")} value={worksheet} onChange={setWorksheet} />
      )}
      {!file && <TextField label={t("paste")} hint={hints.paste} rows={6} value={text} onChange={setText} />}
      {picker.view}
    </>
  );
  /** The buttons that lead from a preview back to `fields`. */
  const waysBack = (closePreview: () => void) => (
    <>
      <Button
        onClick={() => {
          closePreview();
          setFile(undefined);
        }}
      >
        {t("back")}
      </Button>
      {picker.button(closePreview)}
    </>
  );
  return {
    source: { ...(file ? { file, worksheet: named } : { text }), ...picker.chosen },
    form: { submitLabel: t("read"), disabled: !file && !text.trim() },
    rethrow: picker.rethrow,
    fields,
    waysBack,
  };
}

export function Layout({ layout, kind }: { layout: EntryListLayout; kind?: SheetOwner["kind"] }) {
  const columns = layout.columns.map(({ letter, header, meaning }) =>
    t("column", { letter, header: header && ` “${header}”`, meaning: meaningName(meaning, kind) }),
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
