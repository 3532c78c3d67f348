import type { ComponentChildren } from "preact";
import type { RankChange } from "../../api/generated/results";
import type { RulingEffect } from "../../api/generated/rulings";
import type { Consequences, PlaceChange } from "../../api/generated/scoring_views";
import { Badge, type Column, chips, fraction, Notice, PlayerName, words } from "../../ui";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";

const t = words({
  title: ["Effect on the standings", "对成绩的影响"],
  none: ["No total, rank or place changes.", "总分和名次都没有变化。"],
  unreleased: [
    "It touches a deal that not every table has finished. That part of its effect cannot be shown yet.",
    "它涉及一副还有牌桌没打完的牌，这部分影响暂时不能显示。",
  ],
  places: ["Final places, as things stand", "最终名次（按当前成绩）"],
  categories: ["Prizes by category, as things stand", "组别奖（按当前成绩）"],
  category: ["Category", "组别"],
  place: ["Place", "名次"],
  prize: ["Prize", "奖金"],
  medals: ["The first three places change.", "前三名有变化。"],
  thisSession: ["In this session", "本场"],
  later: ["In session {session}", "第 {session} 场"],
  thisRound: ["After this round", "截至本轮"],
  laterRound: ["After round {session}", "截至第 {session} 轮"],
  nextCarryOver: ["Next carry-over", "下一场结转点数"],
  cut: ["Cut", "晋级"],
  goesOn: ["Now goes on", "变为晋级"],
  drops: ["No longer goes on", "不再晋级"],
  staysIn: ["Below the cut, but still goes on", "跌出晋级线，但仍晋级"],
  staysOut: ["Above the cut, but does not go on", "升至晋级线以上，但不晋级"],
  closed: [
    "This session has closed. Scores and carry-over change; who went on changes only if you reopen it.",
    "本场已经结束。分数和结转点数会变；只有重开本场，晋级名单才会改变。",
  ],
});

const PODIUM = 3;

function cutNews(row: RankChange) {
  if (row.advances_before !== row.advances_after) return row.advances_after ? "goesOn" : "drops";
  if (row.makes_cut_before === row.makes_cut_after || row.makes_cut_after === row.advances_after) return undefined;
  return row.advances_after ? "staysIn" : "staysOut";
}

const CUT_TONES = { goesOn: "good", drops: "danger", staysIn: "warning", staysOut: "warning" } as const;

// Teams first, as they decide a team cup.
const weight = (row: RankChange) =>
  4 * Number(!row.player_id) + 2 * Number(!!cutNews(row)) + Number(row.total_before !== row.total_after);

function change(before: number, after: number, show: (value: number) => string = chips) {
  if (before === after) return <span class="muted">{show(after)}</span>;
  return (
    <>
      {show(before)} → <strong>{show(after)}</strong>
    </>
  );
}

const orDash = (value: number) => (value ? chips(value) : "–");
const bestPlace = (row: PlaceChange) => Math.min(row.place_after || Infinity, row.place_before || Infinity);

function Places({ title, places, unit }: { title: string; places: PlaceChange[]; unit: string }) {
  const columns: (Column<PlaceChange> | false)[] = [
    places.some((row) => row.category) && { title: t("category"), cell: (row) => <PlayerName name={row.category} /> },
    { title: term("name"), cell: (row) => <PlayerName name={row.name} /> },
    { title: t("place"), cell: (row) => change(row.place_before, row.place_after, orDash), numeric: true },
    places.some((row) => row.prize_before || row.prize_after) && {
      title: unit ? `${t("prize")} (${unit})` : t("prize"),
      cell: (row) => change(row.prize_before, row.prize_after, orDash),
      numeric: true,
    },
  ];
  const rows = [...places].sort(
    (one, other) =>
      one.category.localeCompare(other.category) || (one.place_after || Infinity) - (other.place_after || Infinity),
  );
  return <Changes title={title} rows={rows} columns={columns} />;
}

function Prizes({ places, category_places, prize_unit }: Consequences) {
  return (
    <>
      {places.some((row) => bestPlace(row) <= PODIUM) && <Notice tone="warning">{t("medals")}</Notice>}
      <Places title={t("places")} places={places} unit={prize_unit} />
      <Places title={t("categories")} places={category_places} unit={prize_unit} />
    </>
  );
}

function Ranks({ title, changes }: { title: string; changes: RankChange[] }) {
  const columns: (Column<RankChange> | false)[] = [
    { title: term("name"), cell: (row) => <PlayerName name={row.name} /> },
    { title: term("seat"), cell: (row) => row.seat || "", numeric: true },
    changes.some((row) => row.match_points_before || row.match_points_after) && {
      title: term("matchPoints"),
      cell: (row) => !row.player_id && change(row.match_points_before, row.match_points_after, fraction),
      numeric: true,
    },
    { title: term("total"), cell: (row) => change(row.total_before, row.total_after), numeric: true },
    { title: term("rank"), cell: (row) => change(row.rank_before, row.rank_after), numeric: true },
    changes.some((row) => row.carry_over_before !== row.carry_over_after) && {
      title: t("nextCarryOver"),
      cell: (row) => change(row.carry_over_before, row.carry_over_after),
      numeric: true,
    },
    changes.some(cutNews) && {
      title: t("cut"),
      cell: (row) => {
        const news = cutNews(row);
        return news && <Badge tone={CUT_TONES[news]}>{t(news)}</Badge>;
      },
    },
  ];
  return (
    <Changes title={title} rows={[...changes].sort((one, other) => weight(other) - weight(one))} columns={columns} />
  );
}

function Changes<Row>({ title, rows, columns }: { title: string; rows: Row[]; columns: (Column<Row> | false)[] }) {
  if (!rows.length) return null;
  return (
    <>
      <h4>{title}</h4>
      <div class="stack preview">
        <LongTable label={title} rows={rows} columns={columns.filter((column) => !!column)} />
      </div>
    </>
  );
}

export function Effect({
  effect: { changes, touches_unreleased, consequences },
  isClosed,
  inRounds,
  whyPartial = <Notice>{t("unreleased")}</Notice>,
}: {
  effect: RulingEffect;
  isClosed?: boolean;
  /** A club night, which has no cut or carry-over. */
  inRounds?: boolean;
  whyPartial?: ComponentChildren;
}) {
  return (
    <div class="stack effect">
      <h3>{t("title")}</h3>
      {isClosed && !inRounds && <Notice tone="warning">{t("closed")}</Notice>}
      {touches_unreleased && whyPartial}
      {!changes.length && !consequences?.places.length && !touches_unreleased && <p>{t("none")}</p>}
      {consequences && <Prizes {...consequences} />}
      <Ranks title={t(inRounds ? "thisRound" : "thisSession")} changes={changes} />
      {consequences && (
        <Ranks
          title={t(inRounds ? "laterRound" : "later", { session: consequences.later_session })}
          changes={consequences.later_changes}
        />
      )}
    </div>
  );
}
