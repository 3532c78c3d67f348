"""GamesArchiveService."""

from asyncio import Semaphore, sleep, to_thread
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import TypeVar

from evenhand_playing.archive import packing
from evenhand_playing.games.ids import journal_of
from evenhand_playing.games.lane import BEATS
from evenhand_playing.lobby.lobbies import BUSY, ORPHAN_MS
from evenhand_playing.lobby.state import JOURNAL
from evenhand_proto.v1 import games_archive_pb2 as pb
from evenhand_runtime import envelope
from evenhand_runtime.archive.documents import MAX_RECORDS
from evenhand_runtime.archive.journals import stored_payloads
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.store import INDEX_SHARD, DamagedJournal, Store
from evenhand_runtime.worker_pool import WorkerPool

T = TypeVar("T")

JOB_SECONDS = 300
# Some thousands of records, which hold a move up for a few milliseconds.
GAMES_AT_ONCE = 20


def _interrupted() -> Unavailable:
    return Unavailable("busy", "The work on the meet's games was cut short. Try again.")


class ArchiveHandlers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._workers, self._turn = WorkerPool("archive", _interrupted, JOB_SECONDS), Semaphore()

    async def close(self) -> None:
        self._workers.close()

    async def _in_worker(self, work: Callable[..., T], *arguments: object) -> T:
        async with self._turn:
            return await to_thread(self._workers.run, partial(work, *arguments))

    async def copy_lobby(self, request: pb.CopyLobbyRequest, _: Caller) -> pb.CopyLobbyResponse:
        length = (await self._store.main_journals(request.event_id)).get(JOURNAL, 0)
        if length > MAX_RECORDS:
            raise packing.too_many_games()
        if request.only_length or not length:
            return pb.CopyLobbyResponse(length=length)
        payloads = await stored_payloads(self._store, request.event_id, JOURNAL)
        counted_until = request.counted_until if request.HasField("counted_until") else MAX_RECORDS
        return await self._in_worker(packing.packed_lobby, payloads, counted_until)

    async def copy_games(self, request: pb.CopyGamesRequest, _: Caller) -> pb.CopyGamesResponse:
        names, journals = [journal_of(game.id) for game in request.bundle.games], []
        for start in range(0, len(names), GAMES_AT_ONCE):
            journals += await self._read(request.event_id, names[start : start + GAMES_AT_ONCE])
            await sleep(0)
        return await self._in_worker(packing.packed_games, request, journals)

    async def _read(self, event_id: str, names: Sequence[str]) -> list[list[bytes]]:
        """A damaged game has no records, so that it keeps no other from being copied."""
        pages = await self._store.read_each([(event_id, name, 0) for name in names], MAX_RECORDS)
        journals = []
        for name, page in zip(names, pages, strict=True):
            try:
                with envelope.naming_damage(self._store, event_id, name):
                    journals.append(envelope.unwrap(page or []))
            except DamagedJournal:
                journals.append([])
        return journals

    async def load_games(self, request: pb.LoadGamesRequest, _: Caller) -> pb.LoadGamesResponse:
        if request.journal.name == JOURNAL:
            left = await self._in_worker(packing.abandoned_games, request.journal, now_ms())
            await self._start(request.event_id, left)
            await packing.SHELF.copy_in(self._store, request.event_id, [request.journal])
        else:
            await self._start(request.event_id, await self._in_worker(packing.stored_games, request.journal))
        return pb.LoadGamesResponse()

    async def _start(self, event_id: str, journals: dict[str, list[bytes]]) -> None:
        games = iter(journals.items())
        while some := dict(islice(games, GAMES_AT_ONCE)):
            await self._store.start_journals(event_id, some)

    async def resume_games(self, request: pb.ResumeGamesRequest, _: Caller) -> pb.ResumeGamesResponse:
        await self._store.put_view(INDEX_SHARD, BUSY + request.event_id, now_ms() - ORPHAN_MS, b"")
        return pb.ResumeGamesResponse()

    async def drop_games(self, request: pb.DropGamesRequest, _: Caller) -> pb.DropGamesResponse:
        await self._store.delete_shard(request.event_id)
        beats = await self._store.list_views(INDEX_SHARD, f"{BEATS}{request.event_id}/")
        for key in (*beats, BUSY + request.event_id):
            await self._store.delete_view(INDEX_SHARD, key)
        return pb.DropGamesResponse()
