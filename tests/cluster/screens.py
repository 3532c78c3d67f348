"""Runs in the cluster. A table's screens, which follow it as either release's pages do, and a spectator."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import aiohttp

from evenhand_proto.json_codec import from_json
from evenhand_proto.v1.table_pb2 import GetTableViewRequest, GetTableViewResponse, TableView

are_pages_new = Path("/tmp/new-pages").exists
# A long poll stays with its replica to its end, and the test looks at how soon cups move.
POLL_SECONDS = 5
CATCHING_UP_SECONDS = 60
# A stream has a heartbeat every 5 s.
STREAM_TIMEOUT = aiohttp.ClientTimeout(sock_connect=5, sock_read=15)
PLAY = ("session", "revision", "deal", "hand", "marks", "points", "released_through")


def apply_patch(document, operations):
    """The last release's image, in which this runs, has no library for it."""
    for operation in operations:
        *parents, last = operation["path"].split("/")[1:]
        holder = document
        for name in parents:
            holder = holder[int(name) if isinstance(holder, list) else name]
        if last == "-":
            holder.append(operation["value"])
        elif operation["op"] == "remove":
            del holder[int(last) if isinstance(holder, list) else last]
        else:
            holder[last] = operation["value"]


async def spectate(url):
    """Display follows only the cups that somebody watches."""
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(sock_connect=5, sock_read=30)) as http:
        while True:
            with suppress(aiohttp.ClientError, TimeoutError):
                async with http.get(url) as response:
                    await response.read()
            await asyncio.sleep(1)


class Screen:
    """With `reloads`, it leaves long polls for a stream once the new release's pages are out."""

    def __init__(self, device, event_id, table, reloads):
        self._device, self._reloads = device, reloads
        self._table = {"event_id": event_id, "table": table}
        self._view, self._answer, self._cursor = TableView(), None, ""
        self.heard = Counter()

    async def follow(self):
        while not (self._reloads and are_pages_new()):
            held = {name: getattr(self._view, name) for name in ("session", "revision", "setup_revision")}
            self._show(await self._fetch(wait_seconds=POLL_SECONDS, **held), "poll")
        async with aiohttp.ClientSession(self._device.gateway.url, timeout=STREAM_TIMEOUT) as http:
            while True:
                with suppress(aiohttp.ClientError, TimeoutError):
                    await self._read_stream(http)
                await asyncio.sleep(0.3)

    async def catches_up(self):
        """Whether it comes to show what the platform holds, once play has stopped."""
        give_up_at = time.monotonic() + CATCHING_UP_SECONDS
        while time.monotonic() < give_up_at:
            view = await self._fetch()
            if all(getattr(view, name) == getattr(self._view, name) for name in PLAY):
                return True
            await asyncio.sleep(0.3)
        return False

    async def _fetch(self, **held):
        return (await self._device.tables.get_table_view(GetTableViewRequest(**self._table, **held))).view

    async def _read_stream(self, http):
        event_id, table = self._table.values()
        event = f"/api/v1/events/{event_id}"
        token = await self._device.token(event_id)
        headers = {"authorization": f"Bearer {token}", "last-event-id": self._cursor}
        following = {"follow": f"{event}/tables/{table}"}
        async with http.get(f"{event}/stream", params=following, headers=headers) as response:
            assert response.status in (200, 503), await response.text()
            # One that is cut short is left unread.
            while (frame := await response.content.readuntil(b"\n\n")).endswith(b"\n\n"):
                self._hear(dict(line.split(": ", 1) for line in frame.decode().strip().split("\n")))

    def _hear(self, frame):
        kind, data = frame["event"], json.loads(frame["data"])
        assert kind != "problem" or data["status"] == 503, data
        if kind == "snapshot":
            self._answer = data["answer"]
        elif kind == "patch":
            apply_patch(self._answer, data["patch"])
        else:
            return
        self._cursor = frame["id"]
        self._show(from_json(self._answer, GetTableViewResponse, ignore_unknown=True).view, kind)

    def _show(self, view, how):
        self.heard[how] += 1
        if (view.session, view.revision) < (self._view.session, self._view.revision):
            self.heard["went_back"] += 1
        self._view = view
