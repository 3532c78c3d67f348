import type { ContestView, DouDizhuRound, DouDizhuStanding, DouDizhuTable } from "../api/generated/contest_views";
import { Badge, type Column, classes, DataTable, Panel, PlayerName, Signed, words } from "../ui";
import { Who } from "./Who";
import { contestant, meetTerm, playerName, roundName } from "./wording";

const t = words({
  first: ["First round: standings", "第一阶段成绩"],
  medals: ["Medal round: standings", "奖牌赛成绩"],
  won: ["Won", "胜局"],
  landlordWins: ["Won as landlord", "地主胜局"],
  tieBreak: ["Tie-break", "同分比较"],
  win_rate: ["Win rate", "胜率"],
  landlord_wins: ["Wins as landlord", "地主胜局数"],
  play_off: ["Play-off", "加赛"],
  departed: ["Withdrawn", "已退赛"],
  total: ["Total", "合计"],
  landlord: ["landlord", "地主"],
  key: ["The landlord’s score is boxed.", "带框的是地主的得分。"],
  ordersOnly: ["This play-off orders only {names}.", "本次加赛只决定 {names} 的先后。"],
});

const MEDALS = 3;

export function tiedNote(view: ContestView, round: DouDizhuRound): string {
  return round.tied_ids.length
    ? t("ordersOnly", { names: round.tied_ids.map((id) => playerName(view, id)).join(", ") })
    : "";
}

function Standings({ view, title, rows }: { view: ContestView; title: string; rows: DouDizhuStanding[] }) {
  const note = (row: DouDizhuStanding) => (row.departed ? <Badge>{t("departed")}</Badge> : t.find(row.tie_break));
  if (!rows.length) return null;
  return (
    <Panel title={title}>
      <DataTable
        label={title}
        rows={rows}
        rowKey={(row) => row.player_id}
        rowClass={(row) => (row === rows[MEDALS - 1] && (rows[MEDALS]?.rank ?? 0) > MEDALS ? "meet-cut" : undefined)}
        columns={[
          { title: meetTerm("rank"), cell: (row) => row.rank },
          { title: meetTerm("player"), cell: (row) => <Who player={contestant(view, row.player_id)} /> },
          { title: meetTerm("points"), cell: (row) => <Signed value={row.points} />, numeric: true },
          { title: t("won"), cell: (row) => `${row.wins} / ${row.games}`, numeric: true },
          { title: t("landlordWins"), cell: (row) => row.landlord_wins, numeric: true },
          { title: t("tieBreak"), cell: note },
        ]}
      />
    </Panel>
  );
}

export function DouDizhuStandings({ view }: { view: ContestView }) {
  return (
    <>
      <Standings view={view} title={t("medals")} rows={view.dou_dizhu?.medal_standings ?? []} />
      <Standings view={view} title={t("first")} rows={view.dou_dizhu?.standings ?? []} />
    </>
  );
}

/** A table's games in one round: a row a player, a column a game. */
export function ScoreSheet({ view, round, table }: { view: ContestView; round: DouDizhuRound; table: DouDizhuTable }) {
  const games = Array.from({ length: Math.max(round.games, table.results.length) }, (_, at): Column<string> => {
    const result = table.results[at];
    const cell = (id: string, place: number) =>
      result && (
        <span class={classes("meet-score", result.landlord_id === id && "meet-landlord")}>
          <Signed value={result.points[place] ?? 0} />
          {result.landlord_id === id && <span class="visually-hidden">{t("landlord")}</span>}
        </span>
      );
    return { title: String(at + 1), cell, numeric: true };
  });
  const total = (_: string, place: number) => (
    <strong>
      <Signed value={table.results.reduce((sum, result) => sum + (result.points[place] ?? 0), 0)} />
    </strong>
  );
  const title = meetTerm("tableN", { table: table.table });
  return (
    <div class="meet-sheet">
      <DataTable
        label={`${roundName(round)} (${round.round}), ${title}`}
        rows={table.player_ids}
        columns={[
          { title, cell: (id) => <PlayerName name={playerName(view, id)} /> },
          ...games,
          { title: t("total"), cell: total, numeric: true },
        ]}
      />
    </div>
  );
}

/** Latest first. */
export function DouDizhuRounds({ view, rounds }: { view: ContestView; rounds: DouDizhuRound[] }) {
  return (
    <>
      {[...rounds].reverse().map((round) => (
        <Panel key={round.round} title={roundName(round)}>
          <div class="grid meet-sheets">
            {round.tables.map((table) => (
              <ScoreSheet key={table.table} {...{ view, round, table }} />
            ))}
          </div>
          <small>
            {t("key")} {tiedNote(view, round)}
          </small>
        </Panel>
      ))}
    </>
  );
}
