// The pace at which a table takes taps and keys.
import { Observable } from "../../ui";
import { CONTROLS, ignoreRepeats, LOOK_MS, type Press } from "../../ui/doubleTaps";
import { keyName } from "./keys";

/**
 * How soon a press can follow one in the same place, by the control's `data-repeats`. Digits are typed at any
 * speed, and folds come in runs. Anything else needs a look at the screen first.
 */
const LEAST_GAP_MS = { freely: 0, quickly: 250, slowly: LOOK_MS };
const TEXT_BOXES = "textarea, input:not([type=checkbox], [type=radio])";

/** How many presses were dropped since the recorder was last told. */
export const ignoredPresses = new Observable(0);

function gapFor(control: Element | null): number {
  if (!control || control.matches(TEXT_BOXES)) return LEAST_GAP_MS.freely;
  return LEAST_GAP_MS[(control.getAttribute("data-repeats") ?? "slowly") as keyof typeof LEAST_GAP_MS];
}

function keyPress(event: KeyboardEvent): Press {
  const key = keyName(event);
  const focused = event.target instanceof Element ? event.target : null;
  const press = { key, atMs: event.timeStamp };
  if (key === "Enter") return { ...press, gapMs: LEAST_GAP_MS.slowly };
  if (key === " ") return { ...press, gapMs: gapFor(focused?.closest(CONTROLS) ?? null) };
  if (focused?.matches(`${TEXT_BOXES}, select`)) return { ...press, gapMs: LEAST_GAP_MS.freely };
  return { ...press, gapMs: gapFor(document.querySelector(`button:enabled[aria-keyshortcuts="${CSS.escape(key)}"]`)) };
}

export const ignoreDoubleTaps = () =>
  ignoreRepeats({ gapFor, keyPress, onIgnored: () => ignoredPresses.set(ignoredPresses.value + 1) });
