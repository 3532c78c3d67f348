"""A simulated player in a meet's rooms, who knows only what the server sends to their own link."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from random import Random
from typing import Any

from evenhand.client import Client
from evenhand.simulation.online_conduct import PLAYED_OUT, Choice, Script, choose
from evenhand_proto.v1 import games_pb2 as pb
from evenhand_proto.v1.game_views_pb2 import GameSummary
from evenhand_proto.v1.lobby_pb2 import AskForGameRequest, GetLobbyRequest, OwnLobby
from evenhand_proto.v1.players_pb2 import OpenPlayerLinkRequest
from evenhand_rules.games.stones.game import PASS
from evenhand_runtime.errors import Conflict, Unavailable


def may_need_answer(answer: Any) -> bool:
    """Leaves out the other seats' turns."""
    view = answer["view"]
    return bool(view["stage"] != "play" or view["to_move"] == answer["seat"] or view["take_back_asked_by"])


def is_settled(game: GameSummary) -> bool:
    """Of a finished game: whether the ladder has all that it will get of it."""
    return bool(game.HasField("ladder") or game.pairing.unscored or not game.outcome.points)


class OnlinePlayer:
    def __init__(self, client: Client, event_id: str, name: str, seed: str) -> None:
        self.client = client
        self.event_id = event_id
        self.name = name
        self._seed = f"{seed}/{name}"

    @classmethod
    async def open_link(cls, visitor: Client, event_id: str, code: str, seed: str = "1") -> "OnlinePlayer":
        request = OpenPlayerLinkRequest(event_id=event_id, code=code)
        opened = await visitor.player_links.open_player_link(request)
        return cls(visitor.holding(opened.credential), event_id, opened.name, seed)

    async def find_game(self, room: str) -> str:
        """Waits in that room, and gives the game's id."""
        asked = await self.client.lobby.ask_for_game(AskForGameRequest(event_id=self.event_id, room=room))
        return asked.own.game_id or (await self._lobby_when(lambda own: bool(own.game_id))).game_id

    async def play(self, game_id: str, script: Script = PLAYED_OUT) -> GameSummary:
        """Until the game is over and on the ladder."""
        request, answered = pb.GetGameRequest(event_id=self.event_id, game_id=game_id), set()
        async with aclosing(self.client.follow(request, may_need_answer)) as answers:
            while not (seen := await anext(answers)).view.HasField("outcome"):
                # A view also changes for what is no step, such as a line of chat.
                dice = Random(f"{self._seed}/{game_id}/{seen.view.step}")
                for choice in choose(seen.view, seen.seat, script, dice):
                    if (seen.view.step, choice.kind) not in answered:
                        answered.add((seen.view.step, choice.kind))
                        await self._answer(seen, choice)
        return await self._settled(game_id)

    async def act(self, seen: pb.GetGameResponse, choice: Choice) -> None:
        """Its id names the step, so that sending it again is a repeat."""
        view = seen.view
        request = pb.ActInGameRequest(
            event_id=self.event_id,
            game_id=view.pairing.game_id,
            id=f"{seen.seat}.{view.step}.{choice.kind}",
            after=view.step,
            **choice._asdict(),
        )
        await self.client.games.act_in_game(request)

    async def _answer(self, seen: pb.GetGameResponse, choice: Choice) -> None:
        try:
            await self.act(seen, choice)
        except Conflict as refusal:
            if refusal.code in ("ko", "superko"):
                await self._answer(seen, choice._replace(text=PASS))
            # The opponent, the clock or a director came first, and the next view shows it.
            elif refusal.code not in ("game_moved_on", "game_over"):
                raise

    async def _settled(self, game_id: str) -> GameSummary:
        def is_in(own: OwnLobby) -> bool:
            return own.last.pairing.game_id == game_id and is_settled(own.last)

        patience = self.client.gateway.patience_seconds

        try:
            return (await asyncio.wait_for(self._lobby_when(is_in), patience or None)).last
        except TimeoutError:
            message = f"Game {game_id} has not reached the ladder in {patience:g} seconds."
            raise Unavailable("ladder_behind", message) from None

    async def _lobby_when(self, condition: Callable[[OwnLobby], bool]) -> OwnLobby:
        async with aclosing(self.client.follow(GetLobbyRequest(event_id=self.event_id))) as answers:
            own: OwnLobby = (await anext(answers)).own
            while not condition(own):
                own = (await anext(answers)).own
            return own
