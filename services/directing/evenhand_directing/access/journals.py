"""The directory's journal and each account's sign-ins, and the one way in which each is read and added to."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from evenhand_directing.access.directory import JOURNAL, SHARD, Directory
from evenhand_directing.access.sign_ins import SignIns
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord, SignInRecord
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_runtime.clock import now_ms
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.store import Store


class AccessJournals:
    def __init__(self, store: Store) -> None:
        self._directory = Ledger(store, DirectoryRecord, Directory)
        self._sign_ins = Ledger(store, SignInRecord, SignIns)

    async def directory(self, max_age_seconds: float = 0) -> Directory:
        return await self._directory.load(SHARD, JOURNAL, max_age_seconds)

    def observing_directory(self, observer: Callable[[Directory], object]) -> AbstractContextManager[None]:
        return self._directory.observing(SHARD, JOURNAL, observer)

    async def change_directory(
        self, stamp: Stamp, decide: Callable[[Directory], Sequence[DirectoryRecord]]
    ) -> Directory:
        def change(directory: Directory) -> Change[DirectoryRecord]:
            records = decide(directory)
            if records:
                directory.allowances[stamp.actor_id].check_room(stamp.at_ms, "changes")
            for record in records:
                record.stamp.CopyFrom(stamp)
            return Change(records)

        return await self._directory.commit(SHARD, JOURNAL, change)

    async def sign_ins(self, account_id: str) -> SignIns:
        return await self._sign_ins.load(SHARD, f"sign-ins-{account_id}")

    async def add_sign_in(self, account_id: str, record: SignInRecord) -> None:
        def change(sign_ins: SignIns) -> Change[SignInRecord]:
            if record.expires_at_ms:
                sign_ins.allowance.check_room(now_ms(), "sign-ins")
            return Change([record])

        await self._sign_ins.commit(SHARD, f"sign-ins-{account_id}", change)
