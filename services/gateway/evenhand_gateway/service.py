"""The gateway: the staff pages and the JSON API. It keeps no state."""

from functools import cache

import orjson
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from evenhand_gateway.api import Api
from evenhand_gateway.openapi import openapi
from evenhand_gateway.pages import page_routes, with_wrong_address_page
from evenhand_runtime.host import Host

OPENAPI_PATH = "/api/v1/openapi.json"


async def wire(host: Host) -> None:
    async def health(_: Request) -> Response:
        return JSONResponse({"ready": host.is_ready}, 200 if host.is_ready else 503)

    description = cache(lambda: orjson.dumps(openapi()))
    described = Route(OPENAPI_PATH, lambda _: Response(description(), media_type="application/json"))
    site = Starlette(routes=[Route("/healthz", health), described, *page_routes()])
    api = Api(host)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        is_call = scope["path"].startswith("/api/") and scope["path"] != OPENAPI_PATH
        await (api if is_call else site)(scope, receive, send)

    host.serve_http(with_wrong_address_page(app, host.settings.public_url), host.settings.staff_port)
    host.on_stop(api.long_polls.end_all)
