import { useEffect, useRef } from "preact/hooks";
import { remembered } from "../../../ui";
import { newSpeaker } from "../../../ui/tones";
import { alarmBetween, type Side } from "./clock";

// In hertz.
const TUNES = { low: [880, 880], tick: [990], flag: [660, 520, 390, 390] };
const NOTE_SECONDS = 0.14;
const VOLUME = 0.6;

export const hasSound = remembered("gameClockSound", true);

export const speaker = newSpeaker(() => hasSound.value);

/** Sounds as the running side's time gets low. */
export function useAlarms(turn: Side, seconds: number, isTicking: boolean): void {
  const before = useRef({ turn, seconds });
  useEffect(() => {
    const alarm = isTicking && before.current.turn === turn && alarmBetween(before.current.seconds, seconds);
    before.current = { turn, seconds };
    if (alarm) speaker.play(TUNES[alarm], NOTE_SECONDS, VOLUME);
  }, [turn, seconds, isTicking]);
}
