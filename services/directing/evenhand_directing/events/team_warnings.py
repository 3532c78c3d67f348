"""Team names that look like slips: one of a single player, or one spelt nearly as another is."""

from collections import Counter
from collections.abc import Iterable, Iterator

from evenhand_directing.events.roster import GONE
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_sheets.headers import fold

# Shorter words differ by a letter on purpose, as Iran and Iraq do, or Team A and Team B.
_SHORTEST_MISSPELT_WORD = 5
_LONGEST_MISSPELT_NAME = 40


def team_warnings(
    entries: Iterable[Entry], is_team_cup: bool, elsewhere: Iterable[str] = ()
) -> list[Problem]:
    """`elsewhere` has the team of each entry in the other finals of a meet, which share a medal table."""
    players: dict[str, list[str]] = {}
    for entry in entries:
        if entry.team and entry.status not in GONE:
            players.setdefault(entry.team, []).append(entry.name)
    sizes = Counter({team: len(names) for team, names in players.items()}) + Counter(filter(None, elsewhere))
    commonest: dict[str, str] = {}
    for team, _ in sizes.most_common():
        for likeness in _likenesses(team):
            commonest.setdefault(likeness, team)
    warnings = []
    for team, names in players.items():
        alike = (commonest[likeness] for likeness in _likenesses(team))
        if other := next((other for other in alike if _is_slip_for(team, other, sizes)), ""):
            message = f'The team "{team}" ({names[0]}) is spelt nearly as "{other}". Is that a slip?'
            details = {"team": team, "name": names[0], "other": other}
            warnings.append(Problem(code="similar_teams", message=message, details=details))
        elif is_team_cup and len(names) == 1:
            message = f'The team "{team}" has only one player, {names[0]}.'
            details = {"team": team, "name": names[0]}
            warnings.append(Problem(code="team_of_one", message=message, details=details))
    return warnings


def _is_slip_for(team: str, other: str, sizes: Counter[str]) -> bool:
    """Two full teams a letter apart, such as Iceland and Ireland, are both meant."""
    return team != other and (
        fold(team) == fold(other) or sizes[team] == 1 or 2 * sizes[team] <= sizes[other]
    )


def _likenesses(team: str) -> Iterator[str]:
    """Two names share one if they differ only in case, accents or spacing, or also by one letter."""
    words = [fold(word) for word in team.split()]
    whole = "".join(words)
    yield whole or team
    start = 0
    for word in words if len(whole) <= _LONGEST_MISSPELT_NAME else ():
        if len(word) >= _SHORTEST_MISSPELT_WORD and word.isalpha() and not _has_characters(word):
            yield from (whole[:at] + whole[at + 1 :] for at in range(start, start + len(word)))
        start += len(word)


def _has_characters(word: str) -> bool:
    """One Chinese, Japanese or Korean character is a word of its own, as in 山东省代表队 and 山西省代表队."""
    return max(word) >= "\u1100"
