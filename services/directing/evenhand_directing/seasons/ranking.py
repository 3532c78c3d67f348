"""A season's ranking. Each is made from the one before, so a correction costs only the members it touches."""

import asyncio
from bisect import bisect_left
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from evenhand_directing.members.register import Register
from evenhand_directing.seasons.results import EventResults
from evenhand_proto.v1.members_pb2 import Member
from evenhand_rules.competition.seasons import merit
from evenhand_rules.search import folded, folded_words

T = TypeVar("T")

# Other calls are served between these. Each is a few milliseconds' work at most.
MEMBERS_AT_ONCE, EVENTS_AT_ONCE = 500, 25

# An event's results, and its weight.
Counted = tuple[EventResults, int]
# Sorts best first: minus the total, minus the best result, the order among equals, and then the member's id
# and what they are found by. A plain tuple, which the garbage collector soon stops visiting.
Line = tuple[int, int, str, str, str]
AFTER_ALL_NAMES = "\U0010ffff"


async def in_turns(items: Sequence[T], size: int) -> AsyncIterator[Sequence[T]]:
    for start in range(0, len(items), size):
        yield items[start : start + size]
        await asyncio.sleep(0)


class Names:
    """What each member is sorted and found by. All of a federation's rankings share it, as it is slow."""

    def __init__(self) -> None:
        self._members: dict[str, Member] = {}
        self._texts: dict[str, str] = {}

    def text(self, member: Member, member_id: str) -> str:
        if self._members.get(member_id) is not member:
            self._members[member_id] = member
            self._texts[member_id] = "\n".join(map(folded, (member.name, member.number, member.club)))
        return self._texts[member_id]


@dataclass(frozen=True)
class Ranking:
    """Never changed once it is made, so a thread may read it. Points are in hundredths."""

    # By event and member.
    earned: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # These two are by member.
    members: dict[str, Member] = field(default_factory=dict)
    points: dict[str, tuple[int, ...]] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)

    def search(self, query: str, in_public: bool) -> list[Line]:
        found = self.lines
        for word in folded_words(query):
            found = [line for line in found if word in line[4]]
        if in_public and found is not self.lines:
            return [line for line in found if line[2] != AFTER_ALL_NAMES]
        return found

    def ahead_of(self, total: int, best: int) -> int:
        """How many have more than that total, or the same and a better best result."""
        return bisect_left(self.lines, (-total, -best))


def member_ids(lines: Sequence[Line]) -> Iterator[str]:
    return (line[3] for line in lines)


async def rank(events: Sequence[Counted], register: Register, names: Names, old: Ranking) -> Ranking:
    earned: dict[str, Mapping[str, int]] = {}
    async for some in in_turns(events, EVENTS_AT_ONCE):
        earned |= {results.event_id: results.earned(register, weight) for results, weight in some}
    touched = await _changed_points(old, earned)
    # The register puts a new message in the place of one that changes.
    for member_id, member in old.members.items():
        if register.members.get(member_id) is not member:
            touched.setdefault(member_id, list(old.points[member_id]))

    new = Ranking(earned, old.members.copy(), old.points.copy())
    new.lines.extend([line for line in old.lines if line[3] not in touched])
    async for some_ids in in_turns(list(touched), MEMBERS_AT_ONCE):
        for member_id in some_ids:
            _place(new, member_id, touched[member_id], register, names)
    new.lines.sort()
    return new


async def _changed_points(old: Ranking, earned: Mapping[str, Mapping[str, int]]) -> dict[str, list[int]]:
    """All the points of each member who has gained or lost any."""
    gained: defaultdict[str, list[int]] = defaultdict(list)
    lost: list[tuple[str, int]] = []
    changed = [one for one in {*old.earned, *earned} if old.earned.get(one) is not earned.get(one)]
    async for event_ids in in_turns(changed, EVENTS_AT_ONCE):
        for event_id in event_ids:
            lost += old.earned.get(event_id, {}).items()
            for member_id, points in earned.get(event_id, {}).items():
                gained[member_id].append(points)
    for member_id in {member_id for member_id, _ in lost}.union(gained.keys() & old.points.keys()):
        gained[member_id] += old.points.get(member_id, ())
    for member_id, points in lost:
        if member_id in old.points:
            gained[member_id].remove(points)
    return gained


def _place(ranking: Ranking, member_id: str, points: list[int], register: Register, names: Names) -> None:
    # One may have been unlinked and removed while others had their turn.
    if not (points and (member := register.members.get(member_id))):
        ranking.members.pop(member_id, None)
        ranking.points.pop(member_id, None)
        return
    ranking.members[member_id], ranking.points[member_id] = member, tuple(points)
    (total, best), text = merit(points), names.text(member, member_id)
    # Where a hidden member stood among their equals would hint at their name, so they come last.
    ranking.lines.append((-total, -best, AFTER_ALL_NAMES if member.hidden else text, member_id, text))
