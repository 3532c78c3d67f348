import { useEffect } from "preact/hooks";
import { type GetLobbyResponse, type OwnLobby, stopWaiting } from "../../api/generated/lobby";
import { isBoardGame } from "../../games/sides";
import { nameOfWord } from "../../meet/wording";
import { ActionButton, duration, useNow, words } from "../../ui";
import { usePlayer } from "../player";
import { forgetWait } from "./LostPlace";
import { ClosingSoon } from "./RoomHours";
import { useDrawn } from "./useDrawn";

const t = words({
  opponent: ["{room}: finding an opponent…", "{room}：正在匹配对手…"],
  table: ["{room}: finding players…", "{room}：正在凑桌…"],
  keepOpen: ["Keep this page open. It sounds when your game starts.", "请保持本页打开，配对成功时会有提示音。"],
  waiting: ["{count} waiting, you included.", "连你在内，共 {count} 人等待。"],
  three: ["A game needs three.", "满三人开局。"],
  holdem: [
    "A table starts with {full}, or with {fewest} after {seconds} seconds.",
    "满 {full} 人开桌；等待 {seconds} 秒后，满 {fewest} 人即开桌。",
  ],
  cancel: ["Cancel", "取消"],
});

export function Waiting({ lobby, own }: { lobby: GetLobbyResponse; own: OwnLobby }) {
  const { connection } = usePlayer();
  useNow();
  useEffect(() => {
    scrollTo(0, 0);
  }, [own.waiting_in]);
  const drawn = useDrawn(lobby);
  const name = own.waiting_in;
  const room = lobby.rooms.find((each) => each.room === name);
  const { table_players: full = 0, fewest_players: fewest = 0, table_wait_seconds: seconds = 0 } = room?.settings ?? {};
  const cancel = async () => {
    forgetWait();
    await connection.call(stopWaiting, {});
    connection.expectEcho(() => drawn.current === lobby);
  };
  return (
    <section class="headline stack rooms-waiting">
      <h2 aria-live="polite">{t(isBoardGame(name) ? "opponent" : "table", { room: nameOfWord(name) })}</h2>
      <p class="headline-time" role="timer">
        <strong class="countdown">{duration(connection.now() - own.waiting_since_ms)}</strong>
      </p>
      {!isBoardGame(name) && (
        <p>
          {t("waiting", { count: Math.max(1, room?.waiting ?? 0) })}{" "}
          {name === "holdem" ? t("holdem", { full, fewest, seconds }) : t("three")}
        </p>
      )}
      <p>{t("keepOpen")}</p>
      {room && <ClosingSoon room={room} />}
      <ActionButton onClick={cancel}>{t("cancel")}</ActionButton>
    </section>
  );
}
