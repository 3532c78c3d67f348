import type { TimetableItem } from "../../api/generated/events";

export type Winner = "stored" | "mine";
type Tree = Record<string, unknown>;

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Whether it holds fields, and is neither one value nor a list. */
export const isGroup = (value: unknown): value is Tree => !!value && typeof value === "object" && !Array.isArray(value);

/** As the server tells them apart: by session, and other items by their titles. */
function byItem(timetable: unknown): Tree {
  const items: Tree = {};
  for (const item of timetable as TimetableItem[]) {
    let key = `${item.session} ${item.title}`;
    while (key in items) key = `+${key}`;
    items[key] = item;
  }
  return items;
}

/** Both sides' changes since `basis`, so that settling one clash costs nothing else that was typed. */
export function merged(path: string, basis: unknown, mine: unknown, stored: unknown, winner: Winner): unknown {
  if (isSame(mine, basis)) return stored;
  if (isSame(stored, basis)) return mine;
  if (path.endsWith("timetable") && [basis, mine, stored].every(Array.isArray))
    return Object.values(merged("", byItem(basis), byItem(mine), byItem(stored), winner) as Tree);
  if (!isGroup(basis) || !isGroup(mine) || !isGroup(stored)) return winner === "mine" ? mine : stored;
  const fields = Object.keys({ ...stored, ...mine }).map((name) => [
    name,
    merged(name, basis[name], mine[name], stored[name], winner),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
