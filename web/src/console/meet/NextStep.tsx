import type { ComponentChildren } from "preact";
import { type ContestStep, type Meet, type MeetContest, stepContest } from "../../api/generated/meets";
import { ActionButton, Button, Notice, navigate, words } from "../../ui";
import { GamesStillInPlay } from "../online/OfQualifier";
import { eventLink, eventPath } from "../parts/addresses";
import { callWithConsent } from "../parts/consent";
import { AskButton } from "../parts/forms";
import type { FrameProps } from "./ContestFrame";
import { HallDraw } from "./HallDraw";
import { TakeFinalists } from "./TakeFinalists";

const steps = words({
  take_finalists: ["Take the finalists", "导入决赛选手"],
  draw: ["Draw by lot", "系统抽签"],
  start: ["Start", "开赛"],
  finish: ["Finish", "结束比赛"],
  reopen: ["Reopen", "重开比赛"],
});

const t = words({
  fromQualifier: ["The finalists come from the qualifier", "决赛选手由预选赛产生"],
  awaitQualifier: [
    "Finish the qualifier first, or load an entry list of your own.",
    "请先结束预选赛，或自行导入报名名单。",
  ],
  takeHow: ["The next twenty become reserves, in order.", "其后的二十名按顺序列为替补。"],
  toQualifier: ["Go to the qualifier", "前往预选赛"],
  entries: ["Entry list", "报名名单"],
  drawTitle: ["Draw the numbers", "抽取签号"],
  drawHow: ["By lot here, or in the hall and entered afterwards.", "可由系统抽签，也可现场抽签后录入。"],
  redraw: ["Draw again", "重新抽签"],
  startFinal: ["Ready to start", "可以开赛"],
  startFinalHow: ["Starting fixes the draw and the settings.", "开赛后签号和赛制不再改变。"],
  startQualifier: ["Open the qualifier", "开启预选赛"],
  startQualifierHow: [
    "Check its dates, windows and holidays under Set-up. Games are taken once it has started.",
    "请在“设置”中核对日期、时段和节假日。开赛后才接收对局结果。",
  ],
  collecting: ["Games are being taken", "正在接收对局结果"],
  collectingHow: ["Finish it when the last games are in.", "最后的对局结果到齐后，请结束比赛。"],
  finishQualifier: ["This fixes the ladder. No further game is taken.", "积分榜将被锁定，不再接收对局结果。"],
  decided: ["Nothing is left to play", "所有对局已完成"],
  finishFinal: ["Finishing fixes the places and awards the medals.", "结束比赛即确定名次并颁发奖牌。"],
  finished: ["Finished", "比赛已结束"],
  reopenHow: ["To correct a result, reopen it first.", "如需更正成绩，请先重开比赛。"],
  reopenEffect: ["The places are not final until you finish it again.", "再次结束比赛之前，名次不是最终名次。"],
  send: ["Send the top {count} to the final", "将前 {count} 名送入决赛"],
  toFinal: ["Go to the final", "前往决赛"],
  changed: ["The qualifier now has other finalists than this final.", "预选赛的晋级名单已变，与本决赛的选手不一致。"],
  retake: ["Take the finalists again", "重新导入决赛选手"],
});

export const stepName = (step: ContestStep) => steps.find(step);

/** The same discipline's qualifier, for a final, and its final for a qualifier. */
const partnerOf = (meet: Meet, { settings, event }: MeetContest) =>
  meet.contests.find(
    (one) => one.settings?.discipline === settings?.discipline && one.event?.event_id !== event?.event_id,
  );

type Offer = [title: string, how: string, ...buttons: ComponentChildren[]];

