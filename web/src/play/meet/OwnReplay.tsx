import { getGameReplay } from "../../api/generated/games";
import { downloadOwnGames } from "../../api/generated/lobby";
import { unscoredText } from "../../games/outcomes";
import { Replay } from "../../games/Replay";
import { seatOf } from "../../games/sides";
import { ActionButton, Button, Loaded, useLoad } from "../../ui";
import { usePlayer } from "../player";
import { ReportButton } from "./ReportButton";
import { meetWords } from "./wording";

/** A replay has an address, so that the browser's Back leaves it. */
export const replayPath = (eventId: string, gameId: string) => `/${eventId}?replay=${encodeURIComponent(gameId)}`;

export const replayIn = (path: string) => new URLSearchParams(path.split("?")[1]).get("replay") ?? "";

export function OwnReplay({ gameId }: { gameId: string }) {
  const { connection } = usePlayer();
  const { event_id: eventId, player_id: playerId } = connection.pass;
  const load = useLoad((signal) => connection.call(getGameReplay, { game_id: gameId }, signal), [gameId]);
  const pairing = load.data?.replay?.view?.pairing;
  const back = <Button href={`#/${eventId}`}>{meetWords("rooms")}</Button>;
  const download = () => connection.download(downloadOwnGames, { room: pairing?.room, game: gameId });
  return (
    <>
      <h1 class="visually-hidden">{meetWords("replay")}</h1>
      <Loaded load={load}>
        {({ replay }) =>
          replay && (
            <Replay replay={replay} seat={seatOf(pairing, playerId)}>
              {pairing?.unscored && <p class="muted">{unscoredText(pairing)}</p>}
              <div class="row meet-buttons">
                {back}
                <ActionButton onClick={download}>{meetWords("download")}</ActionButton>
                <ReportButton pairing={pairing} />
              </div>
            </Replay>
          )
        }
      </Loaded>
      {!load.data && back}
    </>
  );
}
