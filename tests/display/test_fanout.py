"""The fan-out on real sockets, with an owner whose facts the test sets."""

import asyncio
import socket
import tracemalloc
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from evenhand_display.api import PROXIES, View, add_api
from evenhand_display.fanout import channel
from evenhand_display.fanout.admission import Admission, ViewerLimits
from evenhand_display.fanout.document import Document, merge_patch
from evenhand_display.fanout.hub import Hub
from evenhand_display.proxies import Proxies
from evenhand_display.server import answer_plainly, listen
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime.errors import NotFound, Unavailable
from tests.display.viewing import apply_patch, spectator
from tests.support.waiting import eventually

PATH = "/events/cup"


class Owner:
    def __init__(self):
        self.content, self.failure = {"count": 0, "rest": "x" * 100}, None
        self.loads = self.builds = 0

    def hear(self, notice):
        return True

    async def load(self):
        self.loads += 1
        await asyncio.sleep(0)
        if self.failure:
            raise self.failure
        return SimpleNamespace(identity=Document(self.content).version, content=self.content)

    async def build(self, facts):
        self.builds += 1
        return facts.content


class Replica:
    def __init__(self, owner, **limits):
        self.owner = owner
        self.hub = Hub(lambda subject: owner, Admission(ViewerLimits(**limits)), self._listen_to)
        self.listening = set()

    def _listen_to(self, subject):
        self.listening.add(subject)
        return [lambda: self.listening.remove(subject)]

    async def start(self, running):
        app = web.Application(middlewares=[answer_plainly])
        app[PROXIES] = Proxies("127.0.0.1")
        add_api(app, self.hub, [View("/events/{event_id}", self.owner.build)], [])
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.address = listener.getsockname()
        running.push_async_callback(await listen(app, self.hub, listener))
        self.public = await running.enter_async_context(spectator(f"http://127.0.0.1:{self.address[1]}"))
        return self

    async def change(self, **members):
        self.owner.content = {**self.owner.content, **members}
        await self.hub.hear(Notice(event_id="cup"))

    async def watch(self):
        stream = await self.public.stream(PATH)
        await eventually(lambda: stream.document)
        return stream

    async def stall(self):
        """A viewer that never reads."""
        viewer, before = socket.socket(), self.hub.admission.viewers
        viewer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        viewer.connect(self.address)
        viewer.sendall(f"GET {PATH}/stream HTTP/1.1\r\nHost: test\r\n\r\n".encode())
        await eventually(lambda: self.hub.admission.viewers > before)
        return viewer


@pytest.fixture
async def start():
    async with AsyncExitStack() as running:
        yield lambda owner=None, **limits: Replica(owner or Owner(), **limits).start(running)


values = st.recursive(
    st.integers(0, 3) | st.text("a\n", max_size=2) | st.lists(st.integers(0, 1), max_size=2),
    lambda inner: st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=4,
)
documents = st.dictionaries(st.sampled_from("abcd"), values)


@given(documents, documents)
def test_a_patch_turns_one_document_into_the_other(old, new):
    assert apply_patch(old, merge_patch(old, new)) == new


async def test_an_update_is_made_once_and_names_only_what_moved(start):
    replica = await start()
    streams = await asyncio.gather(*(replica.watch() for _ in range(40)))
    await replica.change(count=1)
    await eventually(lambda: all(stream.frames[1:] == [("patch", {"count": 1})] for stream in streams))
    assert replica.owner.builds == 2


async def test_a_burst_becomes_one_update(start):
    replica = await start()
    stream = await replica.watch()
    for count in range(1, 101):
        await replica.change(count=count)
    await eventually(lambda: stream.document["count"] == 100)
    assert stream.kinds == ["snapshot", "patch"]


async def test_a_viewer_resumes_on_any_replica_with_as_little_as_will_do(start):
    one = await start()
    other = await start(one.owner)
    first = await one.watch()
    version, document = first.version, first.document
    current = await other.public.stream(PATH, version, document)
    await other.change(count=1)
    await eventually(lambda: current.frames)
    one_behind = await other.public.stream(PATH, version, document)
    await eventually(lambda: one_behind.frames)
    assert current.frames == one_behind.frames == [("patch", {"count": 1})]
    await other.change(count=2)
    await eventually(lambda: len(current.frames) == 2)
    far_behind = await other.public.stream(PATH, version, document)
    await eventually(lambda: far_behind.frames == [("snapshot", one.owner.content)])


async def test_a_lost_message_leaves_no_page_stale(start):
    replica = await start()
    stream = await replica.watch()
    replica.owner.content = {"count": 7}
    await replica.hub.reconcile()
    await eventually(lambda: stream.document == {"count": 7})


