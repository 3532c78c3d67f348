import { call } from "../../api";
import { endNight, holdNight, type Night, startRound } from "../../api/generated/club_night";
import { announceResults, drawSeats, finishSession } from "../../api/generated/running";
import { ActionButton, Button, duration, Notice, words } from "../../ui";
import { SameAgain } from "../hosting/NewEventPage";
import { eventLink } from "../parts/addresses";
import { callWithConsent } from "../parts/consent";
import { AskButton } from "../parts/forms";
import { needsHttpConsent } from "../parts/network";
import { isInPlay } from "../parts/sessions";
import { NextStep, type StepProps, useTimeLeft } from "../running/NextStep";
import { LodgeProtest } from "../running/Protests";
import { remarkText } from "../wording/remarks";

const t = words({
  gather: ["Let the players in", "请选手入场"],
  ready: ["Start when everyone is in", "人到齐后即可开始"],
  between: ["Round {round} is over", "第 {round} 轮已结束"],
  over: ["The night is over", "今晚的比赛已结束"],
  tooFew: ["A round needs four players. House players count.", "一轮至少需要四名选手，电脑选手也算。"],
  plan: [
    "Round {round}: {tables} tables of {seats}, {deals} deals.",
    "第 {round} 轮：{tables} 桌，每桌 {seats} 座，{deals} 副牌。",
  ],
  house: ["With {count} house {count|player|players}.", "含 {count} 名电脑选手。"],
  countdown: ["Round {round} starts in {time}", "第 {round} 轮将在 {time} 后开始"],
  held: ["On hold: the next round waits for you.", "已暂缓：下一轮由你手动开始。"],
  start: ["Start round {round}", "开始第 {round} 轮"],
  draw: ["Draw round {round}", "第 {round} 轮抽签"],
  seating: ["Seating", "座位"],
  hold: ["Hold for a break", "暂缓，休息一下"],
  breakAfter: ["Break after this round", "本轮后休息"],
  release: ["Cancel the break", "取消休息"],
  end: ["End the night", "结束今晚的比赛"],
  endHint: [
    "No further round starts. A round in play is played to its end, and then everyone sees the final places. You can take this back.",
    "不再开始新的一轮。正在进行的一轮会打完，然后所有人都能看到最终名次。此操作可以撤销。",
  ],
  last: ["This is the last round.", "这是最后一轮。"],
  stop: ["Stop now", "立即结束"],
  stopHint: [
    "The hands of this round that are not finished score 0, and can never be played. The night ends at once.",
    "本轮尚未打完的牌一律记 0 分，且不能再打。今晚的比赛立即结束。",
  ],
  playOn: ["Play on after all", "继续比赛"],
  export: ["Print and export", "打印与导出"],
});

// What a round shares with any session. The other steps are all "start the next round".
const SESSION_STEPS = ["play", "resume", "decide_protests", "await_protests", "wait"];

type NightProps = StepProps & { night: Night; guests: number };

/** The one thing to do next on a club night. */
export function NightStep(props: NightProps) {
  const { event, next, night, reload } = props;
  const { event_id } = event;
  const playOn = (
    <ActionButton onClick={() => call(endNight, { event_id, undo: true }).then(reload)}>{t("playOn")}</ActionButton>
  );
  if (night.over) {
    return (
      <section class="next-step" data-step="finished">
        <h1 class="grow">{t("over")}</h1>
        <div class="row">
          {playOn}
          <Button href={eventLink(event_id, "files")}>{t("export")}</Button>
          <SameAgain eventId={event_id} />
        </div>
      </section>
    );
  }
  const isPlaying = next.step === "play" || next.step === "resume";
  if (!next.stuck && !night.ending && !SESSION_STEPS.includes(next.step)) return <NextRound {...props} />;
  return (
    <>
      <NextStep {...props}>
        {!night.ending && <Hold {...props} label={t("breakAfter")} />}
        {!night.ending && <End {...props} />}
      </NextStep>
      {night.ending && (
        <Notice
          actions={
            <>
              {playOn}
              {isPlaying && <StopNow {...props} />}
            </>
          }
        >
          {t("last")}
        </Notice>
      )}
    </>
  );
}

