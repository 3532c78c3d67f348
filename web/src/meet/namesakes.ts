// Telling apart people who share a name. The server tags those of a final; a ladder's are found here.

export interface Named {
  name: string;
  team?: string;
  /** Empty unless there is a namesake. */
  tag?: string;
  member_number?: string;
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

const SHOWN_OF_ID = 4;
const ENTERED = "entry-";

/** Such as "#7". One who signed up has a long id in the place of a number. */
export const entryNumber = (playerId: string) => `#${playerId.replace(/^p/, "").replace(/^s.*(.{4})$/, "$1")}`;

/** A ladder's id, as staff know it: one who is entered in the meet goes by the entry's number. */
export const ladderId = (id: string) => (id.startsWith(ENTERED) ? endOf(id) : id);

/** An id may be a phone number or an e-mail address, so only its owner should know it by what is shown. */
function endOf(id: string): string {
  if (id.startsWith(ENTERED)) return entryNumber(id.slice(ENTERED.length));
  const letters = [...id.replace(/@.*/, "")];
  return letters.length > SHOWN_OF_ID ? `…${letters.slice(-SHOWN_OF_ID).join("")}` : letters.join("");
}

/** Gives a ladder's namesakes the ends of their ids as tags. */
export function tagged<Row extends Named & { player_id: string }>(rows: readonly Row[]): (Row & { tag: string })[] {
  const keys = rows.map((row) => key(row.name));
  const isShared = (name: string) => keys.indexOf(name) !== keys.lastIndexOf(name);
  return rows.map((row) => ({ ...row, tag: isShared(key(row.name)) ? endOf(row.player_id) : "" }));
}
