"""Has FastAPI describe the public routes."""

import json
import re
from collections.abc import Iterable
from importlib import metadata, resources
from inspect import Parameter, Signature
from typing import Annotated, Any

from fastapi import FastAPI, Header, Path, Query, Response

from evenhand_display.api import SEASONS, SITE_PATH, STREAM_SUFFIX, Download, View, is_text, pattern_of
from evenhand_display.description.event import SiteDocument
from evenhand_display.description.messages import AsJson
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_sheets.writing import CSV_MEDIA_TYPE, XLSX_MEDIA_TYPE

INTRODUCTION = """\
Results as they are released, for anyone and from any origin. Start at `/api/v1/federations`, and take an
`event_id` from a federation's events in place of the example's. Without `/sessions/{session}`, a path gives
the latest session that has results.

Collections that change are objects keyed by id or number. What is held back is absent, and nothing is `null`.
Times are milliseconds since 1970. Ignore members and words that you do not know, as later releases add them.
"""
STREAM = """\
Server-sent events: `snapshot` is the whole document, `patch` a JSON merge patch (RFC 7386) to the one before,
and `time` the server's clock, every 15 seconds. `gone` (no longer public) and `reconnect` end the stream.
Try it with `curl -N`: this page shows an answer only once it has ended.
"""
STREAM_EXAMPLE = """\
event: time
data: 1798176661678

id: a41d07c6e9b2f35c10
event: patch
data: {"event":{"sessions":{"1":{"released":5,"shown":5}}}}

"""
RESUME = "The id of the last event received, or the document's ETag. Then only what is new is sent."
REFUSED = {"model": AsJson[Problem], "description": "404: no such thing, or not public. 429, 503: try again."}


def _resumption(
    header: Annotated[str, Header(alias="Last-Event-ID", description=RESUME)] = "",
    last_event_id: Annotated[str, Query(description="The same, where a header cannot be set.")] = "",
) -> None:
    """Only its signature is used."""


def _in_path(name: str, example: object) -> Parameter:
    rule: dict[str, Any] = {"pattern": f"^{pattern_of(name)}$"} if is_text(name) else {"ge": 1, "le": 9999}
    described = Path(openapi_examples={"example": {"value": example}} if example else None, **rule)
    return Parameter(
        name, Parameter.KEYWORD_ONLY, annotation=str if is_text(name) else int, default=described
    )


class _Description:
    def __init__(self) -> None:
        self.app = FastAPI(
            title="Evenhand public API", version=metadata.version("evenhand"), description=INTRODUCTION
        )
        self._examples = json.loads((resources.files(__package__) / "examples.json").read_bytes())

    def _add(self, path: str, tag: str, content: dict[str, Any], *more: Parameter, **route: Any) -> None:
        def endpoint() -> None:
            """Never called: aiohttp serves the route, from bytes that are encoded once for all viewers."""

        names = re.findall(r"\{(\w+)\}", path)
        parameters = [_in_path(name, self._examples["parameters"].get(name)) for name in names]
        endpoint.__signature__ = Signature([*more, *parameters])  # type: ignore[attr-defined]
        endpoint.__doc__ = None
        self.app.add_api_route(
            path,
            endpoint,
            operation_id="_".join(["get", *re.findall(r"[a-z]+", path.removeprefix("/api/v1"))]),
            tags=[tag],
            responses={200: {"description": "Done.", "content": content}, "default": REFUSED},
            **route,
        )

    def document(self, path: str, model: Any) -> None:
        example = self._examples["answers"].get(path)
        content = {"application/json": {"example": example}} if example else {}
        self._add(path, "Documents", content, response_model=model, summary=model.__doc__)

    def stream(self, path: str, model: Any) -> None:
        self._add(
            path + STREAM_SUFFIX,
            "Streams",
            {"text/event-stream": {"schema": {"type": "string"}, "example": STREAM_EXAMPLE}},
            *Signature.from_callable(_resumption).parameters.values(),
            response_class=Response,
            summary=model.__doc__,
            description=STREAM,
        )

    def download(self, path: str) -> None:
        summary = "A scorecard." if "scorecard" in path else "The hand record of a complete session."
        self._add(path, "PDFs", {"application/pdf": {}}, response_class=Response, summary=summary)

    def spreadsheet(self, path: str) -> None:
        media_type = CSV_MEDIA_TYPE if path.endswith(".csv") else XLSX_MEDIA_TYPE
        self._add(
            path, "Spreadsheets", {media_type: {}}, response_class=Response, summary="A season's ranking."
        )


def openapi(views: Iterable[View], downloads: Iterable[Download]) -> dict[str, Any]:
    description = _Description()
    for view in views:
        if view.model:
            description.document(view.path, view.model)
            description.stream(view.path, view.model)
    description.document(SITE_PATH, SiteDocument)
    for download in downloads:
        if download.subject == SEASONS:
            description.spreadsheet(download.path)
        else:
            description.download(download.path)
    return description.app.openapi()
