"""All-in luck (S4): a result, less its mean over every board that could have followed."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from evenhand_rules.cards import Card
from evenhand_rules.hand import BOARD_SIZE, Action, Hand, Illegal, Kind, Phase, Pot, rank_by_cards, settle
from evenhand_rules.scoring.exact import nearest
from evenhand_rules.statistics.boards import count_places

HoleCards = Mapping[int, Sequence[Card]]
# For each pot, by seat: the mean share of it, from 0 to 1. A seat that cannot win it is left out.
Shares = tuple[dict[int, Fraction], ...]


class Showdown(NamedTuple):
    """All that the pots' shares depend on. Tables that played a deal alike have equal ones."""

    hands: tuple[tuple[int, tuple[Card, ...]], ...]
    board: tuple[Card, ...]
    # For each pot, the seats that can win it.
    contenders: tuple[tuple[int, ...], ...]


class CalledAllIn(NamedTuple):
    """A hand as it stood when its last bet had been made, with board cards still to come."""

    board_size: int
    pots: tuple[Pot, ...]
    # By seat, for those still in the hand: what they have put in.
    stakes: dict[int, int]

    def showdown(self, hole_cards: HoleCards, board: Sequence[Card]) -> Showdown:
        """A hand that is not in `hole_cards` is unknown, and wins only a pot that nobody else can."""
        known = {seat: tuple(hole_cards[seat]) for seat in sorted(self.stakes) if seat in hole_cards}
        contenders = tuple(
            tuple(seat for seat in sorted(pot.seats) if seat in known or len(pot.seats) == 1)
            for pot in self.pots
        )
        return Showdown(tuple(known.items()), tuple(board[: self.board_size]), contenders)

    def expected_results(self, shares: Shares) -> dict[int, Fraction]:
        expected = {seat: Fraction(-stake) for seat, stake in self.stakes.items()}
        for pot, by_seat in zip(self.pots, shares, strict=True):
            for seat, share in by_seat.items():
                expected[seat] += share * pot.amount
        return expected


def called_all_in(hand: Hand) -> CalledAllIn | None:
    """None where S4 does not apply. An all-in counts from the street on which all the betting ended."""
    if all(hand.stacks.values()):
        return None
    then = Hand(hand.setup)
    for kind, seat, _, amount, _, automatic in hand.log:
        if kind is Kind.DEAL and then.betting_is_over:
            stakes = {seat: hand.setup.stacks[seat] - then.stacks[seat] for seat in then.live}
            return CalledAllIn(BOARD_SIZE[then.street], tuple(then.pots()), stakes)
        if not automatic:
            then.apply(Action(kind, seat, amount if kind in (Kind.BET, Kind.RAISE) else 0))
    return None


def cards_decided(
    hand: Hand, all_in: CalledAllIn, hole_cards: HoleCards, board: Sequence[Card], results: Mapping[int, int]
) -> bool:
    """What a ruling gave or took is not luck: a hand killed after the betting, or a result overruled."""
    if any(seat not in hand.live and seat not in hand.mucked for seat in all_in.stakes):
        return False
    if len(board) < (BOARD_SIZE[-1] if hand.phase is Phase.SHOWDOWN else all_in.board_size):
        return False
    try:
        by_cards = settle(hand, rank_by_cards(hand, hole_cards, board)).results
    except Illegal:  # Nobody in some pot has known cards.
        return False
    return all(by_cards[seat] == results[seat] for seat in all_in.stakes)


def pot_shares(showdown: Showdown) -> Shares:
    """The heavy part. A tie shares a pot exactly, with no odd chip."""
    if len(showdown.hands) < 2:
        return tuple(dict.fromkeys(seats, Fraction(1)) for seats in showdown.contenders)
    counts = count_places([cards for _, cards in showdown.hands], showdown.board)
    known, boards = [seat for seat, _ in showdown.hands], counts.total()
    shares = []
    for seats in showdown.contenders:
        # By seat, then by how many tied: the boards won.
        wins = {seat: [0] * len(seats) for seat in seats}
        for places, ways in counts.items():
            place_of = dict(zip(known, places, strict=True))
            best = min(place_of.get(seat, 0) for seat in seats)
            winners = [seat for seat in seats if place_of.get(seat, 0) == best]
            for seat in winners:
                wins[seat][len(winners) - 1] += ways
        shares.append({seat: _mean_share(own, boards) for seat, own in wins.items()})
    return tuple(shares)


def shares_of_each(showdowns: Sequence[Showdown]) -> list[Shares]:
    return [pot_shares(showdown) for showdown in showdowns]


def _mean_share(wins: Sequence[int], boards: int) -> Fraction:
    return sum((Fraction(ways, tied * boards) for tied, ways in enumerate(wins, 1)), Fraction(0))


def luck(
    hand: Hand, hole_cards: HoleCards, board: Sequence[Card], results: Mapping[int, int]
) -> dict[int, Fraction]:
    """By seat, for those in a called all-in. `board` is as far as it is known."""
    all_in = called_all_in(hand)
    if not all_in or not cards_decided(hand, all_in, hole_cards, board, results):
        return {}
    showdown = all_in.showdown(hole_cards, board)
    if not all(showdown.contenders):
        return {}
    expected = all_in.expected_results(pot_shares(showdown))
    return {seat: results[seat] - mean for seat, mean in expected.items()}


def to_hundredths(chips: Fraction) -> float:
    return nearest(chips * 100) / 100
