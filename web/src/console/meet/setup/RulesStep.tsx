import type { ContestSettings } from "../../../api/generated/contest_settings";
import { setContestSettings } from "../../../api/generated/meets";
import { Rules } from "../../../meet/Rules";
import { Panel, words } from "../../../ui";
import { callWithConsent } from "../../parts/consent";
import { useDraft } from "../../setup/draft";
import { StepForm, type StepProps } from "../../setup/StepForm";
import { DouDizhuFields, FreezeOutFields, KnockoutFields } from "./FinalFields";
import { binder, DayFields } from "./fields";
import { QualifierFields } from "./QualifierFields";

const t = words({
  day: ["The day", "比赛日"],
  fixed: ["Fixed at the start", "开赛时已确定"],
});

export function RulesStep(props: StepProps) {
  const { event_id, contest, status, details } = props.event;
  const draft = useDraft(props.event, { contest });
  const { value: settings, onChange } = draft.field<ContestSettings>("contest");
  const save = (reason: string) =>
    callWithConsent(setContestSettings, { event_id, settings, based_on: draft.basis.contest, reason });
  const { qualifier, freeze_out, dou_dizhu, knockout, day } = settings;
  const bind = binder({ value: settings, onChange });
  const isFixed = !qualifier && status !== "preparing";
  return (
    <StepForm {...props} draft={draft} save={save}>
      {qualifier && (
        <QualifierFields
          key={draft.saves}
          {...bind("qualifier")}
          value={qualifier}
          discipline={settings.discipline}
          timeZone={details?.time_zone ?? ""}
        />
      )}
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
    </StepForm>
  );
}
