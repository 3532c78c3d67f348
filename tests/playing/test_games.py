"""A game from Play to the ladder, through the API."""

import asyncio

import pytest

from evenhand_playing.games.ids import new_game_id
from evenhand_proto.v1.game_views_pb2 import GAME_STAGE_OVER
from evenhand_proto.v1.games_pb2 import GetGameRequest
from evenhand_rules.online.settings import Terms
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Refusal, Unauthenticated
from tests.archive.events import as_admin
from tests.directing.cups import Cup, refused
from tests.support.online import FIVE_FOR_BLACK, online_meet, paired, play
from tests.support.waiting import eventually


async def gomoku(owner, visitor, **online):
    meet = await online_meet(owner, ["gomoku"], **online)
    return meet, await paired(await meet.players(visitor), "gomoku")


async def outcome_of(player):
    async def ended():
        view = await player.view()
        return view.stage == GAME_STAGE_OVER and view.outcome

    return await eventually(ended)


async def test_a_won_game_moves_the_ladder_and_can_be_replayed_and_downloaded(owner, visitor):
    meet, (black, white) = await gomoku(owner, visitor)
    await play([black, white], FIVE_FOR_BLACK[:-1])
    with refused("game_in_play"):
        await black("GetGameReplay", game_id=black.game_id)
    await black.act("move", FIVE_FOR_BLACK[-1])
    game = await white.counted()
    assert (game.outcome.reason, game.outcome.points, game.moves) == ("five", [2, 0], 9)
    assert [(one.rank_before, one.rank, one.points) for one in game.ladder.ranks] == [(0, 1, 2), (0, 2, 0)]
    assert await meet.ladder("gomoku") == {black.name: (2, 1), white.name: (0, 1)}
    replay = (await white("GetGameReplay", game_id=white.game_id)).replay
    assert (tuple(replay.moves), len(replay.positions)) == (FIVE_FOR_BLACK, 10)
    own = await white("ListOwnGames")
    assert [(one.room, one.rank, one.players) for one in own.standings] == [("gomoku", 2, 2)]
    assert [one.pairing.game_id for one in own.games] == [white.game_id]
    file = (await white("DownloadOwnGames", room="gomoku")).file
    assert file.name == "gomoku-games.sgf"
    assert f"PB[{black.name}]".encode() in file.content
    assert b";B[lh]" in file.content


async def test_a_move_sent_twice_counts_once_and_a_stale_one_not_at_all(owner, visitor):
    _, (black, white) = await gomoku(owner, visitor)
    first, second = await asyncio.gather(*(black.act("move", "hh", after=0, id="k1") for _ in range(2)))
    await white.act("move", "aa")
    assert first == second == await black.act("move", "hh", after=0, id="k1")
    with refused("game_moved_on"):
        await black.act("move", "ih", after=0)
    with refused("out_of_turn"):
        await white.act("move", "ba")
    assert (await black.view()).moves == 2


async def test_only_its_players_and_the_director_see_a_game(owner, visitor):
    meet = await online_meet(owner, ["gomoku"], players=3)
    *pair, other = await meet.players(visitor)
    other.game_id = (await paired(pair, "gomoku"))[0].game_id
    with refused("not_your_game"):
        await other.view()
    with refused("not_your_game"):
        await other.act("resign", after=0)
    assert (await meet.director("GetGame", game_id=other.game_id)).seat == 0
    for game_id in ("nonsense", new_game_id(now_ms() - 600_000)):
        with refused("no_such_game"):
            await other("GetGame", game_id=game_id)


async def test_the_server_ends_a_game_whose_time_has_run_out(owner, visitor):
    meet, (black, white) = await gomoku(owner, visitor, terms=Terms(300))
    await play([black, white], FIVE_FOR_BLACK[:2])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("evenhand_playing.games.handlers.now_ms", lambda: now_ms() + 302_000)
        with refused("game_over"):
            await black.act("move", "ih")
    view = await white.view()
    assert (view.outcome.reason, view.outcome.winners, view.clocks[0].main_ms) == ("time", [2], 0)
    await white.counted()
    assert await meet.ladder("gomoku") == {white.name: (2, 1), black.name: (0, 1)}


