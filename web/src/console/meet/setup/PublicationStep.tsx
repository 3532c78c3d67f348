import type { Publication } from "../../../api/generated/events";
import { CheckField, NumberField, Panel, words } from "../../../ui";
import { useDraft } from "../../setup/draft";
import { publicationLabel } from "../../setup/PublicationStep";
import { StepForm, type StepProps } from "../../setup/StepForm";

const t = words({
  hide: ["Hide the results and medals", "隐藏成绩和奖牌"],
  clock: ["The tournament clock is never hidden or delayed.", "比赛计时不会被隐藏或延迟。"],
  everywhere: ["A change here applies to every qualifier and final too.", "此处的修改同时应用于所有预选赛和决赛。"],
});

export function PublicationStep(props: StepProps) {
  const { publication, format } = props.event;
  const draft = useDraft(props.event, { publication });
  const field = <Name extends keyof Publication>(name: Name) => draft.field<Publication[Name]>(`publication.${name}`);
  return (
    <StepForm {...props} draft={draft}>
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
    </StepForm>
  );
}
