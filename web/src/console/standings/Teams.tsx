import { useState } from "preact/hooks";
import type { SessionStandings, TeamStanding } from "../../api/generated/scoring_views";
import { TeamScorecard } from "../../teams/TeamScorecard";
import { Badge, type Column, DataTable, fraction, PlayerName, Signed, words } from "../../ui";
import { nameOf, term } from "../wording/terms";

const t = words({
  teams: ["Teams", "队伍"],
  group: ["Group", "小组"],
  thisSession: ["In this session", "本场"],
  goesOn: ["Goes on", "晋级"],
});

export function Teams({ standings: { teams, rules }, explains }: { standings: SessionStandings; explains?: boolean }) {
  const [chosen, choose] = useState<string>();
  const team = teams.find((one) => one.team === chosen);
  const hasPoints = rules?.scoring !== "chips";
  const hasCut = rules?.advance !== undefined && !rules.last;
  const name = (row: TeamStanding) =>
    explains ? (
      <button type="button" class="link" onClick={() => choose(row.team)}>
        <PlayerName name={row.team} />
      </button>
    ) : (
      <PlayerName name={row.team} />
    );
  const columns: (Column<TeamStanding> | false)[] = [
    teams.some((one) => one.group > 1) && { title: t("group"), cell: (row) => row.group },
    { title: term("rank"), cell: (row) => <strong>{row.rank}</strong> },
    { title: term("team"), cell: name },
    hasPoints && {
      title: term("matchPoints"),
      cell: (row) => <strong>{fraction(row.match_points)}</strong>,
      numeric: true,
    },
    hasPoints && { title: t("thisSession"), cell: (row) => fraction(row.session_match_points), numeric: true },
    { title: term("chips"), cell: (row) => <Signed value={row.chips} />, numeric: true },
    (hasCut || teams.some((one) => one.withdrawn)) && {
      title: term("status"),
      cell: (row) =>
        row.withdrawn ? (
          <Badge tone="danger">{nameOf("withdrawn")}</Badge>
        ) : (
          hasCut && row.advances && <Badge tone="good">{t("goesOn")}</Badge>
        ),
    },
  ];
  return (
    <>
      <DataTable
        label={t("teams")}
        rows={teams}
        rowKey={(row) => row.team}
        columns={columns.filter((column) => !!column)}
      />
      {team && rules && <TeamScorecard team={team} rules={rules} onClose={() => choose(undefined)} />}
    </>
  );
}
