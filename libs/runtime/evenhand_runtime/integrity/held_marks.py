"""A replica's marks: in its memory, and on their way to the witness."""

from collections import OrderedDict
from collections.abc import Iterable
from itertools import chain, islice

from evenhand_runtime.integrity import marks
from evenhand_runtime.integrity.marks import Mark
from evenhand_runtime.integrity.witness import Witness
from evenhand_runtime.store import Store, is_bulk

# However many commands there are, the witness costs no more than this many writes a round.
SAVED_AT_ONCE, LATEST_SAVED_AT_ONCE = 20, 4
# Several times as many as are written at once.
BULK_MARKS_HELD = 10_000


class HeldMarks:
    def __init__(self, store: Store, witness: Witness) -> None:
        self._store, self._witness = store, witness
        # By key, the latest last.
        self.by_key: dict[str, Mark] = {}
        # Marks that have been replaced, and must still be checked.
        self.doubts: set[Mark] = set()
        # The keys that the witness lacks. Those of journals at rest wait behind those of fresh writes.
        self._unsaved: dict[str, None] = {}
        self._unsaved_at_rest: dict[str, None] = {}
        self._saved: dict[str, Mark] = {}
        # By `latest_key`, the latest last.
        self._unsaved_latest: dict[str, Mark] = {}
        # By shard and journal. Their shared key's mark is soon replaced, so a loss shows at their next write.
        self._of_bulk: OrderedDict[tuple[str, str], Mark] = OrderedDict()

    def add_written(self, mark: Mark, after: int) -> None:
        key = mark.key
        earlier = self.by_key.pop(key, None)
        if is_bulk(mark.journal):
            earlier = self._replace_bulk(mark)
        if earlier and earlier.version > after:
            self.doubts.add(earlier)
        self.by_key[key] = mark
        if not self._witness.put_at_once(key, mark.to_bytes()):
            self._unsaved[key] = None
        if not self._witness.is_at_hand:
            self._unsaved_latest.pop(mark.latest_key, None)
            self._unsaved_latest[mark.latest_key] = mark

    def _replace_bulk(self, mark: Mark) -> Mark | None:
        earlier = self._of_bulk.pop((mark.shard, mark.journal), None)
        self._of_bulk[mark.shard, mark.journal] = mark
        if len(self._of_bulk) > BULK_MARKS_HELD:
            self._of_bulk.popitem(last=False)
        return earlier

    def add_at_rest(self, mark: Mark) -> None:
        """One that the witness lacks, of a journal that was not just written."""
        self.by_key.setdefault(mark.key, mark)
        if not self._witness.put_at_once(mark.key, mark.to_bytes()):
            self._unsaved_at_rest[mark.key] = None

    def adopt(self, saved: Iterable[Mark]) -> None:
        merged = {mark.key: mark for mark in saved} | self.by_key
        self.by_key = dict(sorted(merged.items(), key=lambda item: item[1].at_ms))

    def offer_as_latest(self) -> None:
        """After an audit, when these are all the marks that there are."""
        if not self._witness.is_at_hand:
            self._unsaved_latest = {mark.latest_key: mark for mark in self.by_key.values()}

    def latest(self, count: int) -> list[Mark]:
        return list(islice(reversed(self.by_key.values()), count))

    def drop(self, dropped: Iterable[Mark]) -> None:
        for mark in list(dropped):
            if self.by_key.get(mark.key) == mark:
                del self.by_key[mark.key]
                self._saved.pop(mark.key, None)
            if self._unsaved_latest.get(mark.latest_key) == mark:
                del self._unsaved_latest[mark.latest_key]

    def is_saved(self, mark: Mark) -> bool:
        return mark.key not in self._unsaved and mark.key not in self._unsaved_at_rest

    async def save(self) -> None:
        """Gives the witness the marks that have waited longest, and the very latest."""
        await self._save_latest(islice(reversed(self._unsaved_latest), LATEST_SAVED_AT_ONCE))
        await self._save(islice(chain(self._unsaved, self._unsaved_at_rest), SAVED_AT_ONCE))

    async def save_written(self) -> None:
        await self._save_latest(self._unsaved_latest)
        await self._save(self._unsaved)

    async def _save_latest(self, keys: Iterable[str]) -> None:
        for key in list(keys):
            if mark := self._unsaved_latest.get(key):
                await self._witness.put(key, mark.to_named_bytes())
                if self._unsaved_latest.get(key) is mark:
                    del self._unsaved_latest[key]

    async def _save(self, keys: Iterable[str]) -> None:
        for key in list(keys):
            # It may be the last trace of what another replica wrote.
            earlier = await marks.read_mark(self._witness, key)
            if earlier and earlier != self._saved.get(key):
                self.doubts.update(await marks.failing(self._store, [earlier]))
            if mark := self.by_key.get(key):
                await self._witness.put(key, mark.to_bytes())
                self._saved[key] = mark
            self._unsaved.pop(key, None)
            self._unsaved_at_rest.pop(key, None)
            if self.by_key.get(key) is not mark:
                self._unsaved[key] = None
