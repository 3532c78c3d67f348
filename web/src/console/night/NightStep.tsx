import { call } from "../../api";
import { endNight } from "../../api/generated/club_night";
import { ActionButton, Button, Notice, words } from "../../ui";
import { SameAgain } from "../hosting/NewEventPage";
import { eventLink } from "../parts/addresses";
import { NextStep } from "../running/NextStep";
import { End, Hold, type NightProps, StopNow } from "./buttons";
import { NextRound } from "./NextRound";

const t = words({
  over: ["The night is over", "今晚的比赛已结束"],
  breakAfter: ["Break after this round", "本轮后休息"],
  last: ["This is the last round.", "这是最后一轮。"],
  playOn: ["Play on after all", "继续比赛"],
  export: ["Print and export", "打印与导出"],
});

// What a round shares with any session. The other steps are all "start the next round".
const SESSION_STEPS = ["play", "resume", "decide_protests", "await_protests", "wait"];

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
