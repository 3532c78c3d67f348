import { useEffect } from "preact/hooks";
import type { Turn } from "../../api/generated/table";
import { classes, words } from "../../ui";
import { timeLeft, useServerNow } from "../Countdown";
import { usePlayer } from "../player";
import { signal } from "../signals";

const t = words({
  bank: ["Bank {time}", "备用 {time}"],
  onBank: ["Time bank", "备用时间"],
  stopped: ["Clock stopped", "计时暂停"],
  hurry: ["Ten seconds left.", "还剩十秒。"],
});

const HURRY_MS = 10_000;

function useReading({ bank_starts_at_ms: bankAtMs, ends_at_ms: endsAtMs }: Turn) {
  const nowMs = useServerNow();
  const turnMs = (usePlayer().seat?.view?.setup?.rules?.action_seconds ?? 0) * 1000;
  const isOnBank = nowMs >= bankAtMs && endsAtMs > bankAtMs;
  const leftMs = Math.max(0, (isOnBank ? endsAtMs : bankAtMs) - nowMs);
  const share = endsAtMs ? Math.min(1, leftMs / ((isOnBank ? endsAtMs - bankAtMs : turnMs) || 1)) : 1;
  return { isOnBank, leftMs, share, isLate: endsAtMs > 0 && endsAtMs - nowMs <= HURRY_MS };
}

/** Under the name of whoever is to act. */
export function TimeBar({ turn }: { turn: Turn }) {
  const { isOnBank, share } = useReading(turn);
  return <span class={classes("time-bar", isOnBank && "time-bar-bank")} style={{ scale: `${share} 1` }} />;
}

/** The player's own: the turn's time, and then the bank (E3). */
export function Clock({ turn, isSilent }: { turn: Turn; isSilent?: boolean }) {
  const { isOnBank, leftMs, isLate } = useReading(turn);
  useEffect(() => {
    if (!isSilent && (isOnBank || isLate)) signal("hurry");
  }, [isOnBank, isLate]);
  if (!turn.ends_at_ms) return <p class="clock muted">{t("stopped")}</p>;
  return (
    <p class={classes("clock", (isOnBank || isLate) && "clock-late")}>
      <strong role="timer">{timeLeft(leftMs)}</strong>
      <span>{isOnBank ? t("onBank") : t("bank", { time: timeLeft(turn.ends_at_ms - turn.bank_starts_at_ms) })}</span>
      <span class="visually-hidden" role="alert">
        {isLate && t("hurry")}
      </span>
    </p>
  );
}

export function BankLeft({ bankMs }: { bankMs: number }) {
  return <p class="clock muted">{t("bank", { time: timeLeft(bankMs) })}</p>;
}
