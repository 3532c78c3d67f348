import { useState } from "preact/hooks";
import { audience, Button, Dialog, Form, Notice, TextField, words } from "../../../ui";
import { KeyButton } from "../../play/keys";
import { ResultList } from "../../play/ResultList";
import type { Names } from "../../play/wording";
import type { Desk } from "../desk";
import type { Replayed } from "../replay";

const t = words({
  result: ["Result", "结果"],
  resultOf: ["Result of deal {deal}", "第 {deal} 副结果"],
  confirm: ["Confirm", "确认"],
  dispute: ["Dispute", "有异议"],
  disputeTitle: ["Dispute the result", "对结果提出异议"],
  disputeRule: [
    "The director is called. Play goes on, and this result counts until it is ruled on.",
    "将呼叫裁判长。比赛继续，裁决之前此结果暂时有效。",
  ],
  whatIsWrong: ["What is wrong (optional)", "问题说明（可选）"],
  disputed: ["Disputed: the director will rule on it.", "有异议，等待裁判长裁决。"],
  fouled: ["The deal was fouled. Everyone here gets the average.", "本副作废，本桌选手均记平均分。"],
  skipped: [
    "The director skipped this deal. Everyone here gets the average.",
    "裁判长跳过了本副，本桌选手均记平均分。",
  ],
  ruled: ["As ruled by the director.", "以裁判长的裁决为准。"],
});

interface ResultProps {
  replayed: Replayed;
  names: Names;
}

export function Result({ replayed: { deal, status, results = {}, averaged }, names }: ResultProps) {
  const remark = t.find(status);
  const isPlayed = status !== "fouled" && status !== "skipped";
  return (
    <>
      <h2>{status === "proposed" ? t("result") : t("resultOf", { deal })}</h2>
      {isPlayed && <ResultList {...{ names, results, averaged }} />}
      {remark && <Notice tone="warning">{remark}</Notice>}
    </>
  );
}

export function ConfirmOrDispute({ desk }: { desk: Desk }) {
  const [objection, setObjection] = useState<string>();
  return (
    <>
      <KeyButton kind="primary" size="large" shortcut="Enter" onClick={() => desk.enter({ kind: "confirm" })}>
        {t("confirm")}
      </KeyButton>
      <Button onClick={() => setObjection("")}>{t("dispute")}</Button>
      {objection !== undefined && (
        <Dialog title={t("disputeTitle")} onClose={() => setObjection(undefined)}>
          <Form
            submitLabel={t("dispute")}
            submitKind="danger"
            onSubmit={() => desk.enter({ kind: "dispute", text: objection })}
          >
            <p>{t("disputeRule")}</p>
            <TextField
              label={t("whatIsWrong")}
              hint={audience("director")}
              value={objection}
              onChange={setObjection}
              maxLength={500}
            />
          </Form>
        </Dialog>
      )}
    </>
  );
}
