"""O8: what may be played, and what beats what. One search both lists a hand's plays and reads a given one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement

from evenhand_rules.games.dou_dizhu.cards import (
    ACE,
    BIG_JOKER,
    MOST_CARDS,
    RANKS,
    SMALL_JOKER,
    counts_of,
    in_order,
)


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    # Cards of each main rank.
    width: int
    # How many main ranks it may have.
    lengths: range = range(1, 2)
    # How many singles or pairs are attached for each main rank, and which of the two.
    attached: int = 0
    attached_width: int = 1

    def size(self, length: int) -> int:
        return length * (self.width + self.attached * self.attached_width)


BOMB = Kind("bomb", 4)
ROCKET = Kind("rocket", 1, range(2, 3))
KINDS = (
    Kind("single", 1),
    Kind("pair", 2),
    Kind("trio", 3),
    Kind("trio_single", 3, attached=1),
    Kind("trio_pair", 3, attached=1, attached_width=2),
    Kind("run", 1, range(5, 13)),
    Kind("pair_run", 2, range(3, 11)),
    Kind("trio_run", 3, range(2, 7)),
    Kind("trio_run_singles", 3, range(2, 6), attached=1),
    Kind("trio_run_pairs", 3, range(2, 5), attached=1, attached_width=2),
    Kind("four_singles", 4, attached=2),
    Kind("four_pairs", 4, attached=2, attached_width=2),
    BOMB,
)


@dataclass(frozen=True, slots=True)
class Play:
    cards: str
    kind: Kind
    # The lowest main rank, as an index of RANKS.
    rank: int

    @property
    def is_bomb(self) -> bool:
        """The rocket counts as the highest."""
        return self.kind is BOMB or self.kind is ROCKET

    def beats(self, other: "Play") -> bool:
        if self.is_bomb != other.is_bomb:
            return self.is_bomb
        is_alike = self.is_bomb or (self.kind is other.kind and len(self.cards) == len(other.cards))
        return is_alike and self.rank > other.rank


def read_play(cards: str) -> Play | None:
    """None if they are no play. No cards have two readings."""
    return next(_plays(cards, len(cards)), None) if 0 < len(cards) <= MOST_CARDS else None


def plays_from(hand: str, to_beat: Play | None = None) -> list[Play]:
    if to_beat is None:
        return list(_plays(hand))
    alike = [] if to_beat.is_bomb else [play for play in _plays(hand, len(to_beat.cards)) if not play.is_bomb]
    return [play for play in (*alike, *_plays(hand, kinds=(BOMB,))) if play.beats(to_beat)]


def _plays(hand: str, size: int | None = None, kinds: Sequence[Kind] = KINDS) -> Iterator[Play]:
    counts = counts_of(hand)
    for kind in kinds:
        for length in kind.lengths:
            if kind.size(length) > len(hand) or size not in (None, kind.size(length)):
                continue
            for main in runs_in(counts, kind.width, length):
                cards = "".join(RANKS[rank] * kind.width for rank in main)
                for attached in _attachments(counts, kind, main):
                    yield Play(in_order(cards + attached), kind, main.start)
    if size in (None, 2) and counts[SMALL_JOKER] and counts[BIG_JOKER]:
        yield Play(RANKS[SMALL_JOKER:], ROCKET, SMALL_JOKER)


def runs_in(counts: Sequence[int], width: int, length: int) -> Iterator[range]:
    """Every `length` ranks in a row with `width` cards each. More than one must end by the ace."""
    in_a_row = 0
    for rank, count in enumerate(counts if length == 1 else counts[: ACE + 1]):
        in_a_row = in_a_row + 1 if count >= width else 0
        if in_a_row >= length:
            yield range(rank + 1 - length, rank + 1)


def _attachments(counts: Sequence[int], kind: Kind, main: range) -> Iterator[str]:
    wanted = kind.attached * len(main)
    if not wanted:
        yield ""
        return
    others = [rank for rank, count in enumerate(counts) if count >= kind.attached_width and rank not in main]
    if kind.attached_width == 2:
        yield from ("".join(RANKS[rank] * 2 for rank in ranks) for ranks in combinations(others, wanted))
        return
    # Three of a rank next to the run would lengthen it, and four are a bomb.
    beside = {rank for rank in (main.start - 1, main.stop) if rank <= ACE}
    most = {rank: min(counts[rank], 2 if rank in beside else 3) for rank in others}
    for ranks in combinations_with_replacement(others, wanted):
        if all(ranks.count(rank) <= most[rank] for rank in ranks) and ranks[-2:] != (SMALL_JOKER, BIG_JOKER):
            yield "".join(RANKS[rank] for rank in ranks)
