"""The chip race: one card for each odd chip, one new chip at most for a player, and nobody raced out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from evenhand_rules.cards import CARD_INDEX, DECK, parse_card, require_distinct
from evenhand_rules.competition.lots import Lots
from evenhand_rules.meet.freeze_out.levels import Level
from evenhand_rules.refusals import Illegal, Malformed


@dataclass(frozen=True, slots=True)
class SeatCards:
    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ChipRace:
    cards: tuple[SeatCards, ...] = ()
    winner_seats: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Stake:
    seat: int
    odd_chips: int


@dataclass(frozen=True, slots=True)
class RacePlan:
    level: int
    new_chip: int
    stakes: list[Stake]
    chips_to_win: int


@dataclass(frozen=True, slots=True)
class RaceOutcome:
    after_hand: int
    new_chip: int
    cards: tuple[SeatCards, ...]
    winner_seats: tuple[int, ...]
    saved_seats: list[int]


def plan_race(stacks: Mapping[int, int], levels: Sequence[Level]) -> RacePlan | None:
    """For the first level whose smallest chip cannot make up every stack. Half a new chip rounds up."""
    for number, level in enumerate(levels[1:], 2):
        old, new = levels[number - 2].smallest_chip, level.smallest_chip
        if odd := {seat: stack % new for seat, stack in stacks.items() if stack % new}:
            stakes = [Stake(seat, value // old) for seat, value in odd.items()]
            return RacePlan(number, new, stakes, (sum(odd.values()) + new // 2) // new)
    return None


def check_race(race: ChipRace, plan: RacePlan, seed: str) -> ChipRace:
    if race.cards and race.winner_seats:
        raise Malformed("cards_and_winners", "give the race's cards or its winners, not both")
    owed = {stake.seat: stake.odd_chips for stake in plan.stakes}
    if race.winner_seats:
        if (
            len(race.winner_seats) != plan.chips_to_win
            or len(owed.keys() & race.winner_seats) != plan.chips_to_win
        ):
            message = f"the race has {plan.chips_to_win} winners, each a different player with an odd chip"
            raise Illegal("wrong_race_winners", message, winners=plan.chips_to_win)
        return race
    if not race.cards:
        deck = iter(Lots(seed, plan.level).order("race", DECK))
        return ChipRace(tuple(SeatCards(seat, tuple(islice(deck, count))) for seat, count in owed.items()))
    if sorted((held.seat, len(held.cards)) for held in race.cards) != sorted(owed.items()):
        listed = ", ".join(f"{count} for seat {seat}" for seat, count in owed.items())
        raise Illegal(
            "wrong_race_cards", f"the race needs one card for each odd chip: {listed}", cards=listed
        )
    dealt = tuple(SeatCards(held.seat, tuple(map(parse_card, held.cards))) for held in race.cards)
    require_distinct(card for held in dealt for card in held.cards)
    return ChipRace(dealt)


def run_race(race: ChipRace, plan: RacePlan, stacks: dict[int, int], after_hand: int) -> RaceOutcome:
    """Changes the stacks. The highest cards win: by rank, then spades, hearts, diamonds, clubs."""
    best_first = sorted(race.cards, key=lambda held: -max(CARD_INDEX[card] for card in held.cards))
    winners = race.winner_seats or tuple(held.seat for held in best_first[: plan.chips_to_win])
    saved = []
    for seat, stack in stacks.items():
        stacks[seat] = stack - stack % plan.new_chip + (plan.new_chip if seat in winners else 0)
        if not stacks[seat]:
            stacks[seat] = plan.new_chip
            saved.append(seat)
    return RaceOutcome(after_hand, plan.new_chip, race.cards, winners, saved)
