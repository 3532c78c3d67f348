import type { FunctionComponent } from "preact";
import type { Event } from "../../api/generated/events";
import { Badge, Loaded, Notice, navigate, words } from "../../ui";
import type { EventProps, EventTab } from "../event/tabs";
import { eventPath } from "../parts/addresses";
import { Choices, Heading } from "../parts/Frame";
import { ONLINE } from "./addresses";
import { Bars } from "./Bars";
import { type Desk, type DeskProps, openReports, REFRESH_MS, useDesk } from "./desk";
import { Game } from "./Game";
import { Games } from "./Games";
import { PlayersReports } from "./PlayersReports";
import { SuspiciousPairs } from "./SuspiciousPairs";

const t = words({
  title: ["Online games", "在线对局"],
  games: ["Rooms and games", "房间与对局"],
  reports: ["Reports ({count})", "举报（{count}）"],
  pairs: ["Pairs to look at", "需留意的对手组合"],
  bars: ["Barred ({count})", "禁赛（{count}）"],
  waiting: ["{count} open {count|report|reports}", "{count} 条待处理举报"],
  noRooms: [
    "No qualifier of this meet is played here. That is chosen under each qualifier’s Set-up.",
    "本运动会没有在本平台进行的预选赛。可在各预选赛的“设置”中开启。",
  ],
});

function OpenReports({ event }: { event: Event }) {
  const count = openReports(useDesk(event.event_id, 3 * REFRESH_MS).data).length;
  if (!count) return null;
  return (
    <span role="img" aria-label={t("waiting", { count })}>
      {" "}
      <Badge tone="warning">{count}</Badge>
    </span>
  );
}

const parts = (desk: Desk) =>
  [
    ["", t("games")],
    ["reports", t("reports", { count: openReports(desk).length })],
    ["pairs", t("pairs")],
    ["bars", t("bars", { count: desk.barred.length })],
  ] as const;

const page =
  (part: string, Part: FunctionComponent<DeskProps>) =>
  ({ event: { event_id: meetId } }: EventProps) => (
    <Loaded load={useDesk(meetId)}>
      {(desk) => (
        <>
          <Heading title={t("title")}>
            <Choices<string>
              value={part}
              options={parts(desk)}
              onChange={(chosen) => navigate(eventPath(meetId, `${ONLINE}/${chosen}`))}
            />
          </Heading>
          {!desk.rooms.length && <Notice>{t("noRooms")}</Notice>}
          <Part {...{ meetId, desk }} />
        </>
      )}
    </Loaded>
  );

export const ONLINE_GAMES: EventTab = {
  path: ONLINE,
  label: () => t("title"),
  Badge: OpenReports,
  Page: page("", Games),
  below: {
    reports: page("reports", PlayersReports),
    pairs: page("pairs", SuspiciousPairs),
    bars: page("bars", Bars),
    game: page("game", Game),
  },
};
