"""Waiting, pairing and who may play, through the API."""

import asyncio

from evenhand_playing.lobby.decisions import own_record
from evenhand_playing.lobby.lobbies import BUSY
from evenhand_playing.lobby.state import JOURNAL, LobbyState
from evenhand_proto.v1.game_views_pb2 import GamePlayer
from evenhand_proto.v1.lobby_pb2 import GetLobbyRequest
from evenhand_proto.v1.playing_peers_client import OnlineLadderClient
from evenhand_proto.v1.playing_records_pb2 import LobbyRecord
from evenhand_runtime.errors import journal_damaged
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.store import INDEX_SHARD
from tests.directing.cups import refused
from tests.meet.meets import publish, save_settings
from tests.support.online import online_meet, paired, play
from tests.support.waiting import eventually


async def won_by_resignation(players):
    black, white = await paired(players, "gomoku")
    await play([black, white], ["hh", "aa"])
    await players[1].act("resign")
    await eventually(lambda: is_free(players[0]))


async def is_free(player):
    return not (await player.own()).game_id


async def test_asking_from_many_tabs_at_once_makes_one_game(owner, visitor):
    meet = await online_meet(owner, ["gomoku", "go"], players=3)
    ann, bo, cy = await meet.players(visitor)
    await cy("AskForGame", room="go")
    asking = [player("AskForGame", room="gomoku") for player in (ann, bo) * 5]
    await asyncio.gather(*asking, return_exceptions=True)

    async def game_id():
        return (await ann.own()).game_id

    assert await eventually(game_id) == (await bo.own()).game_id
    for request in ({"room": "go"}, {"room": "gomoku"}, {"room": "go", "practice": True}):
        with refused("in_a_game"):
            await ann("AskForGame", **request)
    assert (await ann("StopWaiting")).own.game_id
    assert (await meet.director("ListOnlineGames")).total == 1
    rooms = (await cy("GetLobby")).rooms
    assert [(one.room, one.status, one.waiting, one.games) for one in rooms] == [
        ("go", "open", 1, 0),
        ("gomoku", "open", 0, 1),
    ]


async def test_one_who_has_closed_the_page_is_not_paired_and_soon_loses_their_place(
    platform, owner, visitor, monkeypatch
):
    meet = await online_meet(owner, ["gomoku"], players=3)
    ann, bo, cy = await meet.players(visitor)
    answers = ann.phone.director.follow(GetLobbyRequest(event_id=meet.event_id))
    await anext(answers)
    await ann("AskForGame", room="gomoku")
    await answers.aclose()
    trunks = platform.hosts["gateway"].peers.switchboard("playing")
    await eventually(lambda: not trunks.place(meet.event_id).viewers)
    assert {one.name for one in await paired([bo, cy], "gomoku")} == {"Bo", "Cy"}
    monkeypatch.setattr("evenhand_playing.lobby.visitors.GONE_MS", 0)

    async def nobody_waits():
        return (await meet.director("GetRefereeDesk")).rooms[0].waiting == 0

    await eventually(nobody_waits)


async def test_whoever_calls_a_game_off_stops_waiting_and_the_other_waits_on(owner, visitor):
    meet = await online_meet(owner, ["go"])
    ann, bo = await meet.players(visitor)
    await paired([ann, bo], "go", accept=False)
    await ann.act("resign")
    await eventually(lambda: is_free(ann))
    assert [(await one.own()).waiting_in for one in (ann, bo)] == ["", "go"]


