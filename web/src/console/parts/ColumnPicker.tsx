// For a file whose headers are not understood: the director sees its first rows, and says what each column holds.
import { useState } from "preact/hooks";
import { call, Refusal } from "../../api";
import type { ColumnChoice, File as FileMessage } from "../../api/generated/common";
import { sampleMemberFile } from "../../api/generated/members";
import { type SampleSheetResponse, sampleSheet } from "../../api/generated/sheets";
import { Button, Loaded, PlayerName, SelectField, useLoad, words } from "../../ui";
import { rethrowRemark, worded } from "../wording/remarks";
import { range } from "./sessions";
import "./columnPicker.css";

const t = words({
  choose: ["Choose the columns", "手动选择各列"],
  how: ["Say what each column holds.", "请指明各列的内容。"],
  worksheet: ["Worksheet to read", "读取的工作表"],
  header: ["The header is in", "表头位于"],
  noHeader: ["No row: there is none", "没有表头"],
  row: ["Row {number}", "第 {number} 行"],
  rows: ["First rows", "开头几行"],
  column: ["Column {letter}", "{letter} 列"],
  deal: ["deal {deal}", "第 {deal} 副"],
  lacks: ["Choose a column for: {missing}.", "请为以下内容选择一列：{missing}。"],
});
const meanings = words({
  "": ["ignored", "未读取"],
  name: ["name", "姓名"],
  first_name: ["first name", "名"],
  last_name: ["last name", "姓"],
  team: ["team", "队伍"],
  id: ["ID", "编号"],
  categories: ["categories", "组别"],
  email: ["email", "电子邮箱"],
  phone: ["phone", "电话"],
  hidden: ["hidden", "隐藏"],
  member_number: ["member number", "会员号"],
  game: ["game", "对局编号"],
  started: ["started", "开始时间"],
  ended: ["ended", "结束时间"],
  points: ["points", "积分"],
  player: ["player", "选手"],
  table: ["table", "桌号"],
  seat: ["seat", "座位号"],
  group: ["group", "小组"],
  carry_over: ["carry-over", "结转点数"],
  adjustment: ["adjustment", "调整"],
  first_deal: ["first deal", "起始牌局"],
  out_after: ["out after", "出局"],
});

const OFFERED = {
  entries: ["name", "first_name", "last_name", "team", "id", "categories"],
  members: ["name", "first_name", "last_name", "team", "id", "categories", "email", "phone", "hidden"],
  games: ["game", "started", "ended", "id", "name", "team", "points"],
  scores: ["player", "table", "seat", "id", "team", "group", "carry_over", "adjustment", "first_deal", "out_after"],
};
const HEADER_TROUBLE = ["missing_column", "repeated_column", "not_names", "no_deals", "several_worksheets"];

const ofMembers = words({ team: ["club", "俱乐部"], id: ["member number", "会员号"] });

export const meaningName = (meaning: string, kind?: SheetOwner["kind"]) =>
  (kind === "members" ? ofMembers.find(meaning) : undefined) ?? meanings.find(meaning) ?? t("deal", { deal: meaning });

const letterOf = (index: number): string =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export type SheetOwner =
  { kind: "entries" | "games" | "scores"; event_id: string } | { kind: "members"; federation_id: string };

const sampleOf = (owner: SheetOwner, content: { text?: string; file?: FileMessage; worksheet?: string }) =>
  owner.kind === "members"
    ? call(sampleMemberFile, { federation_id: owner.federation_id, ...content }).then(({ sample }) => sample)
    : call(sampleSheet, { event_id: owner.event_id, kind: owner.kind, ...content });

interface Sheet {
  /** A file, or pasted text. */
  source: FileMessage | string | undefined;
  worksheet?: string;
  deals?: number;
}

