import type { RankChange } from "../../api/generated/results";
import type { RulingEffect } from "../../api/generated/rulings";
import { Badge, type Column, chips, Notice, PlayerName, words } from "../../ui";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";

const t = words({
  title: ["Effect on the standings", "对成绩的影响"],
  none: ["No total or rank changes.", "总分和名次都没有变化。"],
  unreleased: [
    "It touches a deal that not every table has finished. That part of its effect cannot be shown yet.",
    "它涉及一副还有牌桌没打完的牌，这部分影响暂时不能显示。",
  ],
  cut: ["Cut", "晋级"],
  goesOn: ["Now goes on", "变为晋级"],
  drops: ["No longer goes on", "不再晋级"],
  closed: [
    "This session has closed. Scores and carry-over change; who went on changes only if you reopen it.",
    "本场已经结束。分数和结转点数会变；只有重开本场，晋级名单才会改变。",
  ],
});

const crossesCut = (change: RankChange) => change.advances_before !== change.advances_after;
const weight = (change: RankChange) =>
  2 * Number(crossesCut(change)) + Number(change.total_before !== change.total_after);

function Change({ before, after }: { before: number; after: number }) {
  if (before === after) return <span class="muted">{chips(after)}</span>;
  return (
    <>
      {chips(before)} → <strong>{chips(after)}</strong>
    </>
  );
}

export function Effect({
  effect: { changes, touches_unreleased },
  isClosed,
}: {
  effect: RulingEffect;
  isClosed?: boolean;
}) {
  const columns: (Column<RankChange> | false)[] = [
    { title: term("name"), cell: (row) => <PlayerName name={row.name} /> },
    { title: term("seat"), cell: (row) => row.seat || "", numeric: true },
    {
      title: term("total"),
      cell: (row) => <Change before={row.total_before} after={row.total_after} />,
      numeric: true,
    },
    { title: term("rank"), cell: (row) => <Change before={row.rank_before} after={row.rank_after} />, numeric: true },
    changes.some(crossesCut) && {
      title: t("cut"),
      cell: (row) =>
        crossesCut(row) && (
          <Badge tone={row.advances_after ? "good" : "danger"}>{t(row.advances_after ? "goesOn" : "drops")}</Badge>
        ),
    },
  ];
  const rows = [...changes].sort((one, other) => weight(other) - weight(one));
  return (
    <div class="stack effect">
      <h3>{t("title")}</h3>
      {isClosed && <Notice tone="warning">{t("closed")}</Notice>}
      {touches_unreleased && <Notice>{t("unreleased")}</Notice>}
      {!changes.length && !touches_unreleased && <p>{t("none")}</p>}
      {changes.length > 0 && (
        <div class="stack preview">
          <LongTable label={t("title")} rows={rows} columns={columns.filter((column) => !!column)} />
        </div>
      )}
    </div>
  );
}
