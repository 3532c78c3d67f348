import { useState } from "preact/hooks";
import type { GameSummary } from "../../api/generated/game_views";
import { type GetLobbyResponse, listOwnGames, type Room, type RoomStanding } from "../../api/generated/lobby";
import { hasResult, outcomeReason } from "../../games/outcomes";
import { joined, nameOfWord } from "../../meet/wording";
import { Badge, Button, Loaded, Notice, useLoad, words } from "../../ui";
import { NotPlaying } from "../Lobby";
import { MemberButton } from "../member/MemberButton";
import { Announcements } from "../menu/Announcements";
import { usePlayer } from "../player";
import { BeforePlay } from "../signUp/OwnSignUp";
import { common, ordinal } from "../wording";
import { AskButton, useCanPlay } from "./AskButton";
import { LostPlace } from "./LostPlace";
import { GAMES_A_PAGE, OwnGames } from "./OwnGames";
import { ClosingSoon, RoomHours } from "./RoomHours";
import { Waiting } from "./Waiting";
import { meetWords } from "./wording";

const t = words({
  play: ["Play", "开始"],
  practise: ["Practise", "练习"],
  counts: ["{waiting} waiting · {games} {games|game|games} in play", "{waiting} 人等待 · {games} 局进行中"],
  rank: ["{rank} of {players}", "{rank}，共 {players} 人"],
  points: ["{points} {points|point|points} from {games} {games|game|games}", "{games} 局积 {points} 分"],
  finalists: ["top {finalists} reach the final", "前 {finalists} 名进入决赛"],
  youWait: ["You are waiting here", "你正在此等待"],
  barred: ["The director has barred you from further games", "裁判长已禁止你继续参赛"],
  barredHow: ["Your points stand. Have a word with the director.", "已有的积分会保留。请与裁判长联系。"],
  none: ["No game of this meet is played here yet.", "本次运动会暂时没有在这里进行的项目。"],
  lapsed: ["{reason}, so nothing was scored.", "{reason}，此局不计分。"],
  again: ["You are waiting again.", "已为你重新匹配。"],
  tap: ["Tap Play when you are ready.", "准备好后请点“开始”。"],
});

const RECENT_MS = 5 * 60_000;

function RoomCard({ lobby, room, standing }: { lobby: GetLobbyResponse; room: Room; standing?: RoomStanding }) {
  const { page } = usePlayer();
  const canPlay = useCanPlay(lobby, room);
  const name = room.room;
  const isWaitingHere = lobby.own?.waiting_in === name;
  // It would cost one who waits their place, which is the last thing they mean by it.
  const canPractise = page.status === "playing" && !lobby.own?.barred && !lobby.own?.waiting_in;
  return (
    <section class="box stack rooms-room" data-room={name} aria-label={nameOfWord(name)}>
      <div class="row">
        <h2 class="grow">{nameOfWord(name)}</h2>
        {standing && (
          <Badge tone={standing.rank <= standing.finalists ? "good" : "neutral"}>
            {t("rank", { rank: ordinal(standing.rank), players: standing.players })}
          </Badge>
        )}
      </div>
      <div class="rooms-facts">
        <RoomHours room={room} />
        {(room.status === "open" || room.games > 0) && (
          <small>{t("counts", { waiting: room.waiting, games: room.games })}</small>
        )}
        {standing && <small>{joined(t("points", standing), t("finalists", standing))}</small>}
      </div>
      {canPlay && !isWaitingHere && <ClosingSoon room={room} />}
      <div class="row meet-buttons">
        {isWaitingHere && <strong>{t("youWait")}</strong>}
        {canPlay && !isWaitingHere && (
          <AskButton kind="primary" class="rooms-play" lobby={lobby} room={name}>
            {t("play")}
          </AskButton>
        )}
        {canPractise && (
          <AskButton class="rooms-practise" lobby={lobby} room={name} practice>
            {t("practise")}
          </AskButton>
        )}
      </div>
    </section>
  );
}

/** Says why a pairing came to nothing (O2), also to one whose phone slept through it. */
function Lapsed({ last, isWaiting }: { last?: GameSummary; isWaiting: boolean }) {
  const { connection } = usePlayer();
  const outcome = last?.outcome;
  if (!outcome || hasResult(outcome) || last.pairing?.unscored === "practice") return null;
  if (connection.now() - outcome.ended_at_ms > RECENT_MS) return null;
  return (
    <Notice>
      {t("lapsed", { reason: outcomeReason(outcome) })} {t(isWaiting ? "again" : "tap")}
    </Notice>
  );
}

export function Rooms({ lobby }: { lobby: GetLobbyResponse }) {
  const { connection, page } = usePlayer();
  const { own, rooms } = lobby;
  const [offset, setOffset] = useState(0);
  const games = useLoad(
    (signal) => connection.call(listOwnGames, { offset, limit: GAMES_A_PAGE }, signal),
    [offset, own?.last?.outcome, own?.last?.ladder],
  );
  const standingIn = (name: string) => games.data?.standings.find(({ room }) => room === name);
  return (
    <>
      <h1 class="visually-hidden">{meetWords("rooms")}</h1>
      <NotPlaying />
      {own?.barred && (
        <Notice tone="danger" title={t("barred")}>
          {t("barredHow")}
        </Notice>
      )}
      <Lapsed last={own?.last} isWaiting={!!own?.waiting_in} />
      <LostPlace lobby={lobby} />
      {own?.waiting_in && <Waiting lobby={lobby} own={own} />}
      <Announcements />
      {!rooms.length && <p class="empty">{t("none")}</p>}
      <div class="grid rooms-list">
        {rooms.map((room) => (
          <RoomCard key={room.room} {...{ lobby, room }} standing={standingIn(room.room)} />
        ))}
      </div>
      <Loaded load={games}>{(list) => <OwnGames {...{ list, offset, rooms }} onPage={setOffset} />}</Loaded>
      {page.signed_up && <BeforePlay />}
      <MemberButton />
      {page.public_url && (
        <Button href={page.public_url} newTab>
          {common("ladders")}
        </Button>
      )}
    </>
  );
}
