import asyncio
import io
import zipfile

from evenhand_directing.captains import handlers
from evenhand_proto.v1 import captains_pb2 as pb
from evenhand_runtime.clock import now_ms
from tests.archive.events import PASSPHRASE
from tests.directing.cups import Cup, call, other_federation, own_account, players, refused, teams
from tests.support.captains import Captain, captains_of, team_cup

WAITING, APPROVED = pb.SUBSTITUTION_STATUS_WAITING, pb.SUBSTITUTION_STATUS_APPROVED
DECLINED, TAKEN_BACK = pb.SUBSTITUTION_STATUS_DECLINED, pb.SUBSTITUTION_STATUS_TAKEN_BACK
LINE_UP = ["p1", "p2", "p4", "p5", "p7", "p8"]


def statuses(page):
    return [request.status for request in page.requests]


async def test_a_captain_names_the_line_up_of_their_own_team_until_the_draw(visitor, owner):
    cup = await team_cup(owner)
    captain = (await captains_of(visitor, cup))[0]
    page = await captain()
    assert (page.team, page.places, len(page.players), page.before_draw) == ("Team 1", 6, 8, True)
    assert b"T2" not in page.SerializeToString()
    with refused("line_up_size"):
        await captain("NameLineUp", player_ids=[*LINE_UP[:5], "p1"])
    with refused("not_in_team"):
        await captain("NameLineUp", player_ids=[*LINE_UP[:5], "p9"])
    await asyncio.gather(*(captain("NameLineUp", player_ids=LINE_UP) for _ in range(2)))
    [named] = await cup.audit("line_up_named")
    assert (named.stamp.role, named.stamp.actor_name) == ("captain", "Team 1")
    await cup("DrawSeats", session=1)
    seats = await cup.seats(1)
    assert {one.player_id: (one.table, one.seat) for one in (await captain()).players if one.plays} == {
        player_id: seats[player_id] for player_id in LINE_UP
    }
    with refused("line_up_fixed"):
        await captain("NameLineUp", player_ids=[f"p{number}" for number in range(1, 7)])
    assert await cup.seats(1) == seats


async def test_with_few_teams_the_captain_picks_who_has_the_few_seats(visitor, owner):
    cup = await team_cup(owner, count=3)
    captain = (await captains_of(visitor, cup))[0]
    await cup("WithdrawEntry", player_id="p2", reason="Away")
    with refused("not_in_team"):
        await captain("NameLineUp", player_ids=["p2", "p6", "p8"])
    await captain("NameLineUp", player_ids=["p3", "p6", "p8"])
    await cup("DrawSeats", session=1)
    assert {key for key in await cup.seats(1) if int(key[1:]) <= 8} == {"p3", "p6", "p8"}


async def test_with_few_teams_a_substitution_is_approved_before_the_draw(visitor, owner):
    cup = await team_cup(owner, count=3)
    captain = (await captains_of(visitor, cup))[0]
    with refused("not_a_reserve"):
        await cup("SubstituteEntry", player_id="p1", reserve_id="p3", reason="Both have seats")
    await captain("AskForSubstitution", player_id="p1", reserve_id="p4")
    await cup("AnswerSubstitution", number=1, approved=True)
    await cup("DrawSeats", session=1)
    assert {key for key in await cup.seats(1) if int(key[1:]) <= 8} == {"p2", "p3", "p4"}


async def test_a_line_up_fills_the_places_that_are_empty(visitor, owner):
    entries = teams(6, 7)
    entries[5].status = entries[6].status = "ENTRY_STATUS_RESERVE"
    cup = await Cup.create(owner, entries, kind="team_cup")
    captain = (await captains_of(visitor, cup))[0]
    await cup("WithdrawEntry", player_id="p1", reason="Away")
    wanted = [f"p{number}" for number in range(2, 8)]
    await captain("NameLineUp", player_ids=wanted)
    await cup("DrawSeats", session=1)
    assert set(wanted) <= (await cup.seats(1)).keys()


