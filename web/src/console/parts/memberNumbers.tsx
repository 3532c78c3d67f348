import type { Column } from "../../ui";
import { term } from "../wording/terms";

interface Numbered {
  member_number?: string;
}

/** No column where nobody has a number. */
export function numberColumn<Row extends Numbered>(rows: readonly Row[]): Column<Row>[] {
  const cell = (row: Row) => <span class="nowrap">{row.member_number}</span>;
  return rows.some((row) => row.member_number) ? [{ title: term("memberNumber"), cell }] : [];
}

/** What goes beside a name. */
export const numberAndTeam = (player?: Numbered & { team: string }) =>
  [player?.member_number, player?.team].filter(Boolean).join(" · ");
