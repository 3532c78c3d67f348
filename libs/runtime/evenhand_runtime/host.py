"""One replica of one service: what its `wire` function is given, and its life from start to drain."""

import asyncio
import ssl
from collections.abc import Awaitable, Callable, Collection
from contextlib import AsyncExitStack, suppress
from functools import cached_property
from typing import Any

from prometheus_client import Gauge

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime.bus import Bus
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.grpc_server import GrpcServer
from evenhand_runtime.http_server import CannotStart, HttpServer
from evenhand_runtime.https import server_context
from evenhand_runtime.integrity import monitor
from evenhand_runtime.integrity.incidents import Report
from evenhand_runtime.integrity.witness import MemoryWitness, Witness
from evenhand_runtime.logs import begin_request, log
from evenhand_runtime.notices import CONSUMED as CONSUMED
from evenhand_runtime.notices import NoticeFilter, NoticeHandler, Notices, StopListening
from evenhand_runtime.outbox import SWEEP_SECONDS, Outbox
from evenhand_runtime.probes import PROBE_LIMITS, probes_app
from evenhand_runtime.rpc_client import Peers
from evenhand_runtime.served import LAPSE_CHECK_SECONDS
from evenhand_runtime.settings import Settings
from evenhand_runtime.store import Store
from evenhand_runtime.store.restoring import refuse_half_restored
from evenhand_runtime.token_check import RemoteTokenCheck, TokenCheck
from evenhand_runtime.tokens import Signer, Verifier
from evenhand_runtime.work_metrics import report_served

Job = Callable[[], Awaitable[object]]
Wire = Callable[["Host"], Awaitable[None]]

STORE_CHECK_SECONDS = 30
RESTART_SECONDS = 1.0

DURABLE = Gauge("evenhand_store_durable", "1 if the store's settings keep what it acknowledges.", ["service"])
REACHABLE = Gauge("evenhand_store_reachable", "1 if the store answered when last asked.", ["service"])


async def cancel_all(*groups: Collection[asyncio.Task[None]]) -> None:
    """Until none runs, as a library may swallow a cancellation and a group may gain a task meanwhile."""
    while running := [task for group in groups for task in group if task.cancel()]:
        await asyncio.wait(running, timeout=0.2)


