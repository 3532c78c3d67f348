import { useEffect, useState } from "preact/hooks";
import { duration, useNow } from "../ui";

/** Gives the server's time. */
export type Now = () => number;

/** The server's time, for a component that shows it running. */
export function useServerNow(now: Now): number {
  useNow(250);
  return now();
}

/** Draws the component again when the server's clock reaches that time. */
export function useRedrawAt(atMs: number, now: Now): void {
  const [redraws, redraw] = useState(0);
  useEffect(() => {
    if (atMs === Infinity) return;
    const timer = setTimeout(() => redraw(redraws + 1), atMs - now());
    return () => clearTimeout(timer);
  }, [atMs, redraws]);
}

/** Whole seconds, rounded up, so that 0:00 means that the time is over. */
export const timeLeft = (milliseconds: number) => duration(Math.ceil(milliseconds / 1000) * 1000);

export function Countdown({ toMs, now }: { toMs: number; now: Now }) {
  return (
    <strong class="countdown" role="timer">
      {timeLeft(toMs - useServerNow(now))}
    </strong>
  );
}
