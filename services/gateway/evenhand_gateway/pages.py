"""The staff's and the players' pages, as built from web/."""

import gzip
import mimetypes
import os
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from evenhand_runtime import wrong_address

BUILT = Path(__file__).parent / "static"
APPS = {"/play": "play", "/table": "table", "/cardroom": "cardroom", "/docs": "docs", "": "console"}
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


@lru_cache(maxsize=64)
def _read(path: Path, modified_ns: int) -> tuple[bytes, bytes]:
    """Anyone may ask for a page, so asking must cost neither compression nor an open file."""
    body = path.read_bytes()
    return body, gzip.compress(body, mtime=0)


class Pages(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if response.status_code == 200:
            body, compressed = _read(Path(full_path), stat_result.st_mtime_ns)
            headers = {name: response.headers[name] for name in ("content-type", "etag", "last-modified")}
            if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
                body, headers["content-encoding"] = compressed, "gzip"
            response = Response(body, headers=headers)
        response.headers["vary"] = "Accept-Encoding"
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
        routes.append(Mount(prefix, Pages(directory=BUILT / app, html=True, check_dir=False)))
    return routes


def with_wrong_address_page(app: ASGIApp, public_url: str) -> ASGIApp:
    """Gives a browser a way on in place of any 404."""
    page = wrong_address.wrong_address_page(
        ("/", "Director's console", "裁判长控制台"),
        ("/play/", "Player's page", "选手页面"),
        ("/table/", "Table screens", "牌桌屏幕"),
        ("/cardroom/", "Card room", "备牌室"),
        (public_url, "Public page", "公开页面"),
    )

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        accept = next((value for name, value in scope["headers"] if name == b"accept"), b"")
        if not wrong_address.is_from_browser(scope["method"], accept.decode("latin-1")):
            await app(scope, receive, send)
            return
        is_missing = False

        async def send_unless_missing(message: Message) -> None:
            nonlocal is_missing
            is_missing = is_missing or message.get("status") == 404
            if not is_missing:
                await send(message)

        await app(scope, receive, send_unless_missing)
        if is_missing:
            await HTMLResponse(page, 404, wrong_address.HEADERS)(scope, receive, send)

    return answer
