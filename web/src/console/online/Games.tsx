import { useEffect, useState } from "preact/hooks";
import { call } from "../../api";
import type { GameSummary } from "../../api/generated/game_views";
import { listOnlineGames, type Room } from "../../api/generated/lobby";
import { GameTable } from "../../games/GameTable";
import { meetTerm, nameOfWord } from "../../meet/wording";
import {
  Badge,
  Button,
  type Column,
  DataTable,
  dateAndTime,
  Loaded,
  Notice,
  navigate,
  Pager,
  Panel,
  SelectField,
  useLoad,
  words,
} from "../../ui";
import { eventLink, useQuery } from "../parts/addresses";
import { NamedPlayerField } from "../parts/PlayerField";
import { type GameFilter, gameLink, gamesLink, gamesPath } from "./addresses";
import { BarButton } from "./Bars";
import { type DeskProps, REFRESH_MS, useChanging } from "./desk";
import { useEntrants } from "./entrants";

const t = words({
  rooms: ["Rooms", "房间"],
  status: ["State", "状态"],
  open: ["Open", "开放中"],
  closed: ["Closed", "未开放"],
  not_started: ["Not started", "未开赛"],
  ended: ["Ended", "已结束"],
  until: ["until {time}", "至 {time}"],
  opens: ["opens {time}", "{time} 开放"],
  waiting: ["Waiting", "等待人数"],
  in_play: ["In play", "进行中"],
  over: ["Finished", "已结束"],
  games: ["Games", "对局"],
  all: ["All", "全部"],
  none: ["No games match.", "没有符合的对局。"],
  together: ["Only the games of {one} with {other}.", "仅显示 {one} 与 {other} 的对局。"],
  everybody: ["Show everybody’s", "显示所有人的对局"],
});

const PAGE = 50;

function RoomState({ room: { status, opens_at_ms, closes_at_ms } }: { room: Room }) {
  return (
    <span class="nowrap">
      <Badge tone={status === "open" ? "good" : "neutral"}>{t.find(status)}</Badge>{" "}
      {status === "open" && closes_at_ms > 0 && t("until", { time: dateAndTime(closes_at_ms) })}
      {status === "closed" && opens_at_ms > 0 && t("opens", { time: dateAndTime(opens_at_ms) })}
    </span>
  );
}

function Rooms({ meetId, desk }: DeskProps) {
  const columns: Column<Room>[] = [
    { title: meetTerm("qualifier"), cell: (one) => <a href={eventLink(one.qualifier_id)}>{nameOfWord(one.room)}</a> },
    { title: t("waiting"), cell: (one) => one.waiting, numeric: true },
    {
      title: t("in_play"),
      cell: ({ room, games }) => games && <a href={gamesLink(meetId, { room, status: "in_play" })}>{games}</a>,
      numeric: true,
    },
    { title: t("status"), cell: (one) => <RoomState room={one} /> },
  ];
  return (
    <Panel title={t("rooms")}>
      <DataTable label={t("rooms")} rows={desk.rooms} columns={columns} />
    </Panel>
  );
}

export function Games({ meetId, desk }: DeskProps) {
  const query = useQuery();
  const [room = "", status = "", player_id = "", opponent_id = ""] = ["room", "status", "player_id", "opponent_id"].map(
    (name) => query.get(name) ?? "",
  );
  const filter = { room, status, player_id, opponent_id };
  const [offset, setOffset] = useState(0);
  useEffect(() => setOffset(0), [String(query)]);
  const narrow = (change: GameFilter) => navigate(gamesPath(meetId, { ...filter, ...change }), { replace: true });
  const request = { event_id: meetId, ...filter, offset, limit: PAGE };
  const load = useChanging(useLoad(() => call(listOnlineGames, request), [request], REFRESH_MS));
  const entrants = useEntrants(meetId);
  const [one = "", other = ""] = [player_id, opponent_id].map((id) => entrants.get(id));
  const all = ["", t("all")] as const;
  const roomColumn = {
    title: meetTerm("discipline"),
    cell: (game: GameSummary) => nameOfWord(game.pairing?.room ?? ""),
  };
  return (
    <>
      {desk.rooms.length > 0 && !opponent_id && <Rooms {...{ meetId, desk }} />}
      <Panel key="games" title={t("games")} actions={one && <BarButton {...{ meetId, desk, player_id }} name={one} />}>
        <div class="grid online-filter">
          <SelectField
            label={meetTerm("discipline")}
            options={[all, ...desk.rooms.map((each) => [each.room, nameOfWord(each.room)] as const)]}
            value={room}
            onChange={(chosen) => narrow({ room: chosen })}
          />
          <SelectField
            label={t("status")}
            options={[all, ["in_play", t("in_play")], ["over", t("over")]]}
            value={status}
            onChange={(chosen) => narrow({ status: chosen })}
          />
          <NamedPlayerField
            options={[...entrants]}
            value={player_id}
            onChange={(chosen) => narrow({ player_id: chosen, opponent_id: "" })}
          />
        </div>
        {opponent_id && (
          <Notice actions={<Button href={gamesLink(meetId, { room })}>{t("everybody")}</Button>}>
            {t("together", { one, other })}
          </Notice>
        )}
        <Loaded load={load}>
          {({ games, total }) => (
            <>
              <GameTable
                label={t("games")}
                games={games}
                empty={t("none")}
                linkTo={(gameId) => gameLink(meetId, gameId)}
                playerLink={(player) => gamesLink(meetId, { player_id: player.player_id })}
                more={room ? [] : [roomColumn]}
              />
              <Pager {...{ offset, total }} size={PAGE} onChange={setOffset} />
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
