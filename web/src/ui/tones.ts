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
