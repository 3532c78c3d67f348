import type { FunctionComponent } from "preact";
import { navigate, usePath, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink, eventPath } from "../parts/addresses";
import { Heading } from "../parts/Frame";
import { isNight } from "../parts/kinds";
import { ConditionsStep } from "./ConditionsStep";
import { EntriesStep } from "./EntriesStep";
import { PublicationStep } from "./PublicationStep";
import type { StepProps } from "./StepForm";
import { StructureStep } from "./StructureStep";
import { TimetableStep } from "./TimetableStep";

const t = words({
  steps: ["Steps of the set-up", "设置步骤"],
  entries: ["Entry list", "报名名单"],
  structure: ["Structure and prizes", "赛制与奖金"],
  timetable: ["Timetable", "日程"],
  screens: ["Screens and the public", "屏幕与公开"],
  conditions: ["Conditions of contest", "竞赛规程"],
});

const STEPS = {
  entries: EntriesStep,
  structure: StructureStep,
  timetable: TimetableStep,
  screens: PublicationStep,
  conditions: ConditionsStep,
} satisfies Record<string, FunctionComponent<StepProps>>;

export function SetupPage(props: EventProps) {
  const { event_id, status, players } = props.event;
  // A club night's players come through its door.
  const asksForEntries = status === "preparing" && !isNight(props.event);
  const names = (Object.keys(STEPS) as (keyof typeof STEPS)[]).slice(asksForEntries ? 0 : 1);
  const asked = usePath().split("/")[4];
  const name = names.find((one) => one === asked) ?? (players || !asksForEntries ? "structure" : "entries");
  const next = names[names.indexOf(name) + 1];
  const Step = STEPS[name];
  return (
    <>
      <nav aria-label={t("steps")} class="no-print">
        <ol class="steps">
          {names.map((one) => (
            <li key={one}>
              <a href={eventLink(event_id, `setup/${one}`)} aria-current={one === name ? "step" : undefined}>
                {t(one)}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <Heading title={t(name)} />
      <Step
        {...props}
        onward={() => {
          navigate(eventPath(event_id, next ? `setup/${next}` : ""));
          scrollTo(0, 0);
        }}
      />
    </>
  );
}