/** Spread `chosen` into the request that reads the file, catch its refusal with `rethrow`, and draw `view`. */
export function useColumnPicker(sheet: Sheet & SheetOwner) {
  const { kind, source, deals = 0 } = sheet;
  const [state, setState] = useState<{ source: Sheet["source"]; worksheet?: string; columns?: ColumnChoice }>();
  // What was chosen for one file says nothing of the next.
  const picked = source && state?.source === source ? state : undefined;
  const content = typeof source === "string" ? { text: source } : { file: source };
  const sample = useLoad(
    async () => picked && sampleOf(sheet, { worksheet: picked.worksheet, ...content }).catch(rethrowRemark),
    [Boolean(picked), picked?.worksheet],
  );
  const columns = picked?.columns ?? sample.data?.guess;
  const open = () => setState(picked ?? { source, worksheet: sheet.worksheet });
  const rethrow = (error: unknown): never => {
    if (error instanceof Refusal && error.code === "column_not_chosen") {
      const missing = (error.details.missing ?? "").split(", ");
      throw worded(() => t("lacks", { missing: missing.map((one) => meaningName(one, kind)).join(", ") }));
    }
    if (error instanceof Refusal && HEADER_TROUBLE.includes(error.code)) open();
    return rethrowRemark(error);
  };
  const button = (then?: () => void) => (
    <Button
      onClick={() => {
        open();
        then?.();
      }}
    >
      {t("choose")}
    </Button>
  );
  const view = picked ? (
    <Loaded load={sample}>
      {(shown) =>
        shown &&
        columns && (
          <Picker
            kind={kind}
            sample={shown}
            offered={["", ...OFFERED[kind], ...range(1, deals).map(String)]}
            value={columns}
            onChange={(columns) => setState({ ...picked, columns })}
            onWorksheet={(worksheet) => setState({ source, worksheet })}
          />
        )
      }
    </Loaded>
  ) : (
    source && <div class="row">{button()}</div>
  );
  return { chosen: sample.data ? { columns, worksheet: sample.data.worksheet } : {}, rethrow, view, button };
}

interface PickerProps {
  kind: SheetOwner["kind"];
  sample: SampleSheetResponse;
  offered: string[];
  value: ColumnChoice;
  onChange: (value: ColumnChoice) => void;
  onWorksheet: (worksheet: string) => void;
}

function Picker({ kind, sample: { rows, worksheet, worksheets }, offered, value, onChange, onWorksheet }: PickerProps) {
  const letters = range(0, Math.max(...rows.map((row) => row.cells.length)) - 1).map(letterOf);
  // A meaning moves to its new column, since no two can share one.
  const assign = (letter: string, meaning: string) => {
    const others = Object.entries(value.meanings).filter(([other, held]) => other !== letter && held !== meaning);
    onChange({ ...value, meanings: Object.fromEntries(meaning ? [...others, [letter, meaning]] : others) });
  };
  const rowOptions = rows.map(({ number }) => [number, t("row", { number })] as const);
  const options = [...new Set([...offered, ...Object.values(value.meanings)])].map(
    (meaning) => [meaning, meaningName(meaning, kind)] as const,
  );
  return (
    <div class="stack column-picker">
      <p>{t("how")}</p>
      <div class="thirds">
        {worksheets.length > 1 && (
          <SelectField
            label={t("worksheet")}
            options={worksheets.map((name) => [name, name] as const)}
            value={worksheet}
            onChange={onWorksheet}
          />
        )}
        <SelectField
          label={t("header")}
          options={[[0, t("noHeader")], ...rowOptions]}
          value={value.header_row}
          onChange={(header_row) => onChange({ ...value, header_row })}
        />
      </div>
      <section class="table-scroll" aria-label={t("rows")}>
        <table class="table">
          <thead>
            <tr>
              <td />
              {letters.map((letter) => (
                <td key={letter}>
                  <SelectField
                    label={t("column", { letter })}
                    options={options}
                    value={value.meanings[letter] ?? ""}
                    onChange={(meaning) => assign(letter, meaning)}
                  />
                </td>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }) => (
              <tr key={number} class={number === value.header_row ? "is-header" : undefined}>
                <td class="muted">{number}</td>
                {letters.map((letter, at) => (
                  <td key={letter} class={number < value.header_row || !value.meanings[letter] ? "muted" : undefined}>
                    <PlayerName name={cells[at] ?? ""} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
