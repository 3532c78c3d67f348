"""Sessions whose secrets were published by a close that the store has since lost, and PublicDealsService.

The witness keeps the commitment of every secret that has been published, for good: a backup or a recovery
kit of any age can bring its session back unplayed.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from evenhand_dealing.journals import Journals
from evenhand_dealing.planning import check_not_closed
from evenhand_dealing.state import EventDeals, SessionDeals
from evenhand_dealing.vault import Vault
from evenhand_proto.v1 import incidents_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_runtime.access import EVENT_ID
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, LaterRelease, Unavailable
from evenhand_runtime.integrity.incidents import DEALS_PUBLIC, KIT_RESTORED, WRONG_KEY, Incidents
from evenhand_runtime.integrity.witness import Witness
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal, Store

PREFIX = "published."
SAVE_SECONDS = 5.0


def _key(event_id: str, commitment: str) -> str:
    """Rehearsals that were given the same secret have the same commitments."""
    return f"{PREFIX}{event_id}.{commitment}"


def found_public(session: SessionDeals, sets: int) -> list[DealingRecord]:
    is_news = not session.closed and sets > session.public_sets
    return [DealingRecord(session=session.number, sets_found_public=sets)] if is_news else []


class PublicDeals:
    def __init__(self, journals: Journals, store: Store, witness: Witness, vault: Vault) -> None:
        self._journals, self._store, self._witness, self._vault = journals, store, witness, vault
        self._incidents = Incidents(store)
        self._published: set[str] = set()
        self._unsaved: set[str] = set()
        self.save_marks: Callable[[], Awaitable[None]] | None = None

    async def note_published(self, event_id: str, event: EventDeals) -> None:
        """After a close. It never fails: what the witness cannot take now, it is given later."""
        keys = self._remember(event_id, event)
        if self.save_marks:  # It is by them that a new replica notices the loss of this close.
            await self.save_marks()
        with suppress(Unavailable):
            await self.save(keys)

    def _remember(self, event_id: str, event: EventDeals) -> set[str]:
        keys = {
            _key(event_id, stored.commitment)
            for session in event.ever_planned.values()
            for stored in session.sets[: None if session.closed else session.public_sets]
        }
        self._unsaved |= keys - self._published
        self._published |= keys
        return keys

    async def save(self, only: set[str] | None = None) -> None:
        for key in list(self._unsaved if only is None else self._unsaved & only):
            await self._witness.put(key, b"")
            self._unsaved.discard(key)

    async def review_all(self, only_event: str = "") -> None:
        """An event that has come to be served; or all, as when the store has gone back."""
        prefix = f"{PREFIX}{only_event}." if only_event else PREFIX
        with suppress(Unavailable):
            saved = set(await self._witness.keys(prefix))
            self._unsaved |= {key for key in self._published if key.startswith(prefix)} - saved
            self._published |= saved
        for event_id in filter(
            EVENT_ID.fullmatch, [only_event] if only_event else await self._store.shards()
        ):
            with suppress(DamagedJournal, LaterRelease):
                await self._review(event_id)

    async def review(self, event_id: str, from_kit: bool = False) -> None:
        """For an event that has arrived in a file."""
        with suppress(Unavailable):
            self._published.update(await self._witness.keys(f"{PREFIX}{event_id}."))
        await self._review(event_id)
        # The server that made the kit may have played on, and only the directors can know.
        if from_kit and not all(one.closed for one in (await self._journals.event(event_id)).planned):
            await self._incidents.note(pb.Incident(kind=KIT_RESTORED, event_id=event_id))

    async def _review(self, event_id: str) -> None:
        def decide(event: EventDeals) -> list[DealingRecord]:
            records = []
            for session in event.ever_planned.values():
                numbered = enumerate(session.sets, 1)
                known = [n for n, one in numbered if _key(event_id, one.commitment) in self._published]
                records += found_public(session, max(known, default=0))
            return records

        stamp = Stamp(at_ms=now_ms(), actor_id="dealing", role="dealing")
        event = await self._journals.commit(event_id, stamp, decide)
        self._remember(event_id, event)
        await self._update_incidents(event_id, event)

    def _is_locked(self, session: SessionDeals) -> bool:
        try:
            for stored in session.sets:
                if stored.sealed_secret and not session.closed:
                    self._vault.unseal(stored.sealed_secret, stored.commitment)
        except Conflict:
            return True
        return False

    async def _update_incidents(self, event_id: str, event: EventDeals) -> list[pb.Incident]:
        wanted = [
            pb.Incident(kind=DEALS_PUBLIC, event_id=event_id, session=session.number, deals=deals)
            for session in event.planned
            if (deals := session.public_deals())
        ]
        if any(map(self._is_locked, event.planned)):
            wanted.append(pb.Incident(kind=WRONG_KEY, event_id=event_id))
        ours = [one for one in await self._incidents.all(event_id) if one.kind in (DEALS_PUBLIC, WRONG_KEY)]
        noted = {(one.kind, one.session): one for one in ours}
        for one in wanted:
            earlier = noted.pop((one.kind, one.session), None)
            if not earlier or earlier.deals != one.deals:
                kind = "wrong_vault_key" if one.kind == WRONG_KEY else "deals_are_public"
                log.error(kind, event_id=event_id)
                await self._incidents.note(one)
        for one in noted.values():
            await self._incidents.end(one)
        return wanted

    async def list_public_deals(
        self, request: pb.ListPublicDealsRequest, _: Caller
    ) -> pb.ListPublicDealsResponse:
        """Worked out afresh, as replacing deals or closing the session ends an incident."""
        found = []
        for event_id in {one.event_id for one in await self._incidents.all() if one.kind == DEALS_PUBLIC}:
            with suppress(DamagedJournal, LaterRelease):
                found += await self._update_incidents(event_id, await self._journals.event(event_id))
        return pb.ListPublicDealsResponse(incidents=[one for one in found if one.kind == DEALS_PUBLIC])

    async def declare_deals_public(
        self, request: pb.DeclareDealsPublicRequest, caller: Caller
    ) -> pb.DeclareDealsPublicResponse:
        def decide(event: EventDeals) -> list[DealingRecord]:
            check_not_closed(session := event.session(request.session))
            # Only once, or a repeat would give up the sets that were made to replace the public ones.
            return [] if session.public_sets else found_public(session, len(session.sets))

        event = await self._journals.commit(request.event_id, caller.stamp("director"), decide)
        await self._update_incidents(request.event_id, event)
        await self.note_published(request.event_id, event)
        return pb.DeclareDealsPublicResponse()
