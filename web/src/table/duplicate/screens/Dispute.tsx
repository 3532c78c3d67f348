import { useState } from "preact/hooks";
import { audience, Dialog, Form, TextField, useObservable, words } from "../../../ui";
import type { Desk } from "../desk";

const t = words({
  dispute: ["Dispute", "有异议"],
  title: ["Dispute the result of deal {deal}", "对第 {deal} 副的结果提出异议"],
  rule: [
    "The director is called. Play goes on, and this result counts until it is ruled on.",
    "将呼叫裁判长。比赛继续，裁决之前此结果暂时有效。",
  ],
  whatIsWrong: ["What is wrong (optional)", "问题说明（可选）"],
});

/** It stands apart from the hand's screens, so that it stays while the table goes on behind it. */
export function DisputeDialog({ desk }: { desk: Desk }) {
  const deal = useObservable(desk.disputing);
  return deal ? <DisputeForm key={deal} desk={desk} deal={deal} /> : null;
}

function DisputeForm({ desk, deal }: { desk: Desk; deal: number }) {
  const [objection, setObjection] = useState("");
  const close = () => desk.disputing.set(0);
  const submit = () => {
    desk.dispute(deal, objection);
    close();
  };
  return (
    <Dialog title={t("title", { deal })} onClose={close}>
      <Form submitLabel={t("dispute")} submitKind="danger" onSubmit={submit}>
        <p>{t("rule")}</p>
        <TextField
          label={t("whatIsWrong")}
          hint={audience("director")}
          value={objection}
          onChange={setObjection}
          maxLength={500}
        />
      </Form>
    </Dialog>
  );
}
