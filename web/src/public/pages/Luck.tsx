import type { PlayerStanding } from "../../api/generated/scoring_views";
import { Explanation } from "../../luck/Explanation";
import { luckColumns } from "../../luck/figures";
import { SkillAndLuck } from "../../luck/SkillAndLuck";
import { luckWords } from "../../luck/wording";
import { DataTable, Loading, Notice, Panel, PlayerName } from "../../ui";
import {
  type PlayerStatisticsDocument,
  type RatedPlayer,
  type Session,
  type StatisticsDocument,
  sessionOf,
} from "../documents";
import { Withheld } from "../EventPage";
import { useFavourites } from "../favourites";
import { dealLink, playerLink } from "../links";
import { useView } from "../live/useView";
import { grouped } from "../ranking";
import { useSeatOfSession } from "../seatChoice";
import { common } from "../wording";
import { SeatChoices } from "./SeatChoices";

const inOrder = (one: RatedPlayer, other: RatedPlayer) =>
  Number(!one.rank) - Number(!other.rank) || one.rank - other.rank || other.total - one.total;

/** The standings' players, in the same groups and order, with their luck and margins. */
export function LuckTables({ page, seat }: { page: StatisticsDocument; seat?: number }) {
  const { statistics } = page;
  const [event, session] = [page.event.event_id, sessionOf(page)];
  const favourites = useFavourites(event);
  useSeatOfSession(event, session);
  if (!statistics || !session) return <Withheld page={page} />;
  const players = Object.values(statistics.players).sort(inOrder);
  if (!players.some(({ margin }) => margin.deals)) return <Notice>{luckWords("noDeals")}</Notice>;
  const bySeat = session.scoring !== "seat_means" && session.scoring !== "round_robin";
  const name = (row: RatedPlayer) => (
    <a href={playerLink(event, row.player_id, session.session)}>
      <PlayerName name={row.name} wrap />
    </a>
  );
  return (
    <>
      {bySeat && <SeatChoices session={session} seat={seat} />}
      <Explanation />
      {statistics.luck_withheld && <Notice>{luckWords("luckWaits")}</Notice>}
      <div class={seat || !bySeat ? "stack" : "grid wide-columns"}>
        {grouped(players, (row) => (bySeat ? row.seat : 0)).map(([number, rows]) => {
          const title = number ? common("seat", { seat: number }) : luckWords("title");
          return (
            <Panel key={number} title={title} class="luck-table">
              <DataTable
                label={title}
                rows={rows}
                rowKey={(row) => row.player_id}
                rowClass={(row) => (favourites.has(row.player_id) ? "favourite" : undefined)}
                columns={[
                  { title: common("rankTitle"), cell: (row) => row.rank || "–" },
                  { title: common("playerTitle"), cell: name },
                  ...luckColumns((row: RatedPlayer) => row, statistics.luck_withheld),
                ]}
              />
            </Panel>
          );
        })}
      </div>
    </>
  );
}

/** It follows a document of its own, so the rest of the player's page does not wait for it. */
export function PlayerLuck({ event, session, player }: { event: string; session: Session; player: PlayerStanding }) {
  const { data } = useView<PlayerStatisticsDocument>(
    `${playerLink(event, player.player_id, session.session)}/statistics`,
  );
  return (
    <Panel title={luckWords("title")}>
      {data ? (
        <SkillAndLuck
          statistics={data.statistics}
          name={player.name}
          isNight={session.scoring === "seat_means"}
          dealLink={(at, text) => <a href={dealLink(event, at.session, at.deal, at.table)}>{text}</a>}
        />
      ) : (
        <Loading />
      )}
    </Panel>
  );
}
