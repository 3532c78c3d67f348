"""A qualifier's ladder follows its meet's entry list, and so do its finalists."""

import json

import pytest

from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_PLAYING, ENTRY_STATUS_WITHDRAWN, Entry
from evenhand_rules.meet.entrants import entry_of
from tests.archive.events import cup_of, differences, exported, import_into
from tests.directing.cups import Cup, other_federation
from tests.meet.meets import entries, game, live_qualifier, meet_of_2013, save_settings, send
from tests.meet.test_public import shown
from tests.support.members import Federation, match, numbers_linked
from tests.support.sign_ups import OpenCup
from tests.support.waiting import eventually


@pytest.fixture
async def federation(owner):
    return await Federation.create(owner)


@pytest.fixture
async def meet(federation):
    """It is held to its list: A to J, whose ids are "a" to "j"."""
    meet = await live_qualifier(federation.admin)
    meet.qualifiers["go"].settings.qualifier.entered_only = True
    await save_settings(meet.qualifiers["go"])
    await cup_of(meet)("SetEntries", entries=[Entry(name=one.upper(), id=one) for one in "abcdefghij"])
    return meet


async def ladder(qualifier, **fields):
    rows = (await cup_of(qualifier)("GetLadder", **fields)).rows
    return [(row.player_id, row.name, row.member_number, row.points) for row in rows]


async def test_a_stranger_is_listed_and_counts_once_entered_and_it_all_verifies(meet, owner):
    qualifier = meet.qualifiers["go"]
    receipt = await send(qualifier, game("1", a=2, b=0), game("2", z=9, b=1))
    assert (receipt.counted, receipt.outside, receipt.remarks[0].problem.code) == (1, 1, "player_not_entered")
    (outside,) = (await cup_of(qualifier)("ListOutsideGames")).games
    assert outside.reason.message == "The player Z (z) is not entered in the meet."
    await cup_of(meet)("AddEntry", entry=Entry(name="Z", id="13800138000"), request_id="z")
    await cup_of(meet)("CorrectEntry", player_id="p2", name="Bo")
    await cup_of(meet)("WithdrawEntry", player_id="p1", reason="Left the firm")
    assert await ladder(qualifier) == [("entry-11", "Z", "13800138000", 9), ("entry-2", "Bo", "b", 1)]
    assert len(await ladder(qualifier, search="138001")) == 1
    assert not (await cup_of(qualifier)("ListOutsideGames")).total
    client = Cup(await qualifier.device(1, "game_client"), qualifier.event_id)
    assert [row.member_number for row in (await client("GetLadder")).rows] == ["", ""]

    files = await exported(cup_of(meet))
    assert differences(files) == ""
    journal = next(text for name, text in files.items() if "recording" in name and b"entrants" in text)
    changes = [json.loads(line) for line in journal.splitlines() if b"entrants_changed" in line]
    sizes = [json.dumps(one).count("ladder_id") for one in changes]
    assert sizes == [0, 10, 1, 1, 1]

    admin = await other_federation(owner)
    moved = Cup(admin, (await import_into(admin, files)).event_id)
    await moved("ReinstateEntry", player_id="p1", reason="Came back")
    moved.event_id = (await moved("GetMeet")).meet.contests[0].event.event_id
    assert [row.name for row in (await moved("GetLadder")).rows] == ["Z", "A", "Bo"]


async def test_declining_a_false_sign_up_gives_its_results_back(federation):
    meet = await live_qualifier(federation.admin)
    qualifier, desk = meet.qualifiers["go"], await OpenCup(federation.admin, meet.event_id).opened()
    await desk("SetEntries", entries=[Entry(name="A")])
    await send(qualifier, game("1", z=9, y=5, a=2))
    before = await ladder(qualifier)
    false = [await desk.sign_up("Other", member_number="z"), *await desk.sign_up_all("YA")]
    assert [name for _, name, *_ in await ladder(qualifier)] == ["Other", "Y", "A"]
    await desk.mark("APPROVED", false[1])
    await desk("WithdrawEntry", player_id=false[0].player_id, reason="Nobody knows them")
    await desk.mark("DECLINED", *false)
    assert await ladder(qualifier) == before
    assert differences(await exported(cup_of(meet))) == ""

    await desk.mark("ENTERED", false[0])
    assert (await ladder(qualifier))[0][1:] == ("Other", "z", 9)


@pytest.mark.parametrize("way", ["list", "late list", "entry", "correction", "sign-up"])
async def test_the_true_player_gets_the_id_and_member_that_a_false_sign_up_had(federation, way):
    meet = await meet_of_2013(federation.admin)
    qualifier, desk = meet.qualifiers["go"], await OpenCup(federation.admin, meet.event_id).opened()
    await federation.add("Zoe", "z")
    false = await desk.sign_up("Zoe", member_number="z")
    await desk.mark("DECLINED", false)
    true = Entry(name="Zoe", id="z")
    if way == "list":
        await desk("SetEntries", entries=[true])
    await qualifier.step("start")
    match way:
        case "late list":
            await desk("SetEntries", entries=[true])
        case "entry":
            await desk("AddEntry", entry=true, request_id="z")
        case "correction":
            await desk("AddEntry", entry=Entry(name="Zoe", id="zz"), request_id="z")
            await desk("CorrectEntry", player_id="p1", id="z")
        case "sign-up":
            await desk.sign_up("Zoe", member_number="z")
    await send(qualifier, game("1", z=9))
    listed = await desk.entries()
    ((line, *shown_as),) = await ladder(qualifier)
    assert shown_as == ["Zoe", "z", 9] and listed[entry_of(line)].id == "z"
    assert (await false.status(), listed[false.player_id].id) == ("declined", "")
    assert dict(zip(listed, await numbers_linked(desk), strict=True))[entry_of(line)] == "z"
    assert differences(await exported(cup_of(meet))) == ""


