import { useEffect, useRef } from "preact/hooks";
import type { GameView } from "../../api/generated/game_views";
import { type ClockCall, clockCall, HURRY_SECONDS, readClock } from "../../games/clocks";
import { language, locale, useNow, words } from "../../ui";
import { preferences } from "../preferences";
import { signal } from "../signals";

const t = words({
  periods: ["Byo-yomi, {periods} periods", "读秒，还剩 {periods} 次"],
  last: ["Last period", "最后一次读秒"],
});

/** False where the device has no voice for the page's language. */
function speak(text: string): boolean {
  const voices = globalThis.speechSynthesis?.getVoices().filter(({ lang }) => lang.startsWith(language.value)) ?? [];
  // One that needs the internet would lag, or say nothing.
  const local = voices.filter(({ localService }) => localService);
  const voice = local.find(({ lang }) => lang.replace("_", "-") === locale()) ?? local[0];
  if (!voice || !preferences.sound.value) return false;
  // A count that queued behind the last one would be wrong by the time it was heard.
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  return true;
}

function announce(call: ClockCall): void {
  if (call.kind === "hurry") signal("hurry");
  else if (call.kind === "periods") {
    if (!speak(call.periods === 1 ? t("last") : t("periods", call))) signal("hurry");
  } else if (!speak(String(call.seconds)) && call.seconds <= HURRY_SECONDS) signal("notice");
}

/** Calls the player's time aloud for one turn. */
export function Timekeeper({ view, seat, now }: { view: GameView; seat: number; now(): number }) {
  useNow(200);
  const reading = readClock(view, seat, now());
  const before = useRef({ ...reading, isRunning: false });
  useEffect(() => {
    const call = clockCall(before.current, reading);
    before.current = reading;
    if (call) announce(call);
  });
  return null;
}
