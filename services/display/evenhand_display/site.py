"""Puts the public site together on a replica."""

import asyncio
from collections.abc import Callable, Iterable

import orjson
from aiohttp import web

from evenhand_display.api import PROXIES, SITE_PATH, Download, View, add_api, cached_response
from evenhand_display.fanout.admission import Admission, ViewerLimits
from evenhand_display.fanout.edition import Source
from evenhand_display.fanout.hub import HEARTBEAT_SECONDS, RECONCILE_SECONDS, Hub
from evenhand_display.pages import Encoded, add_pages, encoded
from evenhand_display.previews.serving import Previews
from evenhand_display.proxies import Proxies
from evenhand_display.server import answer_plainly, listen
from evenhand_runtime import subjects
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.host import Host
from evenhand_runtime.http_server import listening_socket
from evenhand_runtime.notices import StopListening

# Never hand-completed: even when it comes would tell how far a table has got.
HEARD = (subjects.EVENT_CHANGED, subjects.DEAL_RELEASED, subjects.STANDINGS_CHANGED, subjects.CONTEST_CHANGED)


class Site:
    def __init__(
        self,
        host: Host,
        source_of: Callable[[str], Source],
        views: Iterable[View],
        downloads: Iterable[Download],
    ) -> None:
        self._host = host
        self.hub = Hub(source_of, Admission(ViewerLimits()), self._listen_to)
        self.app = web.Application(middlewares=[answer_plainly])
        self.app[PROXIES] = Proxies(host.settings.trusted_proxies)
        self.app.router.add_get("/healthz", self._health)
        self._views, self._downloads = tuple(views), tuple(downloads)
        self._described: asyncio.Task[Encoded] | None = None
        self.app.router.add_get(SITE_PATH, self._address)
        self.app.router.add_get("/api/v1/openapi.json", self._description)
        add_api(self.app, self.hub, self._views, self._downloads)
        self._previews = Previews(self.hub, self._views, host.settings.public_url)
        self._previews.add_to(self.app)
        add_pages(self.app)

    async def open(self) -> None:
        host = self._host
        listener = listening_socket(host.settings.host, host.settings.public_port, host.settings.share_ports)
        host.on_stop(self._previews.stop)
        host.on_stop(await listen(self.app, self.hub, listener, host.https))
        host.every(RECONCILE_SECONDS, self.hub.reconcile)
        host.every(HEARTBEAT_SECONDS, self.hub.beat)

    def _listen_to(self, subject: str) -> list[StopListening]:
        """Nothing is heard of a subject that is not an event."""
        return [self._host.listen_to(subject, kind, self.hub.hear) for kind in HEARD]

    async def _address(self, request: web.Request) -> web.Response:
        """For a hall screen that was opened on this machine, and must tell phones where to go."""
        headers = {"Cache-Control": "no-cache"}
        return web.json_response({"public_url": self._host.settings.public_url}, headers=headers)

    async def _description(self, request: web.Request) -> web.Response:
        self._described = self._described or asyncio.create_task(asyncio.to_thread(self._describe))
        version, body, compressed = await asyncio.shield(self._described)
        headers = {"Content-Type": "application/json", "Cache-Control": "public, max-age=10"}
        return cached_response(request, version, headers, body, lambda: compressed)

    def _describe(self) -> Encoded:
        # Imported here, as most replicas are never asked and FastAPI would only slow their start.
        from evenhand_display.description.openapi import openapi

        return encoded(orjson.dumps(openapi(self._views, self._downloads)))

    async def _health(self, request: web.Request) -> web.Response:
        if not self._host.is_ready:
            raise Unavailable("not_ready", "This replica is starting or stopping.")
        return web.json_response({"status": "ok"}, headers={"Cache-Control": "no-store"})
