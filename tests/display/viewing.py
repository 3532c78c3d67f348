"""The public API as a spectator's program uses it."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp

from evenhand_proto.v1.events_pb2 import Publication, UpdateEventRequest
from tests.support.waiting import eventually


def apply_patch(target, patch):
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for name, value in patch.items():
        if value is None:
            merged.pop(name, None)
        else:
            merged[name] = apply_patch(merged.get(name), value)
    return merged


class Stream:
    """`document` follows the stream; `frames` has each (kind, data) but the heartbeats."""

    def __init__(self, response, document=None):
        self.response, self.document = response, document
        self.frames, self.version, self.ended = [], None, False

    async def read(self):
        unread = b""
        try:
            async for chunk in self.response.content.iter_any():
                *whole, unread = (unread + chunk).split(b"\n\n")
                for frame in whole:
                    self._take(dict(line.split(": ", 1) for line in frame.decode().split("\n")))
        except aiohttp.ClientError:
            pass
        self.ended = True

    def _take(self, fields):
        kind, data = fields["event"], json.loads(fields["data"])
        if kind != "time":
            self.frames.append((kind, data))
        if kind in ("snapshot", "patch"):
            self.version = fields["id"]
            self.document = data if kind == "snapshot" else apply_patch(self.document, data)

    @property
    def kinds(self):
        return [kind for kind, _ in self.frames]


class Spectator:
    def __init__(self, http):
        self.http = http
        self._readers = []

    async def fetch(self, path, **headers):
        async with self.http.get(path, headers=headers) as response:
            body = await response.read()
            return response.status, json.loads(body) if body.startswith(b"{") else body

    async def until(self, path, condition=lambda document: True):
        """The document, once it meets the condition. A replica may be a moment behind."""

        async def met():
            status, document = await self.fetch(path)
            assert status == 200, document
            assert condition(document), document
            return document

        return await eventually(met)

    async def stream(self, path, version=None, document=None):
        response = await self.http.get(
            f"{path}/stream", headers={"Last-Event-ID": version} if version else {}
        )
        stream = Stream(response, document)
        if response.status == 200:
            self._readers.append(asyncio.create_task(stream.read()))
        return stream

    def stop(self):
        for reader in self._readers:
            reader.cancel()


@asynccontextmanager
async def spectator(url):
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:
        watching = Spectator(http)
        try:
            yield watching
        finally:
            watching.stop()


def path_of(rehearsal, rest=""):
    return f"/api/v1/events/{rehearsal.event_id}{rest}"


async def publish(rehearsal, **choices):
    request = UpdateEventRequest(
        event_id=rehearsal.event_id, publication=Publication(**choices), reason="Test"
    )
    await rehearsal.director.events.update_event(request)


def session_is(number, **wanted):
    """A condition on the session's state, which every document of an event has."""
    return lambda document: wanted.items() <= document["event"]["sessions"][str(number)].items()
