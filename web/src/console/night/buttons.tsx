import { call } from "../../api";
import { endNight, holdNight, type Night } from "../../api/generated/club_night";
import { reopenResults } from "../../api/generated/running";
import { ActionButton, words } from "../../ui";
import { AskButton } from "../parts/forms";
import type { StepProps } from "../running/NextStep";

const t = words({
  reopen: ["Reopen round {round}", "重开第 {round} 轮"],
  reopenHint: [
    "For a protest or a ruling that came late. The next draw is cancelled, and the night waits for you.",
    "用于处理迟来的申诉或裁决。下一轮的抽签将被取消，比赛等你继续。",
  ],
  release: ["Cancel the break", "取消休息"],
  end: ["End the night", "结束今晚的比赛"],
  endHint: [
    "No further round starts. A round in play is played to its end, and then everyone sees the final places. You can take this back.",
    "不再开始新的一轮。正在进行的一轮会打完，然后所有人都能看到最终名次。此操作可以撤销。",
  ],
  stop: ["Stop now", "立即结束"],
  stopHint: [
    "The hands of this round that are not finished score 0, and can never be played. The night ends at once.",
    "本轮尚未打完的牌一律记 0 分，且不能再打。今晚的比赛立即结束。",
  ],
});

export type NightProps = StepProps & { night: Night; guests: number };

export function Hold({
  event: { event_id, settings },
  night: { held },
  label,
  reload,
}: NightProps & { label: string }) {
  if (!held && !(settings?.phones && settings.club_night?.break_seconds !== undefined)) return null;
  return (
    <ActionButton onClick={() => call(holdNight, { event_id, held: !held }).then(reload)}>
      {held ? t("release") : label}
    </ActionButton>
  );
}

export function End({ event: { event_id }, reload }: NightProps) {
  return (
    <AskButton
      label={t("end")}
      ask={false}
      explanation={t("endHint")}
      onSubmit={() => call(endNight, { event_id })}
      onDone={reload}
    />
  );
}

export function StopNow({ event: { event_id }, reload }: NightProps) {
  return (
    <AskButton
      label={t("stop")}
      ask={false}
      explanation={t("stopHint")}
      onSubmit={() => call(endNight, { event_id, at_once: true })}
      onDone={reload}
    />
  );
}

export function Reopen({ event: { event_id }, next: { reopenable_session: round }, reload }: NightProps) {
  if (!round) return null;
  return (
    <AskButton
      kind="quiet"
      label={t("reopen", { round })}
      explanation={t("reopenHint")}
      onSubmit={(reason) => call(reopenResults, { event_id, session: round, reason })}
      onDone={reload}
    />
  );
}
