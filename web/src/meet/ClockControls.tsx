import { useState } from "preact/hooks";
import type { ClockCommand } from "../api/generated/contest_reports";
import { ActionButton, Button, Dialog, Form, NumberField, SelectField, words } from "../ui";
import { useClock } from "./ClockFace";
import type { ClockReading } from "./clock";
import type { Live } from "./contestLink";
import { blinds, joined, meetTerm } from "./wording";

const t = words({
  start: ["Start the clock", "开始计时"],
  resume: ["Resume the clock", "继续计时"],
  pause: ["Pause the clock", "暂停计时"],
  break: ["Take a break", "休息"],
  endBreak: ["End the break", "结束休息"],
  set: ["Set the clock", "调整计时"],
  length: ["Minutes", "分钟"],
  breakHow: ["The level goes on by itself after the break.", "休息结束后，本级别自动继续计时。"],
  level: ["Level", "级别"],
  minutes: ["Minutes left", "剩余分钟"],
  seconds: ["Seconds left", "剩余秒数"],
  setHow: ["With no time given, the level starts afresh.", "时间填 0 时，该级别从头计时。"],
});

type Send = (clock: Partial<ClockCommand>) => Promise<void>;

export function ClockControls({ view, link }: Live) {
  const [dialog, setDialog] = useState<"break" | "set">();
  const reading = useClock(view, () => link.now());
  if (!reading) return null;
  const send: Send = async (clock) => {
    await link.submit({ clock });
    setDialog(undefined);
  };
  const isRunning = view.clock?.running;
  return (
    <div class="row meet-centred">
      <ActionButton
        kind={isRunning ? "plain" : "primary"}
        onClick={() => send({ action: isRunning ? "pause" : "resume" })}
      >
        {t(isRunning ? "pause" : view.clock?.started ? "resume" : "start")}
      </ActionButton>
      {reading.isBreak ? (
        <ActionButton onClick={() => send({ action: "end_break" })}>{t("endBreak")}</ActionButton>
      ) : (
        <Button onClick={() => setDialog("break")}>{t("break")}</Button>
      )}
      <Button onClick={() => setDialog("set")}>{t("set")}</Button>
      {dialog && (
        <Dialog title={t(dialog)} onClose={() => setDialog(undefined)}>
          {dialog === "break" ? <BreakForm view={view} send={send} /> : <SetForm {...{ view, reading, send }} />}
        </Dialog>
      )}
    </div>
  );
}

function BreakForm({ view, send }: Pick<Live, "view"> & { send: Send }) {
  const [minutes, setMinutes] = useState(view.setup?.settings?.day?.rest_minutes || 10);
  return (
    <Form submitLabel={t("break")} onSubmit={() => send({ action: "break", seconds: 60 * minutes })}>
      <NumberField label={t("length")} hint={t("breakHow")} value={minutes} onChange={setMinutes} min={1} max={1440} />
    </Form>
  );
}

function SetForm({ view, reading, send }: Pick<Live, "view"> & { reading: ClockReading; send: Send }) {
  const left = reading.isBreak ? 0 : (reading.leftMs ?? 0) / 1000;
  const [level, setLevel] = useState(reading.level);
  const [minutes, setMinutes] = useState(Math.floor(left / 60));
  const [seconds, setSeconds] = useState(left % 60);
  const levels = view.setup?.settings?.freeze_out?.levels ?? [];
  const options = levels.map(
    (one, at) => [at + 1, joined(meetTerm("levelN", { level: at + 1 }), blinds(one))] as const,
  );
  const choose = (chosen: number) => {
    setLevel(chosen);
    setMinutes(levels[chosen - 1]?.minutes ?? 0);
    setSeconds(0);
  };
  return (
    <Form submitLabel={t("set")} onSubmit={() => send({ action: "set", level, seconds: 60 * minutes + seconds })}>
      <SelectField label={t("level")} value={level} onChange={choose} options={options} />
      <NumberField label={t("minutes")} hint={t("setHow")} value={minutes} onChange={setMinutes} min={0} max={1440} />
      <NumberField label={t("seconds")} value={seconds} onChange={setSeconds} min={0} max={59} />
    </Form>
  );
}
