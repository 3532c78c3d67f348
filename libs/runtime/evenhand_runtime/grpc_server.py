"""A service's gRPC port, with health and reflection."""

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from evenhand_proto.routes import all_rpcs
from evenhand_runtime.http_server import CannotStart
from evenhand_runtime.rpc_client import LEAN_OPTIONS
from evenhand_runtime.rpc_server import Endpoint, endpoints_of, grpc_handler
from evenhand_runtime.served import ServedEvents
from evenhand_runtime.settings import Settings
from evenhand_runtime.token_check import TokenCheck
from evenhand_runtime.tokens import Verifier
from evenhand_runtime.trunk.server import TrunkServer

PACKAGE = "evenhand.v1"
GRACE_SECONDS = 2
OPTIONS = (
    # Otherwise a second server binds the same port without a word.
    ("grpc.so_reuseport", 0),
    # Callers look for new replicas only when a connection ends. Calls under way go on to their end.
    ("grpc.max_connection_age_ms", 5000),
    ("grpc.http2.min_ping_interval_without_data_ms", 5000),
    *LEAN_OPTIONS,
)


class GrpcServer:
    def __init__(self, service: str, settings: Settings, verifier: Verifier) -> None:
        self._host = service
        self._verifier = verifier
        self._served: list[str] = []
        self.events = ServedEvents()
        self._endpoints: dict[str, Endpoint] = {}
        self._trunks = TrunkServer(service, self._endpoints, verifier)
        self._health = health.aio.HealthServicer()
        largest = max((rpc.max_bytes for rpc in all_rpcs().values() if rpc.host == service), default=0)
        # With room to spare, so that a request just over its limit is told the limit.
        self._server = grpc.aio.server(
            options=(*OPTIONS, ("grpc.max_receive_message_length", largest + 2**20))
        )
        self.port = self._bind(settings)

    def _bind(self, settings: Settings) -> int:
        host = f"[{settings.internal_host}]" if ":" in settings.internal_host else settings.internal_host
        address = f"{host}:{settings.grpc_port}"
        try:
            if settings.tls_dir is None:
                return self._server.add_insecure_port(address)
            key, chain = ((settings.tls_dir / name).read_bytes() for name in ("tls.key", "tls.crt"))
            return self._server.add_secure_port(address, grpc.ssl_server_credentials([(key, chain)]))
        except RuntimeError as error:
            raise CannotStart(f"Cannot listen for gRPC on {address}.") from error

    def add(self, name: str, handlers: object, check: TokenCheck | None = None) -> None:
        self._served.append(f"{PACKAGE}.{name}")
        endpoints = endpoints_of(self._served[-1], handlers, self._verifier, check, self.events, self._host)
        self._endpoints |= {endpoint.rpc.path: endpoint for endpoint in endpoints}
        self._server.add_generic_rpc_handlers([grpc_handler(endpoints)])

    async def start(self) -> None:
        self._server.add_generic_rpc_handlers([self._trunks.handler()])
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        names = [*self._served, health.SERVICE_NAME, reflection.SERVICE_NAME]
        reflection.enable_server_reflection(names, self._server)
        await self._server.start()

    async def set_serving(self, serving: bool) -> None:
        statuses = health_pb2.HealthCheckResponse
        for name in ("", *self._served):
            await self._health.set(name, statuses.SERVING if serving else statuses.NOT_SERVING)

    async def stop(self) -> None:
        self._trunks.begin_closing()
        await self._server.stop(GRACE_SECONDS)
