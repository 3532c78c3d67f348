import { askForGame, type GetLobbyResponse, type Room } from "../../api/generated/lobby";
import { Refusal } from "../../api/refusal";
import { ActionButton, type ButtonProps } from "../../ui";
import { usePlayer } from "../player";
import { useDrawn } from "./useDrawn";

export function useCanPlay(lobby?: GetLobbyResponse, room?: Room): boolean {
  return usePlayer().page.status === "playing" && room?.status === "open" && !lobby?.own?.barred;
}

interface AskProps extends Omit<ButtonProps, "onClick"> {
  lobby?: GetLobbyResponse;
  room: string;
  practice?: boolean;
}

/** Asks for a game. What comes of it shows in the lobby's next answer, in every tab alike. */
export function AskButton({ lobby, room, practice, ...button }: AskProps) {
  const { connection } = usePlayer();
  const drawn = useDrawn(lobby);
  const ask = async () => {
    try {
      await connection.call(askForGame, { room, practice });
    } catch (error) {
      // Another tab was quicker, and its game is about to show here too.
      if (!(error instanceof Refusal && error.code === "in_a_game")) throw error;
    }
    connection.expectEcho(() => drawn.current === lobby);
  };
  // Until the lobby has heard that the last game is over, it would refuse.
  return <ActionButton {...button} disabled={!lobby || !!lobby.own?.game_id} onClick={ask} />;
}
