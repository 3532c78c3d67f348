import { useState } from "preact/hooks";
import { call } from "../../../api";
import type { FinalDay } from "../../../api/generated/contest_settings";
import { type Meet, setContestSettings } from "../../../api/generated/meets";
import { contestTitle } from "../../../meet/wording";
import { Loaded, Panel } from "../../../ui";
import type { StepProps } from "../../setup/StepForm";
import { useMeet } from "../ContestFrame";
import { DayFields } from "./fields";
import { SaveForm } from "./RulesStep";

/** Every final's day on one page, as the meet's timetable follows from them (M5). */
export function FinalDaysStep(props: StepProps) {
  return <Loaded load={useMeet(props.event)}>{(meet) => meet && <FinalDays {...props} meet={meet} />}</Loaded>;
}

function FinalDays({ meet, ...props }: StepProps & { meet: Meet }) {
  const [changed, setChanged] = useState<Record<string, FinalDay>>({});
  const finals = meet.contests.flatMap(({ event, settings }) =>
    event && settings?.day && !settings.qualifier ? [{ event_id: event.event_id, settings, day: settings.day }] : [],
  );
  const save = async (reason: string) => {
    for (const { event_id, settings } of finals) {
      const day = changed[event_id];
      if (day) await call(setContestSettings, { event_id, settings: { ...settings, day }, reason });
    }
  };
  return (
    <SaveForm {...props} draft={changed} save={save}>
      {finals.map(({ event_id, settings, day }) => (
        <Panel key={event_id} title={contestTitle(settings)}>
          <DayFields
            value={changed[event_id] ?? day}
            onChange={(edited) => setChanged({ ...changed, [event_id]: edited })}
          />
        </Panel>
      ))}
    </SaveForm>
  );
}
