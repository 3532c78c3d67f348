import { call } from "../../api";
import { listSeasonHistory, listSeasons, type Season, type SeasonChange } from "../../api/generated/seasons";
import { seasonWord } from "../../seasons/wording";
import { type Column, DataTable, dateAndTime, Loaded, navigate, Panel, PlayerName, useLoad, words } from "../../ui";
import { Frame, useAccount } from "../parts/Frame";
import { DialogButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { SeasonForm } from "./SeasonForm";
import "./problems";

const t = words({
  intro: [
    "A season ranks the members by their results in the events that you choose.",
    "赛季按会员在所选赛事中的成绩进行排名。",
  ],
  add: ["New season", "新建赛季"],
  season: ["Season", "赛季"],
  none: ["There is no season yet.", "还没有赛季。"],
  history: ["History", "变更记录"],
  when: ["When", "时间"],
  what: ["What", "内容"],
  who: ["Who", "操作人"],
  created: ["Created {name}", "新建 {name}"],
  changed: ["Changed {name}", "修改 {name}"],
  removed: ["Removed {name}", "删除 {name}"],
  renamed: ["was called {name}", "原名 {name}"],
  added: ["added {event_name}, weight {after}", "加入 {event_name}，权重 {after}"],
  left: ["took out {event_name}", "移出 {event_name}"],
  weighed: ["{event_name}: weight {before} → {after}", "{event_name}：权重 {before} → {after}"],
  more: ["and {count} more", "另有 {count} 项"],
});

export function SeasonsPage() {
  const { federation_id } = useAccount();
  const listed = useLoad(
    () => Promise.all([call(listSeasons, { federation_id }), call(listSeasonHistory, { federation_id })]),
    [],
  );
  const add = (
    <DialogButton kind="primary" label={t("add")} wide>
      {() => <SeasonForm onDone={(season_id) => navigate(`/seasons/${season_id}`)} />}
    </DialogButton>
  );
  return (
    <Frame title={seasonWord("seasons")} actions={add}>
      <p>{t("intro")}</p>
      <Loaded load={listed}>
        {([{ seasons }, { changes }]) => (
          <>
            <Panel>
              <DataTable label={seasonWord("seasons")} rows={seasons} columns={seasonColumns()} empty={t("none")} />
            </Panel>
            {changes.length > 0 && (
              <Panel title={t("history")}>
                <LongTable label={t("history")} rows={changes} columns={changeColumns()} />
              </Panel>
            )}
          </>
        )}
      </Loaded>
    </Frame>
  );
}

const seasonColumns = (): Column<Season>[] => [
  {
    title: t("season"),
    cell: ({ season_id, name }) => (
      <a href={`#/seasons/${season_id}`}>
        <PlayerName name={name} />
      </a>
    ),
  },
  {
    title: seasonWord("events"),
    cell: ({ events, events_counted }) => seasonWord("countedOf", { events, events_counted }),
  },
];

function detailsOf({ former_name, weightings, events_changed }: SeasonChange): string[] {
  const unlisted = events_changed - weightings.length;
  return [
    ...(former_name ? [t("renamed", { name: former_name })] : []),
    ...weightings.map((each) => t(!each.before ? "added" : each.after ? "weighed" : "left", { ...each })),
    ...(unlisted ? [t("more", { count: unlisted })] : []),
  ];
}

const changeColumns = (): Column<SeasonChange>[] => [
  { title: t("when"), cell: ({ stamp }) => <span class="when">{stamp && dateAndTime(stamp.at_ms)}</span> },
  {
    title: t("what"),
    cell: (change) => (
      <div class="prose-cell">
        <strong>{t.find(change.kind, { name: change.name })}</strong>
        <small class="line">{detailsOf(change).join(" · ")}</small>
      </div>
    ),
  },
  { title: t("who"), cell: ({ stamp }) => <PlayerName name={stamp?.actor_name ?? ""} /> },
];
