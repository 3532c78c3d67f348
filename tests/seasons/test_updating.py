"""A ranking made from the one before is the ranking that a plain count gives."""

from collections import defaultdict
from random import Random

import pytest

from evenhand_directing.journals import Journals
from evenhand_directing.members.register import Register
from evenhand_directing.seasons import views, yearbooks
from evenhand_directing.seasons.ranking import Names, Ranking, member_ids, rank
from evenhand_directing.seasons.results import EventResults
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_proto.v1.season_records_pb2 import Outcome
from evenhand_rules.competition.seasons import place_points
from tests.support.seasons import NAMES, League

MEMBERS, EVENTS, PLAYERS = [f"m{n}" for n in range(12)], [f"e{n}" for n in range(14)], ["p1", "p2", "p3"]


def change_register(register, rng):
    one, other = (register.members[member_id] for member_id in rng.sample(MEMBERS, 2))
    if rng.random() < 0.6:
        links = [{"player_id": player, "member_id": rng.choice([*MEMBERS[:8], ""])} for player in PLAYERS]
        record = {"entries_matched": {"event_id": rng.choice(EVENTS), "links": links}}
    elif one.merged_into:
        record = {"member_split": one.member_id}
    elif rng.random() < 0.3 and register.current(other.member_id) is not one:
        record = {"members_merged": {"member_id": other.member_id, "duplicate_id": one.member_id}}
    else:
        changed = {"name": rng.choice("abc"), "hidden": rng.random() < 0.3}
        record = {"members_set": {"members": [{"member_id": one.member_id, "number": one.number, **changed}]}}
    register.apply(MemberRecord(**record))


def plain_count(counted, register):
    points = defaultdict(list)
    for results, weight in counted:
        places = defaultdict(list)
        for player, member in register.links_of(results.event_id).items():
            places[member.member_id].append(results.place(player))
        for member_id, own in places.items():
            points[member_id].append(place_points(weight, 3, min(own)))
    merits = {one: (sum(sorted(own)[-8:]), max(own)) for one, own in points.items()}
    return {
        one: (1 + sum(other > own for other in merits.values()), own[0] / 100, len(points[one]))
        for one, own in merits.items()
    }


@pytest.mark.parametrize("seed", range(4))
async def test_after_any_run_of_changes(seed, monkeypatch):
    monkeypatch.setattr("evenhand_directing.seasons.ranking.FEW_LINES", 4)
    rng, register, names, ranking, events = Random(seed), Register(), Names(), Ranking(), {}
    register.apply(MemberRecord(members_set={"members": [{"member_id": m, "number": m} for m in MEMBERS]}))
    for _ in range(300):
        event_id, kind = rng.choice(EVENTS), rng.random()
        if kind < 0.3:
            outcome = Outcome(entrants=3, player_ids=PLAYERS, places=rng.sample([1, 2, 3], 3))
            events[event_id] = EventResults(event_id, outcome.SerializeToString()), 100
        elif kind < 0.4 and event_id in events:
            events[event_id] = events[event_id][0], rng.choice([100, 200])
        elif kind < 0.45:
            events.pop(event_id, None)
        else:
            change_register(register, rng)
        ranking = await rank(list(events.values()), register, names, ranking)
        rows = [views.row(ranking, member_id, False) for member_id in member_ids(ranking.lines)]
        found = {
            row.member.member_id: (row.standing.rank, row.standing.points, row.standing.results)
            for row in rows
        }
        assert found == plain_count(events.values(), register) and len(found) == len(rows)
        assert [row.member for row in rows] == [views.ranked_member(register.members[one]) for one in found]
        order = [(row.standing.rank, row.member.hidden) for row in rows]
        assert order == sorted(order)


async def test_only_large_federations_stay_in_memory_while_idle_and_only_so_many(
    platform, owner, monkeypatch
):
    for name, value in {"IDLE_SECONDS": 0, "SLOW_TO_READ_MEMBERS": 2, "KEPT_MEMBERS": 4}.items():
        monkeypatch.setattr(yearbooks, name, value)
    held = yearbooks.Yearbooks(Journals(platform.hosts["directing"].store), None)
    ids = [(await League.with_members(owner, NAMES[:size])).federation_id for size in (3, 3, 1)]
    books = [held.of(federation_id) for federation_id in ids]
    for book in books:
        await book.snapshot()
    await held.let_idle_go()
    assert [held.of(one) is book for one, book in zip(ids, books, strict=True)] == [False, True, False]
    monkeypatch.setattr(yearbooks, "KEPT_SECONDS", 0)
    await held.let_idle_go()
    assert held.of(ids[1]) is not books[1]
