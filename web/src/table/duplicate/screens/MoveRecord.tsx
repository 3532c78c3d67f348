import { useState } from "preact/hooks";
import { saveFile } from "../../../api/files";
import { Button, Field, Notice, ProblemNotice, useAction, words } from "../../../ui";
import type { DuplicateLink } from "../duplicateLink";
import { MAX_RECORD_BYTES, readRecord, withRecord, writeRecord } from "../recordFile";

const t = words({
  title: ["If the server has a new address", "如果服务器换了地址"],
  how: [
    "Save this table’s record before you leave this page. Then join at the new address, and load it there.",
    "离开此页面之前，先保存本桌记录。然后在新地址加入牌桌，并在那里载入。",
  ],
  save: ["Save the record", "保存记录"],
  load: ["Load a saved record", "载入已保存的记录"],
  unreadable: ["{name} is not a table’s saved record, or is damaged.", "{name} 不是牌桌记录文件，或已损坏。"],
  elsewhere: ["{name} is the record of another table or event.", "{name} 是其他牌桌或赛事的记录。"],
  loaded: ["Loaded {count} {count|entry|entries} that this device lacked.", "已载入此设备缺少的 {count} 条记录。"],
});

export function MoveRecord({ link }: { link: DuplicateLink }) {
  const { event_id, table } = link.pass;
  const [count, setCount] = useState<number>();
  const save = () => saveFile(new File([writeRecord(link.copy, link.pass)], `${event_id}-table-${table}.json`));
  const load = useAction(async (file?: File) => {
    setCount(undefined);
    if (!file) return;
    const record = file.size <= MAX_RECORD_BYTES ? readRecord(await file.text()) : undefined;
    if (!record) throw new Error(t("unreadable", { name: file.name }));
    if (record.event_id !== event_id || record.table !== table) throw new Error(t("elsewhere", { name: file.name }));
    const [copy, added] = withRecord(link.copy, record);
    link.change(copy);
    setCount(added);
  });
  return (
    <details>
      <summary>{t("title")}</summary>
      <div class="stack">
        <p>{t("how")}</p>
        <Button onClick={save}>{t("save")}</Button>
        <Field label={t("load")}>
          {(attributes) => (
            <input {...attributes} type="file" onChange={(event) => load.run(event.currentTarget.files?.[0])} />
          )}
        </Field>
        <ProblemNotice error={load.error} />
        {count !== undefined && <Notice tone="good">{t("loaded", { count })}</Notice>}
      </div>
    </details>
  );
}
