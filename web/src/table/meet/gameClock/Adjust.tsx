import { useState } from "preact/hooks";
import { Stone } from "../../../meet/Bracket";
import { nameOfWord, timeControl } from "../../../meet/wording";
import { Button, CheckField, Dialog, Form, NumberField, PlayerName, SelectField, useObservable } from "../../../ui";
import { corrected, newClock, pressUndone, SIDES, type Side, secondsLeft } from "./clock";
import { change, changeClock, type TimedGame } from "./timedGames";
import { hasSound } from "./useAlarms";
import { t } from "./wording";

const MAX_MINUTES = 1_440;

const typed = (seconds: number) => ({ minutes: Math.floor(seconds / 60), seconds: seconds % 60 });

/** Puts a slip right. The clock stands meanwhile, and until somebody starts it again. */
export function Adjust({ game: { key, clock, players, time }, onClose }: { game: TimedGame; onClose(): void }) {
  const shown = (side: Side) => secondsLeft(clock, side, Date.now());
  const [times, setTimes] = useState(SIDES.map((side) => typed(shown(side))));
  const [turn, setTurn] = useState(clock.turn);
  const colourName = (side: Side) => nameOfWord(players[side]?.colour ?? "");
  const type = (side: Side, part: object) =>
    setTimes(times.map((one, at) => (at === side ? { ...one, ...part } : one)));
  const msOf = (side: Side) => {
    const { minutes = 0, seconds = 0 } = times[side] ?? {};
    // A time that was left alone keeps its part of a second.
    return minutes * 60 + seconds === shown(side) ? clock.leftMs[side] : (minutes * 60 + seconds) * 1000;
  };
  const apply = (how: Parameters<typeof changeClock>[1]) => {
    changeClock(key, how);
    onClose();
  };
  const save = () => {
    const isFresh = !turn && SIDES.every((side) => msOf(side) === time.minutes * 60_000);
    apply((now) => (isFresh ? newClock(time) : corrected(now, [msOf(0), msOf(1)], turn)));
  };
  const fillIn = () => {
    setTimes(SIDES.map(() => typed(time.minutes * 60)));
    setTurn(0);
  };
  const swap = () => {
    change(key, ({ isSwapped }) => ({ isSwapped: !isSwapped }));
    onClose();
  };
  return (
    <Dialog title={t("adjusting")} onClose={onClose}>
      <div class="row">
        <Button disabled={!clock.beforePresses.length} onClick={() => apply(pressUndone)}>
          {t("undo")}
        </Button>
        <Button onClick={swap}>{t("swap")}</Button>
      </div>
      <Form submitLabel={t("set")} onSubmit={save} actions={<Button onClick={fillIn}>{t("reset")}</Button>}>
        {SIDES.map((side) => (
          <fieldset key={side} class="game-clock-time-fields">
            <legend>
              <Stone colour={players[side]?.colour ?? ""} colourName={colourName(side)} />{" "}
              <PlayerName name={players[side]?.name ?? ""} wrap />
            </legend>
            {(["minutes", "seconds"] as const).map((part) => (
              <NumberField
                key={part}
                label={t(part)}
                value={times[side]?.[part] ?? 0}
                min={0}
                max={part === "minutes" ? MAX_MINUTES : 59}
                onChange={(value) => type(side, { [part]: value })}
              />
            ))}
          </fieldset>
        ))}
        <SelectField<Side>
          label={t("toMove")}
          value={turn}
          options={SIDES.map((side) => [side, colourName(side)])}
          onChange={setTurn}
        />
      </Form>
      <CheckField label={t("sound")} value={useObservable(hasSound)} onChange={(isOn) => hasSound.set(isOn)} />
      <small>{timeControl(time)}</small>
    </Dialog>
  );
}
