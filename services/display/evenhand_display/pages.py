"""The built site. Every page's address gives the same shell, which reads the address and draws the page."""

import gzip
import hashlib
import mimetypes
from functools import lru_cache, partial
from pathlib import Path

from aiohttp import web

from evenhand_display.api import cached_response
from evenhand_runtime.errors import Unavailable

# A version, a body, and the body compressed.
Encoded = tuple[str, bytes, bytes]

STATIC = Path(__file__).parent / "static"
TITLE = b"<title>Evenhand</title>"
PAGE_PATHS = ("/", "/federations/{rest:.+}", "/events/{rest:.+}")
# Framing is allowed: the pages change nothing, and federations embed them.
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
# Windows may have other ideas about these in its registry.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


def add_pages(app: web.Application) -> None:
    name = r"{name:\w[\w.-]{0,99}}"
    app.router.add_get(f"/assets/{name}", partial(_asset, "assets", "public, max-age=31536000, immutable"))
    app.router.add_get(f"/docs/{name}", partial(_asset, "docs", "public, max-age=10"))
    for path in PAGE_PATHS:
        app.router.add_get(path, partial(_shell, "index.html"))
    for path in ("/docs", "/docs/"):
        app.router.add_get(path, partial(_shell, "docs/index.html"))


def page_with(request: web.Request, head: str = "", name: str = "index.html") -> web.Response:
    """`head` is HTML that takes the place of the shell's title."""
    headers = {"Cache-Control": "public, max-age=10", "Content-Security-Policy": CONTENT_POLICY}
    path = STATIC / name
    try:
        if not head:
            return _file(request, path, headers)
        body = _read(path, path.stat().st_mtime_ns)[1].replace(TITLE, head.encode())
    except FileNotFoundError:
        raise Unavailable("pages_not_built", "The public pages are not built. Run `make pages`.") from None
    # It now holds results, so it is kept no longer than a document.
    headers |= {
        "Cache-Control": "public, max-age=1, must-revalidate",
        "Content-Type": "text/html; charset=utf-8",
    }
    return cached_response(request, hashlib.sha256(body).hexdigest()[:18], headers, body, None)


async def _shell(name: str, request: web.Request) -> web.Response:
    return page_with(request, name=name)


async def _asset(folder: str, caching: str, request: web.Request) -> web.Response:
    headers = {"Cache-Control": caching, "Content-Security-Policy": CONTENT_POLICY}
    try:
        return _file(request, STATIC / folder / request.match_info["name"], headers)
    except OSError:
        raise web.HTTPNotFound from None


def _file(request: web.Request, path: Path, headers: dict[str, str]) -> web.Response:
    version, body, compressed = _read(path, path.stat().st_mtime_ns)
    media_type = MEDIA_TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
    charset = "; charset=utf-8" if media_type.startswith("text/") else ""
    return cached_response(
        request, version, {**headers, "Content-Type": media_type + charset}, body, lambda: compressed
    )


@lru_cache(maxsize=32)
def _read(path: Path, modified_ns: int) -> Encoded:
    return encoded(path.read_bytes())


def encoded(body: bytes) -> Encoded:
    return hashlib.sha256(body).hexdigest()[:18], body, gzip.compress(body, mtime=0)
