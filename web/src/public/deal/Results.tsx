import { Cards, classes, HouseMark, Panel, signed, words } from "../../ui";
import type { DealDocument } from "../documents";
import { useFavourites } from "../favourites";
import { playerLink } from "../links";
import { common, nearest } from "../wording";
import { HandMark } from "./Replays";

const t = words({
  title: ["Every table's result", "各桌结果"],
  caption: [
    "Green did better than the seat's mean, and red worse. Pick a table to see its hand.",
    "绿色高于同座位平均，红色低于平均。点选桌号可回放该桌。",
  ],
  mean: ["Mean", "平均"],
});

interface ResultsProps {
  page: DealDocument;
  seats: number[];
  table: number;
  onTable: (table: number) => void;
}

export function Results({ page, seats, table, onTable }: ResultsProps) {
  const { deal, event } = page;
  const favourites = useFavourites(event.event_id);
  const hands = Object.values(page.hands);
  const tint = (seat: number, chips: number) => {
    const margin = chips - (deal.means[seat] ?? 0);
    // By big blinds on a log scale, or one all-in would wash out every other difference.
    const strength = Math.min(0.4, Math.log10(1 + Math.abs(margin) / deal.big_blind) / 5);
    return { background: `rgb(${margin > 0 ? "20 160 90" : "225 60 50"} / ${strength})` };
  };
  return (
    <Panel title={t("title")}>
      <small>{t("caption")}</small>
      <div class="table-scroll results">
        <table class="table" aria-label={t("title")}>
          <thead>
            <tr>
              <th>{common("tableTitle")}</th>
              {seats.map((seat) => (
                <th key={seat} class="numeric">
                  <div>{common("seat", { seat })}</div>
                  <Cards cards={deal.hole_cards?.[seat] ?? []} size="small" />
                </th>
              ))}
            </tr>
            <tr class="means">
              <th scope="row">{t("mean")}</th>
              {seats.map((seat) => (
                <td key={seat} class="numeric">
                  {signed(nearest(deal.means[seat] ?? 0))}
                </td>
              ))}
            </tr>
          </thead>
          <tbody>
            {hands.map((hand) => (
              <tr key={hand.table}>
                <th scope="row">
                  <button
                    type="button"
                    class="branch"
                    aria-label={common("table", { table: hand.table })}
                    aria-pressed={hand.table === table}
                    onClick={() => onTable(hand.table)}
                  >
                    {hand.table}
                  </button>{" "}
                  <HandMark hand={hand} />
                </th>
                {seats.map((seat) => {
                  const player = hand.seats[seat];
                  if (!player) return <td key={seat} />;
                  return (
                    <td
                      key={seat}
                      class={classes("numeric", favourites.has(player.player_id) && "favourite")}
                      style={tint(seat, player.chips)}
                    >
                      <a href={playerLink(event.event_id, player.player_id, page.session)} title={player.name}>
                        {signed(player.chips)}
                        <small>{player.is_average ? common("average") : player.name}</small>
                        {player.house && <HouseMark />}
                      </a>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
