import { Button, Notice, words } from "../../../ui";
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

export function ConfirmOrDispute({ desk, deal, isAlone }: { desk: Desk; deal: number; isAlone?: boolean }) {
  return (
    <>
      <KeyButton kind="primary" size="large" shortcut="Enter" onClick={() => desk.confirm(isAlone)}>
        {t("confirm")}
      </KeyButton>
      <Button onClick={() => desk.disputing.set(deal)}>{t("dispute")}</Button>
    </>
  );
}
