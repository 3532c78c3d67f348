"""A production display replica, plus one view whose audience is sent whatever the benchmark posts."""

import asyncio
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from evenhand.launch.environment import read_settings
from evenhand.launch.lifetime import run
from evenhand_display.api import STREAM_SUFFIX, View
from evenhand_display.fanout.document import Json, frame
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_display.site import Site
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime.bus.local import LocalBus
from evenhand_runtime.host import Host
from evenhand_runtime.settings import SERVICES
from evenhand_runtime.tokens import new_key_pair

PUBLISH = "/publish"
VIEW = "/bench"
STREAM = VIEW + STREAM_SUFFIX


@dataclass(frozen=True)
class Unchanging:
    identity: int = 0

    async def load(self) -> "Unchanging":
        return self

    def hear(self, notice: Notice) -> bool:
        return False


async def _empty(facts: Unchanging) -> Json:
    return {}


async def _wire(host: Host) -> None:
    site = Site(host, lambda subject: Unchanging(), [*VIEWS, View(VIEW, _empty)], DOWNLOADS)

    async def publish(request: web.Request) -> web.Response:
        message = frame("patch", await request.read(), version="0" * 18)
        for audience in site.hub.audiences():
            audience.drop_slow(patience_seconds=0)
            audience.send(message)
        return web.Response(status=202)

    site.app.router.add_post(PUBLISH, publish)
    await site.open()


async def _serve(port: int, keys: Path) -> None:
    settings = read_settings(keys_dir=keys, public_port=port, grpc_port=0, metrics_port=0)
    host = Host("display", settings, None, LocalBus())
    try:
        await host.start(_wire)
        await asyncio.Future()
    finally:
        await host.stop()


@contextmanager
def replica(port: int) -> Iterator[int]:
    """Yields its process id."""
    with tempfile.TemporaryDirectory() as folder:
        for service in SERVICES:
            for suffix, key in zip(("key", "pub"), new_key_pair(), strict=True):
                Path(folder, f"{service}.{suffix}").write_bytes(key)
        process = subprocess.Popen([sys.executable, "-m", __name__, str(port), folder])
        try:
            yield process.pid
        finally:
            process.terminate()
            process.wait()


if __name__ == "__main__":
    run(_serve(int(sys.argv[1]), Path(sys.argv[2])))
