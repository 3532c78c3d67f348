import { TeamScorecard } from "../../teams/TeamScorecard";
import { Badge, chips, Panel, PlayerName, Signed, words } from "../../ui";
import { choose, query, withChoices } from "../address";
import { Chart, type Series } from "../Chart";
import type { Session, Standings, Team } from "../documents";
import { lastAdvancing, teamGroups, teamScore } from "../ranking";
import { common } from "../wording";
import { CutLine, Movement } from "./rows";

const t = words({
  teams: ["Teams", "队伍排名"],
  race: ["The race", "走势"],
  matchPoints: ["Match points above or below the average team, deal by deal", "每副牌后，各队比赛分与平均值之差"],
  chips: ["Chips above or below the average team, deal by deal", "每副牌后，各队筹码与平均值之差"],
});

const MOST_LINES = 12;

/** Measured from the average, as the totals themselves all climb together and would hide the race. */
export function race(teams: Team[], session: Session): Series[] {
  const totals = teams.map((team) => {
    const gains = Object.values(team.deals).map((deal) =>
      session.scoring === "chips" ? deal.chips : deal.match_points,
    );
    const running = [teamScore(team, session) - gains.reduce((sum, gain) => sum + gain, 0)];
    for (const gain of gains) running.push((running.at(-1) ?? 0) + gain);
    return running;
  });
  const average = (deal: number) => totals.reduce((sum, each) => sum + (each[deal] ?? 0), 0) / teams.length;
  return teams.slice(0, MOST_LINES).map((team, index) => ({
    name: team.team,
    values: (totals[index] ?? []).map((total, deal) => total - average(deal)),
  }));
}

export function Teams({ standings, session }: { standings: Standings; session: Session }) {
  const groups = teamGroups(standings);
  const caption = t(session.scoring === "chips" ? "chips" : "matchPoints");
  const chosen = Object.values(standings.teams).find(({ team }) => team === query("team"));
  const tables = groups.map(([group, teams]) => (
    <div key={group} class="pair">
      <TeamTable title={groups.length > 1 ? common("group", { group }) : t("teams")} teams={teams} session={session} />
      {session.shown > 0 && (
        <Panel title={t("race")}>
          <small>{caption}</small>
          <Chart
            label={caption}
            series={race(
              teams.filter((team) => !team.withdrawn),
              session,
            )}
            deals={session.shown}
          />
        </Panel>
      )}
    </div>
  ));
  return (
    <>
      {tables}
      {chosen && (
        <TeamScorecard
          team={{ ...chosen, deals: Object.values(chosen.deals) }}
          rules={session}
          onClose={() => choose({ team: undefined })}
        />
      )}
    </>
  );
}

function TeamTable({ title, teams, session }: { title: string; teams: Team[]; session: Session }) {
  const cutAfter = lastAdvancing(teams, session);
  const hasPoints = session.scoring !== "chips";
  return (
    <Panel title={title} class="ranking">
      <table class="table" aria-label={title}>
        <thead>
          <tr>
            <th class="rank">{common("rankTitle")}</th>
            <th>{common("teamTitle")}</th>
            <th class="numeric">{common("chips")}</th>
            {hasPoints && <th class="numeric wraps">{common("matchPoints")}</th>}
          </tr>
        </thead>
        <tbody>
          {teams.flatMap((team) => [
            <tr key={`team ${team.team}`}>
              <td class="rank">
                {team.rank} <Movement row={team} session={session} />
              </td>
              <td class="who">
                <a href={withChoices({ team: team.team })} data-replace>
                  <PlayerName name={team.team} />
                </a>
                {team.withdrawn && (
                  <>
                    {" "}
                    <Badge tone="danger">{common("withdrawn")}</Badge>
                  </>
                )}
              </td>
              <td class="numeric">
                <Signed value={team.chips} />
              </td>
              {hasPoints && (
                <td class="numeric">
                  <strong>{chips(team.match_points)}</strong>
                </td>
              )}
            </tr>,
            team === cutAfter && <CutLine key="cut" columns={3 + Number(hasPoints)} />,
          ])}
        </tbody>
      </table>
    </Panel>
  );
}
