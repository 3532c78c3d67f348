import type { ContestView, LadderRow } from "../api/generated/contest_views";
import { Badge, type Column, chips, DataTable, words } from "../ui";
import { tagged } from "./namesakes";
import { Who } from "./Who";
import { meetTerm } from "./wording";

const t = words({
  none: ["No game has counted yet.", "还没有计入成绩的对局。"],
  facts: [
    "{players} {players|player|players}, {counted} {counted|game|games} counted, {outside} not counted.",
    "共 {players} 名选手，计入 {counted} 局，未计入 {outside} 局。",
  ],
  inTop: ["Top {count}", "前 {count} 名"],
  order: [
    "Equal points go to fewer games, then to whoever reached them first.",
    "积分相同时，局数少者在前；再相同，先达到该积分者在前。",
  ],
});

export function ladderFacts({ qualifier }: ContestView): string {
  const { players = 0, games_counted = 0, games_outside = 0 } = qualifier ?? {};
  return t("facts", { players, counted: games_counted, outside: games_outside });
}

export function Ladder(props: { rows: LadderRow[]; finalists: number; more?: Column<LadderRow>[]; empty?: string }) {
  const { rows, finalists, more = [] } = props;
  const top = (row: LadderRow) =>
    row.rank <= finalists && <Badge tone="good">{t("inTop", { count: finalists })}</Badge>;
  return (
    <>
      <DataTable
        label={meetTerm("ladder")}
        rows={tagged(rows)}
        rowKey={(row) => row.player_id}
        rowClass={(row) => (row.rank === finalists ? "meet-cut" : undefined)}
        empty={props.empty ?? t("none")}
        columns={[
          { title: meetTerm("rank"), cell: (row) => row.rank },
          { title: meetTerm("player"), cell: (row) => <Who player={row} /> },
          { title: meetTerm("points"), cell: (row) => <strong>{chips(row.points)}</strong>, numeric: true },
          { title: meetTerm("games"), cell: (row) => row.games, numeric: true },
          { title: meetTerm("final"), cell: top },
          ...more,
        ]}
      />
      {rows.length > 1 && <small>{t("order")}</small>}
    </>
  );
}