function offerFor({ event, view, meet, reload }: FrameProps, contest: MeetContest): Offer | undefined {
  const { event_id, contest: settings } = event;
  const partner = partnerOf(meet, contest);
  const partnerId = partner?.event?.event_id ?? "";
  const players = view.setup?.players ?? [];
  // By the step that is on offer, as the list of players may already show a draw that this page has not caught up with.
  const replaces = { player_ids: contest.next_step === "start" ? players.map((one) => one.player_id) : [] };
  const take = (step: ContestStep, more = {}) =>
    callWithConsent(stepContest, { event_id, step, replaces, ...more }).then(reload);
  const finalists = (kind?: "primary") =>
    contest.can_take_finalists &&
    partner?.phase === "finished" && (
      <TakeFinalists kind={kind} final={contest} label={steps("take_finalists")} onDone={reload} />
    );
  const atOnce = (step: ContestStep) => (
    <ActionButton kind="primary" onClick={() => take(step)}>
      {stepName(step)}
    </ActionButton>
  );
  const finish = (explanation: string, fields?: ComponentChildren) => (
    <AskButton
      kind="primary"
      label={steps("finish")}
      ask={false}
      {...{ explanation, fields }}
      onSubmit={() => take("finish")}
      onDone={reload}
    />
  );
  const inHall = (
    <HallDraw
      view={view}
      ids={players.map((one) => one.player_id)}
      onSubmit={(player_ids) => take("draw", { player_ids })}
    />
  );
  const entries = <Button href={eventLink(event_id, "entries")}>{t("entries")}</Button>;
  // A short list of the director's own can be played as it is.
  const drawAnyway = players.length > 1 && [
    <ActionButton key="draw" onClick={() => take("draw")}>
      {stepName("draw")}
    </ActionButton>,
    inHall,
  ];
  switch (contest.next_step) {
    case "take_finalists":
      return partner?.phase === "finished"
        ? [t("fromQualifier"), t("takeHow"), finalists("primary"), entries, drawAnyway]
        : [
            t("fromQualifier"),
            t("awaitQualifier"),
            partner && <Button href={eventLink(partnerId)}>{t("toQualifier")}</Button>,
            entries,
            drawAnyway,
          ];
    case "draw":
      return [t("drawTitle"), t("drawHow"), players.length ? [atOnce("draw"), inHall] : entries, finalists()];
    case "start": {
      if (settings?.qualifier) return [t("startQualifier"), t("startQualifierHow"), atOnce("start")];
      const redraw = <AskButton label={t("redraw")} onSubmit={(reason) => take("draw", { reason })} onDone={reload} />;
      return [t("startFinal"), t("startFinalHow"), atOnce("start"), redraw, inHall, finalists()];
    }
    case "finish":
      if (settings?.qualifier) {
        return [t("collecting"), t("collectingHow"), finish(t("finishQualifier"), <GamesStillInPlay event={event} />)];
      }
      return view.decided ? [t("decided"), t("finishFinal"), finish(t("finishFinal"))] : undefined;
    default: {
      const reopen = (
        <AskButton
          label={steps("reopen")}
          explanation={t("reopenEffect")}
          onSubmit={(reason) => take("reopen", { reason })}
          onDone={reload}
        />
      );
      return [
        t("finished"),
        t("reopenHow"),
        settings?.qualifier && partner && <ToFinal final={partner} count={settings.qualifier.finalists} />,
        reopen,
      ];
    }
  }
}

function ToFinal({ final, count }: { final: MeetContest; count: number }) {
  const event_id = final.event?.event_id ?? "";
  if (!final.can_take_finalists) return <Button href={eventLink(event_id)}>{t("toFinal")}</Button>;
  const onDone = () => navigate(eventPath(event_id));
  return <TakeFinalists kind="primary" label={t("send", { count })} {...{ final, onDone }} />;
}

export function NextStep(props: FrameProps) {
  const { event, meet, reload } = props;
  const contest = meet.contests.find((one) => one.event?.event_id === event.event_id);
  if (!contest) return null;
  const [title, how, ...buttons] = offerFor(props, contest) ?? [];
  const retake = event.status === "preparing" && <TakeFinalists final={contest} label={t("retake")} onDone={reload} />;
  return (
    <>
      {contest.finalists_changed && (
        <Notice tone="warning" actions={retake}>
          {t("changed")}
        </Notice>
      )}
      {title && (
        <section key={contest.next_step} class="next-step" data-step={contest.next_step}>
          <div class="grow">
            <h2>{title}</h2>
            <p>{how}</p>
          </div>
          <div class="row">{buttons}</div>
        </section>
      )}
    </>
  );
}
