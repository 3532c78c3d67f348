"""What each seat did in a hand, and how often: entering the pot, raising, and going to showdown."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from evenhand_rules.hand import Hand, Kind, Phase, Street


class SeatPlay(NamedTuple):
    # Both before the flop. Posting a blind, or checking it, is neither.
    entered: bool
    raised: bool
    showdown: bool
    all_in: bool
    folded_on: Street | None
    # The seat had no say: its player was absent, or its hand was killed or exposed.
    had_no_say: bool


class PlayCounts(NamedTuple):
    hands: int = 0
    entered: int = 0
    raised: int = 0
    showdowns: int = 0

    def without(self, part: "PlayCounts") -> "PlayCounts":
        return PlayCounts(*(whole - some for whole, some in zip(self, part, strict=True)))


# There are few different plays, so a session's thousands can share them.
_shared = cache(SeatPlay)


def seat_plays(hand: Hand) -> dict[int, SeatPlay]:
    """Of a hand that has ended."""
    entered, raised, all_in, had_no_say, folded_on = set(), set(), set(), set(), {}
    for played in hand.log:
        if played.street is Street.PREFLOP and played.kind in (Kind.CALL, Kind.RAISE):
            entered.add(played.seat)
            if played.kind is Kind.RAISE:
                raised.add(played.seat)
        if played.all_in:
            all_in.add(played.seat)
        if played.kind in (Kind.FOLD, Kind.TIME_CALLED):
            folded_on[played.seat] = played.street
        if played.automatic or played.kind in (Kind.KILL, Kind.EXPOSED):
            had_no_say.add(played.seat)
    showdown = {*hand.live, *hand.mucked} if hand.mucked or hand.phase is Phase.SHOWDOWN else set()
    return {
        seat: _shared(
            seat in entered,
            seat in raised,
            seat in showdown,
            seat in all_in,
            folded_on.get(seat),
            seat in had_no_say,
        )
        for seat in hand.setup.stacks
    }


def count_plays(plays: Iterable[SeatPlay]) -> PlayCounts:
    return add_counts(
        PlayCounts(1, play.entered, play.raised, play.showdown) for play in plays if not play.had_no_say
    )


def add_counts(counts: Iterable[PlayCounts]) -> PlayCounts:
    return PlayCounts(*map(sum, zip(*counts, strict=True)))
