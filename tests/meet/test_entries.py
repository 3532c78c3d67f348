"""Players are entered in the meet itself, at any time, and playing is told of them and of the rooms."""

from evenhand_directing import limits
from evenhand_directing.events.roster import PLAYING
from evenhand_proto.v1.contest_views_pb2 import CONTEST_PHASE_LIVE
from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_WITHDRAWN, Entry
from evenhand_proto.v1.players_pb2 import PLAYER_STATUS_LEFT, PLAYER_STATUS_PLAYING
from tests.directing.cups import Cup, refused
from tests.meet.meets import live_qualifier, meet_of, publish, save_settings
from tests.support.member_links import member_phone
from tests.support.members import Federation
from tests.support.players import links_of, open_link
from tests.support.sign_ups import OpenCup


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
    with refused("pass_revoked"):
        await phone("GetPlayerPage")
    with refused("plays_by_link"):
        await meet("PlayAsDirector", player_id="p1")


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


async def listed(meet):
    return [(one.player_id, one.name, one.team, one.id) for one in (await meet("ListEntries")).entries]


async def test_a_new_list_keeps_the_links_and_after_the_start_takes_nobody_off(owner):
    rehearsal = await meet_of(owner, "go")
    meet = Cup(owner, rehearsal.event_id)
    await meet("SetEntries", text="name,team,id\nAnn,Jade,1\nLi Na,Jade,\nLi Na,Onyx,\nCy,Jade,4")
    codes = {link.player_id: link.code for link in await links_of(meet)}
    second = "name,team,id\nLi Na,Onyx,3\nAnn Lee,Jade,1\nLi Na,Ruby,\nCy,Jade,5"
    with refused("would_void") as caught:
        await meet("SetEntries", text=second, consent={})
    assert caught.value.details["losses"] == "links:1"
    await meet("SetEntries", text=second)
    assert [one[0] for one in await listed(meet)] == ["p3", "p1", "p2", "p5"]
    assert [codes.get(link.player_id) == link.code for link in await links_of(meet)] == [True] * 3 + [False]

    await rehearsal.qualifiers["go"].step("start")
    before = await listed(meet)
    for _ in range(2):
        await meet("SetEntries", text="name,id\nDi,6\nAnn Smith,1", consent={})
    before[1] = ("p1", "Ann Smith", "Jade", "1")
    assert await listed(meet) == [*before, ("p6", "Di", "", "6")]


async def test_a_place_at_a_running_meet_is_an_entry(owner, visitor, monkeypatch):
    meet = await OpenCup(owner, (await live_qualifier(owner)).event_id).opened(limit=1)
    ann, bo = await meet.sign_up_all(["Ann", "Bo"])
    assert [(await one()).has_page for one in (ann, bo)] == [True, False]
    assert (await (await open_link(visitor, meet, ann.code))("GetPlayerPage")).is_meet
    await meet.mark("DECLINED", ann)
    assert [one.status for one in (await meet.entries()).values()] == [ENTRY_STATUS_WITHDRAWN, PLAYING]

    await meet.set(needs_approval=True)
    cy = await meet.sign_up("Cy")
    assert cy.player_id not in await meet.entries()
    await meet.mark("APPROVED", cy)
    assert cy.player_id in await meet.entries()

    monkeypatch.setattr(limits, "UNKNOWN_ENTRIES_A_MEET", 2)
    await meet.set()
    di = await meet.sign_up("Di")
    assert await di.status() == "in" and di.player_id not in await meet.entries()
    with refused("meet_has_no_draw"):
        await meet("DrawThoseWhoCame")


async def test_a_members_own_link_opens_the_meet(owner, visitor):
    federation = await Federation.create(owner)
    phone = await member_phone(visitor, federation, await federation.add("Ann", "M1"))
    meet = Cup(federation.admin, (await live_qualifier(federation.admin)).event_id)
    await meet("AddEntry", entry=Entry(name="Ann", id="M1"), request_id="ann")
    assert [one.has_page for one in (await phone.page()).events] == [True]
    assert (await (await phone.seat(meet))("GetPlayerPage")).member_number == "M1"
