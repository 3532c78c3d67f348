"""When each table's devices were last heard from. It is a view, as nothing is lost with it."""

from collections import defaultdict
from contextlib import suppress

from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.store import Store

WRITE_EVERY_MS = 20_000


class Presence:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._period = 0
        self._written: set[tuple[str, int, int, str]] = set()

    async def note(self, event_id: str, session: int, table: int, role: str) -> None:
        now, key = now_ms(), (event_id, session, table, role)
        if now // WRITE_EVERY_MS != self._period:
            self._period, self._written = now // WRITE_EVERY_MS, set()
        if key not in self._written:
            self._written.add(key)
            with suppress(Unavailable):
                await self._store.put_view(event_id, f"seen/{session}/{table}/{role}", now, b"")

    async def of_session(self, event_id: str, session: int) -> dict[int, dict[str, int]]:
        seen: dict[int, dict[str, int]] = defaultdict(dict)
        for key, view in (await self._store.list_views(event_id, f"seen/{session}/")).items():
            *_, table, role = key.split("/")
            seen[int(table)][role] = view.version
        return seen
