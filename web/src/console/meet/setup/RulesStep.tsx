import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call, Refusal } from "../../../api";
import type { ContestSettings } from "../../../api/generated/contest_settings";
import { setContestSettings } from "../../../api/generated/meets";
import { Rules, ruleName } from "../../../meet/Rules";
import { joined } from "../../../meet/wording";
import { Form, Notice, Panel, phraseText, words } from "../../../ui";
import { ReasonField } from "../../parts/forms";
import type { StepProps } from "../../setup/StepForm";
import { worded } from "../../wording/remarks";
import { term } from "../../wording/terms";
import { DouDizhuFields, FreezeOutFields, KnockoutFields } from "./FinalFields";
import { binder, DayFields } from "./fields";
import { QualifierFields } from "./QualifierFields";

const t = words({
  day: ["The day", "比赛日"],
  fixed: ["Fixed at the start", "开赛时已确定"],
  onward: ["Save and continue", "保存并继续"],
  saved: ["Saved.", "已保存。"],
  badSetting: ["“{setting}” {problem}.", "“{setting}”不符合要求：{problem}。"],
});

/** The server names a setting as the API does; the form's own label says more. */
function byLabel(error: unknown): unknown {
  if (!(error instanceof Refusal) || error.code !== "bad_setting") return error;
  const { setting = "", problem = "" } = error.details;
  const label = () => setting.split(/\W/).map((part) => ruleName.find(part) ?? (/^\d+$/.test(part) && part));
  return worded(() => t("badSetting", { setting: joined(...label()) || setting, problem: phraseText(problem) }));
}

interface SaveFormProps extends StepProps {
  /** What is being edited. */
  draft: unknown;
  save: (reason: string) => Promise<unknown>;
  children: ComponentChildren;
}

/** Before play it leads on to the next step; afterwards a change is made by itself, with a reason. */
export function SaveForm({ event, reload, onward, draft, save, children }: SaveFormProps) {
  const [reason, setReason] = useState("");
  const [saved, setSaved] = useState("");
  const isPreparing = event.status === "preparing";
  const submit = async () => {
    await save(reason).catch((error) => Promise.reject(byLabel(error)));
    setSaved(JSON.stringify(draft));
    reload();
    if (isPreparing) onward();
  };
  return (
    <Form onSubmit={submit} submitLabel={isPreparing ? t("onward") : term("save")}>
      {children}
      {!isPreparing && <ReasonField value={reason} onChange={setReason} optional />}
      {saved === JSON.stringify(draft) && <Notice tone="good">{t("saved")}</Notice>}
    </Form>
  );
}

export function RulesStep(props: StepProps) {
  const { event_id, contest, status } = props.event;
  const [settings, onChange] = useState(contest as ContestSettings);
  const { qualifier, freeze_out, dou_dizhu, knockout, day } = settings;
  const bind = binder({ value: settings, onChange });
  const isFixed = !qualifier && status !== "preparing";
  return (
    <SaveForm {...props} draft={settings} save={(reason) => call(setContestSettings, { event_id, settings, reason })}>
      {qualifier && <QualifierFields {...bind("qualifier")} value={qualifier} />}
      {day && !qualifier && (
        <Panel title={t("day")}>
          <DayFields {...bind("day")} value={day} />
        </Panel>
      )}
      {isFixed ? (
        <Panel title={t("fixed")}>
          <Rules settings={{ ...settings, day: undefined }} />
        </Panel>
      ) : (
        <>
          {freeze_out && <FreezeOutFields {...bind("freeze_out")} value={freeze_out} />}
          {dou_dizhu && <DouDizhuFields {...bind("dou_dizhu")} value={dou_dizhu} />}
          {knockout && <KnockoutFields {...bind("knockout")} value={knockout} />}
        </>
      )}
    </SaveForm>
  );
}
