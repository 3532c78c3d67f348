import { useLayoutEffect } from "preact/hooks";
import type { GetLobbyResponse } from "../../api/generated/lobby";
import { nameOfWord } from "../../meet/wording";
import { Notice, remembered, useObservable, words } from "../../ui";
import { usePlayer } from "../player";
import { AskButton, useCanPlay } from "./AskButton";

const t = words({
  away: [
    "{room}: you are no longer waiting. A place is kept only while this page is open and online.",
    "{room}：你已不在等待中。只有本页保持打开并且联网，才会继续为你匹配。",
  ],
  closed: ["{room}: the room closed before a game was found.", "{room}：房间已关闭，未能为你配对。"],
  again: ["Wait again", "重新匹配"],
});

const WORTH_TELLING_MS = 3 * 3_600_000;

/** Shared by this device's tabs, so that a Cancel in one is no lost place in another. */
const lastWait = remembered<{ whose: string; room: string; sinceMs: number; lastGame: string } | null>(
  "play.wait",
  null,
);

export const forgetWait = () => lastWait.set(null);

/** Says so when a wait has ended with neither a game nor a Cancel. The server keeps no trace of it. */
export function LostPlace({ lobby }: { lobby: GetLobbyResponse }) {
  const { connection, page } = usePlayer();
  const whose = `${connection.pass.event_id}/${connection.pass.player_id}`;
  const { waiting_in: waitingIn, waiting_since_ms: sinceMs = 0, game_id: gameId, last, barred } = lobby.own ?? {};
  const lastGame = last?.pairing?.game_id ?? "";
  // That has a notice of its own.
  const isKeptOut = barred || page.status !== "playing";
  useLayoutEffect(() => {
    if (waitingIn) lastWait.set({ whose, room: waitingIn, sinceMs, lastGame });
    else if (isKeptOut) forgetWait();
  }, [waitingIn, sinceMs, isKeptOut]);
  const wait = useObservable(lastWait);
  const room = lobby.rooms.find((each) => each.room === wait?.room);
  const canPlay = useCanPlay(lobby, room);
  if (!room || waitingIn || gameId || wait?.whose !== whose || wait.lastGame !== lastGame) return null;
  if (connection.now() - wait.sinceMs > WORTH_TELLING_MS) return null;
  const again = canPlay && (
    <AskButton kind="primary" lobby={lobby} room={room.room}>
      {t("again")}
    </AskButton>
  );
  return (
    <Notice tone="warning" actions={again}>
      {t(room.status === "open" ? "away" : "closed", { room: nameOfWord(room.room) })}
    </Notice>
  );
}
