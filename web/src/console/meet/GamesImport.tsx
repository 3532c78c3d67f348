import { useState } from "preact/hooks";
import { call } from "../../api";
import type { File as FileMessage } from "../../api/generated/common";
import { type ImportGamesRequest, type ImportGamesResponse, importGames } from "../../api/generated/contests";
import { audience, CheckField, Form, Loaded, Notice, Panel, PlayerName, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { useColumnPicker } from "../parts/ColumnPicker";
import { ReasonField, SheetField, useFields } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { remarkText } from "../wording/remarks";

const t = words({
  title: ["Load a file of games", "导入对局文件"],
  file: ["File of games", "对局文件"],
  hint: [
    "CSV or Excel, a row for each player of each game: game, ended, id, points, and if you like started, name and team. Times with no zone are in {zone}.",
    "CSV 或 Excel，每局每位选手一行：对局编号、结束时间、账号、积分，可另加开始时间、姓名、队伍。未注明时区的时间按 {zone} 计。",
  ],
  preview: ["Preview: nothing has been loaded yet", "预览：尚未导入"],
  done: ["The file has been loaded", "文件已导入"],
  receipt: [
    "Counted: {counted}. Outside the dates or windows: {outside}. Repeats, ignored: {repeats}. Refused: {refused}.",
    "计入 {counted} 局；不在日期或时段内 {outside} 局；重复并已忽略 {repeats} 局；无效 {refused} 局。",
  ],
  remarks: ["Games to check", "需要核对的对局"],
  game: ["Game", "对局编号"],
  remark: ["Remark", "说明"],
  replace: [
    "Replace {count} {count|game|games} that came before with another time or result",
    "替换 {count} 局时间或结果与之前不同的对局",
  ],
  restore: ["Restore {count} {count|game|games} that {count|was|were} struck out", "恢复 {count} 局已删除的对局"],
  loadAgain: ["Load {count} {count|game|games}", "导入 {count} 局对局"],
  reloaded: ["Replaced or restored: {count}.", "其中替换或恢复 {count} 局。"],
  load: ["Load {count} new {count|game|games}", "导入 {count} 局新对局"],
});

const MOST_WARNINGS = 10;

type Reload = Pick<ImportGamesRequest, "replace" | "restore" | "reason">;

export function GamesImport({ event: { event_id, details }, reload }: EventProps) {
  const [{ file, chosen }, choose] = useState<{ file?: FileMessage; chosen: number }>({ chosen: 0 });
  const [done, setDone] = useState<ImportGamesResponse>();
  const picker = useColumnPicker({ event_id, kind: "games", source: file });
  const send = (preview: boolean, again?: Reload) =>
    call(importGames, { event_id, file, preview, ...again, ...picker.chosen }).catch(picker.rethrow);
  const previewed = useLoad(async () => file && send(true), [chosen, picker.chosen]);
  const change = (picked?: FileMessage) => {
    setDone(undefined);
    choose((old) => ({ file: picked, chosen: old.chosen + 1 }));
  };
  const previewForm = (answer?: ImportGamesResponse) =>
    answer && (
      <PreviewForm key={chosen} answer={answer} onSubmit={(again) => send(false, again).then(setDone).then(reload)} />
    );
  return (
    <Panel title={t("title")}>
      <SheetField label={t("file")} hint={t("hint", { zone: details?.time_zone || "UTC" })} onChange={change} />
      <small>{audience("ladder")}</small>
      {!done && picker.view}
      {done ? <Receipt answer={done} /> : file && <Loaded load={previewed}>{previewForm}</Loaded>}
    </Panel>
  );
}

function PreviewForm({
  answer,
  onSubmit,
}: {
  answer: ImportGamesResponse;
  onSubmit: (again: Reload) => Promise<void>;
}) {
  const [again, field] = useFields<Reload>({ replace: false, restore: false, reason: "" });
  const { counted = 0, outside = 0, differing = 0, struck = 0 } = answer.receipt ?? {};
  const reloaded = (again.replace ? differing : 0) + (again.restore ? struck : 0);
  const count = counted + outside + reloaded;
  return (
    <Form
      submitLabel={t(reloaded ? "loadAgain" : "load", { count })}
      disabled={!count}
      onSubmit={() => onSubmit(again)}
    >
      <Receipt answer={answer} isPreview />
      {differing > 0 && <CheckField label={t("replace", { count: differing })} {...field("replace")} />}
      {struck > 0 && <CheckField label={t("restore", { count: struck })} {...field("restore")} />}
      {reloaded > 0 && <ReasonField {...field("reason")} />}
    </Form>
  );
}

function Receipt({ answer: { receipt, warnings }, isPreview }: { answer: ImportGamesResponse; isPreview?: boolean }) {
  if (!receipt) return null;
  const { remarks, ...counts } = receipt;
  return (
    <>
      <Notice tone={isPreview ? "info" : "good"} title={t(isPreview ? "preview" : "done")}>
        {t("receipt", counts)} {counts.reloaded > 0 && t("reloaded", { count: counts.reloaded })}
      </Notice>
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.slice(0, MOST_WARNINGS).map((warning, at) => (
            <p key={at}>{remarkText(warning)}</p>
          ))}
          {warnings.length > MOST_WARNINGS && <p>…</p>}
        </Notice>
      )}
      {remarks.length > 0 && (
        <LongTable
          label={t("remarks")}
          rows={remarks}
          columns={[
            { title: t("game"), cell: (row) => <PlayerName name={row.game_id} /> },
            {
              title: t("remark"),
              cell: ({ problem }) => <div class="prose-cell">{problem && remarkText(problem)}</div>,
            },
          ]}
        />
      )}
    </>
  );
}
