import { classes, HouseMark, Panel, PlayerName, Signed, words } from "../../ui";
import type { EventHead, Session, Standings } from "../documents";
import { useFavourites } from "../favourites";
import { playerLink } from "../links";
import { nightRanking } from "../ranking";
import { common } from "../wording";
import { Movement } from "./rows";

const t = words({
  explained: [
    "On each deal a player scores their result less the mean of the others who held the same cards. All rounds add up. A rank takes half the night’s deals or more.",
    "每副牌的得分，是本人结果减去持同样牌的其他选手的平均结果，各轮累加。打满今晚总副数的一半及以上，才计名次。",
  ],
});

/** A club night has one ranking, over all its rounds up to this one (N3). */
export function NightRanking({
  event,
  session,
  standings,
}: {
  event: EventHead;
  session: Session;
  standings: Standings;
}) {
  const favourites = useFavourites(event.event_id);
  return (
    <>
      <small>{t("explained")}</small>
      <Panel title={common("night")} class="ranking">
        <table class="table" aria-label={common("night")}>
          <thead>
            <tr>
              <th class="rank">{common("rankTitle")}</th>
              <th>{common("playerTitle")}</th>
              <th class="numeric">{common("total")}</th>
            </tr>
          </thead>
          <tbody>
            {nightRanking(standings).map((player) => (
              <tr key={player.player_id} class={classes(favourites.has(player.player_id) && "favourite")}>
                <td class="rank">
                  {player.rank || "–"} <Movement row={player} session={session} />
                </td>
                <td class="who">
                  <a href={playerLink(event.event_id, player.player_id, session.session)}>
                    <PlayerName name={player.name} /> {player.house && <HouseMark />}
                  </a>
                  <small>
                    {[
                      common("dealCount", { count: player.deals_played }),
                      !player.rank && !player.house && common("tooFew"),
                      player.table && player.out_after === undefined && common("table", player),
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </td>
                <td class="numeric">
                  <strong key={player.total} class="changed">
                    <Signed value={player.total} />
                  </strong>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
    </>
  );
}
