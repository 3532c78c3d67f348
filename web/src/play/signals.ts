// Sound and vibration.
import { newSpeaker } from "../ui/tones";
import { preferences } from "./preferences";

const SIGNALS = {
  turn: { hertz: [660, 990], buzzMs: [120, 60, 120] },
  hurry: { hertz: [880, 880, 880], buzzMs: [250, 80, 250] },
  notice: { hertz: [520], buzzMs: [80] },
};
const NOTE_SECONDS = 0.13;
const VOLUME = 0.4;

const speaker = newSpeaker(() => preferences.sound.value);

export const allowSoundAfterTouch = speaker.allowAfterTouch;

export function signal(name: keyof typeof SIGNALS): void {
  const { hertz, buzzMs } = SIGNALS[name];
  if (preferences.vibration.value) navigator.vibrate?.(buzzMs);
  speaker.play(hertz, NOTE_SECONDS, VOLUME);
}
