import { useEffect, useState } from "preact/hooks";
import { call } from "../../api";
import { type ListedReport, listReports } from "../../api/generated/contests";
import type { Live } from "../../meet/contestLink";
import {
  Badge,
  Button,
  DataTable,
  Dialog,
  dateAndTime,
  Loaded,
  Notice,
  Panel,
  PlayerName,
  TextField,
  useLoad,
  words,
} from "../../ui";
import type { EventProps } from "../event/tabs";
import { Heading } from "../parts/Frame";
import { Pager } from "../parts/LongTable";
import { nameOf, term } from "../wording/terms";
import { Followed } from "./ContestFrame";
import { Correction, type Remedy } from "./Correction";
import { isEditable } from "./ReportFields";
import { reportText } from "./reportText";

const t = words({
  title: ["Corrections", "更正"],
  entered: ["Everything entered, latest first", "全部记录（最新在前）"],
  finished: ["To correct a result, reopen the event first.", "如需更正成绩，请先重开比赛。"],
  stacks: [
    "A hand that later hands were built on is best put right with a chip count, on the Play page.",
    "如果之后已经打了别的牌，最好在“比赛”页用清点筹码来更正。",
  ],
  find: ["Find a game by its ID", "按对局编号查找"],
  none: ["Nothing has been entered.", "没有记录。"],
  what: ["What", "事项"],
  who: ["Entered", "录入"],
  correct: ["Correct", "更正"],
  strike: ["Strike out", "删除"],
  restore: ["Restore", "恢复"],
  corrected: ["Corrected", "已更正"],
  struck: ["Struck out", "已删除"],
  void: ["Void", "已作废"],
});

const PAGE = 50;

export function ReportsPage({ event }: EventProps) {
  return (
    <>
      <Heading title={t("title")} />
      {event.status === "finished" && <Notice>{t("finished")}</Notice>}
      <Followed event={event}>{(live) => <Reports {...live} />}</Followed>
    </>
  );
}

const stands = ({ status }: ListedReport) => status === "standing" || status === "corrected";

function remediesFor(row: ListedReport): Remedy[] {
  if (!stands(row)) return ["restore"];
  return row.report && isEditable(row.report) ? ["strike", "correct"] : ["strike"];
}

function Reports({ view, link }: Live) {
  const event_id = link.eventId;
  const [{ report_id, offset }, show] = useState({ report_id: "", offset: 0 });
  const [chosen, choose] = useState<{ row: ListedReport; how: Remedy }>();
  const request = { event_id, report_id: report_id.trim(), offset, limit: PAGE };
  const load = useLoad(() => call(listReports, request), [request]);
  useEffect(load.reload, [view.version]);
  const what = (row: ListedReport) => {
    const [about, says] = row.report ? reportText(view, row.report) : [];
    return (
      <div class="prose-cell">
        <small class="line">{about}</small>
        {stands(row) ? says : <s>{says}</s>}{" "}
        {row.status !== "standing" && <Badge tone="warning">{t.find(row.status)}</Badge>}
        {row.reason && <small class="line">{row.reason}</small>}
      </div>
    );
  };
  const who = ({ stamp }: ListedReport) => (
    <>
      <PlayerName name={stamp?.actor_name || nameOf(stamp?.role ?? "")} />
      <small class="line nowrap">{stamp && dateAndTime(stamp.at_ms)}</small>
    </>
  );
  const actions = (row: ListedReport) =>
    view.setup?.phase === "live" && (
      <div class="row unbroken">
        {remediesFor(row).map((how) => (
          <Button key={how} size="small" onClick={() => choose({ row, how })}>
            {t(how)}
          </Button>
        ))}
      </div>
    );
  const columns = [
    { title: t("what"), cell: what },
    { title: t("who"), cell: who },
    { title: term("actions"), cell: actions },
  ];
  return (
    <Panel title={t("entered")}>
      {view.freeze_out && <p>{t("stacks")}</p>}
      {view.qualifier && (
        <div class="short-field">
          <TextField
            type="search"
            label={t("find")}
            maxLength={100}
            value={report_id}
            onChange={(id) => show({ report_id: id, offset: 0 })}
          />
        </div>
      )}
      <Loaded load={load}>
        {({ reports, total }) => (
          <>
            <DataTable
              label={t("entered")}
              rows={reports}
              rowKey={(row) => row.report?.id ?? ""}
              columns={columns}
              empty={t("none")}
            />
            <Pager offset={offset} size={PAGE} total={total} onChange={(next) => show({ report_id, offset: next })} />
          </>
        )}
      </Loaded>
      {chosen?.row.report && (
        <Dialog title={t(chosen.how)} onClose={() => choose(undefined)}>
          <Correction
            {...{ view, link }}
            report={chosen.row.report}
            revision={chosen.row.revision}
            how={chosen.how}
            close={() => choose(undefined)}
          />
        </Dialog>
      )}
    </Panel>
  );
}
