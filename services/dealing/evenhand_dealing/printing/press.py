"""Where PDFs are made, away from the tables' reveals."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from evenhand_dealing.printing.words import LANGUAGES, WORDS
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.events_pb2 import Event
from evenhand_runtime.errors import Invalid, RateLimited
from evenhand_runtime.fair_threads import FairThreads, by_federation

MAX_WAITING = 16
# Each federation prints one document at a time. Spectators queue by event, apart from the staff.
_PRINTERS = FairThreads(3, "pdf", by_federation)


@dataclass(frozen=True, slots=True)
class Heading:
    """What every page of a document has in common."""

    event_name: str
    rehearsal: bool
    language: str

    def say(self, key: str, **values: object) -> str:
        return WORDS[key][LANGUAGES.index(self.language)].format(**values)


def heading_of(event: Event, language: str) -> Heading:
    if language not in ("", *LANGUAGES):
        raise Invalid("bad_language", 'The language must be "en" or "zh".')
    return Heading(event.details.name, event.rehearsal, language or LANGUAGES[0])


class Press:
    async def pdf(self, name: str, draw: Callable[[], bytes]) -> File:
        if _PRINTERS.unfinished() >= MAX_WAITING:
            message = "Too many documents are being made. Try again in 10 s."
            raise RateLimited("rate_limited", message, retry_after_seconds=10)
        content = await asyncio.get_running_loop().run_in_executor(_PRINTERS, draw)
        return File(name=f"{name}.pdf", media_type="application/pdf", content=content)
