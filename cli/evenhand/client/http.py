"""Carries the generated clients' calls to the gateway as JSON."""

import asyncio
import re
import time
from collections.abc import AsyncGenerator
from email.message import EmailMessage
from functools import cache
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, urlencode

import aiohttp
import orjson
from google.protobuf.message import Message
from yarl import URL

from evenhand.client.trust import Trust, from_environment, untrusted
from evenhand_proto.json_codec import from_json, sparse_json
from evenhand_proto.routes import Rpc
from evenhand_proto.transport import ResponseT
from evenhand_proto.v1.common_pb2 import File, Problem
from evenhand_runtime.errors import BY_HTTP_STATUS, Invalid, RateLimited, Refusal, Unavailable, from_problem

FIRST_PAUSE_SECONDS = 0.05
LONGEST_PAUSE_SECONDS = 1.0
# On top of the RPC's own deadline.
NETWORK_SECONDS = 5
# A stream has a heartbeat every five seconds.
SILENCE_SECONDS = 12
MAX_EVENT_BYTES = 64 * 2**20
PROXY_FAILURES = (502, 503, 504)


@cache
def _path_fields(path: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", path)


def http_request(rpc: Rpc, request: Message) -> tuple[str, str, bytes | None]:
    """The method, the path with its query, and the body."""
    if rpc.http is None:
        raise ValueError(f"{rpc.name} is for services only, and has no HTTP route")
    method, path = rpc.http
    # A server of an earlier release refuses a field that it does not know, even an empty one.
    document = sparse_json(request)
    for name in _path_fields(path):
        if (value := document.pop(name, getattr(request, name))) == "":
            raise Invalid("malformed", f"{name} must be given.", field=name)
        path = path.replace(f"{{{name}}}", quote(str(value), safe=""))
    if method in ("POST", "PUT"):
        return method, path, orjson.dumps(document)
    query = {name: str(one).lower() if isinstance(one, bool) else one for name, one in document.items()}
    return method, f"{path}?{urlencode(query, doseq=True)}" if query else path, None


def refusal_of(status: int, body: bytes) -> Refusal:
    can_repeat = status in PROXY_FAILURES or status == HTTPStatus.REQUEST_TIMEOUT
    kind = Unavailable if can_repeat else BY_HTTP_STATUS.get(status, Refusal)
    try:
        return from_problem(kind, from_json(orjson.loads(body), Problem, ignore_unknown=True))
    except ValueError:
        return kind("not_evenhand", f"The server answered with status {status}, and not as Evenhand does.")


def _download(response: aiohttp.ClientResponse, content: bytes) -> File:
    header = EmailMessage()
    disposition = response.headers.get("content-disposition", "")
    header["content-disposition"] = re.sub(r'filename="[^"]*"; ', "", disposition)
    return File(name=header.get_filename(""), media_type=response.headers["content-type"], content=content)


class Gateway:
    """One gateway's address and connections, shared by any number of clients."""

    def __init__(self, url: str, patience_seconds: float, trust: Trust | None = None) -> None:
        self.url = url.rstrip("/")
        self.patience_seconds = patience_seconds
        connector = aiohttp.TCPConnector(limit=0, ssl=trust or from_environment() or True)
        self._session = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())

    async def call(self, rpc: Rpc, request: Message, response_type: type[ResponseT], token: str) -> ResponseT:
        """Every call is safe to repeat, so an outage or a rate limit is waited out, within the patience."""
        give_up_at, pause = time.monotonic() + self.patience_seconds, FIRST_PAUSE_SECONDS
        while True:
            try:
                return await self._call_once(rpc, request, response_type, token)
            except (Unavailable, RateLimited):
                if time.monotonic() + pause > give_up_at:
                    raise
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    async def _call_once(
        self, rpc: Rpc, request: Message, response_type: type[ResponseT], token: str
    ) -> ResponseT:
        method, path, body = http_request(rpc, request)
        headers = {"content-type": "application/json"} | (
            {"authorization": f"Bearer {token}"} if token else {}
        )
        timeout = aiohttp.ClientTimeout(rpc.max_seconds + NETWORK_SECONDS)
        url = URL(self.url + path, encoded=True)
        try:
            async with self._session.request(
                method, url, data=body, headers=headers, timeout=timeout
            ) as response:
                content = await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self._unreachable(error) from error
        if response.status != 200:
            raise refusal_of(response.status, content)
        if rpc.is_download:
            only_field: dict[str, Any] = {
                response_type.DESCRIPTOR.fields[0].name: _download(response, content)
            }
            return response_type(**only_field)
        try:
            return from_json(orjson.loads(content), response_type, ignore_unknown=True)
        except ValueError:
            raise refusal_of(response.status, b"") from None

    async def events(self, path: str, token: str, cursor: str = "") -> AsyncGenerator[dict[str, str], None]:
        """The fields of each event of one stream, until the server asks for a new one."""
        headers = {"authorization": f"Bearer {token}", "last-event-id": cursor}
        timeout = aiohttp.ClientTimeout(sock_connect=SILENCE_SECONDS, sock_read=SILENCE_SECONDS)
        url = URL(self.url + path, encoded=True)
        try:
            async with self._session.get(url, headers=headers, timeout=timeout) as response:
                if response.status != 200:
                    raise refusal_of(response.status, await response.read())
                event: dict[str, str] = {}
                while line := await response.content.readline(max_line_length=MAX_EVENT_BYTES):
                    name, _, value = line.decode(errors="replace").removesuffix("\n").partition(": ")
                    if name:
                        event[name] = value
                    elif event.get("event") == "reconnect":
                        return
                    else:
                        yield event
                        event = {}
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self._unreachable(error) from error
        raise self._unreachable("the stream was cut off")

    def _unreachable(self, cause: object) -> Refusal:
        if isinstance(cause, aiohttp.ClientConnectorCertificateError):
            return untrusted(self.url, cause)
        return Unavailable("unreachable", f"{self.url} cannot be reached: {str(cause) or 'no answer'}.")

    async def close(self) -> None:
        await self._session.close()
