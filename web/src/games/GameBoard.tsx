import type { FunctionComponent } from "preact";
import type { BoardProps } from "./board";

const NAMES: Record<string, string> = {
  go: "GoBoard",
  gomoku: "GomokuBoard",
  xiangqi: "XiangqiBoard",
  dou_dizhu: "DouDizhuTable",
  holdem: "HoldemTable",
};
const BOARDS: Record<string, FunctionComponent<BoardProps>> = Object.assign(
  {},
  ...Object.values(import.meta.glob("./*/{Go,Gomoku,Xiangqi,DouDizhu,Holdem}{Board,Table}.tsx", { eager: true })),
);

/** The board or table of the game's discipline. */
export function GameBoard(props: BoardProps) {
  const Drawn = BOARDS[NAMES[props.view.pairing?.room ?? ""] ?? ""];
  return Drawn ? <Drawn key={props.view.pairing?.game_id} {...props} /> : null;
}
