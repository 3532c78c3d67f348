import type { FunctionComponent } from "preact";
import { navigate, usePath, words } from "../../../ui";
import type { EventProps } from "../../event/tabs";
import { eventLink, eventPath } from "../../parts/addresses";
import { Heading } from "../../parts/Frame";
import { ConditionsStep } from "../../setup/ConditionsStep";
import type { StepProps } from "../../setup/StepForm";
import { TimetableStep } from "../../setup/TimetableStep";
import { FinalDaysStep } from "./FinalDaysStep";
import { PublicationStep } from "./PublicationStep";
import { RulesStep } from "./RulesStep";

const t = words({
  steps: ["Steps of the set-up", "设置步骤"],
  rules: ["Rules and dates", "赛制与日期"],
  days: ["The finals’ days", "决赛日程"],
  details: ["Name and notes", "名称与说明"],
  screens: ["The public", "公开方式"],
  conditions: ["Conditions of contest", "竞赛规程"],
});

type Name = Exclude<Parameters<typeof t>[0], "steps">;

const setupPage = (...steps: [Name, FunctionComponent<StepProps>][]) =>
  function SetupPage(props: EventProps) {
    const { event_id } = props.event;
    const asked = usePath().split("/")[4];
    const at = Math.max(
      0,
      steps.findIndex(([name]) => name === asked),
    );
    const [[present, Step] = [], [next] = []] = steps.slice(at);
    const onward = () => {
      navigate(eventPath(event_id, next ? `setup/${next}` : ""));
      scrollTo(0, 0);
    };
    return (
      <>
        <nav aria-label={t("steps")} class="no-print">
          <ol class="steps">
            {steps.map(([name]) => (
              <li key={name}>
                <a href={eventLink(event_id, `setup/${name}`)} aria-current={name === present ? "step" : undefined}>
                  {t(name)}
                </a>
              </li>
            ))}
          </ol>
        </nav>
        {present && <Heading title={t(present)} />}
        {Step && <Step {...props} onward={onward} />}
      </>
    );
  };

export const MeetSetupPage = setupPage(
  ["details", TimetableStep],
  ["days", FinalDaysStep],
  ["screens", PublicationStep],
  ["conditions", ConditionsStep],
);

export const ContestSetupPage = setupPage(
  ["rules", RulesStep],
  ["details", TimetableStep],
  ["screens", PublicationStep],
  ["conditions", ConditionsStep],
);
