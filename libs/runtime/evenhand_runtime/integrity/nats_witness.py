"""A deployment's witness: a JetStream stream that keeps the last message of each subject."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from nats.js import JetStreamContext
from nats.js.api import StreamConfig
from nats.js.errors import NoStreamResponseError, NotFoundError

from evenhand_runtime.bus.jetstream import FAILURES, JetStreamBus
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.integrity.witness import Witness

STREAM = "EVENHAND_WITNESS"
PREFIX = "evenhand-witness."
# Room for some 400,000 keys, after which the oldest go.
KEEP_BYTES = 64 * 2**20


async def _has_been_written(jetstream: JetStreamContext) -> bool:
    """Asked before each read: NATS 2.9 crashes on a read of a stream that another client is still making."""
    return (await jetstream.stream_info(STREAM)).state.last_seq > 0


class NatsWitness(Witness):
    def __init__(self, bus: JetStreamBus, stream_replicas: int = 1) -> None:
        self._bus = bus
        self._config = StreamConfig(
            name=STREAM,
            subjects=[f"{PREFIX}>"],
            max_msgs_per_subject=1,
            max_bytes=KEEP_BYTES,
            num_replicas=stream_replicas,
        )

    @asynccontextmanager
    async def _jetstream(self) -> AsyncIterator[JetStreamContext]:
        """A stream or a key that does not exist ends the block quietly."""
        try:
            with suppress(NotFoundError):
                yield await self._bus.connected()
        except FAILURES as error:
            raise Unavailable("bus_unavailable", "The message bus cannot be reached.") from error

    async def put(self, key: str, value: bytes) -> None:
        async with self._jetstream() as jetstream:
            try:
                await jetstream.publish(PREFIX + key, value)
            except NoStreamResponseError:
                await jetstream.add_stream(self._config)
                await jetstream.publish(PREFIX + key, value)

    async def get(self, key: str) -> bytes:
        async with self._jetstream() as jetstream:
            if await _has_been_written(jetstream):
                return (await jetstream.get_last_msg(STREAM, PREFIX + key)).data or b""
        return b""

    async def keys(self, prefix: str) -> list[str]:
        async with self._jetstream() as jetstream:
            if await _has_been_written(jetstream):
                found = await jetstream.stream_info(STREAM, subjects_filter=f"{PREFIX}{prefix}>")
                return [subject.removeprefix(PREFIX) for subject in found.state.subjects or ()]
        return []

    async def delete(self, key: str) -> None:
        async with self._jetstream() as jetstream:
            await jetstream.purge_stream(STREAM, subject=PREFIX + key)