async def test_a_game_that_nobody_begins_is_not_scored_and_both_wait_again(owner, visitor):
    meet = await online_meet(owner, ["gomoku"], first_move_seconds=1, forgiven_ms=0)
    ann, bo = await meet.players(visitor)
    for player in (ann, bo):
        await player("AskForGame", room="gomoku")

    async def games():
        listed = (await ann("ListOwnGames")).games
        return len(listed) > 1 and listed

    first = (await eventually(games))[-1]
    assert (first.outcome.reason, first.outcome.points) == ("no_first_move", [])
    assert await meet.ladder("gomoku") == {}


async def test_a_stream_follows_the_game_until_another_device_takes_the_seat(owner, visitor):
    meet, (black, white) = await gomoku(owner, visitor)
    answers = white.phone.director.follow(GetGameRequest(event_id=meet.event_id, game_id=white.game_id))
    assert (await anext(answers)).seat == 2
    await black.act("move", "hh")
    seen = await anext(answers)
    assert seen.view == await white.view()
    laptop = await meet.player(visitor, next(link for link in meet.links if link.name == white.name))
    with pytest.raises(Unauthenticated):
        await anext(answers)
    laptop.game_id = (await laptop.own()).game_id
    await laptop.act("move", "aa")


@pytest.mark.parametrize("room", ["holdem", "dou_dizhu", "go", "xiangqi", "gomoku"])
async def test_anyone_can_practise_while_the_room_is_shut(owner, visitor, room):
    meet = await online_meet(owner, [room], players=1)
    await meet.rehearsal.qualifiers[room].step("finish")
    (ann,) = await meet.players(visitor)
    with refused("room_closed"):
        await ann("AskForGame", room=room)
    asked = [(await ann("AskForGame", room=room, practice=True)).own.game_id for _ in range(2)]
    ann.game_id = asked[0]
    assert asked[1] == ann.game_id
    pairing = (await ann.view()).pairing
    assert (pairing.unscored, [one.name for one in pairing.players if not one.house]) == ("practice", ["Ann"])
    await ann.act("resign")
    assert (await outcome_of(ann)).reason == "called_off"
    assert (await meet.director("ListOnlineGames")).total == 0


async def test_chat_is_for_the_players_and_the_director_and_never_the_public(platform, owner, visitor):
    meet = await online_meet(owner, ["xiangqi"], terms=Terms(900, chat=True))
    red, black = await paired(await meet.players(visitor), "xiangqi")
    display = Cup(platform.hosts["display"].peers, meet.event_id)
    await red.act("say", "Good luck")
    await play([red, black], ["h2e2", "h9g7"])
    for _ in ("in play", "over"):
        for view in (await black.view(), (await meet.director("GetGame", game_id=red.game_id)).view):
            assert [line.text for line in view.chat] == ["Good luck"]
        public = (await display("GetPublicGame", game_id=red.game_id)).replay.view
        assert (public.moves, list(public.chat)) == (2, [])
        await red.act("resign", id="once")


async def test_a_meet_deleted_in_mid_game_ends_its_streams_and_leaves_nothing(platform, owner, visitor):
    meet, (black, white) = await gomoku(owner, visitor)
    await play([black, white], FIVE_FOR_BLACK[:2])
    answers = white.phone.director.follow(GetGameRequest(event_id=meet.event_id, game_id=white.game_id))
    await anext(answers)
    await as_admin(owner, "DeleteEvent", event=meet.event_id, reason="A trial", without_export=True)
    with pytest.raises(Refusal):
        await anext(answers)
    with pytest.raises(Refusal):
        await black.act("move", "ih", after=2)
    assert meet.event_id not in await platform.hosts["playing"].store.shards()
