import type { FunctionComponent } from "preact";
import type { BoardProps } from "./board";
import { DouDizhuTable } from "./douDizhu/DouDizhuTable";
import { GoBoard } from "./go/GoBoard";
import { GomokuBoard } from "./gomoku/GomokuBoard";
import { HoldemTable } from "./holdem/HoldemTable";
import { XiangqiBoard } from "./xiangqi/XiangqiBoard";

const BOARDS: Record<string, FunctionComponent<BoardProps>> = {
  go: GoBoard,
  gomoku: GomokuBoard,
  xiangqi: XiangqiBoard,
  dou_dizhu: DouDizhuTable,
  holdem: HoldemTable,
};

/** The board or table of the game's discipline. */
export function GameBoard(props: BoardProps) {
  const Board = BOARDS[props.view.pairing?.room ?? ""];
  return Board ? <Board key={props.view.pairing?.game_id} {...props} /> : null;
}
