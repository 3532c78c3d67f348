"""What one viewer sees of the table. The fields are explained in dou_dizhu_position.proto."""

from dataclasses import dataclass

BIDDING, KICKING, PULLING, PLAYING, OVER = "bidding", "kicking", "pulling", "playing", "over"
PASS = "pass"


@dataclass(frozen=True, slots=True)
class SeatView:
    cards_left: int
    hand: str
    last: str
    last_kind: str
    doubling: int
    stake: int
    cost_of_leaving: int


@dataclass(frozen=True, slots=True)
class Position:
    hand: str
    phase: str
    deal: int
    seats: tuple[SeatView, ...]
    to_move: int
    landlord: int
    kitty: str
    base_points: int
    bid: int
    bombs: int
    spring: bool
    multiple: int
    to_beat: int
    calls: tuple[str, ...]
    hints: tuple[str, ...]
