import { useState } from "preact/hooks";
import { call, download, newId } from "../../api";
import type { File as FileMessage } from "../../api/generated/common";
import {
  importPaper,
  type PaperHand,
  type PaperSummary,
  type PreviewPaperResponse,
  previewPaper,
} from "../../api/generated/rulings";
import { downloadScoreSheet } from "../../api/generated/scoring";
import {
  ActionButton,
  Badge,
  Button,
  type Column,
  CountField,
  Form,
  Notice,
  ProblemNotice,
  Signed,
  useAction,
  words,
} from "../../ui";
import { useColumnPicker } from "../parts/ColumnPicker";
import { AskButton, ReasonField, SheetField } from "../parts/forms";
import { Warnings } from "../parts/ListSource";
import { LongTable } from "../parts/LongTable";
import { usePlaysToo } from "../parts/playing";
import { range, type SessionProps } from "../parts/sessions";
import { rethrowRemark } from "../wording/remarks";
import { term } from "../wording/terms";
import { Effect } from "./Effect";
import { type PlayedOnAnswer, PlayedOnQuestion } from "./PlayedOn";

const t = words({
  how: [
    "Type the paper into the session’s score sheet, keeping the rows of the tables that played on paper. A result that a table has recorded stands; where the paper differs, you get a flag.",
    "把纸上的成绩填入本场的记分表，只保留用纸笔记录的牌桌。牌桌已录入的结果不会被覆盖；与纸质成绩不符时会提示你。",
  ],
  template: ["Download the score sheet to fill in", "下载记分表以便填写"],
  file: ["Score sheet", "记分表"],
  onlyTable: ["Table, if the sheet does not say", "桌号（表中没有桌号时填写）"],
  read: ["Read the sheet", "读取记分表"],
  import: ["Import these results", "导入这些成绩"],
  back: ["Choose another sheet", "另选文件"],
  counts: [
    "{new} new, {agrees} the same as recorded, {differs} different, {recorded} to be compared.",
    "新成绩 {new} 手，与记录一致 {agrees} 手，不一致 {differs} 手，待比对 {recorded} 手。",
  ],
  exits: [
    "Out on the sheet, and out of the event once it is imported: {names}.",
    "以下选手在表中已出局，导入后将退出赛事：{names}。",
  ],
  hidden: [
    "This sheet completes deals that other tables have recorded. Their effect is not shown, as they are not released yet.",
    "这张表将补全其他牌桌已录入的牌局。这些牌局尚未公开，因此未显示其影响。",
  ],
  look: ["Show the whole effect", "查看全部影响"],
  looking: [
    "You will see standings that nobody else can see yet. That goes into the audit trail, with your reason.",
    "你将看到其他人还看不到的成绩。此次查看及理由会记入审计记录。",
  ],
  lookOnRecord: ["Look, on the record", "查看并记录"],
  imported: ["The sheet is imported", "记分表已导入"],
});
const verdicts = words({
  differs: ["Differs", "不一致"],
  new: ["New", "新成绩"],
  recorded: ["Compared on import", "导入时比对"],
  agrees: ["Agrees", "一致"],
});

// In the order in which they are listed.
const TONES = { differs: "danger", new: "good", recorded: "info", agrees: "neutral", unspecified: "neutral" } as const;

function counts({ hands }: PaperSummary): string {
  const of = (verdict: string) => hands.filter((hand) => hand.verdict === verdict).length;
  return t("counts", { new: of("new"), agrees: of("agrees"), differs: of("differs"), recorded: of("recorded") });
}

interface Choices {
  answer: PlayedOnAnswer;
  look_reason: string;
}

