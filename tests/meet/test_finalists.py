"""A final's entry list keeps up with its qualifier, and keeps what the director did to it."""

import pytest

from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_PLAYING, ENTRY_STATUS_RESERVE, Entry
from evenhand_proto.v1.meets_pb2 import CONTEST_STEP_DRAW, CONTEST_STEP_TAKE_FINALISTS
from tests.archive.events import cup_of, differences, exported
from tests.meet.meets import audit, entries, game, live_qualifier, send
from tests.meet.playing import refused


@pytest.fixture
async def meet(owner):
    """A to K are first to eleventh on the ladder."""
    meet = await live_qualifier(owner)
    games = (game(player, **{player: 20 - place}) for place, player in enumerate("abcdefghijk"))
    await send(meet.qualifiers["go"], *games)
    return meet


async def taken(meet):
    await meet.qualifiers["go"].step("finish")
    await meet.finals["go"].step("take_finalists")
    return meet.qualifiers["go"], meet.finals["go"]


async def listed(final):
    """The players, and the reserves."""
    everyone = await entries(final)
    return tuple(
        "".join(entry.name for entry in everyone if entry.status == status)
        for status in (ENTRY_STATUS_PLAYING, ENTRY_STATUS_RESERVE)
    )


async def withdraw(final, name):
    (entry,) = (one for one in await entries(final) if one.name == name)
    return (await cup_of(final)("WithdrawEntry", player_id=entry.player_id, reason="Ill")).replacement.name


async def disqualify(qualifier, player):
    await qualifier.step("reopen", reason="A protest")
    await qualifier.report(reason="Cheating", departure={"player_id": player})


async def test_a_disqualified_reserve_is_not_called_even_while_the_qualifier_is_open(meet):
    qualifier, final = await taken(meet)
    await disqualify(qualifier, "i")
    assert await withdraw(final, "C") == "J"
    await qualifier.step("finish")
    assert await listed(final) == ("ABDEFGHJ", "K")


async def test_the_reserves_follow_the_ladder_and_leave_the_draw_alone(meet):
    qualifier, final = await taken(meet)
    await final.step("draw")
    drawn = (await final.view()).setup.players
    await disqualify(qualifier, "i")
    await qualifier.correct("j", "Never played")
    await send(qualifier, game("j2", j=1))
    await qualifier.step("finish")
    assert await listed(final) == ("ABCDEFGH", "KJ")
    assert (await final.view()).setup.players == drawn
    assert [one.details["reserves"] for one in await audit(final) if one.kind == "reserves_listed"] == [
        "K; J"
    ]
    assert differences(await exported(cup_of(meet))) == ""


async def test_taking_the_finalists_again_keeps_a_withdrawal_and_a_correction(meet):
    qualifier, final = await taken(meet)
    await withdraw(final, "C")
    await cup_of(final)("CorrectEntry", player_id="p2", name="Z")
    await final.step("draw")
    await disqualify(qualifier, "a")
    await qualifier.step("finish")
    await final.step("take_finalists")
    assert await listed(final) == ("ZDEFGHIJ", "K")
    await cup_of(final)("ReinstateEntry", player_id="p3", reason="Recovered")
    assert await listed(final) == ("ZDEFGHIJ", "CK")


async def test_a_wild_card_keeps_a_place_and_the_rest_are_still_taken(meet):
    qualifier, final = meet.qualifiers["go"], meet.finals["go"]
    await cup_of(final)("AddEntry", request_id="wild", entry=Entry(name="W"))
    await qualifier.step("finish")
    assert (await meet.overview()).contests[1].next_step == CONTEST_STEP_TAKE_FINALISTS
    shown = (await cup_of(final)("StepContest", step=CONTEST_STEP_TAKE_FINALISTS, preview=True)).preview
    assert (shown.incoming, shown.wild_cards, shown.passed_over) == (list("ABCDEFG"), ["W"], ["H"])
    assert await listed(final) == ("W", "")
    for _ in range(2):
        assert (await final.step("take_finalists")).next_step == CONTEST_STEP_DRAW
        assert await listed(final) == ("ABCDEFGW", "HIJK")


async def test_a_loaded_field_gives_way_to_the_finalists_after_saying_so(meet):
    _, final = await taken(meet)
    await cup_of(final)("SetEntries", entries=[Entry(name=name) for name in "STUVWXYZ"])
    assert (await final.step("draw")).can_take_finalists
    shown = (await cup_of(final)("StepContest", step=CONTEST_STEP_TAKE_FINALISTS, preview=True)).preview
    assert (shown.outgoing, shown.cancels_draw) == (list("STUVWXYZ"), True)
    await final.step("take_finalists")
    assert await listed(final) == ("ABCDEFGH", "IJK")


async def test_a_draw_from_a_stale_page_does_not_replace_anothers(meet):
    _, final = await taken(meet)
    await final.step("draw", replaces={})
    drawn = [player.player_id for player in (await final.view()).setup.players]
    with refused("numbers_changed"):
        await final.step("draw", replaces={})
    await final.step("draw", replaces={"player_ids": drawn}, player_ids=drawn[::-1])
    assert (await final.view()).setup.players[0].player_id == drawn[-1]
