import asyncio

import pytest

from evenhand_directing import limits
from evenhand_proto.v1 import players_pb2 as pb
from evenhand_proto.v1.entries_pb2 import Entry
from tests.directing.cups import Cup, players, refused
from tests.support.players import ask_to_join, links_of, open_link, page_of
from tests.support.streams import listening
from tests.support.waiting import eventually


@pytest.fixture
async def night(owner):
    return await Cup.create(owner, players(5), kind="club_night")


async def open_door(night, **fields):
    return (await night("SetDoor", open=True, **fields)).door.code


async def waiting(night):
    return {one.name: one.player_id for one in (await night("GetDoor")).door.waiting}


async def test_a_guest_waits_is_admitted_and_is_told_where_to_sit(visitor, night):
    door = (await night("SetDoor", open=True)).door
    assert door.url.endswith(f"/play/#/{night.event_id}/join/{door.code}")
    await night("PostAnnouncement", text="Pizza at nine")
    async with listening(night.director, pb.GetDoorRequest(event_id=night.event_id)) as console:
        taps = await asyncio.gather(
            *(ask_to_join(visitor, night, door.code, " Ann \u202e Lee ", "r" * 16) for _ in range(3))
        )
        assert len(set(taps)) == 1
        await eventually(lambda: console.answer["door"]["waiting"])
        (asked,) = console.answer["door"]["waiting"]
        assert asked["name"] == "Ann Lee"
        phone = await open_link(visitor, night, taps[0])
        async with listening(phone.director, page_of(night)) as page:
            assert (page.answer["status"], page.answer["announcements"]) == ("waiting", [])
            await night("AnswerDoor", refused_ids=[asked["player_id"]])
            await eventually(lambda: page.answer["status"] == "refused")
            for _ in range(2):
                await night("AnswerDoor", admitted_ids=[asked["player_id"]])
            await night("StartRound", session=1)
            await eventually(lambda: [one["phase"] for one in page.answer["sessions"]] == ["open"])
        await eventually(lambda: not console.answer["door"]["waiting"])
    seat = page.answer["sessions"][0]
    assert (seat["table"], seat["seat"]) == (await night.seats(1))[asked["player_id"]]
    assert (page.answer["status"], page.answer["announcements"][0]["text"]) == ("playing", "Pizza at nine")
    assert (await links_of(night))[-1].code == taps[0]
    await night("ReplacePlayerLink", player_id=asked["player_id"])
    with refused("player_link_refused"):
        await ask_to_join(visitor, night, door.code, "Ann Lee", "r" * 16)


async def test_nobody_gets_in_by_a_wrong_code_a_closed_door_or_a_name_that_is_taken(visitor, owner, night):
    with refused("door_code_refused"):
        await ask_to_join(visitor, night, "", "Ann")
    code = await open_door(night)
    await ask_to_join(visitor, night, code, "Ann")
    for name in ("ANN", "A\u200bnn", "\uff21nn", "player  1"):
        with refused("name_taken"):
            await ask_to_join(visitor, night, code, name)
    with refused("field_missing"):
        await ask_to_join(visitor, night, code, "\u200b")
    with refused("field_too_short"):
        await ask_to_join(visitor, night, code, "Bo", "1")
    await night("AddEntry", entry=Entry(name="ann"))
    await night("AnswerDoor", admitted_ids=(await waiting(night)).values())
    assert [entry.name for entry in (await night("ListEntries")).entries][-2:] == ["ann", "Ann (2)"]
    await night("SetDoor", open=False)
    with refused("door_closed"):
        await ask_to_join(visitor, night, code, "Bo")
    assert await open_door(night, replace_code=True) != code
    with refused("door_code_refused"):
        await ask_to_join(visitor, night, code, "Bo")
    with refused("not_a_club_night"):
        await open_door(await Cup.create(owner))


async def test_the_waiting_list_is_bounded_and_a_new_code_ends_a_flood(visitor, night, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_AT_THE_DOOR", 2)
    monkeypatch.setattr(limits, "REQUESTS_A_DOOR_CODE", 3)
    code = await open_door(night)
    for names in (["A", "B"], ["C"]):
        for name in names:
            await ask_to_join(visitor, night, code, name)
        with refused("door_full"):
            await ask_to_join(visitor, night, code, "D")
        await night("AnswerDoor", refused_ids=(await waiting(night)).values())
    await ask_to_join(visitor, night, await open_door(night, replace_code=True), "A")
    assert list(await waiting(night)) == ["A"]


async def test_a_player_leaves_and_returns_unless_the_director_took_them_out(visitor, night, monkeypatch):
    monkeypatch.setattr(limits, "DEPARTURES_A_PLAYER", 2)
    restless, rude = [await open_link(visitor, night, link.code) for link in (await links_of(night))[:2]]
    for leaving, status in ((True, pb.PLAYER_STATUS_LEFT), (False, pb.PLAYER_STATUS_PLAYING)):
        for _ in range(2):
            await restless("SetLeaving", leaving=leaving)
        assert (await restless("GetPlayerPage")).status == status
    await restless("SetLeaving", leaving=True)
    await night("WithdrawEntry", player_id="p2", reason="Rude")
    for phone in (restless, rude):
        with refused("ask_to_return"):
            await phone("SetLeaving", leaving=False)
    await night("ReinstateEntry", player_id="p2", reason="Said sorry")
    await rude("SetLeaving", leaving=True)
    await rude("SetLeaving", leaving=False)


async def test_the_host_enters_under_a_name_once(night):
    with refused("name_taken"):
        await night("PlayAsDirector", name="Player 1")
    first, again = [(await night("PlayAsDirector", name="Host")).link for _ in range(2)]
    assert first == again and first.directs and first.code
    assert [entry.name for entry in (await night("ListEntries")).entries].count("Host") == 1
