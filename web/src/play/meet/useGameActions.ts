import { useRef, useState } from "preact/hooks";
import type { GameTerms } from "../../api/generated/contest_settings";
import type { GameView } from "../../api/generated/game_views";
import { actInGame, type GameActionKind } from "../../api/generated/games";
import { newId } from "../../api/ids";
import { usePlayer } from "../player";
import { useDrawn } from "./useDrawn";

export interface GameActions {
  /** Answers the view that is drawn, under one id until the server has answered. It throws a refusal. */
  send(kind: GameActionKind, text?: string, terms?: GameTerms): Promise<void>;
  /** As `send`, but one at a time, and a refusal goes into `refused`. */
  act(kind: GameActionKind, text?: string, terms?: GameTerms): Promise<boolean>;
  /** From an `act` until the view shows what came of it. */
  isSending: boolean;
  refused?: { id: string; error: unknown };
}

export function useGameActions(view: GameView): GameActions {
  const { connection } = usePlayer();
  const drawn = useDrawn(view);
  // A ref, as a second press can come before the first has been drawn.
  const sendingAfter = useRef<number | undefined>(undefined);
  const [, redraw] = useState({});
  const [refused, setRefused] = useState<GameActions["refused"]>();
  const { step: after } = view;

  const deliver = async (kind: GameActionKind, text?: string, terms?: GameTerms) => {
    const at_ms = Math.round(connection.now());
    const request = { game_id: view.pairing?.game_id, id: newId(), after, kind, text, terms, at_ms };
    const step = (await connection.deliver(actInGame, request, () => !!drawn.current))?.step ?? after;
    connection.expectEcho(() => !!drawn.current && (drawn.current === view || drawn.current.step < step));
    return step;
  };
  const setSendingAfter = (step?: number) => {
    sendingAfter.current = step;
    redraw({});
  };
  const act: GameActions["act"] = async (...action) => {
    if (sendingAfter.current === after) return false;
    setSendingAfter(after);
    const release = () => sendingAfter.current === after && setSendingAfter(undefined);
    try {
      if ((await deliver(...action)) === after) release();
      return true;
    } catch (error) {
      setRefused({ id: newId(), error });
      release();
      connection.expectEcho(() => drawn.current === view);
      return false;
    }
  };
  const send: GameActions["send"] = async (...action) => void (await deliver(...action));
  return { send, act, isSending: sendingAfter.current === after, refused };
}

/** What each part of the game's screen is given. */
export interface InGame {
  view: GameView;
  seat: number;
  actions: GameActions;
}