function NextRound(props: NightProps) {
  const { event, next, night, guests } = props;
  const latest = event.sessions[night.round - 1];
  const drawn = latest?.phase === "drawn" ? latest : undefined;
  const round = drawn ? night.round : night.round + 1;
  const size = drawn?.rules
    ? { tables: drawn.tables, seats: drawn.rules.seats, deals: drawn.rules.deals }
    : { tables: night.next_tables, seats: night.next_seats, deals: night.next_deals };
  const count = night.next_house_players;
  const heading = round > 1 ? t("between", { round: round - 1 }) : t(size.tables && !guests ? "ready" : "gather");
  const remark = night.waiting_for ?? (size.tables ? next.waiting_for : undefined);
  return (
    <>
      <section class="next-step" data-step={round > 1 ? "next_round" : "first_round"}>
        <div class="grow">
          <h1 aria-live="polite">{heading}</h1>
          {night.next_round_at_ms > 0 && <Countdown round={round} night={night} />}
          {night.held && <p>{t("held")}</p>}
          <p>
            {size.tables ? t("plan", { round, ...size }) : t("tooFew")} {count > 0 && t("house", { count })}
          </p>
        </div>
        <div class="row">
          {latest && isInPlay(latest) && <LodgeProtest {...props} session={latest} />}
          {round > 1 && <End {...props} />}
          {round > 1 && <Hold {...props} label={t("hold")} />}
          <Start key={round} {...props} round={round} isPossible={size.tables > 0} />
        </div>
      </section>
      {remark && remark.code !== "plain_http" && <Notice tone="warning">{remarkText(remark)}</Notice>}
    </>
  );
}

/** With decks the draw is a step of its own, as the card room and the players need it before play. */
function Start({
  event,
  night,
  guests,
  round,
  isPossible,
  reload,
}: NightProps & { round: number; isPossible: boolean }) {
  const { event_id, settings } = event;
  const withDecks = !settings?.phones || settings.deck_sessions.includes(round);
  const draw = async () => {
    if (round > 1 && night.phase !== "closed") {
      await call(announceResults, { event_id, session: round - 1, seconds: 0 });
      await call(finishSession, { event_id, session: round - 1 });
    }
    await callWithConsent(drawSeats, { event_id, session: round });
  };
  const start = () => call(startRound, { event_id, session: round });
  const isToDraw = withDecks && night.phase !== "drawn";
  return (
    <>
      {withDecks && !isToDraw && <Button href={eventLink(event_id, "seating")}>{t("seating")}</Button>}
      <ActionButton
        key={isToDraw}
        kind={guests ? "plain" : "primary"}
        size="large"
        disabled={!isPossible || (!withDecks && needsHttpConsent(event))}
        onClick={() => (isToDraw ? draw() : start()).then(reload)}
      >
        {t(isToDraw ? "draw" : "start", { round })}
      </ActionButton>
    </>
  );
}

function Countdown({ round, night }: { round: number; night: Night }) {
  const time = duration(useTimeLeft(night.next_round_at_ms, night.now_ms));
  return <p class="countdown">{t("countdown", { round, time })}</p>;
}

function Hold({ event: { event_id, settings }, night: { held }, label, reload }: NightProps & { label: string }) {
  if (!held && !(settings?.phones && settings.club_night?.break_seconds !== undefined)) return null;
  return (
    <ActionButton onClick={() => call(holdNight, { event_id, held: !held }).then(reload)}>
      {held ? t("release") : label}
    </ActionButton>
  );
}

function StopNow({ event: { event_id }, reload }: NightProps) {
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

function End({ event: { event_id }, reload }: NightProps) {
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
