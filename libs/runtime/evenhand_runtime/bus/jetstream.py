"""The bus on NATS JetStream. The stream and consumers are made again whenever they turn out to be missing."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.errors import Error as NatsError
from nats.js import JetStreamContext
from nats.js.api import ConsumerConfig, StreamConfig
from nats.js.errors import NoStreamResponseError, NotFoundError
from nats.protocol.parser import PERMISSIONS_ERR
from prometheus_client import Gauge

from evenhand_runtime.bus import EVERY, MAX_DELIVERIES, MAX_IN_FLIGHT, REDELIVERY_SECONDS, Handler, deliver
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.logs import log, request_id

STREAM = "EVENHAND"
PREFIX = "evenhand"
# NATS has no empty names, and no event has this one.
NO_EVENT = "_"
KEEP_SECONDS = 3600
KEEP_BYTES = 256 * 2**20
TIMEOUT_SECONDS = 2
RECONNECT_SECONDS = 1
ACK_WAIT_SECONDS = 10
# Earlier releases' subjects named no event. These read them, and go once the last old replica has.
OLD_CONSUMERS = ("recording-deal-decided", "scoring-deal-released", "scoring-hand-completed")
OLD_CONSUMER_IDLE_SECONDS = 120
REQUEST_ID = "Request-Id"
FAILURES = (NatsError, OSError)

LAG = Gauge("evenhand_consumer_lag", "Messages waiting for a consumer.", ["service", "subject"])
CONNECTED = Gauge("evenhand_bus_connected", "1 while this replica is connected to NATS.")


def _origin(message: Msg) -> str:
    return (message.headers or {}).get(REQUEST_ID, "")


class _Client(Client):
    """nats-py, mended in two places that it has no option for."""

    async def _process_err(self, err_msg: str) -> None:
        """It would close for good, though most causes pass: too many connections, a changed password."""
        error = NatsError(f"nats: {err_msg}")
        await self._error_cb(error)
        # The server keeps the connection after this one alone.
        if PERMISSIONS_ERR not in err_msg:
            await asyncio.sleep(RECONNECT_SECONDS)  # Or a lasting refusal would be met in a tight loop.
            await self._process_op_err(error)

    def _setup_server_pool(self, connect_url: list[str]) -> None:
        """It would send a URL's user and password with their percent signs."""
        super()._setup_server_pool(connect_url)
        for server in self._server_pool:
            if server.url_credentials:
                user, password = server.url_credentials
                server.url_credentials = (unquote(user), password and unquote(password))


