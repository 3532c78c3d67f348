import { classes, HouseMark, PlayerName } from "../../ui";
import type { SlideRow } from "./slides";

export function Rows({ rows }: { rows: SlideRow[] }) {
  return (
    <ol class="screen-rows">
      {rows.map(({ rank, name, house, note, value, isLastAboveCut }, index) => (
        <li key={index} class={classes(isLastAboveCut && "above-cut")}>
          {rank !== undefined && <b>{rank || "–"}</b>}
          <PlayerName name={name} />
          {house && <HouseMark />}
          {note && <em>{note}</em>}
          <span>{value}</span>
        </li>
      ))}
    </ol>
  );
}
