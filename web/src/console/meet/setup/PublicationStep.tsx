import { call } from "../../../api";
import { type Publication, updateEvent } from "../../../api/generated/events";
import { CheckField, NumberField, Panel, words } from "../../../ui";
import { useFields } from "../../parts/forms";
import { publicationLabel } from "../../setup/PublicationStep";
import type { StepProps } from "../../setup/StepForm";
import { SaveForm } from "./RulesStep";

const t = words({
  hide: ["Hide the results and medals", "隐藏成绩和奖牌"],
  clock: ["The tournament clock is never hidden or delayed.", "比赛计时不会被隐藏或延迟。"],
  everywhere: ["A change here applies to every qualifier and final too.", "此处的修改同时应用于所有预选赛和决赛。"],
});

export function PublicationStep(props: StepProps) {
  const { event_id, format } = props.event;
  const [publication, field] = useFields(props.event.publication as Publication);
  return (
    <SaveForm {...props} draft={publication} save={(reason) => call(updateEvent, { event_id, publication, reason })}>
      <Panel>
        {format === "meet" && <p>{t("everywhere")}</p>}
        <div>
          <CheckField label={publicationLabel("private") ?? ""} {...field("private")} />
          <CheckField label={t("hide")} hint={t("clock")} {...field("hide_scoreboard")} />
        </div>
        <div class="short-field">
          <NumberField label={publicationLabel("delay_minutes") ?? ""} min={0} max={1440} {...field("delay_minutes")} />
        </div>
      </Panel>
    </SaveForm>
  );
}
