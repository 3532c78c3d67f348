import { useEffect, useRef, useState } from "preact/hooks";
import type { ContestView } from "../../api/generated/contest_views";
import { ClockFace, useClock } from "../../meet/ClockFace";
import { signalBetween } from "../../meet/clock";
import { Button, words } from "../../ui";
import { playTones } from "../../ui/tones";
import { serverNow } from "../live/follow";

const t = words({
  left: ["Players left: {left} of {all}", "剩余选手 {left} / {all}"],
  average: ["Average stack {chips}", "平均筹码 {chips}"],
  soundOn: ["Turn the sound on", "开启提示音"],
  soundOff: ["Turn the sound off", "关闭提示音"],
});

// In hertz.
const TUNES = { change: [659, 880, 1319, 659, 880, 1319], warning: [880, 880] };
const NOTE_SECONDS = 0.32;

const play = (audio: AudioContext, notes: number[]) => playTones(audio, notes, NOTE_SECONDS, 0.8);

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
