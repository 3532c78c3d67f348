"""A meet's online games in a backup: those that its lobby had paired by the cut, as far as they have got.

A game may be ahead of its lobby, which asks after it and catches up. Only a ruling goes the other way, so a
game is copied without those that the cut lacks.
"""

from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import takewhile

from google.protobuf.message import DecodeError

from evenhand_proto.v1.playing_records_pb2 import GameRecord, LobbyRecord
from evenhand_runtime.envelope import HEADER_BYTES
from evenhand_runtime.store import BULK_PAGE, BULK_PREFIX, Store

LOBBY = "lobby"
PAGE_RECORDS = 1000
# Far more than any game has.
GAME_RECORDS = 1_000_000


async def games_in(store: Store, meet_id: str, lobby_length: int) -> AsyncIterator[tuple[str, list[bytes]]]:
    """Each journal's name and records. A game that has been paired may have none yet."""
    # By journal, the number of the first ruling that came after the cut.
    too_late: dict[str, int] = {}
    seen = lobby_length
    async for names in _paired(store, meet_id, lobby_length):
        pages = await store.read_each([(meet_id, name, 0) for name in names], GAME_RECORDS)
        later = await store.read(meet_id, LOBBY, seen)
        seen += len(later)
        for record in map(_lobby_record, later):
            if record.HasField("game_ruled"):
                too_late.setdefault(BULK_PREFIX + record.game_ruled.game_id, record.game_ruled.ruling.number)
        for name, page in zip(names, pages, strict=True):
            records = await store.read(meet_id, name) if page is None else page  # Which names the damage.
            if records := _before_ruling(records, too_late[name]) if name in too_late else records:
                yield name, records


async def _paired(store: Store, meet_id: str, lobby_length: int) -> AsyncIterator[list[str]]:
    for after in range(0, lobby_length, PAGE_RECORDS):
        page = await store.read(meet_id, LOBBY, after, min(PAGE_RECORDS, lobby_length - after))
        ids = (record.game_paired.pairing.game_id for record in map(_lobby_record, page))
        names = [BULK_PREFIX + game_id for game_id in ids if game_id]
        for start in range(0, len(names), BULK_PAGE):
            yield names[start : start + BULK_PAGE]


def _lobby_record(stored: bytes) -> LobbyRecord:
    with suppress(DecodeError):  # Damage is for the checksums to report.
        return LobbyRecord.FromString(stored[HEADER_BYTES:])
    return LobbyRecord()


def _before_ruling(records: list[bytes], number: int) -> list[bytes]:
    def is_earlier(stored: bytes) -> bool:
        with suppress(DecodeError):
            return GameRecord.FromString(stored[HEADER_BYTES:]).game_ruled.number < number
        return True

    return list(takewhile(is_earlier, records))
