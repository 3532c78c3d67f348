"""Serves a page with its preview's tags, and the picture that they name."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from urllib.parse import urlencode

from aiohttp import web

from evenhand_display.api import NUMBER, View, cached_response, strict, wanted_by
from evenhand_display.fanout.document import Document, Json
from evenhand_display.fanout.hub import Hub
from evenhand_display.fanout.memo import Memo
from evenhand_display.pages import page_with
from evenhand_display.previews import events, seasons
from evenhand_display.previews.preview import Preview, head_of, with_hidden_names
from evenhand_display.previews.words import LANGUAGES, Words
from evenhand_runtime.errors import Refusal
from evenhand_runtime.limits import RateLimiter

API, PICTURE_SUFFIX = "/api/v1", "/preview.png"
EVENT = "/events/{event_id}"
SESSION = EVENT + "/sessions/{session}"
FEDERATION = "/federations/{federation_id}"
SEASON = FEDERATION + "/seasons/{season_id}"
# A page waits no longer for its preview, as it must open with the other services down.
PATIENCE_SECONDS = 1.0
REMEMBERED_PREVIEWS, REMEMBERED_PICTURES = 256, 64

Summary = Callable[[Json, Words], Preview]
Finder = Callable[[web.Request], Awaitable[Preview]]

# The pages that show the document at the same path of the API.
SUMMARIES: dict[str, Summary] = {
    EVENT + "/places": events.places,
    EVENT + "/players/{player_id}": events.player,
    SESSION + "/players/{player_id}": events.player,
    EVENT + "/meet": events.meet,
    EVENT + "/contest": events.contest,
    FEDERATION + "/members/{member_id}": seasons.career,
}


class Previews:
    def __init__(self, hub: Hub, views: Iterable[View], public_url: str) -> None:
        self._hub, self._site = hub, public_url.rstrip("/")
        self._views = {view.path.removeprefix(API): view for view in views}
        self._previews, self._pictures = Memo(REMEMBERED_PREVIEWS), Memo(REMEMBERED_PICTURES)
        self._drawing = RateLimiter(per_second=5, burst=60, what="pictures to draw")
        self._painter = ThreadPoolExecutor(1, "previews")

    def add_to(self, app: web.Application) -> None:
        finders: dict[str, Finder] = {
            **{path: partial(self._summarised, path, summary) for path, summary in SUMMARIES.items()},
            SEASON: self._ranking,
            SEASON + "/events": self._ranking,
            EVENT: self._front,
            EVENT + "/standings": partial(self._standings, EVENT),
            SESSION: partial(self._standings, SESSION),
            SESSION + "/standings": partial(self._standings, SESSION),
            # Last, as it takes any other page of an event.
            EVENT + "/{page:.+}": partial(self._summarised, EVENT, events.event),
        }
        for path, find in finders.items():
            app.router.add_get(strict(path) + PICTURE_SUFFIX, partial(self._picture, find))
        for path, find in finders.items():
            app.router.add_get(strict(path), partial(self._page, find))

    async def stop(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)

    async def _page(self, find: Finder, request: web.Request) -> web.Response:
        try:
            preview = await asyncio.wait_for(find(request), PATIENCE_SECONDS)
        except (Refusal, TimeoutError):
            return page_with(request)
        language = _language(request)
        # Chats keep a picture by its address, so that changes with the result.
        query = urlencode({"lang": language, **_seat(request), "v": preview.version})
        picture_url = f"{self._site}{request.rel_url.raw_path}{PICTURE_SUFFIX}?{query}"
        return page_with(request, head_of(preview, language, picture_url))

    async def _picture(self, find: Finder, request: web.Request) -> web.Response:
        """The present one, whatever version is asked for: an earlier one may since have been hidden."""
        preview = await find(request)

        async def draw() -> bytes:
            self._drawing.take(request.match_info.get("event_id") or request.match_info["federation_id"])
            return await asyncio.get_running_loop().run_in_executor(self._painter, _drawn, preview)

        headers = {"Content-Type": "image/png", "Cache-Control": "public, max-age=10, must-revalidate"}
        return cached_response(
            request, preview.version, headers, await self._pictures.get(preview, draw), None
        )

    async def _front(self, request: web.Request) -> Preview:
        head = (await self._document(EVENT, request)).content["event"]
        if head["format"] == "duplicate" and not head["places_public"]:
            return await self._standings(EVENT, request)
        path = EVENT + {"duplicate": "/places", "meet": "/meet"}.get(head["format"], "/contest")
        return await self._summarised(path, SUMMARIES[path], request)

    async def _standings(self, of: str, request: web.Request) -> Preview:
        path = of + ("/seats/{seat}/standings" if _seat(request) else "/standings")
        return await self._summarised(path, events.standings, request)

    async def _ranking(self, request: web.Request) -> Preview:
        return await self._summarised(SEASON + "/pages/{page}", seasons.ranking, request, page="1")

    async def _summarised(self, path: str, summary: Summary, request: web.Request, **given: str) -> Preview:
        document, language = await self._document(path, request, **given), _language(request)

        async def summarise() -> Preview:
            return with_hidden_names(summary(document.content, Words(language)), language)

        return await self._previews.get((summary, document.version, language), summarise)

    async def _document(self, path: str, request: web.Request, **given: str) -> Document:
        found = {
            name: text
            for name, text in (_seat(request) | request.match_info | given).items()
            if f"{{{name}}}" in path
        }
        return await self._hub.document(wanted_by(self._views[path], request, found))


def _language(request: web.Request) -> str:
    asked = request.query.get("lang", "")
    return asked if asked in LANGUAGES else LANGUAGES[0]


def _seat(request: web.Request) -> dict[str, str]:
    seat = request.query.get("seat", "")
    return {"seat": seat} if re.fullmatch(NUMBER, seat) else {}


def _drawn(preview: Preview) -> bytes:
    # Imported here, off the event loop, as many replicas are never asked.
    from evenhand_display.previews.picture import picture_of

    return picture_of(preview)
