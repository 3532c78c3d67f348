"""The medal table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from evenhand_rules.meet.contest import ranked

MEDAL_PLACES = (1, 2, 3)


class Medallist(NamedTuple):
    place: int
    name: str
    team: str
    # Tells apart two players who share a name and have no team.
    id: str = ""


@dataclass(frozen=True, slots=True)
class MedalRow:
    rank: int
    name: str
    gold: int
    silver: int
    bronze: int


def medal_table(medallists: Iterable[Medallist]) -> list[MedalRow]:
    """A line for each team, and for each player who has none: by golds, then silvers, then bronzes."""
    won: dict[tuple[str, ...], Counter[int]] = {}
    for medallist in medallists:
        holder = (medallist.team,) if medallist.team else (medallist.name, medallist.id)
        won.setdefault(holder, Counter())[medallist.place] += 1
    counts = {holder: [places[place] for place in MEDAL_PLACES] for holder, places in won.items()}
    return [MedalRow(rank, holder[0], *counts[holder]) for rank, holder in ranked(sorted(counts), counts.get)]
