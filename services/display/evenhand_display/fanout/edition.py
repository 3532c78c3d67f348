"""What a channel works with: a source of facts, one state of them, and a view that has viewers."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Protocol

from evenhand_display.fanout.document import Document, Json
from evenhand_display.fanout.memo import Memo
from evenhand_display.fanout.topic import Topic
from evenhand_proto.v1.common_pb2 import Notice


class Facts(Protocol):
    @property
    def identity(self) -> Hashable:
        """Equal identities give equal documents."""


class Source(Protocol):
    async def load(self) -> Facts: ...

    def hear(self, notice: Notice) -> bool:
        """Whether a message is reason to load again."""


Build = Callable[[Any], Awaitable[Json]]


@dataclass
class Edition:
    """One state of the facts. `documents` is the whole replica's, so one bound holds for all events."""

    facts: Facts
    documents: Memo
    mark: object = field(default_factory=object)

    async def document(self, path: str, build: Build) -> Document:
        async def make() -> Document:
            return Document(await build(self.facts))

        return await self.documents.get(path, make, self.mark)


@dataclass
class Watched:
    topic: Topic
    build: Build
    edition: Edition
    current_at: float = field(default_factory=time.monotonic)
    updating: asyncio.Task[None] | None = None

    def publish(self, edition: Edition, document: Document) -> None:
        self.edition, self.current_at = edition, time.monotonic()
        self.topic.publish(document)

    def stop(self) -> None:
        if self.updating:
            self.updating.cancel()
