import { useState } from "preact/hooks";
import { call } from "../../api";
import { listOutsideGames, type OutsideGame } from "../../api/generated/contests";
import { zonedTime } from "../../meet/wording";
import { DataTable, Loaded, Notice, Panel, PlayerName, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { Heading } from "../parts/Frame";
import { Pager } from "../parts/LongTable";
import { remarkText } from "../wording/remarks";
import { GameClient } from "./GameClient";
import { GamesImport } from "./GamesImport";
import { scoresText } from "./reportText";

const t = words({
  title: ["Games", "对局导入"],
  notLive: ["Games are taken only while the qualifier is live.", "只有预选赛进行中才接收对局结果。"],
  outside: ["Games not counted", "未计入的对局"],
  none: ["Every game so far has counted.", "目前所有对局均已计入。"],
  game: ["Game", "对局编号"],
  ended: ["Ended", "结束时间"],
  scores: ["Points", "得分"],
  why: ["Why not", "原因"],
});

const PAGE = 50;
const REFRESH_MS = 15_000;

export function GamesPage({ event }: EventProps) {
  const { event_id, details } = event;
  const [offset, setOffset] = useState(0);
  const load = useLoad(() => call(listOutsideGames, { event_id, offset, limit: PAGE }), [offset], REFRESH_MS);
  const ended = ({ game }: OutsideGame) =>
    game && zonedTime(game.ended_at_ms, details?.time_zone, { dateStyle: "medium", timeStyle: "medium" });
  return (
    <>
      <Heading title={t("title")} />
      {event.status !== "live" && <Notice tone="warning">{t("notLive")}</Notice>}
      {event.status === "live" && <GamesImport event={event} reload={load.reload} />}
      <GameClient eventId={event_id} />
      <Panel title={t("outside")}>
        <Loaded load={load}>
          {({ games, total }) => (
            <>
              <DataTable
                label={t("outside")}
                rows={games}
                rowKey={(row) => row.game_id}
                empty={t("none")}
                columns={[
                  { title: t("game"), cell: (row) => <PlayerName name={row.game_id} /> },
                  { title: t("ended"), cell: (row) => <span class="nowrap">{ended(row)}</span> },
                  { title: t("scores"), cell: ({ game }) => <div class="prose-cell">{game && scoresText(game)}</div> },
                  {
                    title: t("why"),
                    cell: ({ reason }) => <div class="prose-cell">{reason && remarkText(reason)}</div>,
                  },
                ]}
              />
              <Pager offset={offset} size={PAGE} total={total} onChange={setOffset} />
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
