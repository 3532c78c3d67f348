import type { GamePosition, GameView } from "../api/generated/game_views";
import type { GameActionKind } from "../api/generated/games";

/** What each game's board or table is given, on the player's page, in the console and on the public site. */
export interface BoardProps {
  view: GameView;
  /** The one to draw: the view's own, or an earlier one of a replay. */
  position: GamePosition;
  /** The viewer's, from 1. It is 0 for one who looks on. */
  seat: number;
  /** The server's time. */
  now(): number;
  /** Absent for one who looks on. It answers the view that is drawn, and is false if that was refused. */
  act?(kind: GameActionKind, text?: string): Promise<boolean>;
  /** An action is on its way, so the board takes no other. */
  isSending?: boolean;
}
