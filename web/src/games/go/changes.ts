import type { Marking } from "../../api/generated/game_views";
import { chainAt, type Stones } from "../stones/points";

/** How long Accept waits after the opponent's change, so that a finger already on its way accepts nothing unseen. */
export const HOLD_MS = 2000;

export interface Seen {
  dead: readonly string[];
  /** The stones that the opponent has changed since this player last marked or accepted. */
  changed: readonly string[];
  heldUntilMs: number;
}

/** `before` is absent for the first marking that the page draws, as after a reload. */
export function afterSeeing(
  before: Seen | undefined,
  marking: Marking,
  stones: Stones,
  seat: number,
  nowMs: number,
): Seen {
  const { dead } = marking;
  const seen = before ?? { dead: marking.changed_by === seat ? dead : [], changed: [], heldUntilMs: 0 };
  const differing = [...dead, ...seen.dead].filter((point) => dead.includes(point) !== seen.dead.includes(point));
  if (!differing[0]) return seen;
  // One view can bring both players' changes, and names only the later. A player's own is of one chain.
  const chain = chainAt(stones, differing[0]);
  if (marking.changed_by === seat && differing.every((point) => chain.has(point)))
    return { ...seen, dead, changed: [] };
  return { dead, changed: [...new Set([...seen.changed, ...differing])], heldUntilMs: nowMs + HOLD_MS };
}
