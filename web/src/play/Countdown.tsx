import { duration, useNow } from "../ui";
import { usePlayer } from "./player";

/** The server's time, for a component that shows it running. */
export function useServerNow(everyMs = 250): number {
  useNow(everyMs);
  return usePlayer().connection.now();
}

/** Whole seconds, rounded up, so that 0:00 means that the time is over. */
export const timeLeft = (milliseconds: number) => duration(Math.ceil(milliseconds / 1000) * 1000);

export function Countdown({ toMs }: { toMs: number }) {
  return (
    <strong class="countdown" role="timer">
      {timeLeft(toMs - useServerNow())}
    </strong>
  );
}
