import type { ComponentChildren } from "preact";
import { classes } from "../ui";
import type { BoardProps } from "./board";
import { GameBoard } from "./GameBoard";
import { PlayerBar } from "./PlayerBar";
import { isBoardGame, opponentOf } from "./sides";
import "./frame.css";

interface FrameProps extends BoardProps {
  isStale?: boolean;
  hasClocks?: boolean;
  /** Beside the board on a wide screen, and under it on a narrow one. */
  children?: ComponentChildren;
}

/** A board between its players' bars, the viewer's side nearest. A card table draws its own seats. */
export function Frame({ isStale, hasClocks = true, children, ...board }: FrameProps) {
  const { view, seat, now } = board;
  const room = view.pairing?.room;
  const hasBoard = isBoardGame(room);
  const near = seat || 1;
  const bar = (side: number) =>
    hasBoard && <PlayerBar {...{ view, now, isStale }} seat={side} isOwn={side === seat} hasClock={hasClocks} />;
  return (
    <div class="frame" data-room={room} data-stage={view.stage} data-moves={view.moves}>
      <div class={classes("frame-parts", hasBoard ? "frame-of-board" : "frame-of-table")}>
        {bar(opponentOf(near))}
        <div class={hasBoard ? "frame-board" : "frame-table"}>
          <GameBoard {...board} />
        </div>
        {bar(near)}
        <div class="frame-side stack">{children}</div>
      </div>
    </div>
  );
}
