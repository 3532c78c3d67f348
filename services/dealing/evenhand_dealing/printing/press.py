"""Where PDFs are made, in turn and outside the process that tells tables their cards."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from evenhand_dealing.printing.words import LANGUAGES, WORDS
from evenhand_dealing.printing.worker_pool import WorkerPool
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.events_pb2 import Event
from evenhand_runtime.errors import Invalid, RateLimited
from evenhand_runtime.fair_threads import FairThreads, by_federation

MAX_WAITING = 16
WORKERS = 3


@dataclass(frozen=True, slots=True)
class Heading:
    """What every page of a document has in common."""

    event_name: str
    rehearsal: bool
    language: str

    def say(self, key: str, **values: object) -> str:
        return WORDS[key][LANGUAGES.index(self.language)].format(**values)


def language_of(asked: str) -> str:
    if asked not in ("", *LANGUAGES):
        raise Invalid("bad_language", 'The language must be "en" or "zh".')
    return asked or LANGUAGES[0]


def heading_of(event: Event, language: str) -> Heading:
    return Heading(event.details.name, event.rehearsal, language_of(language))


class Press:
    def __init__(self, workers: WorkerPool | None = None) -> None:
        self._workers = workers or WorkerPool()
        # Each federation prints one document at a time. Spectators queue by event, apart from the staff.
        self._turns = FairThreads(WORKERS, "pdf", by_federation)

    async def pdf(self, name: str, draw: Callable[[], bytes]) -> File:
        """`draw` goes to another process, so it must pickle."""
        if self._turns.unfinished() >= MAX_WAITING:
            message = "Too many documents are being made. Try again in 10 s."
            raise RateLimited("rate_limited", message, retry_after_seconds=10)
        content = await asyncio.get_running_loop().run_in_executor(self._turns, self._workers.draw, draw)
        return File(name=f"{name}.pdf", media_type="application/pdf", content=content)

    async def close(self) -> None:
        self._workers.close()
