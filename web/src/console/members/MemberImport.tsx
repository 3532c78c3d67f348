import { useState } from "preact/hooks";
import { call } from "../../api";
import { type LoadMembersResponse, loadMembers, type Member } from "../../api/generated/members";
import { CheckField, type Column, DataTable, Form, Notice, PlayerName, words } from "../../ui";
import { useAccount } from "../parts/Frame";
import { Layout, useListSource, Warnings } from "../parts/ListSource";
import { term } from "../wording/terms";
import { memberTerm } from "./wording";

const t = words({
  fileHint: [
    "Excel or CSV, with a column of names, and if you like of member numbers, clubs, categories, emails and phones.",
    "Excel 或 CSV 文件，须有姓名列，可以有会员号、俱乐部、组别、电子邮箱和电话列。",
  ],
  pasteHint: ["One member a line, or cells copied from a spreadsheet.", "每行一名会员，或从表格中复制的单元格。"],
  safe: [
    "A list adds and updates members. It removes nobody, and a blank cell changes nothing.",
    "导入名单只会添加和更新会员，不会删除任何人；空白单元格不改动原有内容。",
  ],
  summary: [
    "{added} to add, {updated} to change, {unchanged} unchanged",
    "将添加 {added} 人，修改 {updated} 人，{unchanged} 人不变",
  ],
  contacts: [
    "{count} {count|row has|rows have} contact details. Only administrators see those.",
    "{count} 行含有联系方式，仅管理员可见。",
  ],
  erased: [
    "The contact details in {count} {count|row|rows} are left out, as they were erased. Take them out of your file too.",
    "{count} 行的联系方式此前已被清除，不会导入。请也从你的文件中删除。",
  ],
  otherNames: ["A member’s number with another name: {count}", "会员号已属于另一姓名：{count} 行"],
  rename: ["They are the same people: rename them", "是同一人：更改其姓名"],
  renameHint: ["Otherwise these rows are passed over.", "否则将跳过这些行。"],
  additions: ["To add: {count}", "将添加：{count} 人"],
  updates: ["To change: {count}", "将修改：{count} 人"],
  first: ["The first {count} are shown.", "仅显示前 {count} 条。"],
  row: ["Row", "行"],
  use: ["Load these members", "导入这些会员"],
});

const PATIENCE = { timeoutMs: 130_000 };

export function MemberImport({ onDone }: { onDone: (loaded: LoadMembersResponse) => void }) {
  const { federation_id } = useAccount();
  const [preview, setPreview] = useState<LoadMembersResponse>();
  const [rename, setRename] = useState(false);
  const list = useListSource({ federation_id, kind: "members" }, { file: t("fileHint"), paste: t("pasteHint") });
  const load = (options: { preview?: boolean; rename?: boolean }) =>
    call(loadMembers, { federation_id, ...list.source, ...options }, PATIENCE).catch(list.rethrow);
  if (!preview) {
    const read = async () => {
      setRename(false);
      setPreview(await load({ preview: true }));
    };
    return (
      <Form onSubmit={read} {...list.form}>
        {list.fields}
        <small>{t("safe")}</small>
      </Form>
    );
  }
  const { added, unchanged, other_name, with_contact, erased_contact } = preview;
  const updated = preview.updated + (rename ? other_name : 0);
  return (
    <Form
      key="preview"
      onSubmit={() => load({ rename }).then(onDone)}
      submitLabel={t("use")}
      disabled={!added && !updated}
      actions={list.waysBack(() => setPreview(undefined))}
    >
      <h2>{t("summary", { added, updated, unchanged })}</h2>
      {preview.layout && <Layout layout={preview.layout} kind="members" />}
      {with_contact > 0 && <p>{t("contacts", { count: with_contact })}</p>}
      {erased_contact > 0 && <Notice tone="warning">{t("erased", { count: erased_contact })}</Notice>}
      <Warnings warnings={preview.warnings} />
      <Changes title="otherNames" count={other_name} changes={preview.other_names} />
      {other_name > 0 && <CheckField label={t("rename")} hint={t("renameHint")} value={rename} onChange={setRename} />}
      <Changes title="updates" count={preview.updated} changes={preview.updates} />
      <Changes title="additions" count={added} changes={preview.additions} />
    </Form>
  );
}

type Change = LoadMembersResponse["updates"][number];

function Changes(props: { title: "otherNames" | "updates" | "additions"; count: number; changes: Change[] }) {
  const { count, changes } = props;
  if (!count) return null;
  const column = (title: string, part: (member: Member) => string): Column<Change> => ({
    title,
    cell: ({ before, after }) => {
      // A blank cell changes nothing.
      const [was, now] = [before && part(before), after && part(after)];
      const isChanged = before && now && now !== was;
      return <PlayerName name={isChanged ? `${was || "–"} → ${now}` : now || was || ""} wrap />;
    },
  });
  const columns: Column<Change>[] = [
    { title: t("row"), cell: (change) => change.row, numeric: true },
    column(memberTerm("number"), (member) => member.number),
    column(term("name"), (member) => member.name),
    column(memberTerm("club"), (member) => member.club),
    column(term("categories"), (member) => member.categories.join(", ")),
    ...(changes.some(({ after }) => after?.hidden)
      ? [column(memberTerm("hidden"), (member) => term(member.hidden ? "yes" : "no"))]
      : []),
  ];
  const title = t(props.title, { count });
  return (
    <div class="stack preview">
      <h3>{title}</h3>
      {changes.length > 0 && <DataTable label={title} rows={changes} columns={columns} />}
      {changes.length > 0 && changes.length < count && <small>{t("first", { count: changes.length })}</small>}
    </div>
  );
}
