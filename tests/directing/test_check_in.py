"""Check-in, and the draw of those who came."""

import asyncio

from evenhand_proto.v1.entries_pb2 import Entry
from tests.directing.cups import players, refused, teams
from tests.meet.meets import meet_of
from tests.support.players import open_link
from tests.support.sign_ups import OpenCup, statuses


def ids(first, last):
    return [f"p{number}" for number in range(first, last + 1)]


def names(standings):
    return [one.name for one in standings]


async def test_desks_check_in_at_once_and_undo_in_an_event_without_sign_up(owner):
    cup = await OpenCup.create(owner, players(8))
    version = (await cup.event()).version
    with refused("nobody_checked_in"):
        await cup("DrawThoseWhoCame")
    await asyncio.gather(
        *(cup.mark("CHECKED_IN", key) for key in ids(1, 7) * 2), cup.mark("PAID", "p1", "p2")
    )
    await asyncio.gather(cup.mark("NOT_CHECKED_IN", "p7"), cup.mark("NOT_CHECKED_IN", "p7"))
    await cup.mark("UNPAID", "p2")
    with refused("player_not_found"):
        await cup.mark("CHECKED_IN", "p8", "p9")
    listed = await cup("ListSignUps")
    assert [one.standing.player_id for one in listed.people if one.standing.checked_in_at_ms] == ids(1, 6)
    assert [one.standing.player_id for one in listed.people if one.standing.paid] == ["p1"]
    assert (await cup("ListSignUps", known_version=listed.version)).unchanged
    assert (await cup.event()).version == version
    await cup("DrawThoseWhoCame")
    assert sorted(await cup.seats(1)) == ids(1, 6)


async def test_the_draw_gives_no_shows_places_to_reserves_and_then_the_waiting_who_came(owner):
    cup = await OpenCup.of(
        owner, [*players(6), Entry(name="Reserve", status="ENTRY_STATUS_RESERVE")], limit=8
    )
    here, away, first, *waiting = await cup.sign_up_all(
        ["Here", "Away", "Not come", "Bo", "Cy", "Di"], team="N"
    )
    with refused("would_void") as caught:
        await cup("DrawSeats", session=1, consent={})
    assert caught.value.details["losses"] == "sign_ups:2"
    await cup.mark("CHECKED_IN", here, *waiting, *ids(1, 3), "p7")
    stale = await cup("DrawThoseWhoCame", preview=True)
    await cup.mark("CHECKED_IN", "p4")
    with refused("check_in_changed"):
        await cup("DrawThoseWhoCame", based_on=stale.based_on)
    preview = await cup("DrawThoseWhoCame", preview=True)
    assert names(preview.no_shows) == ["Player 5", "Player 6", "Away"]
    assert (names(preview.promoted), preview.players) == (["Reserve", "Bo", "Cy"], 8)
    assert preview.HasField("clubs_apart") and await away.status() == "in"
    for _ in range(2):
        await cup("DrawThoseWhoCame", based_on=preview.based_on, clubs_apart=True, consent={})
    assert set(await cup.seats(1)) == {*ids(1, 4), "p7", *(one.player_id for one in (here, *waiting[:2]))}
    assert (await cup("GetSeating", session=1)).clubs_apart and len(await cup.audit("seats_drawn")) == 1
    assert await statuses(away, first, waiting[2]) == ["no_show", "waiting 1", "waiting 2"]

    with refused("would_void"):
        await cup.mark("ENTERED", away, consent={})
    assert await away.status() == "no_show"
    await here("WithdrawOwnSignUp")
    await cup.mark("ENTERED", away, consent={})
    assert away.player_id in await cup.seats(1) and await first.status() == "waiting 1"


async def test_a_draw_that_cannot_be_made_marks_nobody(owner):
    cup = await OpenCup.of(owner, players(6))
    ann = await cup.sign_up("Ann")
    await cup.mark("CHECKED_IN", "p1")
    before = await cup.people()
    with refused("field_does_not_fit"):
        await cup("DrawThoseWhoCame")
    assert await cup.people() == before and await ann.status() == "in"


async def test_in_a_team_cup_a_reserve_who_came_plays_and_an_absent_team_is_left_out(owner):
    cup = await OpenCup.of(owner, teams(7, 6), kind="team_cup")
    reserve = await cup.sign_up("Reserve", team="team 1")
    await cup.mark("CHECKED_IN", reserve, *ids(2, 36))
    assert await reserve.status() == "reserve"
    await cup("DrawThoseWhoCame")
    assert set(await cup.seats(1)) == {reserve.player_id, *ids(2, 36)}


async def test_the_director_is_shown_a_misspelt_team_before_the_draw(owner):
    cup = await OpenCup.of(owner, teams(6, 6), kind="team_cup")
    await cup.mark("CHECKED_IN", await cup.sign_up("Ann", team="Taem 1"), *ids(2, 36))
    assert (await cup("DrawThoseWhoCame", preview=True)).short_teams == {"Team 1": 5, "Taem 1": 1}


async def test_a_club_night_takes_a_latecomer_only_once_they_are_there(owner):
    night = await OpenCup.of(owner, players(5), kind="club_night")
    await night.mark("CHECKED_IN", *ids(1, 4))
    await night("DrawThoseWhoCame")
    await night("StartRound", session=1)
    assert sorted(await night.seats(1)) == ids(1, 4)
    late = await night.sign_up("Late")
    await night.mark("PAID", late)
    assert late.player_id not in await night.entries()
    await night.mark("CHECKED_IN", late)
    assert late.player_id in await night.entries()
    await night("EndNight", at_once=True)


async def test_a_meets_final_takes_sign_ups_and_has_no_players_page(visitor, owner):
    meet = await meet_of(owner, "go")
    with refused("no_entry_list"):
        await OpenCup(owner, meet.qualifiers["go"].event_id).set()
    final = await OpenCup(owner, meet.finals["go"].event_id).opened(limit=2)
    ann, bo, cy = await final.sign_up_all(["Ann", "Bo", "Cy"])
    await final.mark("CHECKED_IN", ann, cy)
    await final("DrawThoseWhoCame")
    assert list(await final.entries()) == [ann.player_id, cy.player_id]
    assert await bo.status() == "no_show" and not (await ann()).has_page
    with refused("not_entered"):
        await open_link(visitor, final, ann.code)
