// Sound and vibration. The tones are made here, so that the page loads no sound file.
import { preferences } from "./preferences";

const SIGNALS = {
  turn: { hertz: [660, 990], buzzMs: [120, 60, 120] },
  hurry: { hertz: [880, 880, 880], buzzMs: [250, 80, 250] },
  notice: { hertz: [520], buzzMs: [80] },
};
const NOTE_SECONDS = 0.13;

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
  if (!preferences.sound.value || audio?.state !== "running") return;
  for (const [at, frequency] of hertz.entries()) {
    const starts = audio.currentTime + at * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(0.4, starts);
    loudness.gain.exponentialRampToValueAtTime(0.005, starts + 2 * NOTE_SECONDS);
    tone.connect(loudness).connect(audio.destination);
    tone.start(starts);
    tone.stop(starts + 2 * NOTE_SECONDS);
  }
}
