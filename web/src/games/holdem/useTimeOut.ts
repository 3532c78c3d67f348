import { useEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../../phoneTable/scene";

/**
 * What the server did for the player, if their last turn of this hand ran out. A view does not say who made a move,
 * so this goes by whether the turn lasted to its end with nothing sent.
 */
export function useTimeOut({ turn, turnKey, clock, hand, handKey }: Scene, hasSent: boolean, movedAtMs: number) {
  const waiting = useRef<{ at: number; endsAtMs: number }>(undefined);
  const [timedOut, setTimedOut] = useState<{ handKey: string; kind?: string }>();
  useEffect(() => {
    const was = waiting.current;
    if (was && movedAtMs >= was.endsAtMs) setTimedOut({ handKey, kind: hand?.actions[was.at]?.kind });
    if (hasSent) setTimedOut(undefined);
    const isWaiting = turn && clock && hand && !hasSent;
    waiting.current = isWaiting ? { at: hand.actions.length, endsAtMs: clock.endsAtMs } : undefined;
  }, [turnKey, hasSent, clock?.endsAtMs]);
  return timedOut?.handKey === handKey ? timedOut.kind : undefined;
}
