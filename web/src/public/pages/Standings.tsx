import { luckWords } from "../../luck/wording";
import { Badge, chips, classes, Panel, PlayerName, Signed, words } from "../../ui";
import { query, withChoices } from "../address";
import { type Player, type Session, type StandingsDocument, type StatisticsDocument, sessionOf } from "../documents";
import { Choices, EventPage, SessionHeading, Withheld } from "../EventPage";
import { useFavourites } from "../favourites";
import { playerLink, sessionLink } from "../links";
import { lastAdvancing, seatGroups } from "../ranking";
import { Share } from "../Share";
import { forgetSeat, useSeat, useSeatOfSession } from "../seatChoice";
import { common, nearest } from "../wording";
import { LuckTables } from "./Luck";
import { NightRanking } from "./NightRanking";
import { CutLine, Movement } from "./rows";
import { SeatChoices } from "./SeatChoices";
import { Teams } from "./Teams";

const t = words({
  shown: ["What to show", "显示内容"],
  explained: [
    "Everyone in one seat number gets the same cards, and is ranked only against the others in that seat.",
    "座位号相同的选手拿到同样的牌，排名只在他们之间比较。",
  ],
  finalExplained: [
    "On each deal a finalist scores their result less the mean of those who held the same cards.",
    "每副牌的得分，是本人结果减去持同样牌者的平均结果。",
  ],
  finalists: ["Finalists", "决赛选手"],
  mean: ["Mean {mean}", "平均 {mean}"],
  carried: ["{amount} carried", "结转 {amount}"],
  withdrawn: ["Withdrawn", "已退赛"],
  replaced: ["Replaced", "已被替换"],
  showAll: ["All {count} players", "查看全部 {count} 名选手"],
});

// With every seat on one page, a large field shows only its leaders.
const MOST_ROWS = 40;

export function StandingsPage({ event, session }: { event: string; session?: number }) {
  const seat = useSeat(event);
  const showsLuck = query("show") === "luck";
  const path = `${sessionLink(event, session)}${seat ? `/seats/${seat}` : ""}/${showsLuck ? "statistics" : "standings"}`;
  return (
    <EventPage<StandingsDocument & StatisticsDocument>
      event={event}
      path={path}
      tab="standings"
      onMissing={() => forgetSeat(event)}
    >
      {(page) => (
        <>
          <SessionHeading page={page} tab={showsLuck ? "standings?show=luck" : "standings"} />
          {(page.standings || page.statistics) && (
            <div class="row share-row">
              <Choices
                label={t("shown")}
                choices={[
                  [withChoices({ show: undefined }), luckWords("scores"), !showsLuck],
                  [withChoices({ show: "luck" }), luckWords("title"), showsLuck],
                ]}
              />
              <Share seat={seat} />
            </div>
          )}
          {showsLuck ? <LuckTables page={page} seat={seat} /> : <Tables page={page} seat={seat} />}
        </>
      )}
    </EventPage>
  );
}

function Tables({ page, seat }: { page: StandingsDocument; seat?: number }) {
  const { standings } = page;
  const session = sessionOf(page);
  useSeatOfSession(page.event.event_id, session);
  if (!standings || !session) return <Withheld page={page} />;
  if (session.scoring === "seat_means")
    return <NightRanking event={page.event} session={session} standings={standings} />;
  const isFinal = session.scoring === "round_robin";
  return (
    <>
      <Teams standings={standings} session={session} />
      <div class="row seat-choices">
        {!isFinal && <SeatChoices session={session} seat={seat} />}
        <small class="grow">{t(isFinal ? "finalExplained" : "explained")}</small>
      </div>
      <div class={seat || isFinal ? "stack" : "grid wide-columns"}>
        {seatGroups(standings).map(([number, players]) => (
          <SeatGroup
            key={number}
            event={page.event.event_id}
            session={session}
            players={players}
            mean={standings.mean_totals[number] ?? 0}
            limit={seat ? players.length : MOST_ROWS}
          />
        ))}
      </div>
    </>
  );
}

interface SeatGroupProps {
  event: string;
  session: Session;
  players: Player[];
  mean: number;
  limit: number;
}

function SeatGroup({ event, session, players, mean, limit }: SeatGroupProps) {
  const favourites = useFavourites(event);
  const seat = players[0]?.seat ?? 0;
  const title = seat ? common("seat", { seat }) : t("finalists");
  const cutAfter = lastAdvancing(players, session);
  const carries = players.some((player) => player.carry_over);
  return (
    <Panel title={title} class="ranking" actions={seat > 0 && <small>{t("mean", { mean: nearest(mean) })}</small>}>
      <table class="table" aria-label={title}>
        <thead>
          <tr>
            <th class="rank">{common("rankTitle")}</th>
            <th>{common("playerTitle")}</th>
            <th class="numeric roomy">{common(seat ? "points" : "chips")}</th>
            {carries && <th class="numeric roomy">{common("carryOver")}</th>}
            {seat > 0 && <th class="numeric roomy">{common("margin")}</th>}
            <th class="numeric">{common("total")}</th>
          </tr>
        </thead>
        <tbody>
          {players.slice(0, limit).flatMap((player) => [
            <tr key={player.player_id} class={classes(favourites.has(player.player_id) && "favourite")}>
              <td class="rank">
                {player.rank} <Movement row={player} session={session} />
              </td>
              <td class="who">
                <a href={playerLink(event, player.player_id, session.session)}>
                  <PlayerName name={player.name} />
                </a>
                <Details player={player} />
              </td>
              <td class="numeric roomy">
                <Signed value={player.points} />
              </td>
              {carries && <td class="numeric roomy">{chips(player.carry_over)}</td>}
              {seat > 0 && (
                <td class="numeric roomy">
                  <Signed value={nearest(player.total - mean)} />
                </td>
              )}
              <td class="numeric">
                <strong key={player.total} class="changed">
                  <Signed value={player.total} />
                </strong>
                {carries && <small class="cramped">{t("carried", { amount: player.carry_over })}</small>}
              </td>
            </tr>,
            player === cutAfter && <CutLine key="cut" columns={4 + Number(carries) + Number(seat > 0)} />,
          ])}
        </tbody>
      </table>
      {players.length > limit && <a href={`?seat=${seat}`}>{t("showAll", { count: players.length })}</a>}
    </Panel>
  );
}

export function exitName({ exit_reason }: Pick<Player, "exit_reason">): string {
  return exit_reason === "three_stacks" ? common("out") : t(exit_reason === "withdrawn" ? "withdrawn" : "replaced");
}

function Details({ player }: { player: Player }) {
  return (
    <small>
      {player.out_after !== undefined && <Badge tone="danger">{exitName(player)}</Badge>}{" "}
      {[player.table && common("table", { table: player.table }), player.team].filter(Boolean).join(" · ")}
    </small>
  );
}
