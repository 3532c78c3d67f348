import { call } from "../../api";
import { cancelStep } from "../../api/generated/running";
import { ActionButton, words } from "../../ui";
import type { StepProps } from "./NextStep";

const t = words({
  opening: ["Session {session} cannot be opened", "第 {session} 场无法开赛"],
  closing: ["Session {session} cannot be closed", "第 {session} 场无法结束"],
  reopening: ["Session {session} cannot be reopened", "第 {session} 场无法重开"],
  cancel: ["Cancel this step", "取消这一步"],
});

export const stuckHeading = ({ event, next: { session, stuck } }: StepProps) =>
  stuck ? t.find(event.sessions[session - 1]?.phase ?? "", { session }) : undefined;

export function CancelStep({ event: { event_id }, next: { session }, reload }: StepProps) {
  return (
    <ActionButton kind="primary" size="large" onClick={() => call(cancelStep, { event_id, session }).then(reload)}>
      {t("cancel")}
    </ActionButton>
  );
}
