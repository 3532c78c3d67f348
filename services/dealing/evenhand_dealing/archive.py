"""DealsArchiveService: dealing's journals of a whole event, out and in."""

from asyncio import to_thread
from collections.abc import Callable, Iterable, Iterator, Sequence

from google.protobuf.message import DecodeError

from evenhand_dealing import custody, planning, recovery, state
from evenhand_dealing.audit import audit_trail
from evenhand_dealing.inputs import within
from evenhand_dealing.journals import Journals
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.public_deals import PublicDeals
from evenhand_dealing.state import EventDeals
from evenhand_dealing.vault import Vault, public_part
from evenhand_proto.v1 import archive_owners_pb2 as pb
from evenhand_proto.v1.archive_files_pb2 import PackedJournal, PackedJournals
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.dealing_records_pb2 import CustodyRecord, DealingRecord
from evenhand_proto.v1.deals_pb2 import GetCommitmentsResponse
from evenhand_rules.deals.seals import MAX_SETS
from evenhand_runtime.archive import sealing
from evenhand_runtime.archive.journals import JournalKind, Shelf
from evenhand_runtime.archive.remarks import without_remarks
from evenhand_runtime.caller import Caller
from evenhand_runtime.store import Store

PURPOSE = "deals"


def fold(records: Iterable[DealingRecord]) -> EventDeals:
    event = EventDeals()
    for record in records:
        event.apply(record)
    return event


def _read_deals(records: Iterable[DealingRecord]) -> list[AuditEntry]:
    event, whole = EventDeals(), []
    for record in records:
        if record.HasField("planned"):
            planning.check_shape(record.planned.sessions)
        within(record.spares_set, "number of spares", 0, planning.MAX_SPARES)
        within(record.committed.deal_set, "set", 0, MAX_SETS)
        event.apply(record)
        whole.append(record)
    return audit_trail(whole, [])


KINDS = [
    JournalKind(state.JOURNAL, DealingRecord, _read_deals),
    JournalKind(custody.JOURNAL, CustodyRecord, lambda records: audit_trail([], records)),
]
SHELF = Shelf("dealing", KINDS)


def commitments_of(event: EventDeals) -> GetCommitmentsResponse:
    sessions = [session.commitments() for session in event.planned]
    return GetCommitmentsResponse(sessions=sessions, rehearsal=event.rehearsal)


def exportable(journals: Sequence[PackedJournal]) -> pb.ExportDealsResponse:
    exported = pb.ExportDealsResponse(commitments=commitments_of(EventDeals()))
    for journal in journals:
        if journal.name == state.JOURNAL:
            records = list(SHELF.records(journal))
            event = fold(records)
            exported.commitments.CopyFrom(commitments_of(event))
            journal = SHELF.pack(journal.name, _published(records, event))
        exported.journals.append(journal)
    exported.audit.extend(SHELF.audit(exported.journals))
    return exported


def _published(records: Iterable[DealingRecord], event: EventDeals) -> Iterator[DealingRecord]:
    for record in records:
        # How far the fastest table has got is unreleased too.
        if not record.HasField("deal_reached") or event.ever_planned[record.session].closed:
            yield public_part(record)


def _with_secrets(
    journals: Sequence[PackedJournal], convert: Callable[[bytes, str], bytes]
) -> list[PackedJournal]:
    """`convert` is given each secret as it stands, and its commitment."""

    def converted(record: DealingRecord) -> DealingRecord:
        if held := record.committed.sealed_secret:
            record.committed.sealed_secret = convert(held, record.committed.commitment)
        return record

    return [
        SHELF.pack(one.name, map(converted, SHELF.records(one))) if one.name == state.JOURNAL else one
        for one in journals
    ]


def _out_of_kit(sealed: bytes, key: bytes) -> Sequence[PackedJournal]:
    try:
        return PackedJournals.FromString(sealing.unseal(sealed, key, PURPOSE)).journals
    except DecodeError:
        raise sealing.damaged_kit() from None


def _deals_in_kit(sealed: bytes, key: bytes) -> EventDeals:
    journals = [journal for journal in _out_of_kit(sealed, key) if journal.name == state.JOURNAL]
    SHELF.check(journals)
    return fold(record for journal in journals for record in SHELF.records(journal))


class ArchiveHandlers:
    def __init__(self, store: Store, vault: Vault, public_deals: PublicDeals | None = None) -> None:
        self._store = store
        self._vault = vault
        self._public_deals = public_deals
        self._journals = Journals(store)

    async def export_deals(self, request: pb.ExportDealsRequest, _: Caller) -> pb.ExportDealsResponse:
        journals = await SHELF.copy_out(self._store, request.event_id)
        journals = await to_thread(without_remarks, SHELF, journals, request.in_play_since_ms)
        return await to_thread(exportable, journals)

    async def seal_deals(self, request: pb.SealDealsRequest, _: Caller) -> pb.SealDealsResponse:
        stored = await SHELF.copy_out(self._store, request.event_id)
        journals = await to_thread(_with_secrets, stored, self._unsealed)
        content = PackedJournals(journals=journals).SerializeToString()
        return pb.SealDealsResponse(sealed=await to_thread(sealing.seal, content, request.lock, PURPOSE))

    def _unsealed(self, sealed: bytes, commitment: str) -> bytes:
        return bytes.fromhex(self._vault.unseal(sealed, commitment))

    async def load_deals(self, request: pb.LoadDealsRequest, _: Caller) -> pb.LoadDealsResponse:
        await SHELF.copy_in(self._store, request.event_id, await to_thread(self._to_store, request))
        await self._journals.keep_event_name(request.event_id, request.event_name)
        if self._public_deals:
            await self._public_deals.review(request.event_id, from_kit=bool(request.sealed))
        return pb.LoadDealsResponse()

    def _to_store(self, request: pb.LoadDealsRequest) -> list[PackedJournal]:
        journals = _out_of_kit(request.sealed, request.key) if request.sealed else request.journals
        SHELF.check(journals)
        return _with_secrets(journals, lambda secret, commitment: self._vault.seal(secret.hex(), commitment))

    async def load_secrets(self, request: pb.LoadSecretsRequest, _: Caller) -> pb.LoadSecretsResponse:
        kit = await to_thread(_deals_in_kit, request.sealed, request.key)

        def decide(event: EventDeals) -> list[DealingRecord]:
            Keeper(self._vault).check_key(event)
            return recovery.recover(event, kit, self._vault)

        event = await self._journals.commit(request.event_id, request.on_behalf_of, decide)
        return pb.LoadSecretsResponse(sessions_without_deals=event.sessions_without_deals)

    async def drop_deals(self, request: pb.DropDealsRequest, _: Caller) -> pb.DropDealsResponse:
        await self._store.delete_shard(request.event_id)
        return pb.DropDealsResponse()
