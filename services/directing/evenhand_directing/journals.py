"""An event's journals, and the one way in which each is read and added to."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TypeVar

from prometheus_client import Counter

from evenhand_directing import limits
from evenhand_directing.events import state as event_journal
from evenhand_directing.events.heads import EventHead
from evenhand_directing.events.state import EventState, event_not_found
from evenhand_directing.member_links import state as link_journal
from evenhand_directing.member_links.state import MemberLinks
from evenhand_directing.members import register as register_journal
from evenhand_directing.members.register import Register
from evenhand_directing.passes import state as pass_journal
from evenhand_directing.passes.state import Passes
from evenhand_directing.sign_ups import state as sign_up_journal
from evenhand_directing.sign_ups.state import SignUps
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.common_pb2 import Notice, Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.member_link_records_pb2 import MemberLinkRecord
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_runtime import subjects
from evenhand_runtime.caller import Caller
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.store import Store

Stamped = TypeVar("Stamped", EventRecord, PassRecord, MemberLinkRecord, MemberRecord, SignUpRecord)
T = TypeVar("T")
DecideEvent = Callable[[EventState], Sequence[EventRecord]]

JUST_READ_SECONDS = 1
ANNOUNCED = {"session_opened": subjects.SESSION_OPENED, "session_closed": subjects.SESSION_CLOSED}
RECORDS = Counter("evenhand_directing_records", "Records added to events' journals.", ["kind"])


def _stamped(records: Sequence[Stamped], stamp: Stamp) -> Sequence[Stamped]:
    for record in records:
        record.stamp.CopyFrom(stamp)
    return records


def _existing(state: EventState) -> EventState:
    if not state.version:
        raise event_not_found()
    return state


class Journals:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._events = Ledger(store, EventRecord, EventState)
        self._heads = Ledger(store, EventRecord, EventHead)
        self._passes = Ledger(store, PassRecord, Passes)
        self._sign_ups = Ledger(store, SignUpRecord, SignUps)
        self._member_links = Ledger(store, MemberLinkRecord, MemberLinks)
        self._registers = Ledger(store, MemberRecord, Register)

    async def event(self, event_id: str, max_age_seconds: float = 0) -> EventState:
        return _existing(await self._events.load(event_id, event_journal.JOURNAL, max_age_seconds))

    async def event_for(self, caller: Caller, event_id: str) -> EventState:
        """As `event`, at the start of a call: confirming a person's token has only just read the journal."""
        return await self.event(event_id, JUST_READ_SECONDS if caller.sign_in else 0)

    def observing_event(
        self, event_id: str, observer: Callable[[EventState], object], on_failure: Callable[[], object]
    ) -> AbstractContextManager[None]:
        return self._events.observing(event_id, event_journal.JOURNAL, observer, on_failure)

    async def head(self, event_id: str) -> EventHead:
        """Its version is 0 if there is no such event."""
        return await self._heads.load(event_id, event_journal.JOURNAL)

    async def event_records(self, event_id: str) -> list[EventRecord]:
        return await self._events.records(event_id, event_journal.JOURNAL)

    async def create_event(self, event_id: str, stamp: Stamp, records: Sequence[EventRecord]) -> EventState:
        return await self._commit_event(event_id, stamp, lambda state: [] if state.version else records)

    async def change_event(self, event_id: str, stamp: Stamp, decide: DecideEvent) -> EventState:
        return await self._commit_event(event_id, stamp, lambda state: decide(_existing(state)))

    async def _commit_event(self, event_id: str, stamp: Stamp, decide: DecideEvent) -> EventState:
        kinds: list[str] = []

        def change(state: EventState) -> Change[EventRecord]:
            records = _stamped(decide(state), stamp)
            kinds[:] = [record.WhichOneof("kind") or "" for record in records]
            if records:
                limits.require_room(state.version, limits.CHANGES_AN_EVENT, "changes to one event")
            version = state.version + len(records)
            messages = [(subjects.EVENT_CHANGED, Notice(event_id=event_id, version=version))]
            messages += [
                (ANNOUNCED[kind], Notice(event_id=event_id, session=record.session, version=version))
                for kind, record in zip(kinds, records, strict=True)
                if kind in ANNOUNCED
            ]
            return Change(records, messages)

        state = await self._events.commit(event_id, event_journal.JOURNAL, change)
        for kind in kinds:
            RECORDS.labels(kind).inc()
        return state

    async def passes(self, event_id: str, max_age_seconds: float = 0) -> Passes:
        return await self._passes.load(event_id, pass_journal.JOURNAL, max_age_seconds)

    def observing_passes(
        self,
        event_id: str,
        observer: Callable[[Passes], object],
        on_failure: Callable[[], object] = lambda: None,
    ) -> AbstractContextManager[None]:
        return self._passes.observing(event_id, pass_journal.JOURNAL, observer, on_failure)

    async def change_passes(
        self, event_id: str, stamp: Stamp, decide: Callable[[Passes], Sequence[PassRecord]]
    ) -> Passes:
        return await self._passes.commit(
            event_id, pass_journal.JOURNAL, lambda state: Change(_stamped(decide(state), stamp))
        )

    async def sign_ups(self, event_id: str, max_age_seconds: float = 0) -> SignUps:
        return await self._sign_ups.load(event_id, sign_up_journal.JOURNAL, max_age_seconds)

    async def change_sign_ups(
        self, event_id: str, stamp: Stamp, decide: Callable[[SignUps], Sequence[SignUpRecord]]
    ) -> SignUps:
        return await self._sign_ups.commit(
            event_id, sign_up_journal.JOURNAL, lambda state: Change(_stamped(decide(state), stamp))
        )

    async def member_links(self, federation_id: str) -> MemberLinks:
        return await self._member_links.load(*link_journal.place_of(federation_id))

    async def change_member_links(
        self, federation_id: str, stamp: Stamp, decide: Callable[[MemberLinks], Sequence[MemberLinkRecord]]
    ) -> MemberLinks:
        return await self._member_links.commit(
            *link_journal.place_of(federation_id), lambda state: Change(_stamped(decide(state), stamp))
        )

    async def register(self, federation_id: str, max_age_seconds: float = 0) -> Register:
        return await self._registers.load(*register_journal.place_of(federation_id), max_age_seconds)

    async def examine_register(self, federation_id: str, work: Callable[[Register], T]) -> T:
        """In a thread, while the register stands still."""
        return await self._registers.examine(*register_journal.place_of(federation_id), work)

    async def change_register(
        self, federation_id: str, stamp: Stamp, decide: Callable[[Register], Sequence[MemberRecord]]
    ) -> Register:
        """It decides in a thread."""

        def change(register: Register) -> Change[MemberRecord]:
            records = decide(register)
            # A full register must not keep anyone's details.
            if any(
                record.WhichOneof("kind") not in ("contact_erased", "event_deleted") for record in records
            ):
                limits.require_room(register.version, limits.CHANGES_A_REGISTER, "changes to one register")
            return Change(_stamped(records, stamp))

        return await self._registers.commit(*register_journal.place_of(federation_id), change, slow=True)
