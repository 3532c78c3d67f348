import type { Room } from "../../api/generated/lobby";
import { locale, Notice, timeOfDay, useNow, words } from "../../ui";
import { usePlayer } from "../player";

const t = words({
  open: ["Open until {time}", "开放至 {time}"],
  closed: ["Closed. Opens {time}", "未开放，{time} 开放"],
  today: ["at {time}", "今天 {time}"],
  not_started: ["Not started yet", "尚未开赛"],
  ended: ["The qualifier has ended", "预选赛已结束"],
  soon: [
    "Closes in {minutes} min. A game counts only if it ends by {time}.",
    "{minutes} 分钟后关闭。对局须在 {time} 之前结束才计分。",
  ],
});

const MINUTE_MS = 60_000;
const CARD_GAME_MINUTES: Record<string, number> = { dou_dizhu: 10, holdem: 25 };
// A game of Go that gets as far as byo-yomi goes on for about this many periods.
const BYO_YOMI_TURNS = 40;

/** How long a game on the terms that are offered first may well last. */
function longGameMs({ room, settings }: Room): number {
  const { main_seconds = 0, byo_yomi_seconds = 0 } = settings?.terms ?? {};
  const minutes = CARD_GAME_MINUTES[room];
  return minutes ? minutes * MINUTE_MS : (2 * main_seconds + BYO_YOMI_TURNS * byo_yomi_seconds) * 1000;
}

const dayAndTime = (atMs: number) =>
  new Date(atMs).toLocaleString(locale(), {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });

/** In the time of the player's own device, wherever the meet is held. */
export function RoomHours({ room: { status, opens_at_ms, closes_at_ms } }: { room: Room }) {
  const today = new Date(usePlayer().connection.now()).toDateString();
  const isToday = (atMs: number) => new Date(atMs).toDateString() === today;
  const closes = isToday(closes_at_ms) ? timeOfDay(closes_at_ms) : dayAndTime(closes_at_ms);
  const opens = isToday(opens_at_ms) ? t("today", { time: timeOfDay(opens_at_ms) }) : dayAndTime(opens_at_ms);
  return <p class="rooms-hours">{t.find(status, { time: status === "open" ? closes : opens })}</p>;
}

/** M1 judges a game by when it ends. */
export function ClosingSoon({ room }: { room: Room }) {
  useNow();
  const leftMs = room.closes_at_ms - usePlayer().connection.now();
  if (room.status !== "open" || leftMs > longGameMs(room)) return null;
  const minutes = Math.max(1, Math.ceil(leftMs / MINUTE_MS));
  return <Notice tone="warning">{t("soon", { minutes, time: timeOfDay(room.closes_at_ms) })}</Notice>;
}
