// Generated from dou_dizhu_position.proto by `make proto`. Do not edit.

export interface DouDizhuPosition {
  hand: string;
}
