import type { GameSummary } from "../../api/generated/game_views";
import { downloadOwnGames, type ListOwnGamesResponse, type Room } from "../../api/generated/lobby";
import { outcomeReason, outcomeTitle, unscoredText } from "../../games/outcomes";
import { seatOf } from "../../games/sides";
import { joined, nameOfWord } from "../../meet/wording";
import { ActionButton, dateAndTime, Pager, PlayerName, Signed, words } from "../../ui";
import { usePlayer } from "../player";
import { replayPath } from "./OwnReplay";
import { whyOutside } from "./wording";

const t = words({
  title: ["My games", "我的对局"],
  against: ["with", "同局："],
  download: ["Download the latest 200:", "下载最近 200 局："],
});

export const GAMES_A_PAGE = 10;

function GameLine({ game: { pairing, outcome, ladder } }: { game: GameSummary }) {
  const { event_id: eventId, player_id: playerId } = usePlayer().connection.pass;
  if (!pairing || !outcome) return null;
  const seat = seatOf(pairing, playerId);
  const others = pairing.players.filter((_, at) => at + 1 !== seat).map(({ name }) => name);
  const whyNot = ladder?.outside ? whyOutside(ladder.outside) : unscoredText(pairing);
  const points = outcome.points[seat - 1];
  return (
    <li>
      <a href={`#${replayPath(eventId, pairing.game_id)}`}>
        <div>
          <strong>{joined(nameOfWord(pairing.room), outcomeTitle(pairing, outcome, seat))}</strong>
          <small>
            {t("against")} <PlayerName name={others.join(", ")} wrap />
          </small>
          <small>{joined(dateAndTime(outcome.ended_at_ms), outcomeReason(outcome), whyNot)}</small>
        </div>
        {!whyNot && points !== undefined && <Signed value={points} />}
      </a>
    </li>
  );
}

interface OwnGamesProps {
  list: ListOwnGamesResponse;
  offset: number;
  rooms: Room[];
  onPage(offset: number): void;
}

export function OwnGames({ list: { games, total, standings }, offset, rooms, onPage }: OwnGamesProps) {
  const { connection } = usePlayer();
  const played = new Set([...standings, ...games.map(({ pairing }) => pairing)].map((each) => each?.room));
  if (!total) return null;
  return (
    <section class="box stack rooms-games">
      <h2>{t("title")}</h2>
      <ol>
        {games.map((game) => (
          <GameLine key={game.pairing?.game_id} game={game} />
        ))}
      </ol>
      <Pager {...{ offset, total }} size={GAMES_A_PAGE} onChange={onPage} />
      <div class="row">
        <span class="muted">{t("download")}</span>
        {rooms
          .filter(({ room }) => played.has(room))
          .map(({ room }) => (
            <ActionButton key={room} onClick={() => connection.download(downloadOwnGames, { room })}>
              {nameOfWord(room)}
            </ActionButton>
          ))}
      </div>
    </section>
  );
}
