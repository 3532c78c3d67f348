"""Logs, each line with the id of the request behind it. No line may hold cards, chips or secrets."""

import logging
import random
import re
import sys
from contextvars import ContextVar

import structlog
from structlog.typing import EventDict, FilteringBoundLogger, Processor

request_id: ContextVar[str] = ContextVar("request_id", default="")
log: FilteringBoundLogger = structlog.get_logger()

USABLE_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def begin_request(offered_id: str = "") -> str:
    chosen = offered_id if USABLE_ID.fullmatch(offered_id) else f"{random.getrandbits(64):016x}"
    request_id.set(chosen)
    return chosen


def _add_request_id(_logger: object, _method: str, line: EventDict) -> EventDict:
    if current := request_id.get():
        line["request_id"] = current
    return line


def configure_logs(level: str, as_json: bool) -> None:
    """Sends our lines and the libraries' to standard error. Tracebacks never show local variables."""
    shared: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso"),
        _add_request_id,
        structlog.processors.format_exc_info,
        structlog.processors.EventRenamer("message"),
    ]
    plain = structlog.dev.ConsoleRenderer(
        colors=False, event_key="message", exception_formatter=structlog.dev.plain_traceback
    )
    renderer: Processor = structlog.processors.JSONRenderer() if as_json else plain
    structlog.configure(
        processors=[*shared, renderer],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(renderer, foreign_pre_chain=shared))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
