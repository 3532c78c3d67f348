"""TCP proxies on loopback that misbehave as a network does."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, contextmanager, suppress
from urllib.parse import urlsplit

from evenhand.launch.addresses import LOOPBACK, free_port

CHUNK_BYTES = 65_536


class Proxy:
    """Stands before the server at `url`; its own `url` differs only in the port."""

    def __init__(self, url, rng):
        self._server_port, self._port = urlsplit(url).port, free_port()
        self.url = url.replace(f":{self._server_port}", f":{self._port}")
        self.counts = Counter()
        self._rng = rng
        self._loss = 0
        self._connections = set()

    @asynccontextmanager
    async def running(self):
        server = await asyncio.start_server(self._connect, LOOPBACK, self._port)
        try:
            yield self
        finally:
            server.close()
            for connection in self._connections:
                connection.cancel()
            await asyncio.gather(*self._connections, return_exceptions=True)

    @contextmanager
    def losing_answers(self, share):
        """The worst time to lose a connection: the server has acted, and the client cannot know."""
        self._loss = share
        try:
            yield
        finally:
            self._loss = 0

    async def _connect(self, from_client, to_client):
        self._connections.add(asyncio.current_task())
        writers, pumps = [to_client], []
        try:
            with suppress(OSError, asyncio.CancelledError):
                from_server, to_server = await asyncio.open_connection(LOOPBACK, self._server_port)
                writers.append(to_server)
                pumps.append(asyncio.create_task(self._carry_requests(from_client, to_server)))
                pumps.append(asyncio.create_task(self._carry_answers(from_server, to_client)))
                await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._connections.discard(asyncio.current_task())
            for writer in writers:
                writer.close()
            for pump in pumps:
                pump.cancel()
            await asyncio.gather(*pumps, return_exceptions=True)

    async def _carry_requests(self, source, sink):
        while chunk := await source.read(CHUNK_BYTES):
            sink.write(chunk)
            await sink.drain()

    async def _carry_answers(self, source, sink):
        while chunk := await source.read(CHUNK_BYTES):
            if self._loss and self._rng.random() < self._loss:
                self.counts["lost connections"] += 1
                return
            sink.write(chunk)
            await sink.drain()


class WifiProxy(Proxy):
    """Can fall silent without closing anything, as a device does that leaves the Wi-Fi's reach."""

    def __init__(self, url):
        super().__init__(url, rng=None)
        self._in_reach = asyncio.Event()
        self._in_reach.set()

    @contextmanager
    def silent(self):
        """What was sent meanwhile arrives afterwards."""
        self._in_reach.clear()
        try:
            yield
        finally:
            self._in_reach.set()

    async def _carry_requests(self, source, sink):
        while chunk := await source.read(CHUNK_BYTES):
            await self._in_reach.wait()
            sink.write(chunk)
            await sink.drain()
        await self._in_reach.wait()

    _carry_answers = _carry_requests


class NatsProxy(Proxy):
    """Holds some of the platform's messages back, and sends old ones again in their place."""

    MEDDLING = 0.3

    def __init__(self, url, rng):
        super().__init__(url, rng)
        self._sent, self._held = [], []

    async def _carry_requests(self, source, sink):
        while line := await source.readline():
            verb, *fields = line.split() or [b""]
            body = await source.readexactly(int(fields[-1]) + 2) if verb in (b"PUB", b"HPUB") else b""
            if body and fields[0].startswith(b"evenhand."):
                subject, reply, *lengths = fields
                sink.write(self._meddle((verb, subject, lengths, body), reply))
            else:
                sink.write(line + body)
            await sink.drain()

    def _meddle(self, message, reply):
        if self._sent and self._rng.random() < self.MEDDLING:
            # The publisher takes the old message's acknowledgement for its own, and goes on.
            self._held.append(message)
            self.counts["duplicated messages"] += 1
            return _published(self._rng.choice(self._sent), reply)
        self._sent.append(message)
        sending = _published(message, reply)
        while self._held and self._rng.random() < self.MEDDLING:
            self.counts["reordered messages"] += 1
            sending += _published(self._held.pop(self._rng.randrange(len(self._held))))
        return sending


def _published(message, *reply):
    verb, subject, lengths, body = message
    return b" ".join([verb, subject, *reply, *lengths]) + b"\r\n" + body
