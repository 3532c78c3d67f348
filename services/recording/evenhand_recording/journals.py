"""Recording's journals: one for each session's play, and one for each event that lists its sessions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from evenhand_proto.v1.common_pb2 import Notice, Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord, SessionListRecord
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_CLOSED
from evenhand_recording.decisions.checks import require_opened
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.state import Play
from evenhand_runtime import subjects
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import LaterRelease
from evenhand_runtime.ledger import Change, Ledger
from evenhand_runtime.store import INDEX_SHARD, DamagedJournal, Store

SESSION_LIST = "sessions"
_OPEN = "open/"
T = TypeVar("T")


def journal_name(session: int) -> str:
    return f"session-{session}"


def is_unclosed(play: Play) -> bool:
    return bool(play.number) and play.phase != PLAY_PHASE_CLOSED


def own_stamp() -> Stamp:
    return Stamp(at_ms=now_ms(), actor_id="recording", role="recording")


@dataclass(slots=True)
class SessionList:
    # Whether each session is still open.
    sessions: dict[int, bool] = field(default_factory=dict)
    barred: set[str] = field(default_factory=set)
    changes: int = 0

    def apply(self, record: SessionListRecord) -> None:
        self.changes += 1
        if record.pass_barred:
            self.barred.add(record.pass_barred)
        else:
            self.sessions[record.opened or record.closed] = bool(record.opened)

    def open_sessions(self) -> list[int]:
        return [number for number, is_open in self.sessions.items() if is_open]

    @property
    def current(self) -> int:
        """The latest open session, or else the latest; 0 before the first."""
        return max(self.sessions, key=lambda number: (self.sessions[number], number), default=0)


class Journals:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.plays = Ledger(store, PlayRecord, Play, copy=lambda play: play.fork(play.tables))
        self.lists = Ledger(store, SessionListRecord, SessionList)
        self.on_commit: list[Callable[[str, Play], None]] = []

    async def load(self, event_id: str, session: int, max_age_seconds: float = 0) -> Play:
        play = await self.plays.load(event_id, journal_name(session), max_age_seconds)
        require_opened(play)
        return play

    async def examine(self, event_id: str, session: int, work: Callable[[Play], T]) -> T:
        return await self.plays.examine(event_id, journal_name(session), work)

    async def commit(
        self, event_id: str, session: int, decide: Callable[[Play], Decision], *, slow: bool = False
    ) -> Play:
        def change(play: Play) -> Change[PlayRecord]:
            decision, messages = decide(play), []
            version, released = decision.feed or (play.feed.version, play.released)
            if decision.completed:
                table, deal = decision.completed
                notice = Notice(event_id=event_id, session=session, table=table, deal=deal, version=version)
                messages.append((subjects.HAND_COMPLETED, notice))
            if decision.feed:
                notice = Notice(event_id=event_id, session=session, deal=released, version=version)
                messages.append((subjects.DEAL_RELEASED, notice))
                if play.phase == PLAY_PHASE_CLOSED:
                    messages.append((subjects.RESULTS_CORRECTED, notice))
            return Change(decision.records, messages)

        play = await self.plays.commit(event_id, journal_name(session), change, slow=slow)
        for listener in self.on_commit:
            listener(event_id, play)
        return play

    async def session_list(self, event_id: str) -> SessionList:
        return await self.lists.load(event_id, SESSION_LIST)

    async def list_session(self, event_id: str, session: int, is_open: bool) -> SessionList:
        def change(listed: SessionList) -> Change[SessionListRecord] | None:
            if listed.sessions.get(session) == is_open:
                return None
            stamp = own_stamp()
            opened = SessionListRecord(stamp=stamp, opened=session)
            return Change([opened if is_open else SessionListRecord(stamp=stamp, closed=session)])

        began_ms = now_ms()
        if is_open:
            await self.index(event_id, session)
        listed = await self.lists.commit(event_id, SESSION_LIST, change)
        if not is_open:
            await self._store.delete_view(INDEX_SHARD, f"{_OPEN}{event_id}/{session}", began_ms)
        return listed

    async def open_plays_of(self, event_id: str, max_age_seconds: float) -> list[Play]:
        """None that cannot be read: those who call about it are told why."""
        plays = []
        with suppress(DamagedJournal, LaterRelease):
            listed = await self.lists.load(event_id, SESSION_LIST, max_age_seconds)
            for session in listed.open_sessions():
                plays.append(await self.plays.load(event_id, journal_name(session), max_age_seconds))
        return [play for play in plays if is_unclosed(play)]

    async def index(self, event_id: str, session: int) -> None:
        await self._store.put_view(INDEX_SHARD, f"{_OPEN}{event_id}/{session}", now_ms(), b"")

    async def unindex(self, event_id: str) -> None:
        with suppress(DamagedJournal, LaterRelease):
            for session in (await self.session_list(event_id)).open_sessions():
                await self._store.delete_view(INDEX_SHARD, f"{_OPEN}{event_id}/{session}")

    async def rebuild_index(self, only_event: str = "") -> None:
        """Finds the open sessions of imported or restored events, which bring only their journals."""
        for event_id in [only_event] if only_event else set(await self._store.shards()) - {INDEX_SHARD}:
            with suppress(DamagedJournal, LaterRelease):
                for session in (await self.session_list(event_id)).open_sessions():
                    if not await self._store.get_view(INDEX_SHARD, f"{_OPEN}{event_id}/{session}"):
                        await self.index(event_id, session)

    async def open_plays(self, max_age_seconds: float) -> list[tuple[str, Play]]:
        """Every event's open sessions, for ListOpenSessions alone: it folds them all on this replica."""
        found = []
        for key, view in (await self._store.list_views(INDEX_SHARD, _OPEN)).items():
            _, event_id, session = key.split("/")
            try:
                play = await self.plays.load(event_id, journal_name(int(session)), max_age_seconds)
            except (DamagedJournal, LaterRelease):
                continue
            if is_unclosed(play):
                found.append((event_id, play))
            else:
                await self._store.delete_view(INDEX_SHARD, key, view.version)
        return found
