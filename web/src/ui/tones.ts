/** Notes one after another, each dying away. They are made here, so that no page loads a sound file. */
export function playTones(audio: AudioContext, hertz: readonly number[], noteSeconds: number, volume: number): void {
  for (const [at, frequency] of hertz.entries()) {
    const starts = audio.currentTime + at * noteSeconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(volume, starts);
    loudness.gain.exponentialRampToValueAtTime(0.01, starts + 2 * noteSeconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(starts);
    tone.stop(starts + 2 * noteSeconds);
  }
}

/** Browsers allow sound only after a touch, and iPhones take it away again when the screen locks. */
export function newSpeaker(isWanted: () => boolean) {
  let audio: AudioContext | undefined;
  const allow = () => {
    if (!isWanted()) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  };
  return {
    allowAfterTouch(): void {
      for (const press of ["click", "touchend", "keydown"]) addEventListener(press, allow);
    },
    play(hertz: readonly number[], noteSeconds: number, volume: number): void {
      if (isWanted() && audio?.state === "running") playTones(audio, hertz, noteSeconds, volume);
    },
  };
}
