import { call } from "../../api";
import { type Night, startRound } from "../../api/generated/club_night";
import { announceResults, drawSeats, finishSession } from "../../api/generated/running";
import { ActionButton, Button, duration, Notice, words } from "../../ui";
import { eventLink } from "../parts/addresses";
import { callWithConsent } from "../parts/consent";
import { needsHttpConsent } from "../parts/network";
import { isInPlay } from "../parts/sessions";
import { Unapproved, useTimeLeft } from "../running/NextStep";
import { LodgeProtest } from "../running/Protests";
import { remarkText } from "../wording/remarks";
import { End, Hold, type NightProps, Reopen } from "./buttons";

const t = words({
  gather: ["Let the players in", "请选手入场"],
  ready: ["Start when everyone is in", "人到齐后即可开始"],
  between: ["Round {round} is over", "第 {round} 轮已结束"],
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
});

/** Before the first round, and between rounds. */
export function NextRound(props: NightProps) {
  const { event, night, guests } = props;
  const latest = event.sessions[night.round - 1];
  const drawn = latest?.phase === "drawn" ? latest : undefined;
  const round = drawn ? night.round : night.round + 1;
  const size = drawn?.rules
    ? { tables: drawn.tables, seats: drawn.rules.seats, deals: drawn.rules.deals }
    : { tables: night.next_tables, seats: night.next_seats, deals: night.next_deals };
  const count = night.next_house_players;
  const heading = round > 1 ? t("between", { round: round - 1 }) : t(size.tables && !guests ? "ready" : "gather");
  const remark = night.waiting_for;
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
          <Reopen {...props} />
          {round > 1 && <End {...props} />}
          {round > 1 && <Hold {...props} label={t("hold")} />}
          <Start key={round} {...props} round={round} isPossible={size.tables > 0} />
        </div>
      </section>
      {remark && remark.code !== "plain_http" && <Notice tone="warning">{remarkText(remark)}</Notice>}
      {/* Friends in one room need no conditions, but remote players must be told of E6. */}
      {round === 1 && event.settings?.phones?.remote && <Unapproved {...props} />}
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