async def test_only_the_days_first_games_against_one_opponent_count(owner, visitor):
    meet = await online_meet(owner, ["gomoku"], games_a_day=1)
    ann, bo = players = await meet.players(visitor)
    await won_by_resignation(players)
    first = await ann.counted()
    await won_by_resignation(players)
    second = (await ann.own()).last
    # The meet's day turns at 16:00 UTC.
    is_same_day = len({(one.pairing.paired_at_ms // 3_600_000 + 8) // 24 for one in (first, second)}) == 1
    assert second.pairing.unscored == ("same_opponents" if is_same_day else "")
    if is_same_day:
        assert await meet.ladder("gomoku") == {ann.name: (2, 1), bo.name: (0, 1)}


async def test_a_game_that_ends_outside_the_windows_says_so(owner, visitor):
    meet = await online_meet(owner, ["gomoku"])
    black, white = await paired(await meet.players(visitor), "gomoku")
    qualifier = meet.rehearsal.qualifiers["gomoku"]
    qualifier.settings.qualifier.last_date = qualifier.settings.qualifier.first_date
    await save_settings(qualifier)
    await play([black, white], ["hh", "aa"])
    await white.act("resign")
    assert (await black.counted()).ladder.outside.code == "after_last_date"
    assert (await meet.director("GetRefereeDesk")).rooms[0].status == "ended"


async def test_a_game_shut_out_by_the_finish_counts_once_that_is_undone(owner, visitor):
    meet = await online_meet(owner, ["gomoku"])
    black, white = await paired(await meet.players(visitor), "gomoku")
    await play([black, white], ["hh", "aa"])
    await meet.rehearsal.qualifiers["gomoku"].step("finish")
    await white.act("resign")
    assert (await black.counted()).ladder.outside.code == "contest_finished"
    await meet.rehearsal.qualifiers["gomoku"].step("reopen", reason="Too early")

    async def ranks():
        return (await black.counted()).ladder.ranks

    assert [one.rank for one in await eventually(ranks)] == [1, 2]


async def test_a_hidden_scoreboard_hides_ranks_from_players(owner, visitor):
    meet = await online_meet(owner, ["gomoku"])
    await publish(meet.rehearsal, hide_scoreboard=True)
    ann, _ = players = await meet.players(visitor)
    await won_by_resignation(players)
    assert not (await ann.counted()).ladder.ranks
    own = await ann("ListOwnGames")
    assert (list(own.standings), list(own.games[0].ladder.ranks)) == ([], [])


async def test_only_those_who_are_entered_play_and_only_in_rooms_that_exist(owner, visitor):
    meet = await online_meet(owner, ["gomoku"])
    ann, bo = await meet.players(visitor)
    with refused("no_such_room"):
        await ann("AskForGame", room="go")
    await meet.director("WithdrawEntry", player_id=bo.player_id, reason="Left the firm")
    with refused("may_not_play"):
        await bo("AskForGame", room="gomoku")


async def test_one_player_cannot_fill_the_lobbys_journal(owner, visitor, monkeypatch):
    monkeypatch.setattr("evenhand_playing.lobby.decisions.MOST_ASKS_A_DAY", 2)
    meet = await online_meet(owner, ["gomoku", "go"])
    ann, bo = await meet.players(visitor)
    with refused("limit_reached"):
        for room in ("go", "gomoku") * 3:  # Enough, should the day turn meanwhile.
            await ann("AskForGame", room=room)
    await ann("StopWaiting")
    assert (await bo("AskForGame", room="go")).own.waiting_in == "go"


async def test_a_ladder_that_fails_holds_up_no_other(owner, visitor, monkeypatch):
    meet = await online_meet(owner, ["gomoku", "go"])
    players, settle = await meet.players(visitor), OnlineLadderClient.settle_online_game

    async def failing(client, request):
        if request.event_id == meet.rehearsal.qualifiers["gomoku"].event_id:
            raise journal_damaged("contest", "for the test")
        return await settle(client, request)

    with monkeypatch.context() as patch:
        patch.setattr(OnlineLadderClient, "settle_online_game", failing)
        await won_by_resignation(players)
        black, white = await paired(players, "go")
        await play([black, white], ["dd", "pp"])
        await white.act("resign")
        await black.counted()
    assert len(await eventually(lambda: meet.ladder("gomoku"))) == 2


async def test_a_lobby_whose_replica_has_gone_is_taken_up_though_nobody_calls(platform, owner, monkeypatch):
    monkeypatch.setattr("evenhand_playing.lobby.visitors.GONE_MS", 0)
    event_id, store = (await online_meet(owner, ["gomoku"])).event_id, platform.hosts["playing"].store
    ledger = Ledger(store, LobbyRecord, LobbyState)
    asked = LobbyRecord.Asked(player=GamePlayer(player_id="p1"), room="gomoku")
    await ledger.commit(event_id, JOURNAL, lambda _: Change([own_record(1, game_asked_for=asked)]))
    await store.put_view(INDEX_SHARD, BUSY + event_id, 1, b"")

    async def is_at_rest():
        return not await store.get_view(INDEX_SHARD, BUSY + event_id)

    await eventually(is_at_rest)
    assert not (await ledger.load(event_id, JOURNAL)).waiting


async def test_whoever_keeps_calling_games_off_must_rest(owner, visitor):
    meet = await online_meet(owner, ["gomoku"])
    ann, bo = await meet.players(visitor)
    await bo("AskForGame", room="gomoku")
    for _ in range(4):
        await paired([ann], "gomoku")
        await ann.act("resign")
        await eventually(lambda: is_free(ann))
        await bo.own()
    with refused("left_too_many") as caught:
        await ann("AskForGame", room="gomoku")
    assert caught.value.details == {"minutes": "10"}
    assert (await ann("AskForGame", room="gomoku", practice=True)).own.game_id
