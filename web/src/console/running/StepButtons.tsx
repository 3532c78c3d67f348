import { useState } from "preact/hooks";
import { call } from "../../api";
import {
  announceResults,
  drawSeats,
  finishSession,
  pausePlay,
  reopenResults,
  resumePlay,
  startSession,
} from "../../api/generated/running";
import { ActionButton, Button, Form, NumberField, words } from "../../ui";
import { eventLink } from "../parts/addresses";
import { callWithConsent } from "../parts/consent";
import { AskButton, DialogButton, ReasonField, useFields } from "../parts/forms";
import { isInPlay } from "../parts/sessions";
import { ClubsApart } from "./ClubsApart";
import type { StepProps } from "./NextStep";
import { LodgeProtest } from "./Protests";

const t = words({
  enter: ["Load the entry list", "导入报名名单"],
  signUp: ["Let players sign up", "让选手自行报名"],
  draw: ["Draw session {session}", "第 {session} 场抽签"],
  open: ["Open session {session}", "第 {session} 场开赛"],
  openHint: [
    "The tables can start, and the session’s clock runs. From then on the entry list and any earlier cut are final.",
    "各桌可以开始比赛，本场开始计时。此后报名名单和此前的晋级名单不能再改。",
  ],
  openPhonesHint: [
    "The first deal goes to the phones and the players’ clocks run, so see that everyone has opened their link. From then on the entry list and any earlier cut are final.",
    "第一副牌将发到手机上，选手开始计时，请先确认所有人都已打开自己的链接。此后报名名单和此前的晋级名单不能再改。",
  ],
  links: ["Players’ links", "选手链接"],
  openNow: ["Open play", "开赛"],
  seating: ["Seating list", "座位表"],
  cards: ["Table cards", "桌卡"],
  pause: ["Pause", "暂停"],
  pauseHint: ["Hands in play are finished; no table opens a new deal.", "正在进行的牌继续打完，各桌不再开始新的一副。"],
  restartIn: ["Restart in (minutes)", "多少分钟后恢复"],
  restartHint: [
    "For the hall screen; 0 if not known. You resume play yourself.",
    "用于大屏显示，未定则填 0。届时仍由你恢复比赛。",
  ],
  resume: ["Resume play", "恢复比赛"],
  announce: ["Announce provisional results", "公示成绩"],
  standings: ["Standings", "查看成绩"],
  shorten: ["Shorten the time", "缩短申诉时间"],
  minutesLeft: ["Minutes left for protests", "剩余申诉时间（分钟）"],
  close: ["Close session {session}", "结束第 {session} 场"],
  closeHint: [
    "This records who goes on and publishes the session’s cards. You can reopen it until the next session opens.",
    "这将确定晋级名单，并公开本场的牌。下一场开赛之前仍可重开。",
  ],
  closeNow: ["Close the session", "结束本场"],
  reopen: ["Reopen session {session}", "重开第 {session} 场"],
  reopenHint: [
    "Its results become provisional again. Its cut and the next draw are cancelled.",
    "本场成绩重新进入公示，晋级名单和下一场的抽签将被取消。",
  ],
  export: ["Print and export", "打印与导出"],
});

const MAIN = { kind: "primary", size: "large" } as const;

export function StepButtons(props: StepProps) {
  const { event, next, reload } = props;
  const session = event.sessions[next.session - 1];
  const reopenable = { event_id: event.event_id, session: next.reopenable_session };
  return (
    <>
      {reopenable.session > 0 && (
        <AskButton
          label={t("reopen", reopenable)}
          explanation={t("reopenHint")}
          onSubmit={(reason) => call(reopenResults, { ...reopenable, reason })}
          onDone={reload}
        />
      )}
      {session && isInPlay(session) && <LodgeProtest event={event} session={session} reload={reload} />}
      <OwnButtons key={`${next.session}${next.step}`} {...props} />
    </>
  );
}

/** Those of the step itself, the main one last. */
function OwnButtons(props: StepProps) {
  const { event, next, reload } = props;
  const at = { event_id: event.event_id, session: next.session };
  const link = (page: string, label: string, look = {}) => (
    <Button href={eventLink(event.event_id, page)} {...look}>
      {label}
    </Button>
  );
  const main = (label: string, act: () => Promise<unknown>) => (
    <ActionButton {...MAIN} onClick={() => act().then(reload)}>
      {label}
    </ActionButton>
  );
  const onPhones = !!event.sessions[next.session - 1]?.rules?.phones;
  const standings = link("standings", t("standings"));
  switch (next.step) {
    case "enter_players":
      return (
        <>
          {link("setup/entries", t("enter"), MAIN)}
          {link("sign-up", t("signUp"))}
        </>
      );
    case "draw":
      return (
        <ClubsApart offered={next.clubs_apart}>
          {(choice, field) => [field, main(t("draw", at), () => callWithConsent(drawSeats, { ...at, ...choice }))]}
        </ClubsApart>
      );
    case "open":
      return (
        <>
          {link("print/seating", t("seating"))}
          {onPhones ? link("links", t("links")) : link("print/cards", t("cards"))}
          <AskButton
            {...MAIN}
            label={t("open", at)}
            ask={false}
            explanation={t(onPhones ? "openPhonesHint" : "openHint")}
            submitLabel={t("openNow")}
            onSubmit={() => call(startSession, at)}
            onDone={reload}
          />
        </>
      );
    case "play":
      return <DialogButton label={t("pause")}>{() => <Pause {...props} />}</DialogButton>;
    case "resume":
      return main(t("resume"), () => call(resumePlay, at));
    case "announce_results":
      return (
        <>
          {standings}
          {main(t("announce"), () => call(announceResults, at))}
        </>
      );
    case "await_protests":
      return (
        <>
          {standings}
          <DialogButton label={t("shorten")}>
            {(close) => <Shorten {...props} reload={() => [close(), reload()]} />}
          </DialogButton>
        </>
      );
    case "close":
      return (
        <>
          {standings}
          <AskButton
            {...MAIN}
            label={t("close", at)}
            ask={false}
            explanation={t("closeHint")}
            submitLabel={t("closeNow")}
            onSubmit={() => call(finishSession, at)}
            onDone={reload}
          />
        </>
      );
    case "finished":
      return link("files", t("export"), MAIN);
    default:
      return null;
  }
}

function Pause({ event: { event_id }, next: { session, now_ms }, reload }: StepProps) {
  const [{ minutes, reason }, field] = useFields({ minutes: 0, reason: "" });
  const submit = () =>
    call(pausePlay, { event_id, session, reason, restart_at_ms: minutes && now_ms + minutes * 60_000 });
  return (
    <Form onSubmit={() => submit().then(reload)} submitLabel={t("pause")}>
      <p>{t("pauseHint")}</p>
      <NumberField label={t("restartIn")} hint={t("restartHint")} min={0} max={1440} {...field("minutes")} />
      <ReasonField {...field("reason")} optional />
    </Form>
  );
}

function Shorten({ event: { event_id }, next: { session }, reload }: StepProps) {
  const [minutes, setMinutes] = useState(0);
  return (
    <Form
      onSubmit={() => call(announceResults, { event_id, session, seconds: minutes * 60 }).then(reload)}
      submitLabel={t("shorten")}
    >
      <NumberField label={t("minutesLeft")} value={minutes} onChange={setMinutes} min={0} max={1440} />
    </Form>
  );
}
