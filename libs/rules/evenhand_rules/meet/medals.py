"""The medal table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from evenhand_rules.meet.contest import ranked
from evenhand_rules.meet.names import name_key, namesake_tags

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
    tag: str = ""


def medal_table(medallists: Iterable[Medallist], as_spelled: bool = False) -> list[MedalRow]:
    """A line for each team, and for each player who has none: by golds, then silvers, then bronzes.

    A name's spellings share a line, under the commonest, unless they are to stay `as_spelled`.
    """
    key = str if as_spelled else name_key
    won: dict[tuple[str, ...], list[Medallist]] = {}
    for one in medallists:
        won.setdefault((key(one.team),) if one.team else (key(one.name), one.id), []).append(one)
    holders = sorted(
        (_commonest_spelling(medals), holder[1:], _counts(medals)) for holder, medals in won.items()
    )
    tags = namesake_tags([(name, "".join(own_id)) for name, own_id, _ in holders])
    lines = [
        (name, counts, "" if as_spelled else tag)
        for (name, _, counts), tag in zip(holders, tags, strict=True)
    ]
    return [
        MedalRow(rank, name, gold, silver, bronze, tag)
        for rank, (name, (gold, silver, bronze), tag) in ranked(lines, lambda line: line[1])
    ]


def _commonest_spelling(medals: list[Medallist]) -> str:
    """Of equals, one that is neither all in capitals nor all in small letters."""
    spellings = Counter(one.team or one.name for one in medals)
    return min(spellings, key=lambda name: (-spellings[name], name.islower() or name.isupper(), name))


def _counts(medals: list[Medallist]) -> list[int]:
    return [sum(one.place == place for one in medals) for place in MEDAL_PLACES]
