"""What spectators see of a qualifier's online games, and what that costs playing."""

import asyncio
import json
import time

import pytest

from evenhand_display import games_source, service
from evenhand_display.fanout import channel
from evenhand_playing.games import handlers
from evenhand_playing.lobby import referee_handlers
from evenhand_proto.v1.games_client import GameClient
from evenhand_runtime.clock import now_ms
from tests.display.viewing import path_of, publish
from tests.support.online import FIVE_FOR_BLACK, online_meet, paired, play
from tests.support.waiting import eventually

QUICK_SECONDS = 0.2


@pytest.fixture(scope="module", autouse=True)
def in_a_hurry():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("IN_PLAY_SECONDS", "LIST_SECONDS", "FINISHED_SECONDS"):
            patch.setattr(games_source, name, QUICK_SECONDS)
        patch.setattr(service, "POLL_SECONDS", QUICK_SECONDS)
        patch.setattr(channel, "FRESH_SECONDS", QUICK_SECONDS)
        yield


class Watched:
    """A game that has just begun, and the paths of its documents."""

    @classmethod
    async def start(cls, owner, visitor, room, players=2, also=()):
        self = cls()
        self.meet = await online_meet(owner, [room, *also], players)
        self.qualifier = self.meet.rehearsal.qualifiers[room]
        self.seats = await paired(await self.meet.players(visitor), room, accept=room != "xiangqi")
        self.id = self.seats[0].game_id
        self.game, self.lists = (path_of(self.qualifier, f"/games/{one}") for one in (self.id, "pages/1"))
        return self


def totals(page):
    return page["in_play"]["total"], page["finished"]["total"]


async def until_missing(public, path):
    async def is_missing():
        return (await public.fetch(path))[0] == 404

    await eventually(is_missing)


async def test_a_board_game_is_followed_to_its_end_and_then_to_a_ruling(owner, visitor, public):
    one = await Watched.start(owner, visitor, "gomoku")
    game, lists = await public.stream(one.game), await public.stream(one.lists)
    await eventually(lambda: lists.document and totals(lists.document) == (1, 0))
    await play(one.seats, FIVE_FOR_BLACK[:3])
    await eventually(lambda: game.document["replay"]["view"]["moves"] == 3)
    await play(one.seats, FIVE_FOR_BLACK[3:])
    await eventually(lambda: game.document["replay"]["moves"] == list(FIVE_FOR_BLACK))
    assert len(game.document["replay"]["positions"]) == 10
    await one.seats[0].counted()
    await eventually(lambda: totals(lists.document) == (0, 1))
    await one.meet.director("RuleOnGame", game=one.id, reason="Seen to use a program")
    await eventually(lambda: game.document["replay"]["view"]["outcome"]["reason"] == "void")
    sent = json.dumps([game.frames, lists.frames])
    assert "Ann" in sent
    assert not [word for word in ('"p1"', "entry-", "rank_before", "a program") if word in sent]


async def test_a_card_game_shows_nothing_until_it_ends(owner, visitor, public):
    one = await Watched.start(owner, visitor, "dou_dizhu", players=3)
    await play(one.seats, ["bid 3"])
    assert totals(await public.until(one.lists)) == (0, 0)
    made_up = path_of(one.qualifier, "/games/" + "0" * 18)
    assert await public.fetch(one.game) == await public.fetch(made_up)
    await one.seats[1].act("resign")
    dealt = (await public.until(one.game))["replay"]["positions"][0]["dou_dizhu"]
    assert [len(seat["hand"]) for seat in dealt["seats"]] == [17, 17, 17]
    await public.until(one.lists, lambda page: totals(page) == (0, 1))


