import { useEffect, useRef, useState } from "preact/hooks";
import type { ContestView } from "../../api/generated/contest_views";
import { ClockFace, useClock } from "../../meet/ClockFace";
import { signalBetween } from "../../meet/clock";
import { Button, words } from "../../ui";
import { serverNow } from "../live/follow";

const t = words({
  left: ["Players left: {left} of {all}", "剩余选手 {left} / {all}"],
  average: ["Average stack {chips}", "平均筹码 {chips}"],
  soundOn: ["Turn the sound on", "开启提示音"],
  soundOff: ["Turn the sound off", "关闭提示音"],
});

// In hertz. The tones are made here, so that the page needs no sound file.
const TUNES = { change: [659, 880, 1319, 659, 880, 1319], warning: [880, 880] };
const NOTE_SECONDS = 0.32;

function play(audio: AudioContext, notes: number[]): void {
  for (const [at, frequency] of notes.entries()) {
    const starts = audio.currentTime + at * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(0.8, starts);
    loudness.gain.exponentialRampToValueAtTime(0.01, starts + 2 * NOTE_SECONDS);
    tone.connect(loudness).connect(audio.destination);
    tone.start(starts);
    tone.stop(starts + 2 * NOTE_SECONDS);
  }
}

/** Browsers let a page make a sound only after someone has pressed something on it. */
function Sound({ view }: { view: ContestView }) {
  const [audio, setAudio] = useState<AudioContext>();
  const reading = useClock(view, serverNow);
  const before = useRef(reading);
  useEffect(() => {
    const signal = signalBetween(before.current, reading);
    before.current = reading;
    if (audio && signal) play(audio, TUNES[signal]);
  });
  useEffect(() => {
    if (audio) play(audio, TUNES.warning);
    return () => void audio?.close();
  }, [audio]);
  return (
    <Button kind={audio ? "quiet" : "plain"} onClick={() => setAudio(audio ? undefined : new AudioContext())}>
      {t(audio ? "soundOff" : "soundOn")}
    </Button>
  );
}

export function HallClock({ view }: { view: ContestView }) {
  const seats = view.freeze_out?.seats ?? [];
  const left = seats.filter(({ stack }) => stack).length;
  const average = Math.round(seats.reduce((sum, { stack }) => sum + stack, 0) / left);
  return (
    <>
      <section class="hall-centre">
        <ClockFace view={view} now={serverNow} />
      </section>
      <footer>
        <span>{left > 0 && t("left", { left, all: seats.length })}</span>
        <Sound view={view} />
        <span>{left > 0 && t("average", { chips: average })}</span>
      </footer>
    </>
  );
}