class Host:
    def __init__(
        self,
        name: str,
        settings: Settings,
        store: Store | None,
        bus: Bus | None,
        witness: Witness | None = None,
    ) -> None:
        self.name = name
        self.settings = settings
        self._store = store
        self._bus = bus
        self.witness = witness or MemoryWitness()
        try:
            self.signer = Signer(settings.keys_dir, name)
            self.verifier = Verifier(settings.keys_dir)
            self.peers = Peers(settings.peers, self.signer, settings.tls_dir)
            self.grpc = GrpcServer(name, settings, self.verifier)
        except (OSError, ValueError) as error:
            raise CannotStart(f"Cannot read the {name} service's keys: {error}") from error
        self.served = self.grpc.events
        report_served(name, self.served)
        # Directing replaces it, before it serves anything, with a look at its own journals.
        self.token_check: TokenCheck = RemoteTokenCheck(self.peers)
        self.is_ready = False
        self._jobs: list[tuple[Job, float]] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._resources = AsyncExitStack()
        self._front_doors = AsyncExitStack()

    @property
    def store(self) -> Store:
        assert self._store, f"{self.name} keeps no state"
        return self._store

    @property
    def bus(self) -> Bus:
        assert self._bus, f"{self.name} is not on the bus"
        return self._bus

    @cached_property
    def notices(self) -> Notices:
        return Notices(self.name, self.bus, self.peers, self.served)

    @cached_property
    def https(self) -> ssl.SSLContext | None:
        """For the staff's or the public's port."""
        certificate, key = self.settings.https_cert, self.settings.https_key
        try:
            return server_context(certificate, key or certificate) if certificate else None
        except OSError as error:
            raise CannotStart(f"Cannot serve HTTPS with {certificate} and its key: {error}.") from error

    def serve(self, service: str, handlers: object) -> None:
        """Serves a contract, such as "TableService", with `async def rpc_name(request, caller)` methods."""
        self.grpc.add(service, handlers, self.token_check)

    def serve_http(self, app: Any, port: int, **uvicorn_options: Any) -> HttpServer:
        host, proxies = self.settings.host, self.settings.trusted_proxies
        shared = self.settings.share_ports
        server = HttpServer(app, host, port, proxies, shared=shared, tls=self.https, **uvicorn_options)
        server.start()
        self.on_stop(server.stop)
        return server

    def consume(self, subject: str, handler: NoticeHandler, only_if: NoticeFilter | None = None) -> None:
        """The replica that serves the event gets each message, again if the handler raises.

        So a message wakes an event that nobody is calling. Handlers run side by side.
        One that fails `only_if` is dropped where it arrives, which saves passing it on.
        """
        self.notices.add_consumer(subject, handler)
        self.spawn(lambda: self.notices.consume(subject, only_if))

    def listen(self, subject: str, handler: NoticeHandler) -> None:
        """Every replica hears each message, at best effort; "*" is all subjects. Handlers must be quick.

        That is work for every event there is, so the services use `listen_to`.
        """
        self.spawn(lambda: self.notices.listen(subject, handler))

    def listen_to(self, event_id: str, subject: str, handler: NoticeHandler) -> StopListening:
        """As `listen`, about one event, until the function that it returns is called."""
        return self.notices.listen_to(event_id, subject, handler)

    async def publish(self, subject: str, notice: Notice) -> None:
        """At best effort, for news that no record stands behind. Otherwise put it in the `Change`."""
        await self.notices.publish(subject, notice)

    def every(self, seconds: float, job: Job) -> None:
        """Runs `job` at the start, and `seconds` after each time it ends or fails."""
        self._jobs.append((job, seconds))

    def spawn(self, job: Job) -> None:
        """Keeps a job running for the service's whole life."""
        self.every(RESTART_SECONDS, job)

    def on_stop(self, job: Job) -> None:
        """The job that was added last runs first."""
        self._front_doors.push_async_callback(job)

    async def monitor_store(
        self,
        report: Report,
        review: monitor.Review | None = None,
        setting: bytes = b"",
        review_event: monitor.EventReview | None = None,
    ) -> monitor.StoreMonitor:
        """For a service that keeps journals, before it uses them: checks them now, and from now on."""
        watching = monitor.StoreMonitor(
            self.name, self.store, self.witness, report, review, self.served, setting, review_event
        )
        with suppress(Unavailable):  # A full Redis refuses writes, and must still be read from.
            await watching.inspect()
        self.every(monitor.CHECK_SECONDS, watching.check)
        self.every(monitor.SAVE_SECONDS, watching.save)
        self._resources.push_async_callback(watching.save_before_stopping)
        return watching

    async def start(self, wire: Wire) -> None:
        self._resources.push_async_callback(self.peers.close)
        if self.settings.metrics_port is not None:
            app = probes_app(lambda: self.is_ready)
            probes = HttpServer(
                app, self.settings.internal_host, self.settings.metrics_port, limits=PROBE_LIMITS
            )
            probes.start()
            self._resources.push_async_callback(probes.stop)
        if self._store:
            await self._open_store()
        await wire(self)
        if self._bus and (contract := self.notices.contract()):
            self.serve(*contract)
        self.every(LAPSE_CHECK_SECONDS, self.served.let_lapse)
        await self.grpc.start()
        self.on_stop(self.grpc.stop)
        self._tasks = [asyncio.create_task(self._supervise(*job)) for job in self._jobs]
        await self._set_ready(True)

    async def _open_store(self) -> None:
        while True:
            try:
                await self.store.open()
                await refuse_half_restored(self.store)
                faults = await self._check_store()
                break
            except Unavailable:  # The store may well start after the service.
                await asyncio.sleep(RESTART_SECONDS)
        self._resources.push_async_callback(self.store.close)
        if faults and not self.settings.allow_unsafe_store:
            raise CannotStart(
                f"The store could lose acknowledged hands: {'; '.join(faults)}. "
                "Change that, or accept the risk with EVENHAND_ALLOW_UNSAFE_STORE=true."
            )
        outbox = Outbox(self.name, self.store, self.bus)
        self.spawn(outbox.send_fresh)
        self.every(SWEEP_SECONDS, outbox.tend)
        self.every(STORE_CHECK_SECONDS, self._check_store)

    async def _check_store(self) -> list[str]:
        try:
            faults = await self.store.durability_faults()
        except Unavailable:
            REACHABLE.labels(self.name).set(0)
            raise
        REACHABLE.labels(self.name).set(1)
        DURABLE.labels(self.name).set(not faults)
        if faults:
            log.warning("store_not_durable", faults=faults)
        return faults

    async def _supervise(self, job: Job, pause_seconds: float) -> None:
        name = getattr(job, "__qualname__", "")
        this_task = asyncio.current_task()
        # A library may swallow a cancellation, so the loop asks as well.
        while this_task and not this_task.cancelling():
            begin_request()
            try:
                await job()
            except Unavailable as error:
                log.info("job_postponed", job=name, reason=error.message)
            except Exception:
                log.exception("job_failed", job=name)
            await asyncio.sleep(pause_seconds)

    async def _set_ready(self, ready: bool) -> None:
        self.is_ready = ready
        await self.grpc.set_serving(ready)

    async def stop(self) -> None:
        """Turns unready, lets routing notice, finishes the calls under way, and only then lets go."""
        was_ready = self.is_ready
        await self._set_ready(False)
        await asyncio.sleep(self.settings.drain_seconds if was_ready else 0)
        await self._front_doors.aclose()
        await cancel_all(self._tasks, self.notices.subscriptions if self._bus else ())
        await self._resources.aclose()
