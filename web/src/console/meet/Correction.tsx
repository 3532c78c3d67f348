import { useState } from "preact/hooks";
import { call } from "../../api";
import type { Report } from "../../api/generated/contest_reports";
import { correctReport, type ListedReport } from "../../api/generated/contests";
import type { Live } from "../../meet/contestLink";
import { joined } from "../../meet/wording";
import { Form, Notice, words } from "../../ui";
import { ReasonField, useRequestId } from "../parts/forms";
import { isEditable, ReportFields } from "./ReportFields";
import { reportText } from "./reportText";

const t = words({
  correct: ["Make the correction", "确认更正"],
  strike: ["Strike it out", "确认删除"],
  restore: ["Restore it", "确认恢复"],
  voids: [
    "{count} later {count|entry|entries} would no longer fit, and must be entered again",
    "之后的 {count} 条记录将因此作废，需要重新录入",
  ],
  goAhead: ["Go ahead, and void {count|it|them}", "继续，并作废这些记录"],
});

const MOST_LISTED = 12;

export type Remedy = "correct" | "strike" | "restore";

/** Nothing changes until the director has seen which later entries the correction makes void. */
export function Correction(props: Live & { report: Report; revision: number; how: Remedy; close: () => void }) {
  const { view, link, revision, how } = props;
  const strikes = how === "strike";
  const request_id = useRequestId();
  const [report, setReport] = useState(props.report);
  const [reason, setReason] = useState("");
  const [voided, setVoided] = useState<ListedReport[]>([]);
  const count = voided.length;
  const submit = async () => {
    const answer = await call(correctReport, {
      event_id: link.eventId,
      request_id,
      report: strikes ? { id: report.id } : report,
      reason,
      revision,
      void_ids: voided.map((one) => one.report?.id ?? ""),
    });
    if (answer.applied) props.close();
    else setVoided(answer.voided);
  };
  const change = (edited: Report) => {
    setReport(edited);
    setVoided([]);
  };
  return (
    <Form
      submitLabel={count ? t("goAhead", { count }) : t(how)}
      submitKind={count || strikes ? "danger" : "primary"}
      onSubmit={submit}
    >
      <p class="prose-cell">{joined(...reportText(view, props.report))}</p>
      {!strikes && isEditable(report) && <ReportFields view={view} report={report} onChange={change} />}
      <ReasonField value={reason} onChange={setReason} />
      {count > 0 && (
        <Notice tone="warning" title={t("voids", { count })}>
          {voided.slice(0, MOST_LISTED).map((one, at) => (
            <p key={at}>{one.report && joined(...reportText(view, one.report))}</p>
          ))}
          {count > MOST_LISTED && <p>…</p>}
        </Notice>
      )}
    </Form>
  );
}
