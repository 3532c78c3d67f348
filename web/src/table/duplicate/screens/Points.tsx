import { getOtherTables, type TableResult } from "../../../api/generated/table";
import { Badge, DataTable, PlayerName, Signed, useLoad, words } from "../../../ui";
import { seatName } from "../../play/wording";
import type { Link } from "../link";
import { exitOf, seatingsOn } from "../seating";
import type { Situation } from "../situation";

const t = words({
  points: ["Points at this table", "本桌牌点数"],
  out: ["Out", "出局"],
  pending: ["* An average is still to come.", "* 尚有平均分待计入。"],
  others: ["Deal {deal} at all tables", "第 {deal} 副各桌结果"],
  table: ["Table", "桌"],
  average: ["avg", "平均"],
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

/** The last released deal at every table, for events that let tables see it. */
export function OtherTables({ link, situation: { view, setup } }: { link: Link; situation: Situation }) {
  const { event_id, table } = link.pass;
  const request = { event_id, table, session: view.session, deal: view.released_through };
  const { data } = useLoad((signal) => link.client.call(getOtherTables, request, { signal }), [request], 30_000);
  if (!data) return null;
  const seats = Array.from({ length: setup.rules.seats }, (_, index) => ({
    title: seatName(index + 1),
    numeric: true,
    cell: ({ kinds, chips }: TableResult) =>
      kinds[index] === "chips" ? <Signed value={chips[index] ?? 0} /> : kinds[index] === "average" ? t("average") : "–",
  }));
  const title = t("others", { deal: request.deal });
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <DataTable
        label={title}
        rows={data.tables}
        rowClass={(row) => (row.table === table ? "own-table" : undefined)}
        columns={[{ title: t("table"), cell: (row) => row.table }, ...seats]}
      />
    </section>
  );
}
