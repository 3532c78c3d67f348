"""What is public of a qualifier's online games, by its own publication and by its meet's."""

import itertools
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from evenhand_display.facts import EventFacts
from evenhand_display.fanout.document import Json
from evenhand_display.game_questions import GameLimits, GameQuestions
from evenhand_proto.json_codec import to_json
from evenhand_proto.transport import Transport
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.games_client import GameClient
from evenhand_proto.v1.games_pb2 import GetPublicGameRequest
from evenhand_proto.v1.lobby_client import RefereeClient
from evenhand_proto.v1.lobby_pb2 import ListOnlineGamesRequest
from evenhand_runtime.errors import Conflict, NotFound

# Playing sends no message for a move.
POLL_SECONDS = 1.0
# How long an answer is good for. That of a game in play is a little short, so that no poll comes too early.
IN_PLAY_SECONDS, LIST_SECONDS, FINISHED_SECONDS = 0.8, 2.8, 4.8
PAGE_ROWS = 50


class _Game(NamedTuple):
    edition: str
    replay: Json


@dataclass(frozen=True)
class GamesFacts:
    """Its answers still have everybody's names and ids."""

    qualifier: EventFacts
    meet: EventFacts
    poll: int
    questions: GameQuestions
    peers: Transport

    @property
    def identity(self) -> Hashable:
        return self.poll

    @property
    def room(self) -> str:
        return self.qualifier.event.contest.discipline

    @property
    def is_hidden(self) -> bool:
        return any(one.event.publication.hide_scoreboard for one in (self.qualifier, self.meet))

    @property
    def delay_minutes(self) -> int:
        return max(one.event.publication.delay_minutes for one in (self.qualifier, self.meet))

    async def listed(self, status: str, page: int) -> Json:
        request = ListOnlineGamesRequest(
            event_id=self.meet.event.event_id,
            room=self.room,
            status=status,
            offset=(page - 1) * PAGE_ROWS,
            limit=PAGE_ROWS,
            delay_minutes=self.delay_minutes,
        )

        async def ask(_: Json | None) -> Json:
            return to_json(await RefereeClient(self.peers).list_online_games(request))

        key = status, page, self.delay_minutes
        return await self.questions.answer(self.meet.event.federation_id, key, ask, lambda _: LIST_SECONDS)

    async def replay(self, game_id: str) -> Json:
        if self.is_hidden:
            raise _not_public()

        async def ask(held: _Game | None) -> _Game:
            request = GetPublicGameRequest(
                event_id=self.meet.event.event_id,
                game_id=game_id,
                delay_minutes=self.delay_minutes,
                edition=held.edition if held else "",
            )
            try:
                answer = await GameClient(self.peers).get_public_game(request)
            except (NotFound, Conflict):  # The latter for a card game in play.
                raise _not_public() from None
            if held and held.edition == answer.edition:
                return held
            return _Game(answer.edition, to_json(answer.replay))

        key = game_id, self.delay_minutes
        game = await self.questions.answer(self.meet.event.federation_id, key, ask, _seconds_for)
        # Another qualifier's game may be private.
        if game.replay["view"]["pairing"]["room"] != self.room:
            raise _not_public()
        return game.replay


def _seconds_for(game: _Game) -> float:
    return FINISHED_SECONDS if "outcome" in game.replay["view"] else IN_PLAY_SECONDS


def _not_public() -> NotFound:
    return NotFound("game_not_public", "This qualifier has no such game, or it is not public yet.")


class GamesSource:
    """`facts_of` gives an event's `EventFacts`, which the replica keeps for its other pages too."""

    def __init__(
        self, event_id: str, peers: Transport, facts_of: Callable[[str], Awaitable[Any]], limits: GameLimits
    ) -> None:
        self._event_id, self._peers, self._facts_of = event_id, peers, facts_of
        self._questions = GameQuestions(limits)
        self._polls = itertools.count()

    def hear(self, notice: Notice) -> bool:
        return False

    async def load(self) -> GamesFacts:
        qualifier: EventFacts = await self._facts_of(self._event_id)
        if not qualifier.is_played_online:
            raise NotFound("not_played_here", "This event is not a qualifier that is played here.")
        meet = await self._facts_of(qualifier.event.meet_id)
        self._questions.forget_unwanted()
        return GamesFacts(qualifier, meet, next(self._polls), self._questions, self._peers)
