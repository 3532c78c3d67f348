import { useEffect } from "preact/hooks";
import { signal } from "../play/signals";
import { classes, words } from "../ui";
import { type Now, timeLeft, useServerNow } from "./Countdown";
import type { TurnClock } from "./scene";

const t = words({
  bank: ["Bank {time}", "备用 {time}"],
  onBank: ["Time bank", "备用时间"],
  stopped: ["Clock stopped", "计时暂停"],
  hurry: ["Ten seconds left.", "还剩十秒。"],
});

const HURRY_MS = 10_000;

interface ClockProps {
  clock: TurnClock;
  now: Now;
}

function useReading({ clock: { turnMs, bankAtMs, endsAtMs }, now }: ClockProps) {
  const nowMs = useServerNow(now);
  const isOnBank = nowMs >= bankAtMs && endsAtMs > bankAtMs;
  const leftMs = Math.max(0, (isOnBank ? endsAtMs : bankAtMs) - nowMs);
  const share = endsAtMs ? Math.min(1, leftMs / ((isOnBank ? endsAtMs - bankAtMs : turnMs) || 1)) : 1;
  return { isOnBank, leftMs, share, isLate: endsAtMs > 0 && endsAtMs - nowMs <= HURRY_MS };
}

/** Under the name of whoever is to act. */
export function TimeBar(props: ClockProps) {
  const { isOnBank, share } = useReading(props);
  return <span class={classes("time-bar", isOnBank && "time-bar-bank")} style={{ scale: `${share} 1` }} />;
}

/** The player's own: the turn's time, and then the bank (E3). */
export function Clock({ clock, now, isSilent }: ClockProps & { isSilent?: boolean }) {
  const { isOnBank, leftMs, isLate } = useReading({ clock, now });
  useEffect(() => {
    if (!isSilent && (isOnBank || isLate)) signal("hurry");
  }, [isOnBank, isLate]);
  if (!clock.endsAtMs) return <p class="clock muted">{t("stopped")}</p>;
  return (
    <p class={classes("clock", (isOnBank || isLate) && "clock-late")}>
      <strong role="timer">{timeLeft(leftMs)}</strong>
      <span>{isOnBank ? t("onBank") : t("bank", { time: timeLeft(clock.endsAtMs - clock.bankAtMs) })}</span>
      <span class="visually-hidden" role="alert">
        {isLate && t("hurry")}
      </span>
    </p>
  );
}

export function BankLeft({ bankMs }: { bankMs: number }) {
  return <p class="clock muted">{t("bank", { time: timeLeft(bankMs) })}</p>;
}
