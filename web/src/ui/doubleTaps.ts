// Drops the second half of a double tap, click or key press before any control hears of it. Presses are timed by
// the device's own stamps, so those that pile up on a slow device are judged by how they were made.

/** How soon a press can follow one in the same place, if it needs a look at the screen first. */
export const LOOK_MS = 400;
export const CONTROLS = "button, a, label, input, select, textarea, summary";
const FINGER_PX = 24;

export interface Press {
  atMs: number;
  /** The longer of two presses' gaps holds between them, but anything may follow a press whose gap is 0. */
  gapMs: number;
  /** A key's name, or where the pointer was and the control that it hit. */
  key?: string;
  spot?: { x: number; y: number; box: DOMRect };
}

interface Pace {
  gapFor: (control: Element) => number;
  /** Without it, keys are left alone. */
  keyPress?: (event: KeyboardEvent) => Press;
  onIgnored?: () => void;
}

function isInSamePlace({ key, spot: was }: Press, { key: nextKey, spot }: Press): boolean {
  if (!was || !spot) return key === nextKey;
  const { left, right, top, bottom } = was.box;
  const isInside = left <= spot.x && spot.x <= right && top <= spot.y && spot.y <= bottom;
  return isInside || Math.hypot(spot.x - was.x, spot.y - was.y) <= FINGER_PX;
}

export function ignoreRepeats({ gapFor, keyPress, onIgnored }: Pace): void {
  let last: Press | undefined;
  /** The press that has gone down, and whose click is still to come. */
  let down: { press: Press; isRepeat: boolean } | undefined;

  const pointerPress = ({ target, clientX: x, clientY: y, timeStamp }: PointerEvent): Press | undefined => {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (!control) return undefined;
    return { atMs: timeStamp, gapMs: gapFor(control), spot: { x, y, box: control.getBoundingClientRect() } };
  };
  const isRepeat = (press: Press) =>
    !!last?.gapMs && isInSamePlace(last, press) && press.atMs - last.atMs < Math.max(last.gapMs, press.gapMs);
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const ignore = (event: Event, press: Press) => {
    drop(event);
    // A finger that drums on Fold still gets on. Elsewhere it has to pause.
    if (last?.gapMs === LOOK_MS) last.atMs = press.atMs;
    onIgnored?.();
  };
  const listen = <Name extends keyof DocumentEventMap>(name: Name, hear: (event: DocumentEventMap[Name]) => void) =>
    document.addEventListener(name, (event) => event.isTrusted && hear(event), true);

  listen("keydown", (event) => {
    down = undefined;
    if (event.isComposing || !keyPress) return;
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

/**
 * Where either half is on a button that calls the server. Its answer comes sooner than the second tap, which would
 * undo the first, act on the next row, or say yes to a question that nobody has read.
 */
export const ignoreRepeatedActions = () =>
  ignoreRepeats({ gapFor: (control) => (control.hasAttribute("aria-busy") ? LOOK_MS : 1) });
