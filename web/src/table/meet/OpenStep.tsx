import { useState } from "preact/hooks";
import type { ContestView } from "../../api/generated/contest_views";
import { ChipRace, RaceResult, raceTitle } from "../../meet/ChipRace";
import { dueRace, readClock } from "../../meet/clock";
import type { Live } from "../../meet/link";
import { playerName } from "../../meet/wording";
import { Button, CheckField, Dialog, Notice, PlayerName, words } from "../../ui";
import { KeyButton } from "../play/keys";
import { toggled } from "../play/SeatButton";
import { type Names, seatName } from "../play/wording";
import type { CommandQueue } from "./queue";

const t = words({
  next: ["Shuffle and deal", "洗牌、发牌"],
  button: ["The button is on seat {button}.", "按钮位在 {button} 号位。"],
  deadButton: ["The button is on the empty seat {button}.", "按钮位在空出的 {button} 号位。"],
  deadBlind: ["There is no small blind.", "这手牌没有小盲。"],
  start: ["Start hand {hand}", "开始第 {hand} 手"],
  startsClock: ["The first hand starts the clock.", "第一手牌开始时自动计时。"],
  held: ["The clock is stopped for a break or a pause.", "比赛正在休息或暂停中。"],
  out: ["is out, in place {place}.", "出局，名列第 {place}。"],
  absent: ["Absent players", "缺席玩家"],
  absentSeats: ["Absent: seat {seats}", "缺席：{seats} 号位"],
  absentRule: [
    "An absent player posts blinds and is folded in turn. Untick them when they are back.",
    "缺席玩家照常下盲注，轮到时自动弃牌。玩家回座后请取消勾选。",
  ],
  done: ["Done", "完成"],
});

type StepProps = Live & { queue: CommandQueue; names: Names };

/** Between hands: the chip race when it is due, then the next hand. */
export function OpenStep(props: StepProps) {
  const { view, link } = props;
  const plan = dueRace(view, link.now());
  if (!plan) return <NextHand {...props} />;
  return (
    <>
      <h2>{raceTitle()}</h2>
      <ChipRace {...{ view, link, plan }} />
    </>
  );
}

function NextHand({ view, link, queue, names }: StepProps) {
  const { hand_number: hand = 1, last_hand, positions, races = [] } = view.freeze_out ?? {};
  const [marked, setMarked] = useState(last_hand?.commands[0]?.absent_seats ?? []);
  const [isAsking, setAsking] = useState(false);
  const absent = marked.filter((seat) => seat in names);
  const { state } = readClock(view, link.now()) ?? {};
  const race = races.find((one) => one.after_hand === hand - 1);
  const start = () =>
    queue.enter({ kind: "open", absent_seats: absent, level: readClock(view, link.now())?.level ?? 1 });
  const button = positions?.button ?? 0;
  return (
    <>
      <h2>{t("next")}</h2>
      <p>
        {t(button in names ? "button" : "deadButton", { button })} {!positions?.small_blind_seat && t("deadBlind")}{" "}
        {state === "not_started" && t("startsClock")}
      </p>
      <KeyButton class="start-hand" kind="primary" size="large" shortcut="Enter" onClick={start}>
        {t("start", { hand })}
      </KeyButton>
      <KeyButton shortcut="A" pressed={absent.length > 0} onClick={() => setAsking(true)}>
        {absent.length ? t("absentSeats", { seats: absent.join(", ") }) : t("absent")}
      </KeyButton>
      {(state === "break" || state === "paused") && <Notice tone="warning">{t("held")}</Notice>}
      <Exits view={view} hand={hand - 1} />
      {race && <RaceResult view={view} race={race} />}
      {isAsking && (
        <Dialog title={t("absent")} onClose={() => setAsking(false)}>
          <p>{t("absentRule")}</p>
          <div>
            {Object.keys(names)
              .map(Number)
              .map((seat) => (
                <CheckField
                  key={seat}
                  label={`${seatName(seat)} · ${names[seat]}`}
                  value={absent.includes(seat)}
                  onChange={() => setMarked(toggled(absent, seat))}
                />
              ))}
          </div>
          <Button kind="primary" onClick={() => setAsking(false)}>
            {t("done")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

function Exits({ view, hand }: { view: ContestView; hand: number }) {
  const out = view.freeze_out?.seats.filter((seat) => seat.place && seat.out_on_hand === hand) ?? [];
  if (!out.length) return null;
  return (
    <Notice>
      {out
        .sort((one, other) => one.place - other.place)
        .map(({ player_id, place }) => (
          <p key={player_id}>
            <PlayerName wrap name={playerName(view, player_id)} /> {t("out", { place })}
          </p>
        ))}
    </Notice>
  );
}
