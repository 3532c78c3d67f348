// Drops the second half of a double tap, click or key press before any control hears of it. Presses are timed by
// the device's own stamps, so those that pile up on a slow device are judged by how they were made.
import { Observable } from "../../ui";
import { keyName } from "./keys";

/**
 * How soon a press can follow one in the same place, by the control's `data-repeats`. Digits are typed at any
 * speed, and folds come in runs. Anything else needs a look at the screen first.
 */
const LEAST_GAP_MS = { freely: 0, quickly: 250, slowly: 400 };
const FINGER_PX = 24;
const CONTROLS = "button, a, label, input, select, textarea, summary";
const TEXT_BOXES = "textarea, input:not([type=checkbox], [type=radio])";

interface Press {
  atMs: number;
  gapMs: number;
  /** A key's name, or where the pointer was and the control that it hit. */
  key?: string;
  spot?: { x: number; y: number; box: DOMRect };
}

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

function pointerPress({ target, clientX: x, clientY: y, timeStamp }: PointerEvent): Press | undefined {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control) return undefined;
  return { atMs: timeStamp, gapMs: gapFor(control), spot: { x, y, box: control.getBoundingClientRect() } };
}

function isInSamePlace({ key, spot: was }: Press, { key: nextKey, spot }: Press): boolean {
  if (!was || !spot) return key === nextKey;
  const { left, right, top, bottom } = was.box;
  const isInside = left <= spot.x && spot.x <= right && top <= spot.y && spot.y <= bottom;
  return isInside || Math.hypot(spot.x - was.x, spot.y - was.y) <= FINGER_PX;
}

export function ignoreDoubleTaps(): void {
  let last: Press | undefined;
  /** The press that has gone down, and whose click is still to come. */
  let down: { press: Press; isRepeat: boolean } | undefined;

  const isRepeat = (press: Press) =>
    !!last?.gapMs && isInSamePlace(last, press) && press.atMs - last.atMs < Math.max(last.gapMs, press.gapMs);
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const ignore = (event: Event, press: Press) => {
    drop(event);
    // A finger that drums on Fold still gets on. Elsewhere it has to pause.
    if (last?.gapMs === LEAST_GAP_MS.slowly) last.atMs = press.atMs;
    ignoredPresses.set(ignoredPresses.value + 1);
  };
  const listen = <Name extends keyof DocumentEventMap>(name: Name, hear: (event: DocumentEventMap[Name]) => void) =>
    document.addEventListener(name, (event) => event.isTrusted && hear(event), true);

  listen("keydown", (event) => {
    down = undefined;
    if (event.isComposing) return;
    const press = keyPress(event);
    if (event.repeat) {
      if (press.gapMs) drop(event);
    } else if (isRepeat(press)) ignore(event, press);
    else last = press;
  });
  listen("pointerdown", (event) => {
    const press = pointerPress(event);
    down = press && { press, isRepeat: isRepeat(press) };
  });
  // This is what would open a list of choices, or a phone's keyboard.
  listen("mousedown", (event) => down?.isRepeat && drop(event));
  listen("click", (event) => {
    if (down?.isRepeat) ignore(event, down.press);
    else if (down) last = down.press;
    down = undefined;
  });
}
