"""Puts the public site together on a replica."""

from collections.abc import Callable, Iterable

from aiohttp import web

from evenhand_display.api import PROXIES, Download, View, add_api
from evenhand_display.fanout.admission import Admission, ViewerLimits
from evenhand_display.fanout.edition import Source
from evenhand_display.fanout.hub import HEARTBEAT_SECONDS, RECONCILE_SECONDS, Hub
from evenhand_display.pages import add_pages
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
        self.app.router.add_get("/api/v1/site", self._address)
        add_api(self.app, self.hub, views, downloads)
        add_pages(self.app)

    async def open(self) -> None:
        host = self._host
        listener = listening_socket(host.settings.host, host.settings.public_port, host.settings.share_ports)
        host.on_stop(await listen(self.app, self.hub, listener))
        host.every(RECONCILE_SECONDS, self.hub.reconcile)
        host.every(HEARTBEAT_SECONDS, self.hub.beat)

    def _listen_to(self, subject: str) -> list[StopListening]:
        """Nothing is heard of a subject that is not an event."""
        return [self._host.listen_to(subject, kind, self.hub.hear) for kind in HEARD]

    async def _address(self, request: web.Request) -> web.Response:
        """For a hall screen that was opened on this machine, and must tell phones where to go."""
        headers = {"Cache-Control": "no-cache"}
        return web.json_response({"public_url": self._host.settings.public_url}, headers=headers)

    async def _health(self, request: web.Request) -> web.Response:
        if not self._host.is_ready:
            raise Unavailable("not_ready", "This replica is starting or stopping.")
        return web.json_response({"status": "ok"}, headers={"Cache-Control": "no-store"})
