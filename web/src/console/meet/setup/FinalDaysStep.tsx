import { call, Refusal } from "../../../api";
import type { FinalDay } from "../../../api/generated/contest_settings";
import { type Meet, setContestSettings } from "../../../api/generated/meets";
import { contestTitle } from "../../../meet/wording";
import { Loaded, Panel } from "../../../ui";
import { useDraft } from "../../setup/draft";
import { StepForm, type StepProps } from "../../setup/StepForm";
import { useMeet } from "../ContestFrame";
import { DayFields } from "./fields";

/** Every final's day on one page, as the meet's timetable follows from them (M5). */
export function FinalDaysStep(props: StepProps) {
  const load = useMeet(props.event);
  return <Loaded load={load}>{(meet) => meet && <FinalDays {...props} meet={meet} reload={load.reload} />}</Loaded>;
}

function FinalDays({ meet, ...props }: StepProps & { meet: Meet }) {
  const finals = meet.contests.flatMap(({ event, settings }) =>
    event && settings?.day && !settings.qualifier ? [[event.event_id, settings] as const] : [],
  );
  const draft = useDraft(meet, Object.fromEntries(finals));
  const save = async (reason: string) => {
    for (const [event_id, settings] of Object.entries(draft.value)) {
      const based_on = draft.basis[event_id];
      if (settings === based_on) continue;
      await call(setContestSettings, { event_id, settings, based_on, reason }).catch((error) => {
        if (error instanceof Refusal) error.details.field &&= error.details.field.replace("contest", event_id);
        throw error;
      });
    }
  };
  return (
    <StepForm {...props} draft={draft} save={save}>
      {Object.entries(draft.value).map(([event_id, settings]) => (
        <Panel key={event_id} title={contestTitle(settings)}>
          <DayFields {...draft.field<FinalDay>(`${event_id}.day`)} />
        </Panel>
      ))}
    </StepForm>
  );
}
