// Generated from xiangqi_position.proto by `make proto`. Do not edit.

export interface XiangqiPosition {
  board: string;
  last_move: string;
  in_check: boolean;
  legal: string;
  occurrences: number;
  quiet_moves: number;
}
