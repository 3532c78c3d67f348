"""A qualifier on the running platform, from the game client to the final's entry list."""

import pytest

from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.contest_reports_pb2 import QualifierGame
from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_PLAYING, WithdrawEntryRequest
from evenhand_proto.v1.meets_pb2 import GetMeetRequest
from evenhand_proto.v1.passes_pb2 import CancelPassRequest, ListPassesRequest
from tests.archive.events import cup_of, differences, exported
from tests.meet.meets import audit, entries, game, live_qualifier, save_settings, send
from tests.meet.playing import at, refused


@pytest.fixture
async def meet(owner):
    return await live_qualifier(owner)


@pytest.fixture
def qualifier(meet):
    return meet.qualifiers["go"]


def counts(receipt):
    return receipt.counted, receipt.outside, receipt.repeats, receipt.refused


async def ladder(qualifier, **query):
    request = pb.GetLadderRequest(event_id=qualifier.event_id, **query)
    return [
        (row.rank, row.name, row.points)
        for row in (await qualifier.director.qualifiers.get_ladder(request)).rows
    ]


async def test_games_are_counted_listed_ignored_or_refused(qualifier, owner):
    games = [game("1", a=2, b=0), game("2", "2013-10-01 15:00", b=5), game("1", a=2, b=0), game("3")]
    assert counts(await send(qualifier, *games)) == (1, 1, 1, 1)
    again = await send(qualifier, game("1", a=0, b=2), games[1])
    assert counts(again) == (0, 0, 2, 0)
    assert [(one.game_id, one.problem.code) for one in again.remarks] == [("1", "repeat_differs")]
    assert await ladder(qualifier) == [(1, "A", 2), (2, "B", 0)]
    (outside,) = (
        await owner.qualifiers.list_outside_games(pb.ListOutsideGamesRequest(event_id=qualifier.event_id))
    ).games
    assert outside.reason.message == (
        "It ended at 2013-10-01 15:00:00, outside the windows of a working day (11:30–13:00, 17:30–23:00)."
    )

    qualifier.settings.qualifier.holidays.append("2013-10-01")
    await save_settings(qualifier)
    assert await ladder(qualifier, search="a") == [(2, "A", 2)]
    assert [entry.details["games"] for entry in await audit(qualifier) if entry.kind == "games_received"] == [
        "2"
    ]


async def test_a_file_is_previewed_and_then_adds_only_its_new_games(qualifier, owner):
    await send(qualifier, game("1", a=2, b=0))
    text = "game,ended,id,points\n1,2013-08-20 13:00,b,0\n1,2013-08-20 13:00,a,2\n2,2013-08-20 18:00,b,3\n"
    request = pb.ImportGamesRequest(event_id=qualifier.event_id, file=File(content=text.encode()))
    for request.preview, leader in [(True, (1, "A", 2)), (False, (1, "B", 3))]:
        receipt = (await owner.qualifiers.import_games(request)).receipt
        assert (counts(receipt), list(receipt.remarks)) == ((1, 0, 1, 0), [])
        assert await ladder(qualifier, limit=1) == [leader]


async def test_the_game_clients_pass_serves_only_for_games_and_can_be_revoked(meet, qualifier, owner):
    client = await qualifier.device(1, "game_client")
    with refused("wrong_role"):
        await client.meets.get_meet(GetMeetRequest(event_id=qualifier.event_id))
    with refused("wrong_event"):
        await client.qualifiers.submit_games(pb.SubmitGamesRequest(event_id=meet.finals["go"].event_id))
    (held,) = (await owner.passes.list_passes(ListPassesRequest(event_id=qualifier.event_id))).passes
    await owner.passes.cancel_pass(CancelPassRequest(event_id=qualifier.event_id, pass_id=held.pass_id))
    with refused("pass_revoked"):
        await send(qualifier, game("1", a=1))
    assert await ladder(qualifier) == []