async def test_neither_chat_nor_practice_nor_another_rooms_game_is_shown(owner, visitor, public):
    one = await Watched.start(owner, visitor, "xiangqi", also=["go"])
    red, black = one.seats
    await red.act("propose", terms={"main_seconds": 900, "chat": True})
    await black.act("accept")
    await red.act("say", "Between ourselves")
    await play(one.seats, ["h2e2", "h9g7"])
    assert (await one.meet.director("GetGame", game_id=one.id)).view.chat
    assert "ourselves" not in json.dumps(await public.until(one.game))
    await black.act("resign")
    assert "ourselves" not in json.dumps(await public.until(one.game, lambda page: page["replay"]["moves"]))
    assert (await public.fetch(path_of(one.meet.rehearsal.qualifiers["go"], f"/games/{one.id}")))[0] == 404
    await red.counted()
    practice = (await red("AskForGame", room="xiangqi", practice=True)).own.game_id
    await eventually(lambda: red("GetGame", game_id=practice))
    assert (await public.fetch(path_of(one.qualifier, f"/games/{practice}")))[0] == 404
    assert totals(await public.until(one.lists)) == (0, 1)


@pytest.mark.parametrize("whose", ["qualifier", "meet"])
async def test_the_qualifiers_publication_applies_and_so_does_the_meets(owner, visitor, public, whose):
    one = await Watched.start(owner, visitor, "gomoku")
    event = one.qualifier if whose == "qualifier" else one.meet.rehearsal
    game = await public.stream(one.game)
    await publish(event, hide_scoreboard=True)
    await eventually(lambda: game.kinds[-1:] == ["gone"])
    hidden = await public.until(one.lists, lambda page: page["hidden"])
    assert "Ann" not in json.dumps(hidden) and (await public.fetch(one.game))[0] == 404
    await publish(event, delay_minutes=5)
    delayed = await public.until(one.lists, lambda page: page["delay_minutes"] == 5)
    assert totals(delayed) == (0, 0) and (await public.fetch(one.game))[0] == 404
    await publish(event, private=True)
    await until_missing(public, one.lists)
    assert (await public.fetch(one.game))[0] == 404


async def test_a_delayed_game_is_shown_as_it_stood(owner, visitor, public, monkeypatch):
    one = await Watched.start(owner, visitor, "gomoku")
    await publish(one.qualifier, delay_minutes=5)
    await play(one.seats, FIVE_FOR_BLACK[:2])
    then_ms = now_ms()
    await eventually(lambda: now_ms() > then_ms)
    await play(one.seats, FIVE_FOR_BLACK[2:])
    await one.seats[0].counted()
    for module in (handlers, referee_handlers):
        monkeypatch.setattr(module, "now_ms", lambda: then_ms + 5 * 60_000)
    replay = (await public.until(one.game))["replay"]
    assert replay["view"]["moves"] == 2 and "outcome" not in replay["view"] and not replay["positions"]
    lists = await public.until(one.lists)
    assert totals(lists) == (1, 0) and "outcome" not in lists["in_play"]["games"][0]


async def test_playing_is_asked_only_about_the_watched_game_however_many_watch(
    owner, visitor, public, monkeypatch
):
    meet = await online_meet(owner, ["gomoku"], players=4)
    players = await meet.players(visitor)
    watched, _ = await paired(players[:2], "gomoku"), await paired(players[2:], "gomoku")
    asked, ask = [], GameClient.get_public_game

    def noting(self, request):
        if request.event_id == meet.event_id:
            asked.append((request.game_id, request.edition, time.monotonic()))
        return ask(self, request)

    monkeypatch.setattr(GameClient, "get_public_game", noting)
    path = path_of(meet.rehearsal.qualifiers["gomoku"], f"/games/{watched[0].game_id}")
    streams = await asyncio.gather(*(public.stream(path) for _ in range(40)))
    for moves, move in enumerate(FIVE_FOR_BLACK[:2], 1):
        await play(watched, [move])
        await asyncio.gather(*(public.fetch(path) for _ in range(40)))
        await eventually(lambda n=moves: all(one.document["replay"]["view"]["moves"] == n for one in streams))
    games, editions, times = zip(*asked, strict=True)
    assert set(games) == {watched[0].game_id} and any(editions)
    assert len(asked) <= 2 + (times[-1] - times[0]) / QUICK_SECONDS
