import type { Action } from "../../table/betting/actions";

const PAUSE_MS: Partial<Record<Action["kind"], number>> = { show: 450, muck: 350, deal: 1000 };
const RESULT_PAUSE_MS = 700;
// The rest of the time before the next deal is for looking at the result.
const SHARE_OF_BREAK = 0.55;

export interface RunOut {
  /** How many of the actions are to be seen by now. */
  count: number;
  /** When there is more to see, as `elapsedMs` is counted. Nothing once the result is out. */
  nextAtMs?: number;
}

/** The server settles all that follows the betting at once. This spreads it over the break before the next deal. */
export function runOut(actions: readonly Action[], elapsedMs: number, breakMs: number): RunOut {
  const first = actions.map(({ kind }) => kind in PAUSE_MS).lastIndexOf(false) + 1;
  if (first === actions.length) return { count: first };
  const pauses = [...actions.slice(first).map(({ kind }) => PAUSE_MS[kind] ?? 0), RESULT_PAUSE_MS];
  const pace = Math.min(1, (breakMs * SHARE_OF_BREAK) / pauses.reduce((total, each) => total + each));
  let nextAtMs = 0;
  for (const [index, pauseMs] of pauses.entries()) {
    nextAtMs += pauseMs * pace;
    if (elapsedMs < nextAtMs) return { count: first + index, nextAtMs };
  }
  return { count: actions.length };
}
