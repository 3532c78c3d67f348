"""The players who have a lobby open: what they follow, and whether they are still there."""

from collections import Counter

from evenhand_playing.lobby import views
from evenhand_playing.lobby.rooms import Rooms
from evenhand_playing.lobby.state import LobbyState
from evenhand_proto.v1.lobby_pb2 import GetLobbyResponse
from evenhand_runtime.clock import now_ms
from evenhand_runtime.live import Follower, Part

# A call shows a player to be there for this long. One who has gone keeps their place through a reload.
HERE_MS, GONE_MS = 15_000, 20_000


class Visitors:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._shared = Part(GetLobbyResponse())
        self._own: dict[str, Part] = {}
        self._followers: Counter[str] = Counter()
        self._called_at_ms: dict[str, int] = {}
        self._left_at_ms: dict[str, int] = {}
        self._began_at_ms = now_ms()
        self._shown: tuple[LobbyState | None, int] = (None, 0)

    def __bool__(self) -> bool:
        return bool(self._followers)

    def note_call(self, player_id: str) -> None:
        self._called_at_ms[player_id] = now_ms()

    def is_here(self, player_id: str) -> bool:
        """A page that has closed is not paired, though it called a moment ago."""
        called_at_ms = self._called_at_ms.get(player_id, 0)
        is_recent = called_at_ms > max(now_ms() - HERE_MS, self._left_at_ms.get(player_id, 0))
        return is_recent or player_id in self._followers

    def has_gone(self, player_id: str, waiting_since_ms: int) -> bool:
        heard = (self._called_at_ms.get(player_id, 0), self._left_at_ms.get(player_id, 0))
        is_long_ago = now_ms() - max(*heard, self._began_at_ms, waiting_since_ms) > GONE_MS
        return is_long_ago and player_id not in self._followers

    def follow(self, follower: Follower, player_id: str, state: LobbyState) -> None:
        if not self._shared.followers:
            self.show_rooms(state)
        if player_id not in self._own:
            self._own[player_id] = Part(self._own_answer(state, player_id))
        self._followers[player_id] += 1
        follower.show(self._shared, self._own[player_id])
        follower.on_end(lambda: self._leave(player_id))

    def _leave(self, player_id: str) -> None:
        self._followers[player_id] -= 1
        if not self._followers[player_id]:
            del self._followers[player_id], self._own[player_id]
            self._left_at_ms[player_id] = now_ms()

    def _own_answer(self, state: LobbyState, player_id: str) -> GetLobbyResponse:
        return GetLobbyResponse(own=views.own_lobby(state, self._rooms, player_id))

    def observe(self, state: LobbyState) -> None:
        shown, version = self._shown
        for player_id in state.changed_since(version) if state is shown else list(self._own):
            if part := self._own.get(player_id):
                part.set(self._own_answer(state, player_id))
        self._shown = (state, state.version)

    def show_rooms(self, state: LobbyState) -> None:
        """Not at each change, as it goes to every visitor."""
        self._shared.set(GetLobbyResponse(rooms=views.room_views(state, self._rooms, now_ms())))

    def send_away(self) -> None:
        self._shared.fail()