export function PaperImport({ event, session, reload }: SessionProps) {
  const at = { event_id: event.event_id, session: session.session };
  const [sheet, setSheet] = useState<FileMessage>();
  const [only_table, setTable] = useState(0);
  const [reason, setReason] = useState("");
  const playsToo = usePlaysToo();
  const [preview, setPreview] = useState<PreviewPaperResponse & Choices & { id: string }>();
  const [imported, setImported] = useState<PaperSummary>();
  const picker = useColumnPicker({
    event_id: event.event_id,
    kind: "scores",
    source: sheet,
    deals: session.rules?.deals,
  });
  const source = { sheet, only_table, ...picker.chosen };
  const startAgain = (done?: PaperSummary) => {
    setImported(done);
    setPreview(undefined);
    setSheet(undefined);
    reload();
  };
  const request = ({ answer }: Choices) => ({ ...at, ...source, stop_at_three_stacks: answer === "stop" });
  // The choices are kept with the preview that they gave, so what is imported is what was shown.
  const show = async (choices: Choices) => {
    const shown = await call(previewPaper, { ...request(choices), look_reason: choices.look_reason }).catch(
      picker.rethrow,
    );
    setPreview({ ...shown, answer: choices.answer, look_reason: choices.look_reason, id: newId() });
  };
  const showAgain = useAction(show);
  if (preview?.summary) {
    const apply = async () =>
      startAgain(
        (await call(importPaper, { ...request(preview), id: preview.id, reason }).catch(rethrowRemark)).summary,
      );
    const isAsked = preview.played_on.length > 0;
    const look = !playsToo && (
      <AskButton
        label={t("look")}
        explanation={t("looking")}
        submitLabel={t("lookOnRecord")}
        onSubmit={(look_reason) => show({ ...preview, look_reason })}
      />
    );
    return (
      <div class="stack">
        <Summary summary={preview.summary} seats={session.rules?.seats ?? 0} />
        {preview.leaving.length > 0 && (
          <Notice tone="warning">{t("exits", { names: preview.leaving.map(({ name }) => name).join(", ") })}</Notice>
        )}
        {isAsked && (
          <PlayedOnQuestion
            players={preview.played_on}
            answer={preview.answer}
            onAnswer={(answer) => showAgain.run({ ...preview, answer })}
          />
        )}
        <ProblemNotice error={showAgain.error} />
        {preview.effect && (
          <Effect
            effect={preview.effect}
            whyPartial={preview.look_shows_more ? <Notice actions={look}>{t("hidden")}</Notice> : undefined}
          />
        )}
        <Form
          key="preview"
          disabled={showAgain.busy || (isAsked && preview.answer === "unanswered")}
          onSubmit={apply}
          submitLabel={t("import")}
          actions={<Button onClick={startAgain}>{t("back")}</Button>}
        >
          <ReasonField value={reason} onChange={setReason} />
        </Form>
      </div>
    );
  }
  const read = () => show({ answer: "unanswered", look_reason: "" });
  const template = (
    <ActionButton onClick={() => download(downloadScoreSheet, { ...at, format: "xlsx" })}>{t("template")}</ActionButton>
  );
  return (
    <Form onSubmit={read} submitLabel={t("read")} disabled={!sheet} actions={template}>
      {imported && (
        <Notice tone="good" title={t("imported")}>
          {counts(imported)}
        </Notice>
      )}
      <p>{t("how")}</p>
      <div class="thirds">
        <SheetField label={t("file")} onChange={setSheet} />
        <CountField label={t("onlyTable")} most={session.tables} value={only_table} onChange={setTable} />
      </div>
      {picker.view}
    </Form>
  );
}

function Summary({ summary, seats }: { summary: PaperSummary; seats: number }) {
  const result = (hand: PaperHand, seat: number) => {
    if (hand.averaged_seats.includes(seat)) return term("average");
    return hand.seats.includes(seat) && <Signed value={hand.chips[seat - 1] ?? 0} />;
  };
  const columns: Column<PaperHand>[] = [
    { title: term("table"), cell: (row) => row.table },
    { title: term("deal"), cell: (row) => row.deal },
    { title: term("status"), cell: (row) => <Badge tone={TONES[row.verdict]}>{verdicts.find(row.verdict)}</Badge> },
    ...range(1, seats).map((seat) => ({
      title: term("seatN", { seat }),
      cell: (row: PaperHand) => result(row, seat),
      numeric: true,
    })),
  ];
  const order = Object.keys(TONES);
  const hands = [...summary.hands].sort((one, other) => order.indexOf(one.verdict) - order.indexOf(other.verdict));
  return (
    <>
      <h3>{counts(summary)}</h3>
      <Warnings warnings={summary.warnings} />
      <div class="stack preview">
        <LongTable label={t("file")} rows={hands} columns={columns} />
      </div>
    </>
  );
}
