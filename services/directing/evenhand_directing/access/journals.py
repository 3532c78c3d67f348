"""The directory's journal and each account's sign-ins, and the one way in which each is read and added to."""

from collections.abc import Callable, Sequence

from evenhand_directing import limits
from evenhand_directing.access.directory import JOURNAL, SHARD, Directory
from evenhand_directing.access.sign_ins import SignIns
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord, SignInRecord
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.limits import RateLimiter
from evenhand_runtime.store import Store


class AccessJournals:
    def __init__(self, store: Store) -> None:
        self._directory = Ledger(store, DirectoryRecord, Directory)
        self._sign_ins = Ledger(store, SignInRecord, SignIns)
        burst, per_second = limits.ACCOUNT_CHANGES
        self._account_changes = RateLimiter(per_second, burst, "sign-ins and changes by this account")

    async def directory(self, max_age_seconds: float = 0) -> Directory:
        return await self._directory.load(SHARD, JOURNAL, max_age_seconds)

    async def change_directory(
        self, stamp: Stamp, decide: Callable[[Directory], Sequence[DirectoryRecord]]
    ) -> Directory:
        def change(directory: Directory) -> Change[DirectoryRecord]:
            records = decide(directory)
            for record in records:
                record.stamp.CopyFrom(stamp)
            return Change(records)

        self._account_changes.take(stamp.actor_id)
        return await self._directory.commit(SHARD, JOURNAL, change)

    async def sign_ins(self, account_id: str) -> SignIns:
        return await self._sign_ins.load(SHARD, f"sign-ins-{account_id}")

    async def add_sign_in(self, account_id: str, record: SignInRecord) -> None:
        if record.expires_at_ms:
            self._account_changes.take(account_id)
        await self._sign_ins.commit(SHARD, f"sign-ins-{account_id}", lambda _: Change([record]))
