"""Keeps the views of one subject, such as an event, in step with their owners."""

import asyncio
import time
from collections.abc import Callable

import orjson

from evenhand_display.fanout.audience import Audience
from evenhand_display.fanout.document import Document, frame
from evenhand_display.fanout.edition import Build, Edition, Facts, Source, Watched
from evenhand_display.fanout.memo import Memo
from evenhand_display.fanout.topic import Topic
from evenhand_runtime.errors import NotFound, Refusal, Unavailable
from evenhand_runtime.logs import log

# However many messages or requests arrive, the owners are asked this often at most: bursts become one update.
COALESCE_SECONDS = 0.1
# With no message at all, a request is answered from facts at most this old.
FRESH_SECONDS = 1.0
# Cut off from the owners for this long, a replica lets its viewers go and find another.
STALE_SECONDS = 15.0


class Channel:
    def __init__(self, source: Source, documents: Memo) -> None:
        self.watched: dict[str, Watched] = {}
        self.used_at = time.monotonic()
        self.source = source
        self._documents = documents
        self._edition: Edition | None = None
        self._failure: Refusal | None = None
        self._asked_at = self._answered_at = -STALE_SECONDS
        self._prompted = True
        self._refreshing: asyncio.Task[None] | None = None
        self._updating: asyncio.Task[None] | None = None
        self._update_due = False
        self._readers = 0

    @property
    def exists(self) -> bool:
        return self._edition is not None

    @property
    def busy(self) -> bool:
        return bool(self.watched or self._readers)

    def prompt(self) -> None:
        """Something may have moved. If nobody is watching, that can wait for the next request."""
        self._prompted = True
        if self.watched:
            self._start_update()

    async def document(self, path: str, build: Build) -> Document:
        return (await self._read(path, build))[1]

    async def topic(self, path: str, build: Build, new_audience: Callable[[], Audience]) -> Topic:
        edition, document = await self._read(path, build)
        watched = self.watched.get(path)
        if watched is None:
            watched = self.watched[path] = Watched(Topic(document, new_audience()), build, edition)
        if edition is self._edition:
            watched.publish(edition, document)
        else:
            self._start_update()
        return watched.topic

    async def edition(self) -> Edition:
        self.used_at = time.monotonic()
        if self._refreshing is not None:
            await asyncio.wait([self._refreshing])
        if self._prompted or time.monotonic() - self._asked_at > FRESH_SECONDS:
            self._refreshing = self._refreshing or asyncio.create_task(self._refresh())
            await asyncio.wait([self._refreshing])
        if self._edition is None:
            raise (self._failure or out_of_touch()).with_traceback(None)
        return self._edition

    def stop(self) -> None:
        for task in (self._refreshing, self._updating):
            if task:
                task.cancel()
        for watched in self.watched.values():
            watched.stop()
        self.watched.clear()

    async def _read(self, path: str, build: Build) -> tuple[Edition, Document]:
        self._readers += 1
        try:
            edition = await self.edition()
            return edition, await self._document(edition, path, build)
        finally:
            self._readers -= 1

    async def _document(self, edition: Edition, path: str, build: Build) -> Document:
        watched = self.watched.get(path)
        if watched and watched.edition is edition:
            return watched.topic.document
        return await edition.document(path, build)

    async def _refresh(self) -> None:
        try:
            await asyncio.sleep(max(0, self._asked_at + COALESCE_SECONDS - time.monotonic()))
            self._prompted, self._asked_at = False, time.monotonic()
            self._adopt(await self.source.load())
        except NotFound as missing:
            self._edition, self._failure = None, missing
        except Exception as error:
            log.warning("public_facts_not_refreshed", error=repr(error))
            self._asked_at = time.monotonic()
            if self._asked_at - self._answered_at > STALE_SECONDS:
                self._edition, self._failure = None, out_of_touch()
        finally:
            self._refreshing = None

    def _adopt(self, facts: Facts) -> None:
        self._answered_at = time.monotonic()
        if self._edition is None or facts.identity != self._edition.facts.identity:
            self._edition = Edition(facts, self._documents)
            if self.watched:
                self._start_update()

    def _start_update(self) -> None:
        self._update_due = True
        if self._updating is None or self._updating.done():
            self._updating = asyncio.create_task(self._update_watched())

    async def _update_watched(self) -> None:
        while self._update_due:
            self._update_due = False
            try:
                edition = await self.edition()
            except Refusal as refusal:
                for path in list(self.watched):
                    self._end(path, refusal)
                return
            largest_first = sorted(self.watched.items(), key=lambda item: -len(item[1].topic.audience))
            for path, watched in largest_first:
                if watched.edition is edition:
                    watched.current_at = time.monotonic()
                else:
                    # Side by side, as one owner that is slow must not hold up the views that don't need it.
                    watched.stop()
                    watched.updating = asyncio.create_task(self._update(path, watched, edition))
                    await asyncio.sleep(0)

    async def _update(self, path: str, watched: Watched, edition: Edition) -> None:
        try:
            document = await self._document(edition, path, watched.build)
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("public_view_failed")
            is_stale = time.monotonic() - watched.current_at > STALE_SECONDS
            if edition is self._edition and (is_stale or isinstance(error, NotFound)):
                self._end(path, error if isinstance(error, NotFound) else out_of_touch())
        else:
            if edition is self._edition:
                watched.publish(edition, document)

    def _end(self, path: str, refusal: Refusal) -> None:
        if watched := self.watched.pop(path, None):
            watched.topic.audience.dismiss(goodbye(refusal))


def goodbye(refusal: Refusal) -> bytes:
    """A stream's last frame: "gone" if the view no longer exists, else "reconnect"."""
    kind = "gone" if isinstance(refusal, NotFound) else "reconnect"
    return frame(kind, orjson.dumps({"code": refusal.code, "message": refusal.message}))


def out_of_touch() -> Unavailable:
    return Unavailable("results_unavailable", "The results can't be reached just now. Try again shortly.")
