import type { ContestView } from "../../api/generated/contest_views";
import { ChipRace, RaceResult, raceTitle } from "../../meet/ChipRace";
import { isRaceDue, readClock } from "../../meet/clock";
import type { Live } from "../../meet/contestLink";
import { playerName } from "../../meet/wording";
import { Notice, PlayerName, words } from "../../ui";
import { Absentees } from "../play/Absentees";
import type { HandNotes } from "../play/handNotes";
import { KeyButton } from "../play/keys";
import { useNote } from "../play/notes";
import type { Names } from "../play/wording";
import type { Course } from "./course";
import type { FreezeOutLink } from "./freezeOutLink";

const t = words({
  next: ["Shuffle and deal", "洗牌、发牌"],
  button: ["The button is on seat {button}.", "按钮位在 {button} 号位。"],
  deadButton: ["The button is on the empty seat {button}.", "按钮位在空出的 {button} 号位。"],
  deadBlind: ["There is no small blind.", "这手牌没有小盲。"],
  start: ["Start hand {hand}", "开始第 {hand} 手"],
  startsClock: ["The first hand starts the clock.", "第一手牌开始时自动计时。"],
  clockWaits: ["The clock starts once the server has the first hand.", "服务器收到第一手牌后才开始计时。"],
  held: ["The clock is stopped for a break or a pause.", "比赛正在休息或暂停中。"],
  out: ["is out, in place {place}.", "出局，名列第 {place}。"],
  decided: ["The final has its winner", "冠军已经产生"],
  keepOpen: [
    "Keep this page open until no entries are waiting. The places count once the server has them.",
    "请保持此页面打开，直到没有待发送的记录。服务器收到后名次才生效。",
  ],
});

type StepProps = Live & { queue: FreezeOutLink; course: Course; names: Names; notes: HandNotes };

/** Between hands: the chip race when it is due, then the next hand. */
export function OpenStep(props: StepProps) {
  const { view, link, queue, course } = props;
  const plan = course.next_race;
  if (!course.positions) {
    return (
      <>
        <h2>{t("decided")}</h2>
        <p>{t("keepOpen")}</p>
        <News {...{ view, course }} />
      </>
    );
  }
  if (!plan || !isRaceDue(plan, view, link.now())) return <NextHand {...props} />;
  return (
    <>
      <h2>{raceTitle()}</h2>
      <ChipRace
        {...{ view, link, plan }}
        onWinners={(seats) => queue.race(plan.level, seats)}
        withoutLots={queue.copy.waiting.length > 0 || !!queue.state.value.trouble}
      />
    </>
  );
}

function NextHand({ view, link, queue, course, names, notes }: StepProps) {
  const { hand_number: hand, positions } = course;
  const [marked, setMarked] = useNote("absent", String(hand), course.absentLastHand);
  const absent = marked.filter((seat) => seat in names);
  const { state } = readClock(view, link.now()) ?? {};
  const start = () => {
    // An opening that was undone leaves its hand's number to the next.
    notes.forget();
    queue.enter({
      kind: "open",
      absent_seats: absent,
      level: readClock(view, link.now())?.level ?? 1,
      chips: course.seats.map(({ stack }) => stack),
    });
  };
  const button = positions?.button ?? 0;
  return (
    <>
      <h2>{t("next")}</h2>
      <p>
        {t(button in names ? "button" : "deadButton", { button })} {!positions?.small_blind_seat && t("deadBlind")}{" "}
        {state === "not_started" && t(queue.state.value.trouble ? "clockWaits" : "startsClock")}
      </p>
      <KeyButton class="start-hand" kind="primary" size="large" shortcut="Enter" onClick={start}>
        {t("start", { hand })}
      </KeyButton>
      <Absentees seats={Object.keys(names).map(Number)} {...{ names, absent }} onChange={setMarked} />
      {(state === "break" || state === "paused") && <Notice tone="warning">{t("held")}</Notice>}
      <News {...{ view, course }} />
    </>
  );
}

/** Who went out on the last hand, and the race that followed it. */
export function News({ view, course }: { view: ContestView; course: Course }) {
  const hand = course.hand_number - 1;
  const out = course.seats.filter(({ stack, out_on_hand }) => !stack && out_on_hand === hand);
  const race = course.races.find((one) => one.after_hand === hand);
  return (
    <>
      {out.length > 0 && (
        <Notice>
          {out
            .sort((one, other) => one.place - other.place)
            .map(({ player_id, place }) => (
              <p key={player_id}>
                <PlayerName wrap name={playerName(view, player_id)} /> {t("out", { place })}
              </p>
            ))}
        </Notice>
      )}
      {race && <RaceResult view={view} race={race} />}
    </>
  );
}
