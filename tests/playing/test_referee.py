"""The director's rulings, bars and reports."""

from tests.directing.cups import refused
from tests.support.online import FIVE_FOR_BLACK, online_meet, paired, play
from tests.support.waiting import eventually

WHY = {"reason": "For the test"}


async def begun(owner, visitor):
    meet = await online_meet(owner, ["gomoku"])
    return meet, await paired(await meet.players(visitor), "gomoku")


async def until_ladder(meet, expected):
    async def is_so():
        return await meet.ladder("gomoku") == expected

    await eventually(is_so)


async def test_a_finished_game_can_be_voided_and_then_decided_and_the_ladder_follows(owner, visitor):
    meet, (black, white) = await begun(owner, visitor)
    await play([black, white], FIVE_FOR_BLACK)
    ended_at_ms = (await black.counted()).outcome.ended_at_ms
    for _ in range(2):
        void = await meet.director("RuleOnGame", game=black.game_id, **WHY)
        assert (void.game.outcome.reason, void.game.outcome.rulings) == ("void", 1)
    await until_ladder(meet, {})
    with refused("game_ruled_meanwhile"):
        await meet.director("RuleOnGame", game=black.game_id, points=[0, 2], **WHY)
    await meet.director("RuleOnGame", game=black.game_id, points=[0, 2], after_rulings=1, **WHY)
    await until_ladder(meet, {white.name: (2, 1), black.name: (0, 1)})
    outcome = (await white.view()).outcome
    assert (outcome.reason, outcome.winners, outcome.ended_at_ms) == ("decided", [2], ended_at_ms)
    await white.counted()
    await meet.rehearsal.qualifiers["gomoku"].step("finish")
    with refused("contest_finished"):
        await meet.director("RuleOnGame", game=black.game_id, after_rulings=2, **WHY)


async def test_a_game_in_play_can_be_decided(owner, visitor):
    meet, (black, white) = await begun(owner, visitor)
    with refused("bad_ruling_points"):
        await meet.director("RuleOnGame", game=black.game_id, points=[2], **WHY)
    with refused("field_missing"):
        await meet.director("RuleOnGame", game=black.game_id, points=[1, 1])
    await meet.director("RuleOnGame", game=black.game_id, points=[1, 1], **WHY)
    with refused("game_over"):
        await black.act("move", "hh")
    await until_ladder(meet, {white.name: (1, 1), black.name: (1, 1)})
    assert (await meet.director("ListOnlineGames", status="in_play")).total == 0


async def test_a_barred_player_stops_waiting_until_the_bar_is_lifted(owner, visitor):
    meet = await online_meet(owner, ["gomoku"])
    ann, _ = await meet.players(visitor)
    await ann("AskForGame", room="gomoku")
    await meet.director("BarPlayer", player_id=ann.player_id, barred=True, **WHY)
    own = await ann.own()
    assert (own.barred, own.waiting_in) == (True, "")
    with refused("barred"):
        await ann("AskForGame", room="gomoku")
    assert [one.name for one in (await meet.director("GetRefereeDesk")).barred] == ["Ann"]
    await meet.director("BarPlayer", player_id=ann.player_id, barred=False, **WHY)
    assert (await ann("AskForGame", room="gomoku")).own.waiting_in == "gomoku"
    with refused("not_entered"):
        await meet.director("BarPlayer", player_id="p9", barred=True, **WHY)


async def test_a_report_reaches_the_director_once_and_is_closed(owner, visitor):
    meet, (black, _) = await begun(owner, visitor)
    for _ in range(2):
        await black("ReportGame", game=black.game_id, text="Stalls")
    await meet.director("CloseGameReport", number=1, answer="Warned")
    (report,) = (await meet.director("GetRefereeDesk")).reports
    assert (report.by.name, report.text, report.answer) == (black.name, "Stalls", "Warned")
    with refused("no_such_game_report"):
        await meet.director("CloseGameReport", number=2)
