import asyncio

import pytest

from evenhand_directing.events.state import EventState
from evenhand_directing.members.names import is_same_name
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.members_pb2 import MatchChoice
from tests.directing.cups import Cup, refused
from tests.support.members import Federation, match, numbers_linked
from tests.support.waiting import eventually

REGISTER = "id,name,club\nA,Ann Oak,North\nB,Li Wei,North\nC,Li Wei,South\nD,Jonathan Birch,\n"


@pytest.fixture
async def federation(owner):
    made = await Federation.create(owner)
    await made("LoadMembers", text=REGISTER)
    return made


async def suggested(cup):
    return [
        ("".join(one.member.number for one in found.suggestions), found.unambiguous)
        for found in (await cup("ListMatches")).matches
    ]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Birch, Al", "al birch", True),
        ("Li Xiao Ming", "LI Xiaoming", True),
        ("Søren O'Brien", "Soren OBrien", True),
        ("张 三", "张三", True),
        ("王小明", "王明小", False),
        ("Amy Lee", "May Lee", False),
        ("🙂", "🙃", False),
    ],
)
def test_names_are_the_same_as_people_take_them(one, other, same):
    assert is_same_name(one, other) == same


async def test_number_and_name_link_and_anything_less_is_only_suggested(federation):
    entries = [
        Entry(name="OAK Ann", id="a"),
        Entry(name="Somebody Else", id="B"),
        Entry(name="Wei Li", team="South"),
        Entry(name="Jonathon Birch"),
        Entry(name="Jonathan Birch"),
        Entry(name="Ann Oak"),
    ]
    cup = await Cup.create(federation.admin, entries)
    assert await numbers_linked(cup) == ["A", "", "", "", "", ""]
    assert await suggested(cup) == [("", 0), ("B", 0), ("CB", 0), ("D", 0), ("D", True), ("", 0)]
    assert (await federation("ReviewRegister")).events[0].unmatched == 5


async def test_a_link_by_number_follows_the_list_and_a_choice_stands(federation):
    members = await federation.members()
    cup = await Cup.create(federation.admin, [Entry(name="Li Wei", id="B"), Entry(name="Ann Oak", id="A")])
    await cup("CorrectEntry", player_id="p1", id="C")
    await federation("UpdateMember", member_id=members["A"].member_id, number="Z", name="Ann Ash")
    assert await numbers_linked(cup) == ["C", "Z"]
    await match(cup, "p1", unlink=True)
    await cup("AddEntry", entry=Entry(name="Cy"))
    assert await numbers_linked(cup) == ["", "Z", ""]
    with refused("member_entered_twice"):
        await match(cup, "p3", members["A"].member_id)
    await cup("SetEntries", entries=[Entry(name="Jonathan Birch", id="D")])
    assert {number: one.events for number, one in (await federation.members()).items() if one.events} == {
        "D": 1
    }


async def test_entries_become_members_once_however_often_it_is_asked(federation):
    entries = [
        Entry(name="Cy", id="X1", team="East"),
        Entry(name="Di", id="A"),
        Entry(name="Ed", id="passport"),
    ]
    cup = await Cup.create(federation.admin, entries)
    choices = [MatchChoice(player_id=key, new_member=True) for key in ("p1", "p2")]
    await asyncio.gather(*(cup("SetMatches", choices=choices, ids_are_numbers=True) for _ in range(3)))
    await match(cup, "p3", new_member=True)
    assert await numbers_linked(cup) == ["X1", "M0001", "M0002"]
    assert len(members := await federation.members()) == 7 and members["X1"].club == "East"


async def test_a_register_that_comes_later_links_earlier_events(owner):
    federation = await Federation.create(owner)
    cup = await Cup.create(federation.admin, [Entry(name="Ann Oak", id="A"), Entry(name="Li Wei")])
    await federation("LoadMembers", text=REGISTER)

    async def is_linked():
        return await numbers_linked(cup) == ["A", ""]

    await eventually(is_linked)


async def test_an_imported_event_offers_its_players_and_links_none_unasked(federation, owner):
    cup = await Cup.create(federation.admin, [Entry(name="Ann Oak"), Entry(name="Li Wei", id="B")])
    await match(cup, "p1", (await federation.members())["A"].member_id)
    file = (await cup("ExportEvent")).file
    await federation("DeleteEvent", event=cup.event_id, reason="Moved")
    assert not any(one.events for one in (await federation.members()).values())
    other = await Federation.create(owner)
    await other("LoadMembers", text=REGISTER)
    arrived = Cup(other.admin, (await other("ImportEvent", content=file.content)).event.event_id)
    assert await numbers_linked(arrived) == ["", ""]
    assert await suggested(arrived) == [("A", True), ("BC", True)]


def test_an_import_keeps_numbers_and_hiding_and_drops_the_members():
    member = EventRecord.LinkedMember(player_id="p1", member_id="m", number="A", hidden=True)
    state = EventState()
    for kind in (
        {"event_created": EventRecord.Creation()},
        {"entries_set": EventRecord.EntryList(entries=[Entry(player_id="p1", id="own")])},
        {"members_linked": EventRecord.LinkedMembers(members=[member])},
        {"event_owned": EventRecord.Ownership(federation_id="other")},
    ):
        state.apply(EventRecord(stamp={"at_ms": 1}, **kind))
    assert (state.number_of("p1"), state.members["p1"].hidden, state.members["p1"].member_id) == (
        "A",
        True,
        "",
    )
