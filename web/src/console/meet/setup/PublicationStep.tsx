import { useState } from "preact/hooks";
import { call } from "../../../api";
import { type Publication, updateEvent } from "../../../api/generated/events";
import { getMeet } from "../../../api/generated/meets";
import { CheckField, NumberField, Panel, words } from "../../../ui";
import { useFields } from "../../parts/forms";
import { publicationLabel } from "../../setup/PublicationStep";
import type { StepProps } from "../../setup/StepForm";
import { SaveForm } from "./RulesStep";

const t = words({
  hide: ["Hide the results and medals", "隐藏成绩和奖牌"],
  clock: ["The tournament clock is never hidden or delayed.", "比赛计时不会被隐藏或延迟。"],
  everywhere: ["Do the same in every qualifier and final", "同时应用于所有预选赛和决赛"],
});

export function PublicationStep(props: StepProps) {
  const { event_id, format } = props.event;
  const [publication, field] = useFields(props.event.publication as Publication);
  const [everywhere, setEverywhere] = useState(format === "meet");
  const save = async (reason: string) => {
    const contests = everywhere ? ((await call(getMeet, { event_id })).meet?.contests ?? []) : [];
    for (const id of [...contests.map(({ event }) => event?.event_id), event_id]) {
      await call(updateEvent, { event_id: id, publication, reason });
    }
  };
  return (
    <SaveForm {...props} draft={[publication, everywhere]} save={save}>
      <Panel>
        <div>
          <CheckField label={publicationLabel("private") ?? ""} {...field("private")} />
          <CheckField label={t("hide")} hint={t("clock")} {...field("hide_scoreboard")} />
        </div>
        <div class="short-field">
          <NumberField label={publicationLabel("delay_minutes") ?? ""} min={0} max={1440} {...field("delay_minutes")} />
        </div>
        {format === "meet" && <CheckField label={t("everywhere")} value={everywhere} onChange={setEverywhere} />}
      </Panel>
    </SaveForm>
  );
}
