"""What a port does with connections that say too much, too little, or are too many. Both servers alike,
with TLS and without."""

import asyncio
import socket
import ssl
import sys
from contextlib import AsyncExitStack, suppress

import pytest
from aiohttp import web

from evenhand.client.trust import trusting
from evenhand.launch.certificate import keep_certificate
from evenhand_display.fanout.admission import Admission, ViewerLimits
from evenhand_display.fanout.hub import Hub
from evenhand_display.server import listen
from evenhand_runtime.connections import ConnectionLimits, spare_descriptors
from evenhand_runtime.http_server import HttpServer
from evenhand_runtime.https import server_context
from tests.support.command import EVENHAND, fetch, up
from tests.support.waiting import eventually

IMPATIENT = {"patience_seconds": 0.3, "idle_seconds": 0.6}
HALF_A_HEAD = b"GET / HTTP/1.1\r\nHost: x\r\nX-Slow: "
LARGE = b"x" * 2**24


def get(path, more=b""):
    return b"GET %s HTTP/1.1\r\nHost: x\r\n%s\r\n" % (path.encode(), more)


class Port:
    """/poll is answered on `release`, /large is more than the kernel buffers."""

    def __init__(self, kind, running, certificate):
        self.kind, self.running = kind.removesuffix("-tls"), running
        self.tls = self.trust = None
        if kind.endswith("-tls"):
            self.tls = server_context(certificate.file, certificate.key_file)
            self.trust = trusting(certificate.file)
        self.release, self.polls = asyncio.Event(), 0

    async def answer(self, path):
        if path == "/poll":
            self.polls += 1
            await self.release.wait()
        return LARGE if path == "/large" else b"done"

    async def asgi(self, scope, receive, send):
        while (await receive()).get("more_body"):
            pass
        body = await self.answer(scope["path"])
        headers = [(b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def handler(self, request):
        return web.Response(body=await self.answer(request.path))

    async def start(self, **limits):
        if self.kind == "staff":
            server = HttpServer(
                self.asgi, "127.0.0.1", 0, limits=ConnectionLimits(**limits), tls=self.tls, interface="asgi3"
            )
            server.start()
            self.running.push_async_callback(server.stop)
            self.number, self.connections = server.port, server.connections
        else:
            app, admission = web.Application(), Admission(ViewerLimits(), ConnectionLimits(**limits))
            app.router.add_get("/{path:.*}", self.handler)
            listener = socket.create_server(("127.0.0.1", 0))
            self.running.push_async_callback(await listen(app, Hub(None, admission), listener, self.tls))
            self.number, self.connections = listener.getsockname()[1], admission.connections
        self.running.callback(self.release.set)

    async def connect(self, sent=b"", source="127.0.0.1", bare=False):
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", self.number, local_addr=(source, 0), ssl=None if bare else self.trust
        )
        self.running.callback(lambda: writer.transport.abort())
        writer.write(sent)
        return reader, writer

    @property
    def held(self):
        return self.connections.silent.size + self.connections.half_sent.size + self.connections.served.size


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return keep_certificate(tmp_path_factory.mktemp("tls"), ["127.0.0.1"], ())[0]


@pytest.fixture(params=["staff", "public", "staff-tls", "public-tls"])
async def port(request, certificate):
    async with AsyncExitStack() as running:
        yield Port(request.param, running, certificate)


staff_only = pytest.mark.parametrize("port", ["staff", "staff-tls"], indirect=True)
tls_only = pytest.mark.parametrize("port", ["staff-tls", "public-tls"], indirect=True)
other_loopback_addresses = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")


async def until_closed(reader):
    heard = b""
    with suppress(ConnectionError):
        async with asyncio.timeout(30):
            while part := await reader.read(2**16):
                heard += part
    return heard


async def is_answered(reader):
    return (await asyncio.wait_for(reader.readuntil(b"done"), 30)).startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("line", [b"X-Many: 1\r\n", b"X-Long: %s\r\n" % (b"x" * 4000), b"endless"], ids=len)
async def test_a_head_is_refused_before_it_ends(port, line):
    await port.start()
    reader, _ = await port.connect(HALF_A_HEAD + line * (48_000 // len(line)))
    assert (await until_closed(reader)).startswith(b"HTTP/1.1 431")


async def test_one_long_cookie_is_served(port):
    await port.start()
    reader, _ = await port.connect(get("/", b"Cookie: %s\r\n" % (b"x" * 30_000)))
    assert await is_answered(reader)


async def test_large_heads_within_the_limit_are_served_again_and_again(port):
    await port.start()
    reader, writer = await port.connect()
    for _ in range(5):
        writer.write(get("/", b"X-Cookies: %s\r\n" % (b"x" * 7000) * 4))
        assert await is_answered(reader)


async def test_silent_and_half_sent_connections_are_closed_while_a_long_poll_waits(port):
    await port.start(**IMPATIENT)
    poll, _ = await port.connect(get("/poll"))
    silent, half_sent, idle = [(await port.connect(sent))[0] for sent in (b"", HALF_A_HEAD, get("/"))]
    assert await until_closed(silent) == b""
    assert (await until_closed(half_sent)).startswith(b"HTTP/1.1 408")
    assert (await until_closed(idle)).endswith(b"done")
    port.release.set()
    assert await is_answered(poll)


async def test_a_trickle_does_not_keep_a_connection_open(port):
    await port.start(**IMPATIENT)
    reader, writer = await port.connect(HALF_A_HEAD)
    closed = asyncio.create_task(until_closed(reader))
    while not closed.done():
        writer.write(b"x")
        await asyncio.sleep(0.05)
    await closed
    assert port.held == 0


@staff_only
async def test_a_body_may_take_long_if_it_keeps_coming(port):
    await port.start(patience_seconds=1)
    head = b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 15000\r\n\r\n"
    (steady, writer), (stalled, _) = await port.connect(head), await port.connect(head + b"{")
    for _ in range(15):
        writer.write(b" " * 1000)
        await asyncio.sleep(0.1)
    assert await is_answered(steady)
    assert (await until_closed(stalled)).startswith(b"HTTP/1.1 408")


@staff_only
@pytest.mark.parametrize(
    "flood",
    [get("/poll") * 100, b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n" + b"1\r\nx\r\n" * 20_000],
    ids=["pipelined", "one-byte chunks"],
)
async def test_what_is_cheap_to_send_and_dear_to_parse_is_cut_off(port, flood):
    await port.start(patience_seconds=600)
    assert b"done" not in await until_closed((await port.connect(flood))[0])


async def test_an_answer_that_is_not_read_is_let_go(port):
    await port.start(**IMPATIENT)
    reader, _ = await port.connect(get("/large"))
    await reader.readline()
    await eventually(lambda: port.held == 0)
    assert len(await until_closed(reader)) < len(LARGE)


@other_loopback_addresses
@pytest.mark.parametrize("sent", [b"", HALF_A_HEAD, get("/")], ids=["silent", "half-sent", "idle"])
async def test_a_full_port_drops_the_flood_and_keeps_a_hall_that_shares_one_address(port, sent):
    await port.start(max_connections=30)
    polls = [(await port.connect(get("/poll")))[0] for _ in range(20)]
    await eventually(lambda: port.polls == 20)
    spare, writer = await port.connect()
    flood = [(await port.connect(sent, "127.0.0.2"))[0] for _ in range(60)]
    await until_closed(flood[0])
    assert port.held <= 30
    writer.write(get("/"))
    newcomer, _ = await port.connect(get("/"))
    assert await is_answered(spare) and await is_answered(newcomer)
    port.release.set()
    assert all([await is_answered(poll) for poll in polls])


@other_loopback_addresses
async def test_one_address_cannot_keep_a_port_full_of_long_polls(port):
    await port.start(max_connections=5)
    for _ in range(5):
        await port.connect(get("/poll"), "127.0.0.2")
    await eventually(lambda: port.polls == 5)
    refused, _ = await port.connect(source="127.0.0.2", bare=True)
    assert (await until_closed(refused)).startswith(b"HTTP/1.1 503")
    assert await is_answered((await port.connect(get("/")))[0])


async def test_half_sent_requests_hold_only_so_many_bytes(port):
    await port.start(max_half_sent_bytes=20_000)
    for _ in range(10):
        await port.connect(HALF_A_HEAD + b"x" * 6000)
    await eventually(lambda: port.held == port.connections.half_sent.size == 3)


def client_hello():
    outgoing = ssl.MemoryBIO()
    with suppress(ssl.SSLWantReadError):
        ssl.create_default_context().wrap_bio(ssl.MemoryBIO(), outgoing, server_hostname="x").do_handshake()
    return outgoing.read()


@tls_only
async def test_handshakes_that_stall_are_counted_and_closed(port):
    await port.start(patience_seconds=1, max_connections=3)
    beginnings = [b"", client_hello()[:1], client_hello()[:100], client_hello()] * 2
    stalled = [(await port.connect(sent, bare=True))[0] for sent in beginnings]
    assert 0 < port.held <= 3
    assert await is_answered((await port.connect(get("/")))[0])
    for reader in stalled:
        await until_closed(reader)
    await eventually(lambda: port.held == 1)


@tls_only
async def test_a_browser_that_refuses_the_certificate_leaves_nothing_behind(port, caplog):
    await port.start()
    with pytest.raises(ssl.SSLCertVerificationError):
        await asyncio.open_connection("127.0.0.1", port.number, ssl=True)
    await until_closed((await port.connect(b"\x16 is no handshake", bare=True))[0])
    await eventually(lambda: port.held == 0)
    assert not caplog.records


@tls_only
async def test_whoever_typed_http_is_shown_the_way(port):
    await port.start()
    browser, _ = await port.connect(get("/play/?a=1", b"Accept: text/html\r\n"), bare=True)
    assert b"307 Temporary Redirect\r\nlocation: https://x/play/?a=1\r\n" in await until_closed(browser)
    program, _ = await port.connect(get("/api/v1/setup"), bare=True)
    assert b"use_https" in await until_closed(program)


def test_more_silent_connections_than_open_files_take_neither_port_down(tmp_path):
    limited = ["sh", "-c", 'ulimit -n 256 && exec "$@"', "sh", *EVENHAND]
    with up(tmp_path, program=limited) as (staff, _, printed):
        assert "room for about 42 phones" in printed
        flood = [socket.create_connection(("127.0.0.1", to)) for to in (staff, staff + 1) for _ in range(280)]
        try:
            assert "needs_setup" in fetch(staff, "/api/v1/setup")
            assert "ok" in fetch(staff + 1, "/healthz")
        finally:
            for connection in flood:
                connection.close()


@pytest.mark.slow
async def test_a_halls_phones_fit_although_the_shell_allows_few_open_files(tmp_path):
    """Over TLS on the event loop that `up` runs, which is not the tests' own."""
    limited = ["sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", *EVENHAND]
    spare_descriptors()
    with up(tmp_path, "--tls", "--host", "127.0.0.1", "--no-backups", program=limited) as (staff, _, _):
        trust = trusting(tmp_path / "evenhand-data" / "tls" / "certificate.pem")
        held = [await asyncio.open_connection("127.0.0.1", staff, ssl=trust) for _ in range(500)]
        for _, writer in held:
            writer.write(get("/healthz"))
        assert all([b" 200 " in await reader.readline() for reader, _ in held])
        for _, writer in held:
            writer.transport.abort()
