import { PlayerName, Signed, words } from "../../ui";
import { type Names, seatName } from "./wording";

const t = words({ average: ["Average", "平均分"], level: ["Nobody wins or loses.", "无人输赢。"] });

interface ResultListProps {
  names: Names;
  results: Record<number, number>;
  /** Seats that get the average instead (D6). */
  averaged?: readonly number[];
}

/** Winners first. Seats that neither won nor lost are left out. */
export function ResultList({ names, results, averaged = [] }: ResultListProps) {
  const moved = Object.keys(results)
    .map(Number)
    .filter((seat) => results[seat] && !averaged.includes(seat));
  const seats = [...moved.sort((a, b) => (results[b] ?? 0) - (results[a] ?? 0)), ...averaged];
  if (!seats.length) return <p class="result">{t("level")}</p>;
  return (
    <ul class="results result">
      {seats.map((seat) => (
        <li key={seat}>
          <strong>{seatName(seat)}</strong>
          <PlayerName name={names[seat] ?? ""} />
          {averaged.includes(seat) ? <span>{t("average")}</span> : <Signed value={results[seat] ?? 0} />}
        </li>
      ))}
    </ul>
  );
}
