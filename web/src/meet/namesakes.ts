// Telling apart people who share a name. The server tags those of a final; a ladder's are found here.

export interface Named {
  name: string;
  team?: string;
  /** Empty unless there is a namesake. */
  tag?: string;
}

const key = (name: string) => name.normalize("NFKC").toLowerCase().split(/\s+/).join(" ").trim();

export const withTag = (name: string, tag?: string) => (tag ? `${name} (${tag})` : name);

/** What a name needs beside it where no team is shown: the team if that settles it, or else the tag. */
export function markAmong(people: readonly Named[], person: Named): string {
  const namesakes = people.filter((other) => other !== person && key(other.name) === key(person.name));
  const hasOwnTeam =
    namesakes.length > 0 && namesakes.every((other) => key(other.team ?? "") !== key(person.team ?? ""));
  return (person.tag && hasOwnTeam && person.team) || (person.tag ?? "");
}

/** Gives a ladder's namesakes their ids as tags. */
export function tagged<Row extends Named & { player_id: string }>(rows: readonly Row[]): (Row & { tag: string })[] {
  const keys = rows.map((row) => key(row.name));
  const isShared = (name: string) => keys.indexOf(name) !== keys.lastIndexOf(name);
  return rows.map((row) => ({ ...row, tag: isShared(key(row.name)) ? row.player_id : "" }));
}
