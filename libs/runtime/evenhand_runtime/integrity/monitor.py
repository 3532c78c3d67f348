"""Holds a service's store to its marks, and reports what it finds.

A replica checks the latest marks, and each event that comes to be served. It goes through every event only
for a cause: a loss, a restore, a witness that is new or wiped, or another vault key.
"""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress

from prometheus_client import Gauge

from evenhand_proto.transport import enum_word
from evenhand_proto.v1.incidents_pb2 import Incident, IncidentKind
from evenhand_runtime import envelope
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.integrity import marks
from evenhand_runtime.integrity.held_marks import SAVED_AT_ONCE as SAVED_AT_ONCE
from evenhand_runtime.integrity.held_marks import HeldMarks
from evenhand_runtime.integrity.incidents import DAMAGED, GONE_BACK, RESTORED, WRONG_KEY, Incidents, Report
from evenhand_runtime.integrity.marks import Mark
from evenhand_runtime.integrity.witness import Witness
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal, Store, UnreadableStore, restoring

Review = Callable[[], Awaitable[object]]
EventReview = Callable[[str], Awaitable[object]]

CHECK_SECONDS, SAVE_SECONDS, AUDIT_SECONDS = 2.0, 1.0, 3600.0
# How soon a replica notices a wiped witness, and incidents that another replica has noted.
LOOK_AROUND_SECONDS = 30.0
# A store loses its latest writes first, so these few marks stand for all.
LATEST_MARKS = 8
# A loss cannot be mended, so its alert ends by itself.
ALERT_MS = 3_600_000

INCIDENTS = Gauge("evenhand_store_incidents", "What is wrong with the stored data.", ["service", "kind"])


