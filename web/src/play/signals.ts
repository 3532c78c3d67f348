// Sound and vibration.
import { playTones } from "../ui/tones";
import { preferences } from "./preferences";

const SIGNALS = {
  turn: { hertz: [660, 990], buzzMs: [120, 60, 120] },
  hurry: { hertz: [880, 880, 880], buzzMs: [250, 80, 250] },
  notice: { hertz: [520], buzzMs: [80] },
};
const NOTE_SECONDS = 0.13;
const VOLUME = 0.4;

let audio: AudioContext | undefined;

/** Browsers allow sound only after a touch, and iPhones take it away again when the screen locks. */
export function allowSoundAfterTouch(): void {
  const allow = () => {
    if (!preferences.sound.value) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  };
  for (const press of ["click", "touchend", "keydown"]) addEventListener(press, allow);
}

export function signal(name: keyof typeof SIGNALS): void {
  const { hertz, buzzMs } = SIGNALS[name];
  if (preferences.vibration.value) navigator.vibrate?.(buzzMs);
  if (preferences.sound.value && audio?.state === "running") playTones(audio, hertz, NOTE_SECONDS, VOLUME);
}