async def test_only_a_sign_up_known_to_be_true_takes_its_name_off_the_ladder(federation):
    meet = await meet_of_2013(federation.admin)
    qualifier, desk = meet.qualifiers["go"], await OpenCup(federation.admin, meet.event_id).opened()
    unknown, vouched_for, cheat = await desk.sign_up_all("XYZ")
    await desk.mark("PAID", vouched_for)
    for one in (unknown, vouched_for):
        await one("WithdrawOwnSignUp")
    await qualifier.step("start")
    await send(qualifier, game("1", x=2, y=5, z=9))
    await desk("WithdrawEntry", player_id=cheat.player_id, reason="Used a program")
    assert await ladder(qualifier) == [("x", "X", "", 2)]


async def test_a_finished_ladder_stands_until_it_is_reopened(meet):
    qualifier = meet.qualifiers["go"]
    await send(qualifier, game("1", a=2, b=0))
    await qualifier.step("finish")
    await cup_of(meet)("WithdrawEntry", player_id="p1", reason="Left the firm")
    assert len(await ladder(qualifier)) == 2
    await qualifier.step("reopen", reason="A protest")
    assert await ladder(qualifier) == [("entry-2", "B", "b", 0)]


async def test_members_stay_hidden_and_linked_from_the_ladder_to_the_final(platform, federation, meet):
    qualifier, final = meet.qualifiers["go"], meet.finals["go"]
    await match(cup_of(meet), "p1", await federation.add("Another Name", "M1", hidden=True))
    await federation.add("B", "b")
    await send(qualifier, *(game(one, **{one: 20 - at}) for at, one in enumerate("bcdefghij", 1)))
    await send(qualifier, game("by number", M1=20))

    page = await shown(
        platform, qualifier, "contest", lambda page: page["contest"]["qualifier"]["players"] == 10
    )
    rows = page["contest"]["qualifier"]["ladder"]
    assert [(row["player_id"], row["name"]) for row in rows[:2]] == [
        ("#1", "Hidden player"),
        ("entry-2", "B"),
    ]
    assert not any(row.get("member_number") for row in rows)

    await qualifier.step("finish")
    await cup_of(meet)("CorrectEntry", player_id="p3", name="Cy")
    await cup_of(meet)("WithdrawEntry", player_id="p4", reason="Left the firm")
    await cup_of(final)("AddEntry", entry=Entry(name="E, a wild card", id="e"), request_id="e")
    await final.step("take_finalists")
    listed = await entries(final)
    playing = [one.id for one in listed if one.status == ENTRY_STATUS_PLAYING]
    assert playing == ["M1", *"bcefghi"] and listed[2].name == "Cy"
    assert [one.name for one in listed if one.status == ENTRY_STATUS_WITHDRAWN] == ["D"]
    assert (await numbers_linked(cup_of(final)))[:3] == ["M1", "b", ""]

    await match(cup_of(meet), "p3", await federation.add("Cyrus", "M3"))

    async def is_linked():
        return (await numbers_linked(cup_of(final)))[2] == "M3"

    await eventually(is_linked)
    await final.step("take_finalists")
    assert await entries(final) == listed
    assert differences(await exported(cup_of(meet))) == ""


async def test_a_line_that_may_be_a_hidden_members_is_hidden_too(platform, federation):
    meet = await live_qualifier(federation.admin)
    await cup_of(meet)("SetEntries", entries=[Entry(name="A"), Entry(name="A")])
    await match(cup_of(meet), "p1", await federation.add("A", hidden=True))
    await send(meet.qualifiers["go"], game("1", a=2, z=0))
    page = await shown(platform, meet.qualifiers["go"], "contest", lambda page: page["contest"]["places"])
    assert [row["name"] for row in page["contest"]["qualifier"]["ladder"]] == ["Hidden player", "Z"]


async def test_a_hidden_members_line_stays_hidden_when_their_sign_up_is_declined(platform, federation):
    meet = await live_qualifier(federation.admin)
    qualifier, desk = meet.qualifiers["go"], await OpenCup(federation.admin, meet.event_id).opened()
    await federation.add("Real Name", "m1", hidden=True)
    await desk.mark("DECLINED", await desk.sign_up("Real Name", member_number="m1"))
    await send(qualifier, game("1", m1=2, z=0))
    page = await shown(platform, qualifier, "contest", lambda page: page["contest"]["places"])
    assert [row["name"] for row in page["contest"]["qualifier"]["ladder"]] == ["Hidden player", "Z"]
