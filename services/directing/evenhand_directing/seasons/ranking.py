"""A season's ranking. Each is made from the one before, so a correction costs only the members it touches."""

import asyncio
from bisect import bisect_left, insort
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
# With more changed than this, sorting them all is quicker than moving each.
FEW_LINES = 2_000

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

    # What it was made from: the register, how many of its `changed_ids`, and the points by event and member.
    register: Register | None = None
    changes_seen: int = 0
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
    old = old if old.register is register else Ranking()
    changed_ids = register.changed_ids[old.changes_seen :]
    earned: dict[str, Mapping[str, int]] = {}
    async for some in in_turns(events, EVENTS_AT_ONCE):
        earned |= {results.event_id: results.earned(register, weight) for results, weight in some}
    touched = await _changed_points(old, earned)
    for member_id in old.points.keys() & changed_ids:
        touched.setdefault(member_id, list(old.points[member_id]))

    seen = old.changes_seen + len(changed_ids)
    members, points = old.members.copy(), old.points.copy()
    gone, come = [], []
    async for some_ids in in_turns(list(touched), MEMBERS_AT_ONCE):
        for member_id in some_ids:
            if member_id in points:
                gone.append(_line(members.pop(member_id), points.pop(member_id), names))
            # One may have been unlinked and removed while others had their turn.
            if (own := tuple(touched[member_id])) and (member := register.members.get(member_id)):
                members[member_id], points[member_id] = member, own
                come.append(_line(member, own, names))
    return Ranking(register, seen, earned, members, points, _replaced(old.lines, gone, come))


def _replaced(lines: list[Line], gone: list[Line], come: list[Line]) -> list[Line]:
    if len(gone) + len(come) > FEW_LINES:
        left = set(member_ids(gone))
        return sorted([line for line in lines if line[3] not in left] + come)
    lines = lines.copy()
    for line in gone:
        del lines[bisect_left(lines, line)]
    for line in come:
        insort(lines, line)
    return lines


async def _changed_points(old: Ranking, earned: Mapping[str, Mapping[str, int]]) -> dict[str, list[int]]:
    """All the points of each member who has gained or lost any."""
    gained: defaultdict[str, list[int]] = defaultdict(list)
    lost: list[tuple[str, int]] = []
    changed = [one for one in {*old.earned, *earned} if old.earned.get(one) is not earned.get(one)]
    async for event_ids in in_turns(changed, EVENTS_AT_ONCE):
        for event_id in event_ids:
            before, after = old.earned.get(event_id, {}), earned.get(event_id, {})
            lost += [(one, points) for one, points in before.items() if after.get(one) != points]
            for member_id, points in after.items():
                if before.get(member_id) != points:
                    gained[member_id].append(points)
    for member_id in {member_id for member_id, _ in lost}.union(gained.keys() & old.points.keys()):
        gained[member_id] += old.points.get(member_id, ())
    for member_id, points in lost:
        if member_id in old.points:
            gained[member_id].remove(points)
    return gained


def _line(member: Member, points: Sequence[int], names: Names) -> Line:
    member_id, (total, best) = member.member_id, merit(points)
    text = names.text(member, member_id)
    # Where a hidden member stood among their equals would hint at their name, so they come last.
    return -total, -best, AFTER_ALL_NAMES if member.hidden else text, member_id, text
