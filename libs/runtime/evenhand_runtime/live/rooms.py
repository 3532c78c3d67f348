"""What keeps parts up to date lives only while somebody follows them."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Generic, TypeVar

from google.protobuf.message import Message

from evenhand_runtime.errors import Refusal
from evenhand_runtime.ledger import Ledger, RecordT, StateT
from evenhand_runtime.live.parts import Follower, Part

# Long enough for a screen to come back and resume.
LINGER_SECONDS = 10.0

RoomT = TypeVar("RoomT")


@dataclass(slots=True)
class _Opened(Generic[RoomT]):
    room: RoomT
    resources: ExitStack
    followers: int = 0
    closing: asyncio.TimerHandle | None = None


class Rooms(Generic[RoomT]):
    def __init__(self) -> None:
        self._opened: dict[Hashable, _Opened[RoomT]] = {}

    def get(self, key: Hashable) -> RoomT | None:
        opened = self._opened.get(key)
        return opened.room if opened else None

    def enter(self, follower: Follower, key: Hashable, make: Callable[[ExitStack], RoomT]) -> RoomT:
        """`make` opens the room for its first follower, and puts on the stack what must end with it."""
        opened = self._opened.get(key)
        if opened is None:
            with ExitStack() as resources:
                opened = self._opened[key] = _Opened(make(resources), resources.pop_all())
        if opened.closing:
            opened.closing.cancel()
        opened.followers += 1
        follower.on_end(lambda: self._leave(key, opened))
        return opened.room

    def _leave(self, key: Hashable, opened: _Opened[RoomT]) -> None:
        opened.followers -= 1
        if not opened.followers:
            opened.closing = asyncio.get_running_loop().call_later(LINGER_SECONDS, self._close, key)

    def _close(self, key: Hashable) -> None:
        if opened := self._opened.pop(key, None):
            opened.resources.close()

    async def close(self) -> None:
        for key in list(self._opened):
            self._close(key)


class _Answer(Generic[StateT]):
    def __init__(
        self, state: StateT, build: Callable[[StateT], Message], version: Callable[[StateT], object]
    ) -> None:
        self._build, self._version = build, version
        self._built_from = (state, version(state))
        self.part = Part(build(state))

    def update(self, state: StateT) -> None:
        """A journal that was restored is folded into a new state, and may be at the same version."""
        if state is not self._built_from[0] or self._version(state) != self._built_from[1]:
            self.part.set(self._build(state))
            self._built_from = (state, self._version(state))

    def observe(self, state: StateT) -> None:
        try:
            self.update(state)
        except Refusal as refusal:
            self.part.refuse(refusal)


class LedgerAnswers(Generic[RecordT, StateT]):
    """An answer that is built from one journal, once for each `version`, and is the same for all viewers."""

    def __init__(
        self,
        ledger: Ledger[RecordT, StateT],
        build: Callable[[StateT], Message],
        version: Callable[[StateT], object],
    ) -> None:
        self._ledger, self._build, self._version = ledger, build, version
        self._rooms: Rooms[_Answer[StateT]] = Rooms()
        self.close = self._rooms.close

    async def follow(self, follower: Follower, shard: str, name: str, *own: Part) -> None:
        """`own` are parts of this viewer's alone."""
        state = await self._ledger.load(shard, name)

        def make(resources: ExitStack) -> _Answer[StateT]:
            made = _Answer(state, self._build, self._version)
            resources.enter_context(self._ledger.observing(shard, name, made.observe, made.part.fail))
            return made

        answer = self._rooms.enter(follower, (shard, name), make)
        answer.update(state)
        follower.show(answer.part, *own)
