// What the freeze-out's pages of earlier releases left in localStorage.
import type { ContestCopy } from "../../meet/contestLink";
import type { FreezeOutCopy, Queued, Refused } from "./freezeOutLink";

const keysOf = (eventId: string) => ({
  waiting: `evenhand.freeze-out.${eventId}.waiting`,
  refused: `evenhand.freeze-out.${eventId}.refused`,
  contest: `evenhand.contest.${eventId}`,
});

function read<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Safe to repeat, as a browser that is killed may not have forgotten them. */
export function withLeftovers(copy: FreezeOutCopy, eventId: string): FreezeOutCopy {
  const keys = keysOf(eventId);
  const known = new Set([...copy.waiting, ...copy.refused.flatMap(({ moves }) => moves)].map(({ id }) => id));
  const isNew = ({ id }: Queued) => !known.has(id);
  const refused = read<Refused[]>(keys.refused)?.filter(({ moves }) => moves.some(isNew)) ?? [];
  return {
    ...copy,
    view: copy.view ?? read<ContestCopy>(keys.contest)?.view,
    clockOffsetMs: copy.view ? copy.clockOffsetMs : (read<ContestCopy>(keys.contest)?.clockOffsetMs ?? 0),
    waiting: [...copy.waiting, ...(read<Queued[]>(keys.waiting)?.filter(isNew) ?? [])],
    refused: [...refused, ...copy.refused],
  };
}

export function forgetLeftovers(eventId: string): void {
  for (const key of Object.values(keysOf(eventId))) localStorage.removeItem(key);
}
