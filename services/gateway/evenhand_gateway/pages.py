"""The staff pages, as built from web/."""

import mimetypes
from pathlib import Path
from typing import Any

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

BUILT = Path(__file__).parent / "static"
APPS = {"/table": "table", "/cardroom": "cardroom", "": "console"}
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Pages(StaticFiles):
    def file_response(self, full_path: Any, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(full_path, *args, **kwargs)
        # An asset's name holds a hash of its content.
        is_asset = Path(full_path).parent.name == "assets"
        response.headers["cache-control"] = "max-age=31536000, immutable" if is_asset else "no-cache"
        response.headers["content-security-policy"] = POLICY
        response.headers["x-content-type-options"] = "nosniff"
        response.headers["referrer-policy"] = "no-referrer"
        return response

    async def check_config(self) -> None:
        """A checkout may build its pages after the server has started."""


def page_routes() -> list[BaseRoute]:
    # Windows' registry can call scripts plain text, which browsers then refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    # Without its slash, an app's relative links would miss.
    routes: list[BaseRoute] = [
        Route(prefix, PlainTextResponse("", 308, {"location": f"{prefix}/"})) for prefix in APPS if prefix
    ]
    for prefix, app in APPS.items():
        routes.append(Mount(prefix, GZipMiddleware(Pages(directory=BUILT / app, html=True, check_dir=False))))
    return routes
