import { useRef, useState } from "preact/hooks";
import { LOOK_MS } from "../../ui/doubleTaps";
import { MARGIN, spanOf } from "./Drawing";
import { distance, isPoint, moved, type Place, placeOf, pointAt, STEPS, type Stones } from "./points";

export type Means = "mouse" | "touch" | "keys";
export interface Aim {
  point: string;
  by: Means;
}

/** How far a finger travels, in lines' widths, before its tap becomes a drag. */
const DRAG = 0.5;

/**
 * Where a mouse, a finger or the arrow keys point on the board, and the handlers that follow them. A drag moves
 * a finger's aim by as much as the finger moves, so the finger need not cover it.
 */
export function useAim({ size, last_move: last }: Stones, onPress: (place: Place, by: Means) => void) {
  const [aim, setAim] = useState<Aim>();
  const down = useRef<{ place: Place; by: Means; from?: string; isDrag?: boolean }>(undefined);
  const pressed = useRef<{ point: string; atMs: number }>(undefined);

  const placeUnder = ({ currentTarget, clientX, clientY }: MouseEvent): Place => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const inLines = (pixels: number) => (pixels * spanOf(size)) / width - MARGIN.near;
    return [inLines(clientX - left), inLines(clientY - top)];
  };
  const isOnGrid = (place: Place) => distance(pointAt(size, place), place) < 0.75;
  const aimAt = (point: string, by: Means) =>
    setAim((was) => (was?.point === point && was.by === by ? was : { point, by }));
  const press = (place: Place, by: Means, atMs: number) => {
    const before = pressed.current;
    pressed.current = { point: pointAt(size, place), atMs };
    const isRepeat =
      before && atMs - before.atMs < LOOK_MS && distance(before.point, place) < (by === "touch" ? 1.5 : 0.75);
    if (!isRepeat) onPress(place, by);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const by = event.pointerType === "mouse" ? "mouse" : "touch";
      down.current = { place: placeUnder(event), by, from: aim?.by === "touch" ? aim.point : undefined };
    },
    onPointerMove(event: PointerEvent) {
      const [place, start] = [placeUnder(event), down.current];
      if (event.pointerType === "mouse")
        return isOnGrid(place) ? aimAt(pointAt(size, place), "mouse") : setAim(undefined);
      if (!start?.from || !event.buttons || !event.isPrimary) return;
      const travel: Place = [place[0] - start.place[0], place[1] - start.place[1]];
      start.isDrag ||= Math.hypot(...travel) > DRAG;
      if (start.isDrag) aimAt(moved(size, start.from, travel), "touch");
    },
    // Or Chrome takes a quick drag for a fling, and the next tap, on the confirming button, only stops that.
    onTouchMove: (event: TouchEvent) => down.current?.from && event.touches.length === 1 && event.preventDefault(),
    onPointerLeave: () => setAim((was) => (was?.by === "mouse" ? undefined : was)),
    onBlur: () => setAim((was) => (was?.by === "keys" ? undefined : was)),
    onClick(event: MouseEvent) {
      const start = down.current;
      down.current = undefined;
      if (!start || start.isDrag) return;
      // A mouse that was let go over another point has thought better of it.
      const isMeant = isOnGrid(start.place) && distance(pointAt(size, start.place), placeUnder(event)) < 0.9;
      if (start.by === "touch" || isMeant) press(start.place, start.by, event.timeStamp);
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const step = STEPS[event.key as keyof typeof STEPS];
      const isChoice = event.key === "Enter" || event.key === " ";
      if (event.key === "Escape") setAim(undefined);
      if (!step && !isChoice) return;
      event.preventDefault();
      if (!aim || aim.by === "mouse")
        aimAt(isPoint(last) ? last : pointAt(size, [(size - 1) / 2, (size - 1) / 2]), "keys");
      else if (step) setAim((was) => ({ point: moved(size, (was ?? aim).point, step), by: "keys" }));
      else if (!event.repeat) press(placeOf(aim.point), "keys", event.timeStamp);
    },
  };
  return { aim, setAim, handlers };
}