class StoreMonitor:
    """`review` is the service's own look at all its journals, and `review_event` at one event's.

    Without the second, the first is also made at the start.
    `setting` stands for whatever else its findings depend on: when that changes, all is reviewed again.
    """

    def __init__(
        self,
        service: str,
        store: Store,
        witness: Witness,
        report: Report,
        review: Review | None = None,
        served: Iterable[str] = (),
        setting: bytes = b"",
        review_event: EventReview | None = None,
    ) -> None:
        self._service, self._store, self._witness = service, store, witness
        self._report, self._review, self._served, self._setting = report, review, served, setting
        self._incidents = Incidents(store)
        self._held = HeldMarks(store, witness)
        self._damaged: set[tuple[str, str]] = set()
        self._reported: list[Incident] | None = None
        self._has_begun, self._has_read_witness = False, False
        self._review_event = review_event
        self._audit_due, self._announcement_due = False, True
        self._survey_due = review is not None and review_event is None
        self._looked_around_at = float("-inf")
        # What the witness said of the last audit, and when each event was last checked by itself.
        self._audit_note = b""
        self._checked_at: dict[str, float] = {}
        store.observer = self

    def appended(self, shard: str, journal: str, after: int, records: Sequence[bytes]) -> None:
        header = records[-1][: envelope.HEADER_BYTES]
        mark = Mark(self._service, shard, journal, after + len(records), now_ms(), header)
        self._held.add_written(mark, after)

    async def deleting(self, shard: str) -> None:
        await self._store.put_view(marks.DELETED_SHARD, shard, now_ms(), b"")
        for incident in await self._incidents.all(shard):
            await self._incidents.end(incident)
        self._held.drop(mark for mark in self._held.by_key.values() if mark.shard == shard)
        with suppress(Unavailable):  # Then an audit clears them away.
            for key in await self._witness.keys(marks.prefix_of(self._service, shard)):
                await self._witness.delete(key)

    def damaged(self, error: DamagedJournal) -> None:
        self._damaged.add((error.shard, error.journal))

    def incidents_changed(self) -> None:
        self._announcement_due = True

    async def save(self) -> None:
        await self._held.save()

    async def save_before_stopping(self) -> None:
        """All that this replica has written. It may be called at any time."""
        with suppress(Unavailable):
            await self._held.save_written()

    async def check(self) -> None:
        await self.inspect()
        with suppress(Unavailable):
            await self.tend()
        if self._announcement_due:
            await self._announce()

    async def inspect(self) -> None:
        """Looks for a loss. It costs the same however many events there are, unless it finds one."""
        if not self._has_begun:
            await self._begin()
        doubts = set(self._held.doubts)
        if await self._account_for([*doubts, *self._held.latest(LATEST_MARKS)]):
            await self._account_for(self._held.by_key.values())
        self._held.doubts -= doubts
        await self._note_damage()
        with suppress(Unavailable):  # While the witness is down, this replica's own marks must do.
            if not self._has_read_witness:
                await self._read_witness()
            if self._audit_due:
                await self._audit()
        if self._survey_due:
            await self._survey()

    async def tend(self) -> None:
        """What can wait until the replica serves."""
        if time.monotonic() >= self._looked_around_at + LOOK_AROUND_SECONDS:
            self._looked_around_at, self._announcement_due = time.monotonic(), True
            self._forget_old()
            await self._audit_if_new()
        for event_id in self._served:
            if event_id not in self._checked_at:
                try:
                    await self._check_event(event_id)
                except Unavailable:
                    raise
                except Exception:  # It must not keep the other events from their turn.
                    log.exception("event_not_checked", event_id=event_id)
                self._checked_at[event_id] = time.monotonic()

    async def _begin(self) -> None:
        if await restoring.is_just_restored(self._store):
            await self._incidents.note(Incident(kind=RESTORED))
            self._audit_due = self._survey_due = True
        await self._end_mended()
        self._has_begun = True

    async def _read_witness(self) -> None:
        read = marks.read_marks if self._witness.is_at_hand else marks.read_latest_marks
        saved = await read(self._witness, self._service)
        failed = await self._account_for(saved)
        self._held.adopt(set(saved).difference(failed))
        self._has_read_witness = True

    async def _check_event(self, event_id: str) -> None:
        saved = await marks.read_marks(self._witness, self._service, event_id)
        if not await self._account_for(saved):
            await self._mark_unmarked(event_id, {mark.journal for mark in saved})
        if self._review_event:
            await self._review_event(event_id)

    def _forget_old(self) -> None:
        """An event that is still served is then checked again."""
        since, since_ms = time.monotonic() - AUDIT_SECONDS, now_ms() - AUDIT_SECONDS * 1000
        if due := [event_id for event_id, at in self._checked_at.items() if at < since]:
            self._reported = None  # Directing's copy of the report can be lost as well.
        for event_id in due:
            del self._checked_at[event_id]
        older = list(self._held.by_key.values())[:-LATEST_MARKS]
        self._held.drop(mark for mark in older if mark.at_ms < since_ms and self._held.is_saved(mark))

    async def _account_for(self, checked: Iterable[Mark]) -> list[Mark]:
        """Puts any loss on record, drops the marks that fail, and gives them."""
        failed = await marks.failing(self._store, checked)
        lost = await marks.unexplained(self._store, failed)
        for shard, at_ms in {one.shard: one.at_ms for one in sorted(lost, key=lambda one: one.at_ms)}.items():
            log.error("store_went_back", service=self._service, shard=shard)
            await self._incidents.note(Incident(kind=GONE_BACK, event_id=shard, noticed_at_ms=at_ms))
        self._held.drop(failed)
        for mark in failed:
            # Another replica may have put the loss on record, but this one's marks are stale all the same.
            if mark in lost or not await self._store.get_view(marks.DELETED_SHARD, mark.shard):
                self._audit_due = self._survey_due = self._announcement_due = True
                self._reported = None
        return failed

    async def _audit(self) -> None:
        """Checks every mark. Those that fail stay until all is reviewed, so a new replica waits too."""
        saved = await marks.read_marks(self._witness, self._service)
        latest = await marks.read_latest_marks(self._witness, self._service)
        failed = set(await self._account_for([*saved, *latest, *self._held.by_key.values()]))
        if self._review:
            await self._review()
        for key in {mark.key for mark in saved if mark in failed}:
            await self._witness.delete(key)
        for key in {mark.latest_key for mark in latest if mark in failed}:
            await self._witness.delete(key)
        await self._mark_all([mark for mark in saved if mark not in failed])
        await self._end_mended()
        await restoring.forget_restore(self._store)
        self._audit_due = self._survey_due = False

    async def _survey(self) -> None:
        """As much of an audit as can be done while the witness is down."""
        if self._review:
            await self._review()
        await restoring.forget_restore(self._store)
        self._survey_due = False

    async def _audit_if_new(self) -> None:
        """The witness has a note of the last audit: the setting then, and bytes that tell audits apart."""
        key = f"audited.{self._service}"
        note = await self._witness.get(key)
        is_first_look, is_news = not self._audit_note, note != self._audit_note
        if not note or (is_first_look and not note.startswith(self._setting)):
            await self._audit()
            note = self._setting + secrets.token_bytes(4)
            await self._witness.put(key, note)
        elif is_news and not is_first_look:  # It was wiped, and another replica has seen to the rest.
            self._checked_at.clear()
        self._audit_note = note

    async def _mark_all(self, sound: list[Mark]) -> None:
        """Gives the witness what it lacks, as after an upgrade, a restore or a wipe."""
        saved_keys = {mark.key for mark in sound}
        for mark in [mark for key, mark in self._held.by_key.items() if key not in saved_keys]:
            self._held.add_at_rest(mark)
        self._held.adopt(sound)
        for shard in await self._store.shards():
            await self._mark_unmarked(shard, set())
            await asyncio.sleep(0)
        self._held.offer_as_latest()

    async def _mark_unmarked(self, shard: str, marked: set[str]) -> None:
        for journal, version in (await self._store.main_journals(shard)).items():
            if journal not in marked and marks.key_of(self._service, shard, journal) not in self._held.by_key:
                with suppress(DamagedJournal):
                    await self._mark_as_found(shard, journal, version)

    async def _end_mended(self) -> None:
        for incident in await self._incidents.all():
            if incident.kind == DAMAGED and not await self._is_damaged(*incident.journal.split("/")[1:]):
                await self._incidents.end(incident)

    async def _mark_as_found(self, shard: str, journal: str, version: int) -> None:
        for record in await self._store.read(shard, journal, version - 1, 1):
            mark = Mark(self._service, shard, journal, version, now_ms(), record[: envelope.HEADER_BYTES])
            await self._store.settle(shard)
            if mark.key not in self._held.by_key and len(mark.header) == envelope.HEADER_BYTES:
                self._held.add_at_rest(mark)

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
        self._announcement_due = False
        try:
            await self._report_incidents()
        except Exception:
            self._announcement_due = True
            raise

    async def _report_incidents(self) -> None:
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
