import { call } from "../../api";
import { cancelStep } from "../../api/generated/running";
import { ActionButton, words } from "../../ui";
import type { StepProps } from "./NextStep";

const t = words({
  opening: ["Session {session} cannot be opened", "第 {session} 场无法开赛"],
  closing: ["Session {session} cannot be closed", "第 {session} 场无法结束"],
  reopening: ["Session {session} cannot be reopened", "第 {session} 场无法重开"],
  advice: [
    "Waiting will not help. The step is tried once more before it is cancelled, and goes through if the cause has been mended.",
    "继续等待不会有结果。取消之前会再试一次；如果问题已经解决，这一步将照常完成。",
  ],
  cancel: ["Cancel this step", "取消这一步"],
});

export const stuckHeading = ({ event, next: { session, stuck } }: StepProps) =>
  stuck ? t.find(event.sessions[session - 1]?.phase ?? "", { session }) : undefined;

export const StuckAdvice = () => <p>{t("advice")}</p>;

export function CancelStep({ event: { event_id }, next: { session }, reload }: StepProps) {
  return (
    <ActionButton kind="primary" size="large" onClick={() => call(cancelStep, { event_id, session }).then(reload)}>
      {t("cancel")}
    </ActionButton>
  );
}
