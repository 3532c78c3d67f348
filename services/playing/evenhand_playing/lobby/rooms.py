"""A meet's rooms, as directing last described them."""

import asyncio
from dataclasses import dataclass
from functools import lru_cache

from evenhand_proto.v1 import contest_settings_pb2
from evenhand_proto.v1.contest_views_pb2 import CONTEST_PHASE_FINISHED, CONTEST_PHASE_LIVE
from evenhand_proto.v1.playing_peers_client import RoomSourceClient
from evenhand_proto.v1.playing_peers_pb2 import ListRoomSettingsRequest, RoomSettings
from evenhand_rules.meet.windows import QualifierSettings, Windows
from evenhand_rules.online.settings import OnlineSettings
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import NotFound, Unavailable
from evenhand_wire.by_name import read_message

OPEN = "open"


@dataclass(frozen=True, slots=True)
class Room:
    given: RoomSettings
    windows: Windows
    finalists: int
    # None where the qualifier is not played here.
    online: OnlineSettings | None

    @property
    def is_live(self) -> bool:
        return self.given.phase == CONTEST_PHASE_LIVE

    def status(self, at_ms: int) -> str:
        window = self.windows.around(at_ms)
        if not window or not self.online or self.given.phase == CONTEST_PHASE_FINISHED:
            return "ended"
        if not self.is_live:
            return "not_started"
        return OPEN if window[0] <= at_ms else "closed"


@lru_cache(500)
def _read(settings: bytes, time_zone: str) -> tuple[Windows, int, OnlineSettings | None]:
    read = read_message(QualifierSettings, contest_settings_pb2.QualifierSettings.FromString(settings))
    return Windows(read, time_zone), read.finalists, read.online


class Rooms:
    """While directing is down, what it last said holds."""

    def __init__(self, directing: RoomSourceClient, event_id: str) -> None:
        self._directing, self._event_id = directing, event_id
        self._asking, self._asked_at_ms = asyncio.Lock(), 0
        self.by_name: dict[str, Room] = {}
        self.event_name = ""

    @property
    def are_known(self) -> bool:
        return self._asked_at_ms > 0

    async def refresh(self, max_age_ms: int = 0) -> None:
        wanted_ms = now_ms() - max_age_ms
        if self._asked_at_ms > wanted_ms:
            return
        async with self._asking:
            if self._asked_at_ms > wanted_ms:
                return
            began_ms = now_ms()
            try:
                answer = await self._directing.list_room_settings(
                    ListRoomSettingsRequest(event_id=self._event_id)
                )
            except Unavailable:
                if not self.are_known:
                    raise
                self._asked_at_ms = now_ms()
                return
            self._asked_at_ms, self.event_name = began_ms, answer.event_name
            self.by_name = {
                one.room: Room(one, *_read(one.settings.SerializeToString(), one.time_zone))
                for one in answer.rooms
            }

    def require(self, name: str) -> Room:
        if name not in self.by_name:
            raise no_such_room()
        return self.by_name[name]


def no_such_room() -> NotFound:
    return NotFound("no_such_room", "This meet has no such room.")
