// Generated from dou_dizhu_position.proto by `make proto`. Do not edit.

export interface DouDizhuSeat {
  cards_left: number;
  hand: string;
  last: string;
  last_kind: string;
  doubling: number;
  stake: number;
  cost_of_leaving: number;
}

export interface DouDizhuPosition {
  hand: string;
  phase: string;
  deal: number;
  seats: DouDizhuSeat[];
  to_move: number;
  landlord: number;
  kitty: string;
  base_points: number;
  bid: number;
  bombs: number;
  spring: boolean;
  multiple: number;
  to_beat: number;
  calls: string[];
  hints: string[];
}
