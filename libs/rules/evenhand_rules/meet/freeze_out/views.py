"""A freeze-out as its screens show it."""

from dataclasses import dataclass

from evenhand_rules.cards import Card
from evenhand_rules.hand import Legal, Pot
from evenhand_rules.meet.freeze_out.button import Positions
from evenhand_rules.meet.freeze_out.hands import Command, PlayedHand
from evenhand_rules.meet.freeze_out.race import RaceOutcome, RacePlan


@dataclass(frozen=True, slots=True)
class HandSeat:
    seat: int
    starting_stack: int
    stack: int
    bet: int
    paid: int
    live: bool
    shown: bool
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class HandView:
    hand: int
    level: int
    smallest_chip: int
    positions: Positions
    phase: str
    commands: list[Command]
    seats: list[HandSeat]
    board: list[Card]
    pots: list[Pot]
    pot: int
    turn: Legal | None
    to_show: tuple[int, ...]
    chips: list[int]


@dataclass(frozen=True, slots=True)
class Seat:
    seat: int
    player_id: str
    stack: int
    place: int
    out_on_hand: int


@dataclass(frozen=True, slots=True)
class FreezeOutView:
    seats: list[Seat]
    hand_number: int
    step: int
    hand: HandView | None
    last_hand: HandView | None
    positions: Positions | None
    smallest_chip: int
    next_race: RacePlan | None
    races: list[RaceOutcome]
    moved_at_ms: int | None


def hand_view(played: PlayedHand, seat_count: int) -> HandView:
    hand, result, is_proposed = played.hand, played.result(), played.proposal is not None
    seats = [
        HandSeat(
            seat,
            start,
            hand.stacks[seat],
            hand.bets[seat],
            hand.paid[seat],
            live=seat in hand.live,
            shown=seat in played.shown,
            cards=played.shown.get(seat, ()),
        )
        for seat, start in hand.setup.stacks.items()
    ]
    return HandView(
        hand=played.commands[0].hand,
        level=played.commands[0].level,
        smallest_chip=hand.setup.smallest_chip,
        positions=played.positions,
        phase="confirmed" if played.is_confirmed else "proposed" if is_proposed else hand.phase.value,
        commands=played.commands,
        seats=seats,
        board=played.board,
        pots=hand.pots(),
        pot=hand.pot,
        turn=None if is_proposed else hand.legal(),
        to_show=() if is_proposed else hand.to_show,
        chips=[] if result is None else [result.get(seat, 0) for seat in range(1, seat_count + 1)],
    )
