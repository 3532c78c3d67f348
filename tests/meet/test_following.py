"""What a meet's contests take from it, and what a change would rewrite."""

import pytest

from evenhand_proto.v1.common_pb2 import Consent
from tests.directing.cups import Cup, players, refused
from tests.meet.meets import meet_of


@pytest.fixture
async def meet(owner):
    return await meet_of(owner, "go")


@pytest.fixture
def events(owner, meet):
    """The meet's, its qualifier's and its final's."""
    return [Cup(owner, one.event_id) for one in (meet, meet.qualifiers["go"], meet.finals["go"])]


async def change(event, part, consent=None, **values):
    edited = getattr(await event.event(), part)
    for name, value in values.items():
        setattr(edited, name, value)
    await event("UpdateEvent", consent=consent, **{part: edited})


async def test_a_finished_ladder_keeps_its_time_zone(meet, events):
    whole, qualifier, final = events
    await meet.qualify("go", players=12, games=60)
    ladder = await qualifier("GetLadder")
    await change(whole, "details", time_zone="America/New_York")
    assert await qualifier("GetLadder") == ladder
    assert (await final.event()).details.time_zone == "America/New_York"
    with refused("contest_finished"):
        await change(qualifier, "details", time_zone="UTC")
    await meet.qualifiers["go"].step("reopen", reason="A missing game")
    await change(whole, "details", Consent(), time_zone="Europe/Paris")
    assert (await qualifier("GetLadder")).rows == ladder.rows
    settings = (await qualifier.event()).contest
    del settings.qualifier.holidays[:]
    with refused("would_void") as caught:
        await qualifier("SetContestSettings", settings=settings, consent=Consent())
    assert caught.value.details["losses"] == "finalists:go"


async def test_judging_a_live_ladder_anew_is_shown_first(meet, events):
    whole, qualifier, _ = events
    await meet.qualifiers["go"].step("start")
    await change(whole, "details", Consent(), venue="Hall")
    for event in (whole, qualifier):
        with refused("would_void") as caught:
            await change(event, "details", Consent(), time_zone="UTC")
        assert caught.value.details["losses"] == "ladder:go"
    await change(whole, "details", Consent(losses=["ladder:go"]), time_zone="UTC")
    assert (await qualifier.event()).details.time_zone == "UTC"


async def test_a_new_name_and_venue_reach_the_contests_that_have_none_of_their_own(events):
    whole, qualifier, final = events
    await change(final, "details", name="The Stone Cup", venue="Tea house")
    for name, venue in (("Autumn Meet", "Hall A"), ("秋季运动会", "Hall B")):
        await change(whole, "details", name=name, venue=venue)
    details = [(await one.event()).details for one in (qualifier, final)]
    assert [(one.name, one.venue) for one in details] == [
        ("秋季运动会 · 围棋预选赛", "Hall B"),
        ("The Stone Cup", "Tea house"),
    ]


async def test_a_private_contest_stays_so_when_the_meet_changes_something_else(events):
    whole, qualifier, _ = events
    await change(qualifier, "publication", private=True)
    await change(whole, "publication", delay_minutes=5)
    publication = (await qualifier.event()).publication
    assert (publication.private, publication.delay_minutes) == (True, 5)


async def test_a_change_that_voids_the_drawn_numbers_is_shown_first(meet, events):
    final = events[2]
    await final("SetEntries", entries=players(8))
    await meet.finals["go"].step("draw")
    with refused("would_void") as caught:
        await final("WithdrawEntry", player_id="p1", reason="Ill", consent=Consent())
    assert caught.value.details["losses"] == "numbers:1"
