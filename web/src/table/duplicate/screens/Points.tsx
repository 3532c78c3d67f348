import { Badge, PlayerName, Signed, words } from "../../../ui";
import { seatName } from "../../play/wording";
import { exitOf, seatingsOn } from "../seating";
import type { Situation } from "../situation";

const t = words({
  points: ["Points at this table", "本桌牌点数"],
  out: ["Out", "出局"],
  pending: ["* An average is still to come.", "* 尚有平均分待计入。"],
});

export function Points({ situation: { view, setup, current, points } }: { situation: Situation }) {
  const players = seatingsOn(setup, current?.deal ?? setup.rules.deals).flatMap(({ player }) => player ?? []);
  const isPending = (playerId: string) =>
    view.points.some((line) => line.player_id === playerId && line.pending_averages > 0);
  return (
    <section class="points">
      <h3>{t("points")}</h3>
      <ul class="results">
        {players
          .sort((a, b) => a.seat - b.seat)
          .map(({ player_id, seat, name }) => (
            <li key={player_id}>
              <span class="seat-number" role="img" aria-label={seatName(seat)}>
                {seat}
              </span>
              <PlayerName name={name} />
              {exitOf(setup, player_id) && <Badge>{t("out")}</Badge>}
              <Signed value={points.get(player_id) ?? 0} />
              {isPending(player_id) && "*"}
            </li>
          ))}
      </ul>
      {players.some(({ player_id }) => isPending(player_id)) && <small>{t("pending")}</small>}
    </section>
  );
}
