import { useState } from "preact/hooks";
import { call } from "../../api";
import { getStandings } from "../../api/generated/scoring";
import type { PlayerStanding, SessionStandings } from "../../api/generated/scoring_views";
import { luckWords } from "../../luck/wording";
import { Button, type Column, Loaded, Panel, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { Choices, Heading } from "../parts/Frame";
import { useFollowing, useFollowingResults } from "../parts/following";
import { addsUp, isNight } from "../parts/kinds";
import { LongTable } from "../parts/LongTable";
import { numberAndTeam } from "../parts/memberNumbers";
import { hasOpened, range, type SessionProps, useSession } from "../parts/sessions";
import { nameOf, sessionTitle, term } from "../wording/terms";
import { namingColumns, playerColumns } from "./columns";
import { WithLuck } from "./Luck";
import { Places } from "./Places";
import { ScorecardDialog } from "./Scorecard";
import { Teams } from "./Teams";

const t = words({
  title: ["Standings", "成绩"],
  through: [
    "After deal {deal} of {deals}. Choose a name to see how its total is made up.",
    "已计至第 {deal}/{deals} 副。点击姓名可查看总分的构成。",
  ],
  night: ["The night so far", "今晚的累计成绩"],
  throughRound: [
    "Round {round}, after deal {deal} of {deals}. A place needs half the night’s deals.",
    "已计至第 {round} 轮第 {deal}/{deals} 副。打满今晚一半的牌才有名次。",
  ],
  all: ["All seats", "全部座位"],
  print: ["Print", "打印"],
});

export function StandingsPage(props: EventProps) {
  const [session, picker] = useSession(props.event, hasOpened);
  return (
    <>
      <Heading title={t("title")}>{picker}</Heading>
      {session ? (
        <Standings key={session.session} {...props} session={session} />
      ) : (
        <p class="empty">{term("notOpened")}</p>
      )}
      {(isNight(props.event)
        ? props.event.status === "finished"
        : session?.rules?.last && session.phase === "closed") && <Places event={props.event} />}
    </>
  );
}

export function Standings(props: SessionProps) {
  const { event, session } = props;
  const load = useLoad(
    async () => (await call(getStandings, { event_id: event.event_id, session: session.session })).standings,
    [],
  );
  useFollowingResults(event, session, load);
  // A withdrawal after the close changes who goes on.
  useFollowing(event, load);
  const [explained, explain] = useState("");
  const [showsLuck, showLuck] = useState(false);
  const print = (
    <Button href={eventLink(event.event_id, `print/standings?session=${session.session}`)}>{t("print")}</Button>
  );
  return (
    <Loaded load={load}>
      {(standings) =>
        standings && (
          <>
            <Panel
              title={addsUp(session.rules) ? t("night") : `${sessionTitle(session)} · ${nameOf(session.phase)}`}
              actions={print}
            >
              <p>
                {t(addsUp(session.rules) ? "throughRound" : "through", {
                  round: session.session,
                  deal: standings.through_deal,
                  deals: standings.rules?.deals ?? 0,
                })}
              </p>
              <Choices
                value={showsLuck}
                onChange={showLuck}
                options={[
                  [false, luckWords("scores")],
                  [true, luckWords("title")],
                ]}
              />
              {!showsLuck && standings.teams.length > 0 && (
                <>
                  <Teams standings={standings} explains />
                  <h3>{term("players")}</h3>
                </>
              )}
              {showsLuck ? (
                <WithLuck {...props} standings={standings}>
                  {(rated, figures) => (
                    <Players standings={rated} columns={[...namingColumns(rated, explain), ...figures]} />
                  )}
                </WithLuck>
              ) : (
                <Players standings={standings} columns={playerColumns(standings, explain)} />
              )}
            </Panel>
            {explained && <ScorecardDialog {...props} playerId={explained} onClose={() => explain("")} />}
          </>
        )
      }
    </Loaded>
  );
}

function Players({ standings, columns }: { standings: SessionStandings; columns: Column<PlayerStanding>[] }) {
  const [seat, setSeat] = useState(0);
  const seats =
    !addsUp(standings.rules) && standings.players.some((player) => player.seat)
      ? range(1, standings.rules?.seats ?? 0)
      : [];
  const rows = standings.players.filter((player) => !seat || player.seat === seat);
  const firsts = new Set(rows.filter((row, index) => seats.length && index && row.seat !== rows[index - 1]?.seat));
  return (
    <>
      {seats.length > 0 && (
        <Choices
          value={seat}
          onChange={setSeat}
          options={[[0, t("all")], ...seats.map((one) => [one, term("seatN", { seat: one })] as const)]}
        />
      )}
      <LongTable
        key={seat}
        label={t("title")}
        rows={rows}
        rowKey={(row) => row.player_id}
        rowClass={(row) => (firsts.has(row) ? "group-start" : undefined)}
        searchText={(row) => `${row.name} ${numberAndTeam(row)}`}
        columns={columns}
      />
    </>
  );
}