async def test_the_next_in_line_takes_a_withdrawn_finalists_place_and_number(meet, qualifier, owner):
    final = meet.finals["go"]
    await send(
        qualifier, *(game(player, **{player: 20 - place}) for place, player in enumerate("abcdefghij"))
    )
    with refused("qualifier_not_finished"):
        await final.step("take_finalists")
    await qualifier.step("finish")
    with refused("contest_finished"):
        await send(qualifier, game("late", j=99))
    await final.step("take_finalists")
    await final.step("draw")
    drawn = [player.name for player in (await final.view()).setup.players]
    assert sorted(drawn) == list("ABCDEFGH")

    withdrawal = WithdrawEntryRequest(event_id=final.event_id, player_id="p3", reason="Ill")
    assert (await owner.entries.withdraw_entry(withdrawal)).replacement.name == "I"
    await final.step("take_finalists")
    await final.step("start")
    assert [player.name for player in (await final.view()).setup.players] == [
        name.replace("C", "I") for name in drawn
    ]
    withdrawal.player_id = "p1"
    with refused("final_has_started"):
        await owner.entries.withdraw_entry(withdrawal)


async def test_a_correction_after_the_finalists_were_taken_is_pointed_out(meet, qualifier):
    final = meet.finals["go"]
    await send(qualifier, *(game(player, **{player: 20 - place}) for place, player in enumerate("abcdefghi")))
    await qualifier.step("finish")
    await final.step("take_finalists")
    await qualifier.step("reopen", reason="A protest")
    righted = QualifierGame(ended_at_ms=at("2013-08-20 12:00"), scores=game("i", i=30).scores)
    await qualifier.correct("i", "Upheld", qualifier_game=righted)
    await qualifier.step("finish")
    assert (await meet.overview()).contests[1].finalists_changed
    assert not (await final.step("take_finalists")).finalists_changed
    assert [entry.id for entry in await entries(final) if entry.status == ENTRY_STATUS_PLAYING] == list(
        "iabcdefg"
    )


async def test_a_file_replaces_and_restores_games_only_when_the_director_says_so(qualifier, owner):
    wrong_time = game("1", "2013-08-20 05:00", a=1)
    await send(qualifier, wrong_time, game("2", b=2), game("3", c=3))
    await qualifier.correct("2", "A slip")
    by_hand = QualifierGame(ended_at_ms=at("2013-08-20 13:00"), scores=game("3", c=30).scores)
    await qualifier.correct("3", "Upheld", qualifier_game=by_hand)
    rows = "game,ended,id,points\n1,2013-08-20 {},a,1\n2,2013-08-20 13:00,b,2\n3,2013-08-20 13:00,c,3\n"

    async def load(time, client=owner, **how):
        file = File(content=rows.format(time).encode())
        request = pb.ImportGamesRequest(event_id=qualifier.event_id, file=file, **how)
        return (await client.qualifiers.import_games(request)).receipt

    remarks = [one.problem.code for one in (await load("13:00")).remarks]
    assert remarks == ["repeat_differs", "repeat_struck", "repeat_corrected"]
    with refused("field_missing"):
        await load("13:00", replace=True)
    with refused("director_only"):
        await load("13:00", await qualifier.device(1, "game_client"), restore=True, reason="Mine")
    assert counts(await load("14:00", replace=True, reason="Wrong zone")) == (0, 1, 2, 0)
    assert await ladder(qualifier) == [(1, "C", 30)]
    for reloaded in (2, 0):
        assert (await load("13:00", replace=True, restore=True, reason="Again")).reloaded == reloaded
        assert await ladder(qualifier) == [(1, "C", 30), (2, "b", 2), (3, "a", 1)]
    lines = [
        (one.reason, one.details["games"]) for one in await audit(qualifier) if one.kind == "games_reloaded"
    ]
    assert lines == [("Again", "2"), ("Wrong zone", "1")]
    assert differences(await exported(cup_of(qualifier))) == ""


async def test_a_correction_from_a_stale_form_is_refused(qualifier):
    await send(qualifier, game("1", a=2))
    (seen,) = (await cup_of(qualifier)("ListReports")).reports
    await qualifier.correct("1", "Cheating")
    correction = {"request_id": "c", "report": seen.report, "reason": "A slip"}
    with refused("report_changed"):
        await cup_of(qualifier)("CorrectReport", revision=seen.revision, **correction)
    assert await ladder(qualifier) == []
    await cup_of(qualifier)("CorrectReport", revision=seen.revision + 1, **correction)
    assert await ladder(qualifier) == [(1, "A", 2)]
