"""A season's ranking. It is built a little at a time, so that other calls are served meanwhile."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from evenhand_directing.members.register import Register
from evenhand_directing.seasons.results import EventResults
from evenhand_proto.v1.members_pb2 import Member
from evenhand_rules.competition.seasons import merit
from evenhand_rules.search import folded, folded_words

T = TypeVar("T")

# Each is about a millisecond's work.
MEMBERS_AT_ONCE, EVENTS_AT_ONCE = 500, 5

# An event's results, and its weight.
Counted = tuple[EventResults, int]


async def in_turns(items: Sequence[T], size: int) -> AsyncIterator[Sequence[T]]:
    for start in range(0, len(items), size):
        yield items[start : start + size]
        await asyncio.sleep(0)


class Names:
    """What each member is sorted and found by. It outlasts a ranking, as it takes longer to make."""

    def __init__(self) -> None:
        self.members: dict[str, Member] = {}
        self.texts: dict[str, str] = {}

    def note(self, member: Member, member_id: str) -> str:
        if self.members.get(member_id) is not member:
            self.members[member_id] = member
            self.texts[member_id] = "\n".join(map(folded, (member.name, member.number, member.club)))
        return self.texts[member_id]


@dataclass
class Ranking:
    # Best first, and by name among equals.
    order: list[str] = field(default_factory=list)
    # These five are by member. Points are in hundredths.
    members: dict[str, Member] = field(default_factory=dict)
    points: dict[str, list[int]] = field(default_factory=dict)
    totals: dict[str, int] = field(default_factory=dict)
    ranks: dict[str, int] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    hidden: set[str] = field(default_factory=set)
    with_rank: Counter[int] = field(default_factory=Counter)
    with_total: Counter[int] = field(default_factory=Counter)

    def search(self, query: str, in_public: bool) -> list[str]:
        found, texts = self.order, self.texts
        for word in folded_words(query):
            found = [member_id for member_id in found if word in texts[member_id]]
        if in_public and found is not self.order:
            return [member_id for member_id in found if member_id not in self.hidden]
        return found


async def rank(events: Sequence[Counted], register: Register, names: Names) -> Ranking:
    earned: defaultdict[str, list[int]] = defaultdict(list)
    async for some in in_turns(events, EVENTS_AT_ONCE):
        for results, weight in some:
            points = results.points(weight)
            for member_id, place in results.member_places(register).items():
                earned[member_id].append(points[place])

    ranking = Ranking(points=earned)
    # Whole numbers in the order of the merits, as they sort several times faster.
    scores: dict[str, int] = {}
    async for member_ids in in_turns(list(earned), MEMBERS_AT_ONCE):
        for member_id in member_ids:
            # One may have been unlinked and removed while others had their turn.
            if member := register.members.get(member_id):
                total, best = merit(earned[member_id])
                scores[member_id], ranking.totals[member_id] = total << 32 | best, total
                ranking.members[member_id] = member
                ranking.texts[member_id] = names.note(member, member_id)
                if member.hidden:
                    ranking.hidden.add(member_id)

    # Where a hidden member stood among their equals would hint at their name, so they come last.
    shown = [member_id for member_id in scores if member_id not in ranking.hidden]
    ranking.order = sorted(shown, key=ranking.texts.__getitem__) + sorted(ranking.hidden)
    await asyncio.sleep(0)
    ranking.order.sort(key=scores.__getitem__, reverse=True)
    await asyncio.sleep(0)
    first_with: dict[int, int] = {}
    ranking.ranks = {one: first_with.setdefault(scores[one], at) for at, one in enumerate(ranking.order, 1)}
    await asyncio.sleep(0)
    ranking.with_rank.update(ranking.ranks.values())
    ranking.with_total.update(ranking.totals.values())
    return ranking
