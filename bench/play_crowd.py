"""The online benchmark's players. Each follows the lobby or a game, as the real page does."""

import asyncio
import time
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import orjson

from bench.load_screens import Screen
from bench.load_wire import Wire, post_request
from bench.paced_crowd import RANDOM, PacedCrowd, Sent
from bench.phones_tables import apply_patch
from bench.play_moves import any_move
from evenhand.client.streams import stream_path
from evenhand_proto.v1.games_pb2 import GetGameRequest
from evenhand_proto.v1.lobby_pb2 import GetLobbyRequest
from evenhand_proto.v1.players_pb2 import GetPlayerPageRequest

# One turn in so many is a resignation, so that games end and begin from the first minute on.
MOVES_A_GAME = 60
# From a game's result until its players press Play again.
PAUSE_SECONDS = 2


@dataclass(eq=False)
class Game:
    id: str
    seats: int
    phones: dict[int, "Phone"] = field(default_factory=dict)
    is_offered: bool = False
    answered_step: int = -1

    @property
    def mover(self) -> "Phone | None":
        """Once everybody has the game as it stands."""
        views = [phone.view for phone in self.phones.values() if phone.game is self]
        if len(views) < self.seats or len({view["step"] for view in views}) > 1:
            return None
        return self.phones.get(views[0]["to_move"]) if views[0]["step"] > self.answered_step else None

    @property
    def awaits_action(self) -> bool:
        return self.mover is not None


class Phone(Screen):
    def __init__(self, crowd: "Crowd", event_id: str, bearer: str, room: str) -> None:
        self._crowd, self.event_id, self.room = crowd, event_id, room
        super().__init__(crowd, self._path_for(GetLobbyRequest(event_id=event_id)), bearer)
        self.game: Game | None = None
        self.asked_at = 0.0
        self._answer: Any = {}
        self._game_id, self._accepted = "", False
        # By the step that it answered, each action of another seat's that it has yet to show.
        self.unseen: dict[int, Sent] = {}

    def _path_for(self, request: object) -> str:
        return stream_path(request, GetPlayerPageRequest(event_id=self.event_id))

    @property
    def view(self) -> Any:
        return self._answer["view"]

    def post(self, path: str, **body: object) -> None:
        request = post_request(f"/api/v1/events/{self.event_id}/{path}", orjson.dumps(body), self.bearer)
        self._crowd.start(self._crowd.ask(request))

    def act(self, kind: str, text: str = "") -> None:
        action = {
            "id": f"action-{next(self._crowd.ids)}",
            "after": self.view["step"],
            "kind": kind,
            "text": text,
        }
        self.post(f"online-games/{self._game_id}/actions", at_ms=round(1000 * time.time()), **action)

    async def ask_for_game(self, after_seconds: float) -> None:
        await asyncio.sleep(after_seconds)
        self.asked_at = time.perf_counter()
        self.post("lobby/waiting", room=self.room)

    def show(self, events: bytes) -> None:
        for line in events.split(b"\n"):
            if line.startswith(b'data: {"follow":0,'):
                said = orjson.loads(line[6:])
                self._answer = said.get("answer", self._answer)
                apply_patch(self._answer, said.get("patch", []))
        if "view" in self._answer:
            self._show_game()
        elif "own" in self._answer:
            self._show_lobby(self._answer["own"])

    def _show_lobby(self, own: Any) -> None:
        if own["game_id"] not in ("", self._game_id):
            self._game_id, self._accepted, self._answer = own["game_id"], False, {}
            self.follow(self._path_for(GetGameRequest(event_id=self.event_id, game_id=self._game_id)))

    def _show_game(self) -> None:
        view, crowd = self.view, self._crowd
        is_over = view["stage"] == "over"
        for step in [step for step in self.unseen if step < view["step"] or is_over]:
            crowd.note_shown(self.unseen.pop(step))
        game = self.game = self.game or crowd.join(self, self._answer["seat"])
        if is_over:
            crowd.games.pop(game.id, None)
            self.game, self._answer = None, {}
            self.follow(self._path_for(GetLobbyRequest(event_id=self.event_id)))
            crowd.start(self.ask_for_game(PAUSE_SECONDS))
        elif view["stage"] == "terms" and not self._accepted:
            self._accepted = True
            self.act("accept")
        else:
            crowd.offer(game)


class Crowd(PacedCrowd[Game]):
    def __init__(self, wire: Wire) -> None:
        super().__init__(wire)
        self.ids = count(1)
        self.games: dict[str, Game] = {}
        # From when the last of a game's players asked until all of them had it before them.
        self.pairings_ms: list[float] = []

    def join(self, phone: Phone, seat: int) -> Game:
        pairing = phone.view["pairing"]
        game = self.games.setdefault(pairing["game_id"], Game(pairing["game_id"], len(pairing["players"])))
        game.phones[seat] = phone
        if len(game.phones) == game.seats:
            asked_at = max(one.asked_at for one in game.phones.values())
            self.pairings_ms.append(1000 * (time.perf_counter() - asked_at))
        return game

    def _act(self, table: Game, due: float) -> None:
        mover = table.mover
        assert mover
        step = table.answered_step = mover.view["step"]
        others = [phone for phone in table.phones.values() if phone is not mover]
        sent = self.note_sent(due, len(others))
        for phone in others:
            phone.unseen[step] = sent
        # At hold'em a leaver is blinded off, and before both have moved a resignation calls the game off.
        if mover.room != "holdem" and mover.view["moves"] > 2 and not RANDOM.randrange(MOVES_A_GAME):
            mover.act("resign")
        else:
            mover.act("move", any_move(mover.view["position"], RANDOM))
