// Explains a team's total, in the console and on the public site.
import type { TeamDeal, TeamSeat, TeamStanding } from "../api/generated/scoring_views";
import type { SessionRules } from "../api/generated/settings";
import { Badge, type Column, DataTable, Dialog, fraction, Signed, signed, words } from "../ui";

const t = words({
  match_points: [
    "Each deal earns 1 match point, 1 more for each team with fewer chips, and ½ for each with the same.",
    "每副牌得 1 个比赛分；每超过一支队伍加 1 分，每与一支队伍筹码相同加 ½ 分。",
  ],
  seat_points: [
    "Each seat earns 1 match point, 1 more for each team with a lower total there, and ½ for each with the same.",
    "每个座位得 1 个比赛分；该座位总分每超过一支队伍加 1 分，每与一支队伍相同加 ½ 分。",
  ],
  below: ["Beat", "超过队数"],
  level: ["Tied", "打平队数"],
  deals: ["The deals", "各副牌"],
  seats: ["The seats", "各座位"],
  earlier: ["Earlier sessions", "此前各场"],
  thisSession: ["In this session", "本场"],
  seat: ["Seat", "座位"],
  seatN: ["Seat {seat}", "{seat} 号位"],
  deal: ["Deal", "牌局"],
  chips: ["Chips", "筹码"],
  matchPoints: ["Match points", "比赛分"],
  average: ["Average", "平均分"],
  adjustment: ["Adjustment", "调整"],
  total: ["Total", "总分"],
  part: ["Part", "项目"],
  sum: ["How the total is made", "总分构成"],
});

const placing = (): Column<TeamDeal | TeamSeat>[] => [
  { title: t("matchPoints"), cell: (row) => <strong>{fraction(row.match_points)}</strong>, numeric: true },
  { title: t("below"), cell: (row) => row.below, numeric: true },
  { title: t("level"), cell: (row) => row.level, numeric: true },
];

type Props = { team: TeamStanding; rules: Pick<SessionRules, "scoring" | "seats"> };

export function TeamScorecard({ team, rules, onClose }: Props & { onClose: () => void }) {
  const result = (row: TeamDeal, seat: number) => (
    <>
      {row.averaged_seats.includes(seat) && <Badge tone="info">{t("average")}</Badge>}{" "}
      {signed(row.seat_chips[seat - 1] ?? 0)}
    </>
  );
  const dealColumns: Column<TeamDeal>[] = [
    { title: t("deal"), cell: (row) => row.deal },
    { title: t("chips"), cell: (row) => <Signed value={row.chips} />, numeric: true },
    ...(rules.scoring === "match_points" ? placing() : []),
    ...Array.from({ length: rules.seats }, (_, index) => index + 1).map((seat) => ({
      title: t("seatN", { seat }),
      cell: (row: TeamDeal) => result(row, seat),
      numeric: true,
    })),
  ];
  const seatColumns: Column<TeamSeat>[] = [
    { title: t("seat"), cell: (row) => row.seat },
    { title: t("total"), cell: (row) => <Signed value={row.total} />, numeric: true },
    ...placing(),
  ];
  return (
    <Dialog title={team.team} onClose={onClose} wide>
      <div class="stack">
        <Sum team={team} rules={rules} />
        {(rules.scoring === "match_points" || rules.scoring === "seat_points") && <p>{t(rules.scoring)}</p>}
        {team.seats.length > 0 && <DataTable label={t("seats")} rows={team.seats} columns={seatColumns} />}
        <DataTable label={t("deals")} rows={team.deals} columns={dealColumns} />
      </div>
    </Dialog>
  );
}

type Part = [name: string, matchPoints: number, chips: number];

function Sum({ team, rules }: Props) {
  const extras: Part[] = [
    [t("adjustment"), 0, team.adjustment],
    [t("earlier"), team.match_points - team.session_match_points, team.chips - team.session_chips],
  ];
  const parts: Part[] = [
    [t("thisSession"), team.session_match_points, team.session_chips - team.adjustment],
    ...extras.filter(([, points, chips]) => points || chips),
    [t("total"), team.match_points, team.chips],
  ];
  const columns: (Column<Part> | false)[] = [
    { title: t("part"), cell: ([name]) => name },
    rules.scoring !== "chips" && { title: t("matchPoints"), cell: ([, points]) => fraction(points), numeric: true },
    { title: t("chips"), cell: ([, , chips]) => <Signed value={chips} />, numeric: true },
  ];
  return <DataTable label={t("sum")} rows={parts} columns={columns.filter((column) => !!column)} />;
}
