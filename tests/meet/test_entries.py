"""Players are entered in the meet itself, at any time, and playing is told of them and of the rooms."""

from evenhand_proto.v1.contest_views_pb2 import CONTEST_PHASE_LIVE
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.players_pb2 import PLAYER_STATUS_LEFT, PLAYER_STATUS_PLAYING
from tests.directing.cups import Cup
from tests.meet.meets import live_qualifier, publish, save_settings
from tests.support.players import links_of, open_link


async def test_a_latecomer_is_entered_and_opens_their_link(owner, visitor):
    meet = Cup(owner, (await live_qualifier(owner)).event_id)
    await meet("SetEntries", text="name,id\nAnn,13800000001\nBo,13800000002")
    await meet("AddEntry", entry=Entry(name="Cy"), request_id="cy")
    await meet("PostAnnouncement", text="Rooms open at noon", request_id="a")
    links = await links_of(meet)
    assert [link.name for link in links] == ["Ann", "Bo", "Cy"]
    phone = await open_link(visitor, meet, links[2].code)
    page = await phone("GetPlayerPage")
    assert (page.is_meet, page.status, page.entry.name) == (True, PLAYER_STATUS_PLAYING, "Cy")
    assert [one.text for one in page.announcements] == ["Rooms open at noon"]
    await meet("WithdrawEntry", player_id="p3", reason="Left the firm")
    assert (await phone("GetPlayerPage")).status == PLAYER_STATUS_LEFT
    await meet("ReinstateEntry", player_id="p3", reason="A mistake")
    await open_link(visitor, meet, links[2].code)
    await meet("ReplacePlayerLink", player_id="p3")


async def test_playing_is_told_of_the_rooms_and_the_entrants(platform, owner, visitor):
    rehearsal = await live_qualifier(owner)
    meet, qualifier = Cup(owner, rehearsal.event_id), rehearsal.qualifiers["go"]
    playing = Cup(platform.hosts["playing"].peers, meet.event_id)
    (room,) = (await playing("ListRoomSettings")).rooms
    assert (room.room, room.qualifier_id, room.phase) == ("go", qualifier.event_id, CONTEST_PHASE_LIVE)
    assert (room.settings.online.terms.periods, room.hides_ranks) == (3, False)
    await publish(rehearsal, hide_scoreboard=True)
    assert (await playing("ListRoomSettings")).rooms[0].hides_ranks

    await meet("SetEntries", text="name,id\nAnn,13800000001\nBo,13800000002\nCy,13800000003")
    await meet("WithdrawEntry", player_id="p2", reason="Left the firm")
    for link in (await links_of(meet))[::2]:
        await open_link(visitor, meet, link.code, "one phone")
    listed = (await playing("ListEntrants")).entrants
    assert [(one.player.ladder_id, one.may_play, one.device_group) for one in listed] == [
        ("entry-1", True, 1),
        ("entry-2", False, 0),
        ("entry-3", True, 1),
    ]
    asked = (await playing("ListEntrants", player_ids=["p3", "p9"])).entrants
    assert [one.player.name for one in asked] == ["Cy"]

    qualifier.settings.qualifier.ClearField("online")
    await save_settings(qualifier)
    assert not (await playing("ListRoomSettings")).rooms[0].settings.HasField("online")
