"""Final places for the whole field (C2, C9, C10, T4), and prizes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from evenhand_rules.scoring.exact import shared_ranks
from evenhand_rules.scoring.final import FinalStanding
from evenhand_rules.scoring.standings import Standing
from evenhand_rules.scoring.teams import TeamStanding
from evenhand_rules.settings import Stage

Line = Standing | FinalStanding | TeamStanding


def entrant(line: Line) -> str:
    return line.team if isinstance(line, TeamStanding) else line.row.key


def final_places(sessions: Iterable[tuple[Stage, Sequence[Line]]]) -> dict[str, int]:
    """By player or team, from every session's standings in turn. The last session reached counts first."""
    merits = {
        entrant(line): (number, *_merit(stage, line))
        for number, (stage, table) in enumerate(sessions)
        for line in table
    }
    return dict(zip(merits, shared_ranks(list(merits.values())), strict=True))


def _merit(stage: Stage, line: Line) -> tuple[int | Fraction, ...]:
    if isinstance(line, TeamStanding):
        return not line.withdrawn, -line.rank, line.score.halves, line.score.chips
    if isinstance(line, FinalStanding):
        return (-line.rank,)
    return (line.margin,) if stage is Stage.CLUB else (-line.rank, line.margin)


def prize_shares(places: Mapping[str, int], prizes: Sequence[int]) -> dict[str, int]:
    """Those who tie share the prizes of the places they span, rounded down."""
    tied = Counter(places.values())
    shares = {place: sum(prizes[place - 1 : place - 1 + count]) // count for place, count in tied.items()}
    return {key: shares[place] for key, place in places.items()}


def category_places(places: Mapping[str, int], prizes: Sequence[int]) -> dict[str, tuple[int, int]]:
    """From the overall places of a category's players: each winner's place in it, and prize."""
    own = dict(zip(places, shared_ranks([-place for place in places.values()]), strict=True))
    shares = prize_shares(own, prizes)
    return {key: (place, shares[key]) for key, place in own.items() if place <= len(prizes)}
