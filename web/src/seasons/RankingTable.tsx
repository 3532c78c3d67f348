import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RankedMember, RankingRow, SeasonStanding } from "../api/generated/seasons";
import { Badge, Button, type Column, DataTable, Dialog, PlayerName, words } from "../ui";
import { points, rankText, seasonWord } from "./wording";
import "./seasons.css";

const t = words({
  rank: ["Rank", "名次"],
  member: ["Member", "会员"],
  played: ["Events", "参赛数"],
  unnamed: ["Hidden player", "匿名选手"],
  hidden: ["Hidden in public", "不公开"],
  explain: ["{points}: how {name} earned them", "{points}：{name} 的积分明细"],
  best: ["best {best}", "最好成绩 {best}"],
  hint: ["Press a member’s points to see how they were earned.", "点击积分，可查看计算明细。"],
  nobody: ["Nobody matches that.", "没有符合的会员。"],
  empty: ["No member has a result in this season yet.", "本赛季还没有会员取得成绩。"],
});

interface RankingTableProps {
  rows: readonly RankingRow[];
  isSearch: boolean;
  linkTo: (member: RankedMember) => string | undefined;
  /** What the dialog shows for a member. */
  working: (member: string) => ComponentChildren;
}

export function RankingTable({ rows, isSearch, linkTo, working }: RankingTableProps) {
  const [explained, explain] = useState<RankedMember>();
  const columns: Column<RankingRow>[] = [
    {
      title: t("rank"),
      numeric: true,
      cell: ({ standing }) => standing && rankText(standing.rank, standing.shared_with > 0),
    },
    { title: t("member"), cell: ({ member }) => member && <Member member={member} href={linkTo(member)} /> },
    { title: t("played"), numeric: true, cell: ({ standing }) => standing?.results || "" },
    {
      title: seasonWord("points"),
      numeric: true,
      cell: ({ member, standing }) =>
        member && standing && <Points member={member} standing={standing} onClick={() => explain(member)} />,
    },
  ];
  return (
    <div class="stack season-ranking">
      {rows.length > 0 && <p class="muted">{t("hint")}</p>}
      <DataTable label={seasonWord("ranking")} columns={columns} rows={rows} empty={t(isSearch ? "nobody" : "empty")} />
      {explained && (
        <Dialog title={explained.name} onClose={() => explain(undefined)}>
          {working(explained.member_id)}
        </Dialog>
      )}
    </div>
  );
}

function Member({ member, href }: { member: RankedMember; href?: string }) {
  if (!member.member_id) return <span class="muted">{t("unnamed")}</span>;
  const name = <PlayerName name={member.name} wrap />;
  return (
    <>
      {href ? <a href={href}>{name}</a> : name} {member.hidden && <Badge>{t("hidden")}</Badge>}
      <small>{[member.number, member.club].filter(Boolean).join(" · ")}</small>
    </>
  );
}

function Points(props: { member: RankedMember; standing: SeasonStanding; onClick: () => void }) {
  const { member, standing } = props;
  const total = points(standing.points);
  if (!member.member_id) return <span class="plain-points">{total}</span>;
  return (
    <>
      <Button size="small" label={t("explain", { points: total, name: member.name })} onClick={props.onClick}>
        {total}
      </Button>
      {standing.tie_broken && <small>{t("best", { best: points(standing.best) })}</small>}
    </>
  );
}