async def test_a_request_is_taken_back_declined_or_approved_and_the_draw_stands(visitor, owner):
    cup = await team_cup(owner)
    captain, rival = (await captains_of(visitor, cup))[:2]
    await cup("DrawSeats", session=1)
    seats = await cup.seats(1)
    await asyncio.gather(*(captain("AskForSubstitution", player_id="p1", reserve_id="p7") for _ in range(2)))
    for code, leaving, incoming in (
        ("already_asked", "p2", "p7"),
        ("not_playing", "p8", "p2"),
        ("not_a_reserve", "p2", "p3"),
        ("not_in_team", "p2", "p15"),
    ):
        with refused(code):
            await captain("AskForSubstitution", player_id=leaving, reserve_id=incoming)
    with refused("request_not_found"):
        await rival("TakeBackSubstitution", number=1)
    assert statuses(await captain("TakeBackSubstitution", number=1)) == [TAKEN_BACK]
    with refused("request_taken_back"):
        await cup("AnswerSubstitution", number=1, approved=True)
    await captain("AskForSubstitution", player_id="p2", reserve_id="p7")
    await cup("AnswerSubstitution", number=2)
    assert (statuses(await captain()), await cup.seats(1)) == ([TAKEN_BACK, DECLINED], seats)
    await asyncio.gather(*(cup("AnswerSubstitution", number=2, approved=True) for _ in range(2)))
    seats["p7"] = seats.pop("p2")
    assert (statuses(await captain()), await cup.seats(1)) == ([TAKEN_BACK, APPROVED], seats)
    with refused("request_approved"):
        await captain("TakeBackSubstitution", number=2)
    assert not (await rival()).requests
    [approval] = await cup.audit("substitution_approved")
    assert (approval.details["name"], approval.details["incoming"]) == ("T1 P2", "T1 P7")


async def test_in_play_only_illness_lets_a_reserve_in_before_the_close(visitor, owner):
    cup = await team_cup(owner, count=2, size=4)
    captain = (await captains_of(visitor, cup))[0]
    await cup.open(1)
    await captain("AskForSubstitution", player_id="p1", reserve_id="p3", illness=True)
    page = await captain("AskForSubstitution", player_id="p2", reserve_id="p4")
    assert [request.waits_for_close for request in page.requests] == [False, True]
    with refused("waits_for_close"):
        await cup("AnswerSubstitution", number=2, approved=True)
    await cup("AnswerSubstitution", number=1, approved=True)
    assert (await cup.seats_in_play(1))["p3"] == (await cup.seats(1))["p3"]
    await cup.close(1)
    await cup("AnswerSubstitution", number=2, approved=True)
    await cup("DrawSeats", session=2)
    assert await captain.playing() == ["p3", "p4"]


async def test_a_substitution_that_the_director_made_meanwhile_is_not_made_again(visitor, owner):
    cup = await team_cup(owner)
    captain = (await captains_of(visitor, cup))[0]
    await captain("AskForSubstitution", player_id="p1", reserve_id="p7")
    await cup("SubstituteEntry", player_id="p1", reserve_id="p7")
    await cup("SubstituteEntry", player_id="p2", reserve_id="p8")
    await cup("AnswerSubstitution", number=1, approved=True)
    assert await captain.playing() == [f"p{number}" for number in range(3, 9)]


async def test_after_the_deadline_a_captain_can_only_look_and_take_back(visitor, owner):
    cup = await team_cup(owner)
    captain = (await captains_of(visitor, cup))[0]
    await captain("AskForSubstitution", player_id="p1", reserve_id="p7")
    await cup("SetCaptainsDeadline", deadline_ms=now_ms())
    with refused("deadline_passed"):
        await captain("NameLineUp", player_ids=LINE_UP)
    with refused("deadline_passed"):
        await captain("AskForSubstitution", player_id="p2", reserve_id="p8")
    assert (await captain("TakeBackSubstitution", number=1)).closed_code == "deadline_passed"
    await cup("SetCaptainsDeadline", deadline_ms=now_ms() + 3_600_000)
    await captain("NameLineUp", player_ids=LINE_UP)
    await cup("WithdrawTeam", team="Team 1", reason="Gone home")
    with refused("team_out"):
        await captain("AskForSubstitution", player_id="p2", reserve_id="p3")


