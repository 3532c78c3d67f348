"""Offers each view as a JSON document and as a stream, and each download as a file."""

import hashlib
import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import quote

from aiohttp import web
from pydantic import BaseModel

from evenhand_display.fanout.document import Json
from evenhand_display.fanout.hub import Hub, Wanted
from evenhand_display.proxies import Proxies
from evenhand_display.server import take_over
from evenhand_proto.v1.common_pb2 import File

# The subject of the views that belong to no event. No event's id can be empty.
CATALOGUE = ""
# These come before a federation's id. No event's id has a slash.
FEDERATION, SEASONS = "federations/", "seasons/"
# And this before a qualifier's id.
GAMES = "games/"
SITE_PATH = "/api/v1/site"
STREAM_SUFFIX = "/stream"
NUMBER, NAME = "[1-9][0-9]{0,3}", "[A-Za-z0-9_-]{1,64}"
PATTERNS = {"event_id": "[a-z0-9-]{1,40}", "words": "[^/]{1,100}"}
SMALL_BYTES = 1024
PROXIES = web.AppKey("proxies", Proxies)


@dataclass(frozen=True)
class View:
    """`build` gets the facts and the path's other parameters: text if `is_text`, else numbers."""

    path: str
    build: Callable[..., Awaitable[Json]]
    # What the API's description promises of the document.
    model: type[BaseModel] | None = None
    # Which of a federation's subjects it is built from, or GAMES.
    subject: str = FEDERATION


@dataclass(frozen=True)
class Download:
    path: str
    build: Callable[..., Awaitable[File]]
    subject: str = FEDERATION
    max_age_seconds: int = 60


def add_api(app: web.Application, hub: Hub, views: Iterable[View], downloads: Iterable[Download]) -> None:
    for view in views:
        app.router.add_get(strict(view.path), partial(_document, hub, view))
        app.router.add_get(strict(view.path) + STREAM_SUFFIX, partial(_stream, hub, view), allow_head=False)
    for download in downloads:
        app.router.add_get(strict(download.path), partial(_download, hub, download))


def cached_response(
    request: web.Request,
    version: str,
    headers: dict[str, str],
    body: bytes,
    compressed: Callable[[], bytes] | None,
) -> web.Response:
    # Weak, as the plain and the compressed body share it.
    headers = {**headers, "ETag": f'W/"{version}"', "Vary": "Accept-Encoding"}
    if any(tag.value in (version, "*") for tag in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    if compressed and len(body) > SMALL_BYTES and _accepts_gzip(request):
        return web.Response(body=compressed(), headers={**headers, "Content-Encoding": "gzip"})
    return web.Response(body=body, headers=headers)


def _accepts_gzip(request: web.Request) -> bool:
    return (
        re.search(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", request.headers.get("Accept-Encoding", ""))
        is not None
    )


def is_text(parameter: str) -> bool:
    return parameter.endswith("_id") or parameter in PATTERNS


def pattern_of(parameter: str) -> str:
    return PATTERNS.get(parameter, NAME if is_text(parameter) else NUMBER)


def strict(path: str) -> str:
    """One spelling for each view, so that nobody can multiply the documents to keep."""
    return re.sub(r"\{(\w+)\}", lambda match: f"{{{match[1]}:{pattern_of(match[1])}}}", path)


def _wanted(view: View | Download, request: web.Request) -> Wanted:
    return wanted_by(view, request, dict(request.match_info))


def wanted_by(view: View | Download, request: web.Request, found: dict[str, str]) -> Wanted:
    """`found` has the parameters of the view's path, and is used up."""
    path = view.path.format(**found)
    subject = event_id = found.pop("event_id", CATALOGUE)
    if view.subject == GAMES:
        subject = GAMES + event_id
    if federation_id := found.pop("federation_id", ""):
        subject = view.subject + federation_id
    parameters = {name: text if is_text(name) else int(text) for name, text in found.items()}
    build: Any = partial(view.build, **parameters)
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
    address = request.app[PROXIES].viewer_address(request.remote or "", forwarded)
    return Wanted(subject, path, build, address, event_id)


async def _document(hub: Hub, view: View, request: web.Request) -> web.Response:
    document = await hub.document(_wanted(view, request))
    # Never served stale: a cache must not go on showing what the director has hidden.
    headers = {"Content-Type": "application/json", "Cache-Control": "public, max-age=1, must-revalidate"}
    return cached_response(request, document.version, headers, document.body, lambda: document.compressed)


async def _stream(hub: Hub, view: View, request: web.Request) -> web.Response:
    # A page that makes a new EventSource cannot set the header.
    version = request.headers.get("Last-Event-ID") or request.query.get("last_event_id")
    await hub.join(_wanted(view, request), version, partial(take_over, request))
    return web.Response()  # Goes nowhere, as aiohttp no longer has the connection.


async def _download(hub: Hub, download: Download, request: web.Request) -> web.Response:
    wanted = _wanted(download, request)
    edition = await hub.channel(wanted.subject, wanted.address).edition()
    file: Any = await wanted.build(edition.facts)
    headers = {
        "Content-Type": file.media_type,
        "Content-Disposition": f"inline; filename*=UTF-8''{quote(file.name, safe='')}",
        "Cache-Control": f"public, max-age={download.max_age_seconds}",
    }
    return cached_response(
        request, hashlib.sha256(file.content).hexdigest()[:18], headers, file.content, None
    )
