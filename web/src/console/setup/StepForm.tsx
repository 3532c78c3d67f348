import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call, Refusal, type Sparse } from "../../api";
import { type UpdateEventRequest, updateEvent } from "../../api/generated/events";
import { Button, Form, language, Notice, ProblemNotice, useAction, words } from "../../ui";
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

const CHINESE_PROBLEMS: [RegExp, string][] = [
  [/^must be from (\S+) to (\S+), not (\S+)$/, "须在 $1 至 $2 之间，而不是 $3"],
  [/^must list 3, 5, 7 or 9 matches$/, "须列出 3、5、7 或 9 轮对局"],
  [/^must add up to (\d+) at most$/, "合计不能超过 $1"],
  [/^must be smaller than the quarter-final.*/, "半决赛人数须少于四分之一决赛、多于决赛"],
  [/^must be even.*/, "须为偶数，因为同分得一半"],
  [/^must be 0 for no final.*/, "须为 0，或不少于 2"],
  [/^must be the same number from each group$/, "每个小组晋级的队数须相同"],
  [/^must go from the largest.*/, "须从高到低排列"],
  [/^must be .*multiple.*/, "须为最小筹码的整数倍"],
];

export interface StepProps extends EventProps {
  /** Goes to the next step. */
  onward: () => void;
}

/** The server names a setting as the API does; the form's own label says more. */
function byLabel(error: unknown): unknown {
  if (!(error instanceof Refusal) || error.code !== "bad_setting") return error;
  const { setting = "", problem = "" } = error.details;
  const found = STRUCTURE.flatMap((group) => group.settings).filter(({ path }) => `.${path}`.endsWith(`.${setting}`));
  const [pattern = /^$/, chinese = ""] = CHINESE_PROBLEMS.find(([english]) => english.test(problem)) ?? [];
  return worded(() =>
    t("badSetting", {
      setting: (found.length === 1 && settingLabel(found[0]?.path ?? "")) || setting.replace(/[._]/g, " "),
      problem: language.value === "zh" ? problem.replace(pattern, chinese) : problem,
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
