import { call } from "../../api";
import { type BarredPlayer, barPlayer } from "../../api/generated/lobby";
import { joined, meetTerm } from "../../meet/wording";
import { type Column, dateAndTime, Panel, PlayerName, words } from "../../ui";
import { AskButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";
import { gamesLink } from "./addresses";
import { type DeskProps, noteChange } from "./desk";

const t = words({
  title: ["Barred players", "禁赛选手"],
  none: [
    "Nobody is barred. To bar a player, open one of their games.",
    "没有被禁赛的选手。如需禁赛，请打开该选手的任意对局。",
  ],
  why: ["Why", "理由"],
  bar: ["Bar", "禁赛"],
  barTitle: ["Bar {name}", "对 {name} 禁赛"],
  barHow: [
    "They get no more games, in any room. A game in play goes on, and their points stand: to remove those, take them off the qualifier’s ladder.",
    "该选手在所有房间都不能再开始对局。进行中的对局继续，已得积分保留；如需取消积分，请在预选赛的积分榜中将其移出。",
  ],
  lift: ["Lift the bar", "解除禁赛"],
  liftTitle: ["Lift the bar on {name}", "解除对 {name} 的禁赛"],
  liftHow: ["They can ask for games again at once.", "该选手可立即重新参加对局。"],
});

export function BarButton({ meetId, desk, player_id, name }: DeskProps & { player_id: string; name: string }) {
  const barred = !desk.barred.some((one) => one.player_id === player_id);
  return (
    <AskButton
      // An open form must not turn into its opposite when another director gets there first.
      key={barred}
      size="small"
      label={t(barred ? "bar" : "lift")}
      title={t(barred ? "barTitle" : "liftTitle", { name })}
      explanation={t(barred ? "barHow" : "liftHow")}
      onSubmit={(reason) => call(barPlayer, { event_id: meetId, player_id, barred, reason })}
      onDone={noteChange}
    />
  );
}

export function Bars({ meetId, desk }: DeskProps) {
  const columns: Column<BarredPlayer>[] = [
    {
      title: meetTerm("player"),
      cell: ({ player_id, name }) => (
        <a href={gamesLink(meetId, { player_id })}>
          <PlayerName name={name} />
        </a>
      ),
    },
    {
      title: t("why"),
      cell: ({ reason, stamp }) => (
        <div class="prose-cell">
          {reason}
          <small class="line">{stamp && joined(stamp.actor_name, dateAndTime(stamp.at_ms))}</small>
        </div>
      ),
    },
    { title: term("actions"), cell: (one) => <BarButton {...{ meetId, desk }} {...one} />, numeric: true },
  ];
  return (
    <Panel title={t("title")}>
      <LongTable
        label={t("title")}
        rows={desk.barred}
        rowKey={(one) => one.player_id}
        columns={columns}
        searchText={(one) => one.name}
        empty={t("none")}
      />
    </Panel>
  );
}
