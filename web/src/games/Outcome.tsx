import type { GameOutcome, Pairing } from "../api/generated/game_views";
import { PlayerName, Signed } from "../ui";
import { outcomeReason, outcomeTitle } from "./outcomes";
import { isBoardGame } from "./sides";

/** Who won and why, and everybody's points. */
export function Outcome({ pairing, outcome, seat }: { pairing?: Pairing; outcome: GameOutcome; seat?: number }) {
  // At cards they are what was won at the table. At a board they are the ladder's alone.
  const given = pairing?.unscored && isBoardGame(pairing.room) ? [] : outcome.points;
  return (
    <div class="result-outcome">
      <h2>{outcomeTitle(pairing, outcome, seat)}</h2>
      <p>{outcomeReason(outcome)}</p>
      <ul class="result-points">
        {given.map((points, at) => (
          <li key={at}>
            <PlayerName name={pairing?.players[at]?.name ?? ""} /> <Signed value={points} />
          </li>
        ))}
      </ul>
    </div>
  );
}
