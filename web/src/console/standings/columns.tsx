import type { PlayerStanding, SessionStandings } from "../../api/generated/scoring_views";
import { Badge, type Column, chips, PlayerName, Signed, words } from "../../ui";
import { addsUp } from "../parts/kinds";
import { numberColumn } from "../parts/memberNumbers";
import { nameOf, term } from "../wording/terms";

const t = words({
  goesOn: ["Goes on", "晋级"],
  deals: ["Deals", "副数"],
  tie: ["Tie-break", "同分比较"],
  replaced: ["Substituted", "已被替换"],
});

export function StandingBadges({ player, hasCut }: { player: PlayerStanding; hasCut: boolean }) {
  const { exit_reason, out_after } = player;
  return (
    <span class="row unbroken">
      {out_after !== undefined && (
        <Badge tone="danger">{exit_reason === "unspecified" ? t("replaced") : nameOf(exit_reason)}</Badge>
      )}
      {hasCut && player.advances && <Badge tone="good">{t("goesOn")}</Badge>}
      {player.tie && <Badge tone="warning">{t("tie")}</Badge>}
    </span>
  );
}

/** Without those that are empty for everyone. With `onExplain`, each name is a button. */
export function playerColumns(
  { players, rules, teams }: SessionStandings,
  onExplain?: (playerId: string) => void,
): Column<PlayerStanding>[] {
  const hasCut = rules?.advance !== undefined && !rules.last && !teams.length;
  const name = (row: PlayerStanding) =>
    onExplain ? (
      <button type="button" class="link" onClick={() => onExplain(row.player_id)}>
        <PlayerName name={row.name} />
      </button>
    ) : (
      <PlayerName name={row.name} />
    );
  if (addsUp(rules)) {
    return [
      { title: term("rank"), cell: (row) => <strong>{row.rank || "–"}</strong> },
      {
        title: term("name"),
        cell: (row) => (
          <>
            {name(row)} {row.house && <Badge>{term("house")}</Badge>}
          </>
        ),
      },
      {
        title: term("total"),
        cell: (row) => (
          <strong>
            <Signed value={row.total} />
          </strong>
        ),
        numeric: true,
      },
      { title: t("deals"), cell: (row) => row.deals_played, numeric: true },
      ...numberColumn(players),
    ];
  }
  const any = (part: keyof PlayerStanding) => players.some((player) => player[part]);
  const columns: (Column<PlayerStanding> | false)[] = [
    any("seat") && { title: term("seat"), cell: (row) => row.seat },
    { title: term("rank"), cell: (row) => <strong>{row.rank}</strong> },
    { title: term("name"), cell: name },
    { title: term("total"), cell: (row) => <strong>{chips(row.total)}</strong>, numeric: true },
    { title: term("points"), cell: (row) => <Signed value={row.points} />, numeric: true },
    any("carry_over") && { title: term("carryOver"), cell: (row) => chips(row.carry_over), numeric: true },
    any("adjustment") && {
      title: term("adjustment"),
      cell: (row) => row.adjustment !== 0 && <Signed value={row.adjustment} />,
      numeric: true,
    },
    any("seat") && { title: term("margin"), cell: (row) => <Signed value={row.margin} />, numeric: true },
    any("table") && { title: term("table"), cell: (row) => row.table, numeric: true },
    teams.length > 0 && { title: term("team"), cell: (row) => <PlayerName name={row.team} /> },
    ...numberColumn(players),
    (hasCut || players.some((player) => player.out_after !== undefined)) && {
      title: term("status"),
      cell: (row) => <StandingBadges player={row} hasCut={hasCut} />,
    },
  ];
  return columns.filter((column) => !!column);
}

/** Only those that say who a row is. */
export function namingColumns(standings: SessionStandings, onExplain: (playerId: string) => void) {
  const titles = [term("seat"), term("rank"), term("name")];
  return playerColumns(standings, onExplain).filter(({ title }) => titles.includes(title));
}
