"""The director's look back over a meet's games: suspicious pairs, and the audit trail."""

import pytest

from evenhand_runtime.errors import Forbidden, no_answer
from evenhand_runtime.ledger import Ledger
from tests.directing.cups import Cup
from tests.support.online import online_meet, paired, play
from tests.support.waiting import eventually


async def thrown_game(winner, loser):
    await play(await paired([winner, loser], "gomoku"), ["hh", "aa"])
    await loser.act("resign")

    async def are_free():
        return not ((await winner.own()).game_id or (await loser.own()).game_id)

    await eventually(are_free)
    return winner.game_id


async def test_a_pair_is_listed_leads_to_its_games_and_goes_when_they_are_void(owner, visitor):
    meet = await online_meet(owner, ["gomoku"], players=3)
    ann, bo, cy = await meet.players(visitor)
    # The fourth of the day is not scored.
    theirs = [await thrown_game(bo, ann) for _ in range(4)]
    await thrown_game(bo, cy)
    found = await meet.director("ListSuspiciousPairs")
    (pair,) = found.pairs
    assert (found.games, found.total, [one.name for one in pair.players]) == (4, 1, ["Bo", "Ann"])
    assert (pair.room, pair.games, pair.wins, pair.given_away) == ("gomoku", 3, [3, 0], 3)
    listed = await meet.director("ListOnlineGames", player_id=bo.player_id, opponent_id=ann.player_id)
    assert [one.pairing.game_id for one in listed.games] == theirs[::-1]
    with pytest.raises(Forbidden):
        await ann("ListSuspiciousPairs")
    await meet.director("RuleOnGame", game=theirs[0], reason="Thrown")
    assert not (await meet.director("ListSuspiciousPairs")).pairs


async def test_two_who_share_a_device_are_listed_once_they_have_met(owner, visitor):
    meet = await online_meet(owner, ["gomoku"])
    ann, bo = [await meet.player(visitor, link, "the kitchen's tablet") for link in meet.links]
    assert not (await meet.director("ListSuspiciousPairs")).pairs
    await thrown_game(ann, bo)
    (pair,) = (await meet.director("ListSuspiciousPairs")).pairs
    assert pair.shares_device and not (pair.given_away or pair.meets_often)


async def test_rulings_bars_and_closed_reports_are_in_the_meets_audit_trail(owner, visitor):
    meet = await online_meet(owner, ["gomoku"])
    black, white = await paired(await meet.players(visitor), "gomoku")
    director, game = meet.director, black.game_id
    await white("ReportGame", game=game, text="Stalling")
    await director("RuleOnGame", game=game, points=[0, 2], reason="Stalled")
    await director("RuleOnGame", game=game, reason="Wrong game", after_rulings=1)
    await director("BarPlayer", player_id=black.player_id, barred=True, reason="Again")
    await director("BarPlayer", player_id=black.player_id, barred=False, reason="Apologised")
    await director("CloseGameReport", number=1, answer="Warned")
    trail = await director("GetAuditTrail")
    decided, voided, barred, _, closed = entries = trail.entries[4::-1]
    assert [(one.kind, one.reason) for one in entries] == [
        ("game_decided", "Stalled"),
        ("game_voided", "Wrong game"),
        ("player_barred", "Again"),
        ("bar_lifted", "Apologised"),
        ("game_report_closed", "Warned"),
    ]
    assert not trail.missing and all(one.stamp.actor_name for one in entries)
    assert voided.details["game_players"] == f"{black.name} / {white.name}"
    assert (decided.details["game_points"], decided.details["game_id"]) == ("0 / 2", game)
    assert (barred.details["player"], closed.details["reported_by"]) == (black.name, white.name)


async def test_without_playings_store_only_a_meets_trail_is_short(owner, monkeypatch):
    meet, load = await online_meet(owner, ["gomoku"]), Ledger.load

    async def without_lobbies(self, shard, name, *rest):
        if name == "lobby":
            raise no_answer("playing")
        return await load(self, shard, name, *rest)

    monkeypatch.setattr(Ledger, "load", without_lobbies)
    trail = await meet.director("GetAuditTrail")
    assert trail.missing == ["playing"] and trail.entries
    assert not (await Cup(owner, meet.rehearsal.qualifiers["gomoku"].event_id)("GetAuditTrail")).missing
