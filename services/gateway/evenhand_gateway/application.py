"""The staff port's FastAPI application: health, the API's description, the pages, and the API itself.

The API is one handler for all routes, as a function for each would state the contracts a second time.
"""

from collections.abc import Callable
from functools import cache

import orjson
from fastapi import FastAPI, Response
from starlette.routing import BaseRoute, Match
from starlette.types import ASGIApp, Receive, Scope, Send

from evenhand_gateway.openapi import openapi
from evenhand_gateway.pages import page_routes, with_wrong_address_page

OPENAPI_PATH = "/api/v1/openapi.json"


class ApiMount(BaseRoute):
    """Starlette's `Mount` costs more, and misses a path that holds an escaped line break."""

    def __init__(self, api: ASGIApp) -> None:
        self._api = api

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        is_call = scope["path"].startswith("/api/") and scope["path"] != OPENAPI_PATH
        return Match.FULL if is_call else Match.NONE, {}

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._api(scope, receive, send)


def application(api: ASGIApp, is_ready: Callable[[], bool], public_url: str) -> FastAPI:
    # A trace would hold addresses and errors, which can tell of a deal.
    app = FastAPI(openapi_url=None, telemetry={"tracing": False, "metrics": False, "logs": False})
    app.add_middleware(with_wrong_address_page, public_url)
    # Routes are tried in order, and nearly every request is a call.
    app.routes.append(ApiMount(api))
    encoded_description = cache(lambda: orjson.dumps(openapi()))

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health(response: Response) -> dict[str, bool]:
        ready = is_ready()
        response.status_code = 200 if ready else 503
        return {"ready": ready}

    @app.api_route(OPENAPI_PATH, methods=["GET", "HEAD"])
    def description() -> Response:
        return Response(encoded_description(), media_type="application/json")

    app.routes.extend(page_routes())
    return app
