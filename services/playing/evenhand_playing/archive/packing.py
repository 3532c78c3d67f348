"""The archive's heavy work. It is done in a process of its own, so that no move waits for it."""

import secrets
from collections.abc import Iterable, Iterator, Sequence

from evenhand_playing.archive import bundles
from evenhand_playing.games.decisions import SERVER_DOWN
from evenhand_playing.games.ids import journal_of
from evenhand_playing.lobby.audit import audit_trail
from evenhand_playing.lobby.state import JOURNAL
from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.games_archive_pb2 import CopyGamesRequest, CopyGamesResponse, CopyLobbyResponse
from evenhand_proto.v1.playing_records_pb2 import GameRecord, LobbyRecord
from evenhand_rules.deals.commitment import SECRET_BYTES
from evenhand_runtime import envelope
from evenhand_runtime.archive.documents import BUNDLE_NAME, MAX_RECORDS
from evenhand_runtime.archive.journals import JournalKind, Shelf, read_records
from evenhand_runtime.errors import TooLarge

# So many take six minutes and 770 MiB unzipped (bench/export_games.py), of an export's ten and 1,024.
MOST_GAMES, MOST_MOVES = 50_000, 5_000_000


def _read_lobby(records: Iterable[LobbyRecord]) -> list[AuditEntry]:
    return audit_trail(bundles.fold_lobby(records))


def _read_bundle(records: Iterable[GameRecord]) -> list[AuditEntry]:
    """A finished game that does not fold fails only the calls about itself, so none is played here."""
    for game in bundles.games_in(records):
        journal_of(game[0].game_started.pairing.game_id)
    return []


SHELF = Shelf(
    "playing",
    [JournalKind(BUNDLE_NAME, GameRecord, _read_bundle), JournalKind(JOURNAL, LobbyRecord, _read_lobby)],
)


def too_many_games() -> TooLarge:
    message = (
        f"An export or a kit holds at most {MOST_GAMES:,} online games, with {MOST_MOVES:,} moves and "
        f"{MAX_RECORDS:,} records of their lobby. Export the qualifiers and finals one by one: "
        "a backup keeps all the games."
    )
    return TooLarge("too_many_games", message, games=MOST_GAMES, moves=MOST_MOVES)


def packed_lobby(payloads: Sequence[bytes], counted_until: int = MAX_RECORDS) -> CopyLobbyResponse:
    def records() -> Iterator[LobbyRecord]:
        for version, record in enumerate(read_records(LobbyRecord, payloads), 1):
            if version <= counted_until or not record.HasField("game_counted"):
                yield record

    lobby = bundles.fold_lobby(records())
    if len(lobby.games) > MOST_GAMES or sum(lobby.summary(one).moves for one in lobby.games) > MOST_MOVES:
        raise too_many_games()
    return CopyLobbyResponse(
        lobby=SHELF.pack(JOURNAL, records()),
        audit=audit_trail(lobby),
        bundles=lobby.bundles(),
        games_in_play=len(lobby.in_play),
    )


def packed_games(request: CopyGamesRequest, journals: Sequence[Sequence[bytes]]) -> CopyGamesResponse:
    bundle, file = request.bundle, None
    games = [
        bundles.as_listed(read_records(GameRecord, payloads), listed)
        for listed, payloads in zip(bundle.games, journals, strict=True)
    ]
    records = [record for kept, _ in games for record in kept]
    if request.for_export:
        bundles.withhold_chat(records)
        file = bundles.record_file(bundle, [state for _, state in games], request.event_name)
    missing = sum(not (kept or listed.rulings) for listed, (kept, _) in zip(bundle.games, games, strict=True))
    return CopyGamesResponse(journal=SHELF.pack(bundles.name_of(bundle), records), file=file, missing=missing)


def stored_games(bundle: PackedJournal) -> dict[str, list[bytes]]:
    """By journal, as the store holds them."""
    SHELF.check([bundle])
    return {
        journal_of(game[0].game_started.pairing.game_id): envelope.wrap(
            one.SerializeToString() for one in game
        )
        for game in bundles.games_in(SHELF.records(bundle))
    }


def abandoned_games(lobby: PackedJournal, now_ms: int) -> dict[str, list[bytes]]:
    """Those that were in play. Their moves stayed behind, and begun afresh they would be lost on time."""
    SHELF.check([lobby])
    games, end = {}, GameRecord(at_ms=now_ms, game_abandoned=SERVER_DOWN)
    for game_id, pairing in bundles.fold_lobby(SHELF.records(lobby)).in_play.items():
        start = GameRecord.Start(pairing=pairing, secret=secrets.token_hex(SECRET_BYTES))
        records = (GameRecord(at_ms=now_ms, game_started=start), end)
        games[journal_of(game_id)] = envelope.wrap(one.SerializeToString() for one in records)
    return games
