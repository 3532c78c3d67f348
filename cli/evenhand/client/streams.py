"""Follows a live route on the event's stream. See docs/api.md."""

import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Any
from urllib.parse import urlencode

import jsonpatch
import orjson
from google.protobuf.message import Message

from evenhand.client.http import FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS, Gateway, http_request, refusal_of
from evenhand_proto.json_codec import from_json
from evenhand_proto.routes import Rpc, all_rpcs
from evenhand_runtime.errors import RateLimited, Unauthenticated, Unavailable

# Is shown each answer as JSON, and says whether it is wanted. Making a message of one costs far more.
Sieve = Callable[[Any], bool]


def live_rpc(request: Message) -> Rpc:
    for rpc in all_rpcs().values():
        if rpc.is_live and isinstance(request, rpc.request_type):
            return rpc
    raise ValueError(f"{type(request).__name__} is not the request of a live route")


def stream_path(*requests: Any) -> str:
    follows = [("follow", http_request(live_rpc(request), request)[1]) for request in requests]
    return f"/api/v1/events/{requests[0].event_id}/stream?{urlencode(follows)}"


async def answers(
    gateway: Gateway, request: Message, token: Callable[[bool], Awaitable[str]], only: Sieve | None = None
) -> AsyncGenerator[Any, None]:
    """`token` is told whether the last one was refused."""
    response_type, path = live_rpc(request).response_type, stream_path(request)
    document, cursor, was_refused = None, "", False
    heard_at, pause = time.monotonic(), FIRST_PAUSE_SECONDS
    while True:
        try:
            async with aclosing(gateway.events(path, await token(was_refused), cursor)) as events:
                async for event in events:
                    said = orjson.loads(event["data"])
                    if event["event"] == "problem":
                        raise refusal_of(said["status"], orjson.dumps(said["problem"]))
                    heard_at, pause, was_refused = time.monotonic(), FIRST_PAUSE_SECONDS, False
                    if event["event"] == "snapshot":
                        document = said["answer"]
                    elif event["event"] == "patch":
                        document = jsonpatch.apply_patch(document, said["patch"], in_place=True)
                    if event.get("id", cursor) != cursor:
                        cursor = event["id"]
                        if only is None or only(document):
                            yield from_json(document, response_type, ignore_unknown=True)
        except Unauthenticated:
            if was_refused:
                raise
            was_refused = True
        except (Unavailable, RateLimited):
            if time.monotonic() + pause > heard_at + gateway.patience_seconds:
                raise
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
