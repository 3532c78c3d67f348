"""An answer is a merge of parts, so that what many viewers share is built and compared once."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

import orjson
from google.protobuf.message import Message

from evenhand_proto.json_codec import to_json
from evenhand_proto.json_patch import json_patch
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Refusal, Unavailable

# How far back a follower can resume. Beyond that it gets a snapshot, which is hardly longer.
HISTORY_BYTES = 3000


class Part:
    """Some of an answer's fields. Two parts may share a nested message if both always have it."""

    __slots__ = ("_encoded", "_history", "_history_bytes", "_type", "followers", "version")

    def __init__(self, message: Message) -> None:
        self._type = type(message)
        # Each is a version, and the operations that lead from it to the next.
        self._history: list[tuple[str, bytes]] = []
        self._history_bytes = 0
        self.followers: list[Follower] = []
        self._keep(message.SerializeToString(deterministic=True))

    def _keep(self, encoded: bytes) -> None:
        self._encoded = encoded
        # A hash of what is shown means the same on every replica and after a restore, and tells nothing else.
        self.version = hashlib.blake2b(encoded, digest_size=6).hexdigest()

    def set(self, message: Message) -> None:
        encoded = message.SerializeToString(deterministic=True)
        if encoded == self._encoded:
            return
        operations = orjson.dumps(json_patch(self._type.FromString(self._encoded), message))[1:-1]
        self._history.append((self.version, operations))
        self._history_bytes += len(operations)
        while self._history_bytes > HISTORY_BYTES:
            self._history_bytes -= len(self._history.pop(0)[1])
        self._keep(encoded)
        for follower in self.followers:
            follower.add(operations)

    def since(self, version: str) -> list[bytes] | None:
        if version == self.version:
            return []
        for index in reversed(range(len(self._history))):
            if self._history[index][0] == version:
                return [operations for _, operations in self._history[index:]]
        return None

    def merge_into(self, answer: Message) -> None:
        answer.MergeFromString(self._encoded)

    def refuse(self, refusal: Refusal) -> None:
        for follower in list(self.followers):
            follower.end(refusal)

    def fail(self) -> None:
        """It has missed a change. Its viewers ask again, and the load for them then says what is wrong."""
        self.refuse(Unavailable("service_unavailable", "This could not be kept up to date. Ask again."))


class Follower:
    """One viewer of one answer. `on_news` is told when there is something to `take`, or a `refusal`."""

    __slots__ = (
        "_endings",
        "_on_news",
        "_parts",
        "_pending",
        "_response_type",
        "cursor",
        "id",
        "is_over",
        "last_heard_ms",
        "refusal",
    )

    def __init__(
        self, id: int, response_type: type[Message], cursor: str, on_news: Callable[["Follower"], object]
    ) -> None:
        self.id = id
        self.cursor = cursor
        self.is_over = False
        # When the gateway that it comes through last showed a sign of life. That gateway's viewers share it.
        self.last_heard_ms: Callable[[], int] = now_ms
        self.refusal: Refusal | None = None
        self._response_type = response_type
        self._on_news = on_news
        self._parts: Sequence[Part] = ()
        # None while a snapshot is due.
        self._pending: list[bytes] | None = None
        self._endings: list[Callable[[], object]] = []

    def show(self, *parts: Part) -> None:
        """The parts must be up to date. A second call moves the viewer to others, with a snapshot."""
        if self.is_over:
            return
        for part in self._parts:
            part.followers.remove(self)
        if self._parts:
            self.cursor, self._pending = "", None
        self._parts = parts
        for part in parts:
            part.followers.append(self)
        versions = self.cursor.split(".")
        missed = [part.since(version) for part, version in zip(parts, versions, strict=False)]
        if len(versions) == len(parts) and None not in missed:
            self._pending = [operations for some in missed for operations in some or ()]
        self._on_news(self)

    def add(self, operations: bytes) -> None:
        if self._pending is not None and operations:
            self._pending.append(operations)
        self._on_news(self)

    def take(self) -> tuple[bytes, bool]:
        """The JSON that brings the viewer up to `cursor`, and whether it is a snapshot."""
        pending, self._pending = self._pending, []
        self.cursor = ".".join([part.version for part in self._parts])
        tells_time = "now_ms" in self._response_type.DESCRIPTOR.fields_by_name
        if pending is None:
            answer = self._response_type()
            for part in self._parts:
                part.merge_into(answer)
            return orjson.dumps(to_json(answer) | ({"now_ms": now_ms()} if tells_time else {})), True
        if tells_time:
            pending.append(b'{"op":"add","path":"/now_ms","value":%d}' % now_ms())
        return b"[%b]" % b",".join(pending), False

    def on_end(self, ending: Callable[[], object]) -> None:
        if self.is_over:
            ending()
        else:
            self._endings.append(ending)

    def keep(self, context: AbstractContextManager[object]) -> None:
        """Enters it, and leaves it when the viewer goes."""
        context.__enter__()
        self.on_end(lambda: context.__exit__(None, None, None))

    def end(self, refusal: Refusal | None = None) -> None:
        if self.is_over:
            return
        self.is_over, self.refusal = True, refusal
        for part in self._parts:
            part.followers.remove(self)
        while self._endings:
            self._endings.pop()()
        if refusal:
            self._on_news(self)