class JetStreamBus:
    """Connects in the background, as a service must start and work while NATS is down."""

    def __init__(self, url: str, stream_replicas: int = 1, ca_file: Path | None = None) -> None:
        self._stream_replicas = stream_replicas
        self._nats = _Client()
        CONNECTED.set_function(lambda: self._nats.is_connected)
        self._jetstream = self._nats.jetstream(timeout=TIMEOUT_SECONDS)
        self._connecting = asyncio.create_task(self._connect(url, ca_file))

    async def _connect(self, url: str, ca_file: Path | None) -> None:
        async def report(error: Exception) -> None:
            log.warning("bus_failed", error=repr(error))

        await self._nats.connect(
            url.split(","),
            error_cb=report,
            max_reconnect_attempts=-1,
            reconnect_time_wait=RECONNECT_SECONDS,
            ping_interval=5,
            max_outstanding_pings=3,
            tls=ssl.create_default_context(cafile=ca_file) if ca_file else None,
        )

    async def _ensure_stream(self) -> None:
        try:
            await self._jetstream.stream_info(STREAM)
        except NotFoundError:
            config = StreamConfig(name=STREAM, subjects=[f"{PREFIX}.>"], num_replicas=self._stream_replicas)
            await self._jetstream.add_stream(config, max_age=KEEP_SECONDS, max_bytes=KEEP_BYTES)

    async def connected(self) -> JetStreamContext:
        """Waits a moment for the first connection, and otherwise raises one of the `FAILURES` at once."""
        if not self._connecting.done():
            await asyncio.wait([self._connecting], timeout=TIMEOUT_SECONDS)
        if not self._nats.is_connected:
            raise ConnectionError("not connected")
        return self._jetstream

    async def publish(self, subject: str, payload: bytes, event_id: str = "") -> None:
        address = f"{PREFIX}.{subject}.{event_id or NO_EVENT}"
        headers = {REQUEST_ID: request_id.get()} if request_id.get() else None
        try:
            await self.connected()
            try:
                await self._jetstream.publish(address, payload, headers=headers)
            except NoStreamResponseError:
                await self._ensure_stream()
                await self._jetstream.publish(address, payload, headers=headers)
        except FAILURES as error:
            raise Unavailable("bus_unavailable", "The message bus cannot be reached.") from error

    async def consume(self, subject: str, group: str, handler: Handler) -> None:
        await asyncio.shield(self._connecting)
        room = asyncio.Semaphore(MAX_IN_FLIGHT)

        async def handle(message: Msg) -> None:
            handled = await deliver(handler, subject, message.data, _origin(message))
            room.release()
            with suppress(*FAILURES):  # Unacknowledged, it comes again.
                await (message.ack() if handled else message.nak(REDELIVERY_SECONDS))

        async with asyncio.TaskGroup() as handling:
            while True:
                try:
                    async for message in self._pull(subject, group):
                        await room.acquire()
                        handling.create_task(handle(message))
                except FAILURES as error:
                    log.warning("bus_failed", subject=subject, error=repr(error))
                    await asyncio.sleep(REDELIVERY_SECONDS)

    async def _retire_old_consumers(self) -> None:
        for name in OLD_CONSUMERS:
            with suppress(NotFoundError):
                config = (await self._jetstream.consumer_info(STREAM, name)).config
                if not config.inactive_threshold:
                    config.inactive_threshold = OLD_CONSUMER_IDLE_SECONDS
                    await self._jetstream.add_consumer(STREAM, config)

    async def _pull(self, kind: str, group: str) -> AsyncIterator[Msg]:
        await self._ensure_stream()
        await self._retire_old_consumers()
        # The server removes a consumer that no release reads any more.
        config = ConsumerConfig(
            ack_wait=ACK_WAIT_SECONDS, max_deliver=MAX_DELIVERIES, inactive_threshold=KEEP_SECONDS
        )
        subject, name = f"{PREFIX}.{kind}.{EVERY}", f"{group}-{kind}-by-event"
        subscription = await self._jetstream.pull_subscribe(subject, name, STREAM, config)
        lag = LAG.labels(group, kind)
        try:
            while True:
                try:
                    # One at a time: a larger fetch lingers until it is full.
                    (message,) = await subscription.fetch(1, timeout=TIMEOUT_SECONDS)
                except TimeoutError:
                    # A wiped server is just as silent as an idle one; this raises if the consumer is gone.
                    lag.set((await subscription.consumer_info()).num_pending or 0)
                else:
                    lag.set(message.metadata.num_pending)
                    yield message
        finally:
            with suppress(*FAILURES):
                await subscription.unsubscribe()

    async def listen(self, subject: str, handler: Handler, event_id: str = EVERY) -> None:
        await asyncio.shield(self._connecting)

        async def hear(message: Msg) -> None:
            await deliver(handler, subject, message.data, _origin(message))

        subscription = await self._nats.subscribe(f"{PREFIX}.{subject}.{event_id}", cb=hear)
        try:
            await asyncio.Future()
        finally:
            with suppress(*FAILURES):
                await subscription.unsubscribe()

    async def close(self) -> None:
        self._connecting.cancel()
        with suppress(*FAILURES):
            await asyncio.wait_for(self._nats.close(), TIMEOUT_SECONDS)
