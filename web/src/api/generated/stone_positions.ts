// Generated from stone_positions.proto by `make proto`. Do not edit.

export interface GoPosition {
  size: number;
  board: string;
  last_move: string;
  captures: number[];
  ko: string;
}

export interface GomokuPosition {
  size: number;
  board: string;
  last_move: string;
  forbidden: string[];
  winning_line: string[];
}
