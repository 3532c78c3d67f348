"""Holds a service's store to its marks, at the start and while it runs, and reports what it finds."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain, islice

from prometheus_client import Gauge

from evenhand_proto.transport import enum_word
from evenhand_proto.v1.incidents_pb2 import Incident, IncidentKind
from evenhand_runtime import envelope
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.integrity import marks
from evenhand_runtime.integrity.incidents import DAMAGED, GONE_BACK, RESTORED, WRONG_KEY, Incidents, Report
from evenhand_runtime.integrity.marks import Mark
from evenhand_runtime.integrity.witness import Witness
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal, Store, UnreadableStore, restoring

Review = Callable[[], Awaitable[object]]

CHECK_SECONDS, SAVE_SECONDS, AUDIT_SECONDS = 2.0, 1.0, 3600.0
# A store loses its latest writes first, so between audits these few marks stand for all.
LATEST_MARKS = 8
# However many commands there are, the witness costs no more than this many writes a round.
SAVED_AT_ONCE = 20
# A loss cannot be mended, so its alert ends by itself.
ALERT_MS = 3_600_000

INCIDENTS = Gauge("evenhand_store_incidents", "What is wrong with the stored data.", ["service", "kind"])


class StoreMonitor:
    """`review` is the service's own look at its journals: at the start, and whenever they have gone back."""

    def __init__(
        self, service: str, store: Store, witness: Witness, report: Report, review: Review | None = None
    ) -> None:
        self._service, self._store, self._witness = service, store, witness
        self._report, self._review = report, review
        self._incidents = Incidents(store)
        # By key, the latest last.
        self._marks: dict[str, Mark] = {}
        # The keys that the witness lacks. Those of journals at rest wait behind those of fresh writes.
        self._unsaved: dict[str, None] = {}
        self._unsaved_at_rest: dict[str, None] = {}
        # Marks that have been replaced, and must still be checked.
        self._doubts: set[Mark] = set()
        self._damaged: set[tuple[str, str]] = set()
        self._reported: list[Incident] | None = None
        self._audit_due, self._survey_due = 0.0, True
        store.observer = self

    def appended(self, shard: str, journal: str, after: int, records: Sequence[bytes]) -> None:
        header = records[-1][: envelope.HEADER_BYTES]
        mark = Mark(self._service, shard, journal, after + len(records), now_ms(), header)
        if (earlier := self._marks.pop(mark.key, None)) and earlier.version > after:
            self._doubts.add(earlier)
        self._keep(mark, self._unsaved)

    async def deleting(self, shard: str) -> None:
        await self._store.put_view(marks.DELETED_SHARD, shard, now_ms(), b"")
        for incident in await self._incidents.all(shard):
            await self._incidents.end(incident)
        self._marks = {key: mark for key, mark in self._marks.items() if mark.shard != shard}
        with suppress(Unavailable):  # Then an audit clears them away.
            for key in await self._witness.keys(marks.prefix_of(self._service, shard)):
                await self._witness.delete(key)

    def damaged(self, error: DamagedJournal) -> None:
        self._damaged.add((error.shard, error.journal))

    def _keep(self, mark: Mark, queue: dict[str, None]) -> None:
        self._marks[mark.key] = mark
        if not self._witness.put_at_once(mark.key, mark.to_bytes()):
            queue[mark.key] = None

    async def save(self) -> None:
        """Gives the witness the marks that have waited longest."""
        await self._save(islice(chain(self._unsaved, self._unsaved_at_rest), SAVED_AT_ONCE))

    async def save_before_stopping(self) -> None:
        with suppress(Unavailable):
            await self._save(self._unsaved)

    async def _save(self, keys: Iterable[str]) -> None:
        for key in list(keys):
            # It may be the last trace of what another replica wrote.
            if earlier := await marks.read_mark(self._witness, key):
                self._doubts.update(await marks.failing(self._store, [earlier]))
            if mark := self._marks.get(key):
                await self._witness.put(key, mark.to_bytes())
            self._unsaved.pop(key, None)
            self._unsaved_at_rest.pop(key, None)
            if self._marks.get(key) is not mark:
                self._unsaved[key] = None

    async def check(self) -> None:
        await self.inspect()
        await self._announce()

    async def inspect(self) -> None:
        if self._survey_due and await restoring.is_just_restored(self._store):
            await self._incidents.note(Incident(kind=RESTORED))
            await restoring.forget_restore(self._store)
        doubts = set(self._doubts)
        latest = islice(reversed(self._marks.values()), LATEST_MARKS)
        if await self._account_for([*doubts, *latest]):
            await self._account_for(self._marks.values())
        self._doubts -= doubts
        await self._note_damage()
        with suppress(Unavailable):  # While the witness is down, this replica's own marks must do.
            if time.monotonic() >= self._audit_due:
                await self._audit()
        if self._survey_due:
            await self._survey()

    async def _account_for(self, checked: Iterable[Mark]) -> list[Mark]:
        """Puts any loss on record, drops the marks that fail, and gives them."""
        failed = await marks.failing(self._store, checked)
        lost = await marks.unexplained(self._store, failed)
        for shard, at_ms in {one.shard: one.at_ms for one in sorted(lost, key=lambda one: one.at_ms)}.items():
            log.error("store_went_back", service=self._service, shard=shard)
            await self._incidents.note(Incident(kind=GONE_BACK, event_id=shard, noticed_at_ms=at_ms))
        for mark in failed:
            if self._marks.get(mark.key) == mark:
                del self._marks[mark.key]
            # Another replica may have put the loss on record, but this one's marks are stale all the same.
            if not await self._store.get_view(marks.DELETED_SHARD, mark.shard) or mark in lost:
                self._audit_due, self._survey_due = 0.0, True
        return failed

    async def _audit(self) -> None:
        saved = await marks.read_marks(self._witness, self._service)
        failed = set(await self._account_for([*saved, *self._marks.values()]))
        for key in {mark.key for mark in saved if mark in failed}:
            await self._witness.delete(key)
        sound = {mark.key: mark for mark in saved if mark not in failed}
        for key in self._marks.keys() - sound.keys():
            self._keep(self._marks[key], self._unsaved_at_rest)
        self._marks = dict(sorted((sound | self._marks).items(), key=lambda item: item[1].at_ms))
        # A review made while the witness was down knew too little.
        self._survey_due |= not self._audit_due
        # Directing's copy of the report can be lost as well.
        self._audit_due, self._reported = time.monotonic() + AUDIT_SECONDS, None

    async def _survey(self) -> None:
        """Marks the journals that have no mark, as after an upgrade or a restore, and has them reviewed."""
        if self._review:
            await self._review()
        marked = {(mark.shard, mark.journal) for mark in self._marks.values()}
        for shard in await self._store.shards():
            for journal, version in (await self._store.journals(shard)).items():
                if (shard, journal) not in marked:
                    with suppress(DamagedJournal):
                        await self._mark_as_found(shard, journal, version)
            await asyncio.sleep(0)
        for incident in await self._incidents.all():
            if incident.kind == DAMAGED and not await self._is_damaged(*incident.journal.split("/")[1:]):
                await self._incidents.end(incident)
        self._survey_due = False

    async def _mark_as_found(self, shard: str, journal: str, version: int) -> None:
        for record in await self._store.read(shard, journal, version - 1, 1):
            mark = Mark(self._service, shard, journal, version, now_ms(), record[: envelope.HEADER_BYTES])
            await self._store.settle(shard)
            if mark.key not in self._marks and len(mark.header) == envelope.HEADER_BYTES:
                self._keep(mark, self._unsaved_at_rest)

    async def _is_damaged(self, shard: str, journal: str) -> bool:
        try:
            envelope.unwrap(await self._store.read(shard, journal))
        except UnreadableStore:
            return True
        return False

    async def _note_damage(self) -> None:
        for shard, journal in list(self._damaged):
            name = f"{self._service}/{shard}/{journal}"
            is_known = any(one.journal == name for one in await self._incidents.all(shard))
            if not is_known and await self._is_damaged(shard, journal):  # It may have been deleted since.
                log.error("journal_damaged", journal=name)
                await self._incidents.note(Incident(kind=DAMAGED, event_id=shard, journal=name))
            self._damaged.discard((shard, journal))

    async def _announce(self) -> None:
        incidents = await self._incidents.all()
        since_ms = now_ms() - ALERT_MS
        counts = Counter(
            one.kind for one in incidents if one.kind != GONE_BACK or one.noticed_at_ms > since_ms
        )
        for kind in (GONE_BACK, DAMAGED, WRONG_KEY):
            INCIDENTS.labels(self._service, enum_word("IncidentKind", IncidentKind.Name(kind))).set(
                counts[kind]
            )
        if incidents != self._reported:
            await self._report(incidents)
            self._reported = incidents
