"""A service's internal HTTP port: its metrics, whether it is alive, and whether it should get work."""

from collections.abc import Callable

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from evenhand_runtime.connections import ConnectionLimits

# Only the kubelet and Prometheus call.
PROBE_LIMITS = ConnectionLimits(max_connections=32)


def probes_app(is_ready: Callable[[], bool]) -> Starlette:
    async def metrics(_: Request) -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    async def alive(_: Request) -> Response:
        """An answer shows that the event loop turns."""
        return PlainTextResponse("alive\n")

    async def ready(_: Request) -> Response:
        return PlainTextResponse("ready\n") if is_ready() else PlainTextResponse("not ready\n", 503)

    return Starlette(routes=[Route("/metrics", metrics), Route("/livez", alive), Route("/readyz", ready)])