async def test_a_stalled_viewer_is_dropped_delays_nobody_and_holds_little(start, monkeypatch):
    monkeypatch.setattr(channel, "COALESCE_SECONDS", 0)
    replica = await start()
    stream = await replica.watch()
    stalled = [await replica.stall() for _ in range(3)]
    tracemalloc.start()
    try:
        for count in range(1, 41):
            await replica.change(count=count, rest=f"{count:02}" * 100_000)
            await eventually(lambda count=count: stream.document["count"] == count)
            stream.frames.clear()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        viewers = replica.hub.admission.viewers
        for viewer in stalled:
            viewer.close()
    assert viewers == 1
    assert held < 3_000_000  # Of the 8 MB that each was sent.


async def test_a_snapshot_larger_than_the_backlog_still_arrives(start):
    replica = await start()
    await replica.change(rest="x" * 3_000_000)
    stream = await replica.watch()
    await replica.change(count=1)
    await eventually(lambda: stream.document["count"] == 1)


async def test_limits_refuse_a_stream_until_one_leaves(start):
    replica = await start(max_viewers=3, max_viewers_per_event=2)
    first, _ = await replica.watch(), await replica.watch()
    assert (await replica.public.fetch(f"{PATH}/stream"))[1]["code"] == "too_many_viewers"
    assert (await replica.public.stream("/events/other")).response.status == 200
    assert (await replica.public.stream("/events/third")).response.status == 503
    assert (await replica.public.fetch(PATH))[0] == 200
    first.response.close()
    await eventually(lambda: replica.hub.admission.viewers == 2)
    await replica.watch()


async def test_one_address_holds_only_so_many_streams(start):
    replica = await start(max_viewers_per_address=1)
    statuses, held = [], []
    for forwarded in ("192.0.2.1", "192.0.2.2", "198.51.100.9, 192.0.2.1"):
        held.append(await replica.public.http.get(f"{PATH}/stream", headers={"X-Forwarded-For": forwarded}))
        statuses.append(held[-1].status)
    assert statuses == [200, 200, 429]


def test_only_a_trusted_proxy_may_name_the_viewer():
    assert Proxies("").viewer_address("192.0.2.1", "198.51.100.9") == "192.0.2.1"
    assert Proxies("10.0.0.0/8").viewer_address("10.1.1.1", "junk, 192.0.2.1, 10.2.2.2") == "192.0.2.1"


async def test_a_crowd_of_requests_asks_the_owner_once(start):
    replica = await start()
    await asyncio.gather(
        *(replica.hub.channel("cup", "").document(PATH, replica.owner.build) for _ in range(500))
    )
    assert (replica.owner.loads, replica.owner.builds) == (1, 1)


async def test_made_up_events_are_rationed_and_forgotten(start):
    replica = await start()
    replica.owner.failure = NotFound("event_not_found", "No such event.")
    asking = (replica.public.fetch(f"/events/e{n}", **{"X-Forwarded-For": "192.0.2.1"}) for n in range(600))
    statuses = [status for status, _ in await asyncio.gather(*asking)]
    assert set(statuses) == {404, 429}
    assert replica.owner.loads == statuses.count(404)
    assert replica.listening == replica.hub._channels.keys()
    await replica.hub.reconcile()
    assert not replica.hub._channels and not replica.listening


async def test_nothing_is_done_for_an_event_that_nobody_watches(start):
    replica = await start()
    (await replica.watch()).response.close()
    await eventually(lambda: replica.hub.admission.viewers == 0)
    await replica.hub.reconcile()
    await replica.change(count=1)
    await asyncio.sleep(3 * channel.COALESCE_SECONDS)
    assert replica.owner.loads == 1
    assert (await replica.public.fetch(PATH))[1]["count"] == 1


async def test_a_replica_that_is_cut_off_lets_its_viewers_go(start, monkeypatch):
    replica = await start()
    stream = await replica.watch()
    replica.owner.failure = Unavailable("service_unavailable", "Down.")
    await replica.change(count=1)
    assert (await replica.public.fetch(PATH))[1]["count"] == 0
    monkeypatch.setattr(channel, "STALE_SECONDS", 0)
    await replica.hub.reconcile()
    await eventually(lambda: stream.ended)
    assert stream.kinds == ["snapshot", "reconnect"]
    assert (await replica.public.fetch(PATH))[0] == 503


async def test_draining_sends_viewers_elsewhere_even_if_one_has_stalled(start):
    replica = await start()
    await replica.change(rest="x" * 1_000_000)
    stream = await replica.watch()
    with await replica.stall():
        await replica.hub.drain()
        assert replica.hub.admission.viewers == 0
    await eventually(lambda: stream.ended)
    assert stream.kinds == ["snapshot", "reconnect"]
    assert (await replica.public.stream(PATH)).response.status == 503