async def test_a_link_follows_its_team_and_never_opens_another(visitor, owner):
    cup = await team_cup(owner, count=4, size=3)
    first, second, third, _ = await captains_of(visitor, cup)
    for player_id, name in (("p1", "Spare"), ("p4", "Team 1"), ("p1", "Team 2")):
        await cup("CorrectEntry", player_id=player_id, team=name, whole_team=True)
    assert [(await one()).team for one in (first, second)] == ["Team 2", "Team 1"]
    assert (await first()).players[0].player_id == "p1"
    await cup("CorrectEntry", player_id="p7", team="Breakaway")
    assert (await third()).team == "Team 3"
    await cup("CorrectEntry", player_id="p8", team="Team 4", whole_team=True)
    with refused("player_link_refused"):
        await third()
    await cup("SetEntries", entries=teams(2, 4))
    assert len((await first()).players) == 4


async def test_a_replaced_link_stops_and_a_worn_one_is_renewed(visitor, owner, monkeypatch):
    cup = await team_cup(owner, count=2, size=3)
    captain, rival = await captains_of(visitor, cup)
    assert await captains_of(visitor, cup) == [captain, rival]
    monkeypatch.setattr(handlers, "RECORDS_A_LINK", 1)
    await captain("AskForSubstitution", player_id="p1", reserve_id="p3")
    with refused("captain_link_worn_out"):
        await captain("TakeBackSubstitution", number=1)
    await cup("ReplaceCaptainLink", team="Team 1")
    with refused("player_link_refused"):
        await captain()
    renewed, same = await captains_of(visitor, cup)
    assert (statuses(await renewed("TakeBackSubstitution", number=1)), same) == ([TAKEN_BACK], rival)
    with refused("player_link_refused"):
        await call(visitor, "OpenPlayerLink", event_id=cup.event_id, code=renewed.code)
    with refused("no_captains"):
        await (await Cup.create(owner, players(6)))("MakeCaptainLinks")


async def test_a_kit_keeps_a_link_and_an_export_does_not(visitor, owner):
    cup = await team_cup(owner, count=2, size=3)
    captain = (await captains_of(visitor, cup))[0]
    await captain("AskForSubstitution", player_id="p1", reserve_id="p3")
    content = (await cup("ExportEvent")).file.content
    with zipfile.ZipFile(io.BytesIO(content)) as export:
        text = b"".join(export.read(name) for name in export.namelist())
    assert b"captain_links_made" in text and captain.code.encode() not in text
    admin = await other_federation(owner)
    federation_id = (await own_account(admin)).federation_id
    arrived = await call(admin, "ImportEvent", federation_id=federation_id, content=content)
    copy = Cup(admin, arrived.event.event_id)
    for code in (captain.code, ""):
        with refused("player_link_refused"):
            await Captain(visitor, copy.event_id, code)()
    assert statuses(await (await captains_of(visitor, copy))[0]()) == [WAITING]

    account = await own_account(owner)
    await cup("GrantRole", account_id=account.account_id, role="card_room", hold_both=True, reason="Alone")
    await cup("SetKitPassphrase", passphrase=PASSPHRASE)
    kit, where = (await cup("MakeKit")).file.content, {"federation_id": account.federation_id}
    await call(owner, "DeleteEvent", event=cup.event_id, reason="Moving", without_export=True, **where)
    with refused("player_link_refused"):
        await captain()
    await call(owner, "RestoreKit", content=kit, passphrase=PASSPHRASE, **where)
    assert statuses(await captain()) == [WAITING]
