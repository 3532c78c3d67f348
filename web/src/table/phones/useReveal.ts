import { useEffect, useState } from "preact/hooks";
import type { TableHand } from "../../api/generated/commands";
import type { TableView } from "../../api/generated/table";
import { reveal } from "./reveal";

/**
 * The view's hand as far as it has been brought out, redrawn at each step. `clockOffsetMs` is the server's time less
 * this device's. While `isRevealing`, the view's points would give the result away.
 */
export function useReveal(
  view: TableView | undefined,
  clockOffsetMs: number,
): { hand?: TableHand; isRevealing: boolean } {
  const pauseSeconds = view?.setup?.rules?.phones?.next_deal_seconds ?? 0;
  const { hand, nextAtMs = Infinity } = view?.hand ? reveal(view.hand, Date.now() + clockOffsetMs, pauseSeconds) : {};
  const [redraws, redraw] = useState(0);
  useEffect(() => {
    if (nextAtMs === Infinity) return;
    const timer = setTimeout(() => redraw(redraws + 1), nextAtMs - clockOffsetMs - Date.now());
    return () => clearTimeout(timer);
  }, [nextAtMs, clockOffsetMs, redraws]);
  return { hand, isRevealing: nextAtMs < Infinity };
}
