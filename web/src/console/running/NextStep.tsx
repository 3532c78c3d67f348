import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { EventSession } from "../../api/generated/events";
import type { GetNextStepResponse } from "../../api/generated/running";
import { Button, duration, Notice, timeOfDay, useNow, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { remarkText } from "../wording/remarks";
import { sessionTitle } from "../wording/terms";
import { StepButtons } from "./StepButtons";
import { CancelStep, StuckAdvice, stuckHeading } from "./StuckStep";

const headings = words({
  enter_players: ["Enter the players", "录入选手"],
  draw: ["Draw the seats", "座位抽签"],
  open: ["Seat the players, then open play", "安排选手入座，然后开赛"],
  play: ["The tables are playing", "比赛进行中"],
  resume: ["Play is paused", "比赛已暂停"],
  announce_results: ["Every table has finished", "所有牌桌都已打完"],
  decide_protests: ["Decide the protests", "处理申诉"],
  await_protests: ["Results are provisional", "成绩公示中"],
  close: ["The time for protests is over", "申诉时间已过"],
  wait: ["One moment: the last step is being completed", "请稍候，上一步正在完成"],
  finished: ["The event is finished", "赛事已结束"],
});

const t = words({
  left: ["Protests can be lodged for another {time}.", "申诉时间还剩 {time}。"],
  restart: ["Play restarts at {time}.", "比赛将于 {time} 恢复。"],
  size: [
    "{players} players at {tables} {tables|table|tables}, {deals} deals.",
    "{players} 名选手，{tables} 桌，{deals} 副牌。",
  ],
  planned: ["As planned: {size} The draw leaves out anyone who has left.", "原计划：{size}已退赛者不参加抽签。"],
  unused: ["{size} Tables not in use: {tables}.", "{size}不使用的桌号：{tables}。"],
  unapproved: ["The conditions of contest, as they now stand, are not approved.", "现行的竞赛规程尚未批准。"],
  review: ["Review them", "查看规程"],
});

export interface StepProps extends EventProps {
  next: GetNextStepResponse;
}

/** The children are further buttons. */
export function NextStep({ children, ...props }: StepProps & { children?: ComponentChildren }) {
  const { event, next } = props;
  const { step, waiting_for } = next;
  const session = event.sessions[next.session - 1];
  const isBeforePlay = step === "draw" || step === "open";
  // The floor says whom the tables wait for, and the request for consent explains itself.
  const isSaidElsewhere = step === "play" || step === "resume" || waiting_for?.code === "plain_http";
  return (
    <>
      <section class="next-step" data-step={step}>
        <div class="grow">
          {session && step !== "finished" && <p class="eyebrow">{sessionTitle(session)}</p>}
          <h1 aria-live="polite">{stuckHeading(props) ?? headings.find(step)}</h1>
          {next.stuck && <StuckAdvice />}
          {isBeforePlay && session && <p>{sizeOf(session, next)}</p>}
          {step === "await_protests" && session && (
            <Countdown untilMs={session.provisional_until_ms} serverNowMs={next.now_ms} />
          )}
          {step === "resume" && !!session?.restart_at_ms && (
            <p>{t("restart", { time: timeOfDay(session.restart_at_ms) })}</p>
          )}
        </div>
        <div class="row">
          {children}
          {next.stuck ? <CancelStep {...props} /> : <StepButtons {...props} />}
        </div>
      </section>
      {waiting_for && !isSaidElsewhere && <Notice tone="warning">{remarkText(waiting_for)}</Notice>}
      {isBeforePlay && <Unapproved {...props} />}
    </>
  );
}

export function Unapproved({ event, next }: StepProps) {
  if (next.conditions_approved) return null;
  return (
    <Notice
      tone="warning"
      actions={<Button href={eventLink(event.event_id, "setup/conditions")}>{t("review")}</Button>}
    >
      {t("unapproved")}
    </Notice>
  );
}

function sizeOf({ session, players, tables, rules }: EventSession, { step, unused_tables }: GetNextStepResponse) {
  const size = t("size", { players, tables: tables - unused_tables.length, deals: rules?.deals ?? 0 });
  if (step === "draw" && session > 1) return t("planned", { size });
  return unused_tables.length ? t("unused", { size, tables: unused_tables.join(", ") }) : size;
}

/** Until a time on the server's clock. It redraws every second. */
export function useTimeLeft(untilMs: number, serverNowMs: number): number {
  const skewMs = useMemo(() => serverNowMs - Date.now(), [serverNowMs]);
  return untilMs - useNow() - skewMs;
}

function Countdown({ untilMs, serverNowMs }: { untilMs: number; serverNowMs: number }) {
  return <p>{t("left", { time: duration(useTimeLeft(untilMs, serverNowMs)) })}</p>;
}
