import type { GameOutcome, Pairing } from "../api/generated/game_views";
import { PlayerName, Signed } from "../ui";
import { outcomeReason, outcomeTitle } from "./outcomes";

/** Who won and why, and everybody's points. */
export function Outcome({ pairing, outcome, seat }: { pairing?: Pairing; outcome: GameOutcome; seat?: number }) {
  return (
    <div class="result-outcome">
      <h2>{outcomeTitle(pairing, outcome, seat)}</h2>
      <p>{outcomeReason(outcome)}</p>
      <ul class="result-points">
        {outcome.points.map((points, at) => (
          <li key={at}>
            <PlayerName name={pairing?.players[at]?.name ?? ""} /> <Signed value={points} />
          </li>
        ))}
      </ul>
    </div>
  );
}
