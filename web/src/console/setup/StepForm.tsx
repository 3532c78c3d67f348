import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call, Refusal, type Sparse } from "../../api";
import { type UpdateEventRequest, updateEvent } from "../../api/generated/events";
import { Button, Form, Notice, ProblemNotice, phraseText, useAction, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { ReasonField } from "../parts/forms";
import { worded } from "../wording/remarks";
import { term } from "../wording/terms";
import { STRUCTURE, settingLabel } from "./settings";

const t = words({
  onward: ["Save and continue", "保存并继续"],
  saved: ["Saved.", "已保存。"],
  badSetting: ["“{setting}” {problem}.", "“{setting}”不符合要求：{problem}。"],
});

export interface StepProps extends EventProps {
  /** Goes to the next step. */
  onward: () => void;
}

/** The server names a setting as the API does; the form's own label says more. */
function byLabel(error: unknown): unknown {
  if (!(error instanceof Refusal) || error.code !== "bad_setting") return error;
  const { setting = "", problem = "" } = error.details;
  const found = STRUCTURE.flatMap((group) => group.settings).filter(({ path }) => `.${path}`.endsWith(`.${setting}`));
  return worded(() =>
    t("badSetting", {
      setting: (found.length === 1 && settingLabel(found[0]?.path ?? "")) || setting.replace(/[._]/g, " "),
      problem: phraseText(problem),
    }),
  );
}

interface StepFormProps extends StepProps {
  changes: () => Sparse<UpdateEventRequest>;
  children: ComponentChildren;
}

/** Before play it leads on to the next step; afterwards a change is made by itself, with a reason. */
export function StepForm({ event, reload, onward, changes, children }: StepFormProps) {
  const [reason, setReason] = useState("");
  const [saved, setSaved] = useState("");
  const isPreparing = event.status === "preparing";
  const save = async () => {
    await call(updateEvent, { event_id: event.event_id, reason, ...changes() }).catch((error) =>
      Promise.reject(byLabel(error)),
    );
    setSaved(JSON.stringify(changes()));
    reload();
  };
  const saving = useAction(save);
  const stay = (
    <Button busy={saving.busy} onClick={() => document.querySelector("form")?.reportValidity() && saving.run()}>
      {term("save")}
    </Button>
  );
  return (
    <Form
      onSubmit={isPreparing ? () => save().then(onward) : save}
      submitLabel={isPreparing ? t("onward") : term("save")}
      actions={isPreparing && stay}
    >
      {children}
      {!isPreparing && <ReasonField value={reason} onChange={setReason} optional />}
      {saved === JSON.stringify(changes()) && <Notice tone="good">{t("saved")}</Notice>}
      <ProblemNotice error={saving.error} />
    </Form>
  );
}
