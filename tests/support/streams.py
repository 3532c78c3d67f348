"""An event's stream as a page reads it, with all that was said on it kept for the test."""

import asyncio
from contextlib import asynccontextmanager

import jsonpatch
import orjson

from evenhand.client.streams import stream_path
from tests.support.waiting import eventually


class Listener:
    def __init__(self, count):
        self.events = []
        self.answers = [None] * count
        self.cursor = ""
        self.reading = None

    @property
    def answer(self):
        return self.answers[0]

    def said(self, *kinds):
        return [orjson.loads(event["data"]) for event in self.events if event["event"] in kinds]

    async def read(self, events):
        async for event in events:
            said = orjson.loads(event["data"])
            if event["event"] == "snapshot":
                self.answers[said["follow"]] = said["answer"]
            elif event["event"] == "patch":
                index = said["follow"]
                self.answers[index] = jsonpatch.apply_patch(self.answers[index], said["patch"])
            self.cursor = event.get("id", self.cursor)
            self.events.append(event)


@asynccontextmanager
async def listening(client, *requests, resuming=None):
    """One connection, once each request has had its first word. It goes on from an earlier listener's."""
    listener = Listener(len(requests))
    if resuming:
        listener.answers, listener.cursor = list(resuming.answers), resuming.cursor
    token = await client.token(requests[0].event_id)
    events = client.gateway.events(stream_path(*requests), token, listener.cursor)
    listener.reading = asyncio.create_task(listener.read(events))
    try:
        await eventually(
            lambda: (
                len(listener.said("snapshot", "patch", "problem")) >= len(requests) or listener.reading.done()
            )
        )
        if not listener.events:
            listener.reading.result()
        yield listener
    finally:
        listener.reading.cancel()
        await asyncio.gather(listener.reading, return_exceptions=True)
