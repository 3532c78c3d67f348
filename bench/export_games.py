"""What a meet's online games add to its export: bytes, and the time to write and to verify it.

House players play twenty games of each discipline, which are stored again and again under new ids and times.
They are unscored, so the ladders, which bench-qualifier measures, stay empty.
"""

import argparse
import asyncio
import io
import secrets
import tempfile
import time
import zipfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

import psutil

from bench.load import say
from bench.play import SEATS
from evenhand.client import connect
from evenhand.launch.addresses import Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.embedded import embedded
from evenhand.launch.lifetime import run
from evenhand.sign_in import set_up
from evenhand.simulation.meet import MeetRehearsal, contests_of_today
from evenhand.verification import verify
from evenhand_playing.games import decisions
from evenhand_playing.games.ids import journal_of, new_game_id
from evenhand_playing.games.state import GameState
from evenhand_playing.lobby.state import JOURNAL, SAME_OPPONENTS
from evenhand_proto.v1 import games_pb2 as pb
from evenhand_proto.v1.archive_client import ArchiveClient
from evenhand_proto.v1.archive_pb2 import ExportEventRequest
from evenhand_proto.v1.contest_settings_pb2 import OnlineSettings
from evenhand_proto.v1.game_views_pb2 import GamePlayer, Pairing
from evenhand_proto.v1.playing_records_pb2 import GameRecord, LobbyRecord
from evenhand_rules.online.match import Stage
from evenhand_runtime import envelope
from evenhand_runtime.archive.files import zip_files
from evenhand_runtime.clock import now_ms
from evenhand_runtime.logs import configure_logs
from evenhand_runtime.store import Store

GAMES_A_ROOM = 20
# Whoever is to move then resigns a board game.
LONGEST_MOVES = {"go": 200, "xiangqi": 80, "gomoku": 60}
RANDOM = Random(1)

Sample = tuple[list[GameRecord], LobbyRecord.Ended]


def sample_game(room: str, settings: OnlineSettings) -> Sample:
    players = [GamePlayer(player_id=f"p{seat}", name=f"Player {seat}") for seat in range(1, SEATS[room] + 1)]
    pairing = Pairing(room=room, players=players, unscored=SAME_OPPONENTS, settings=settings)
    start = GameRecord.Start(pairing=pairing, secret=RANDOM.randbytes(32).hex())
    state, records = GameState(), [GameRecord(game_started=start)]
    state.apply(records[0])
    while state.is_in_play:
        match, at_ms = state.match, state.last_at_ms + RANDOM.randrange(1_000, 5_000)
        request = pb.ActInGameRequest(
            id=str(len(records)), after=match.step, at_ms=at_ms - RANDOM.randrange(99)
        )
        if match.stage is not Stage.PLAY:
            seat, request.kind = 1 + len(records) % 2, pb.GAME_ACTION_KIND_ACCEPT
        elif (seat := match.to_move) and len(match.game.moves) == LONGEST_MOVES.get(room):
            request.kind = pb.GAME_ACTION_KIND_RESIGN
        elif seat:
            request.kind, request.text = pb.GAME_ACTION_KIND_MOVE, match.setup.house_move(match.game, RANDOM)
        records += (
            decisions.act(state, f"p{seat}", request, at_ms) if seat else decisions.due_step(state, at_ms)
        )
        state.apply(records[-1])
    return records, state.ending()


def stored_again(sample: Sample, at_ms: int) -> tuple[list[bytes], list[LobbyRecord]]:
    records = [GameRecord.FromString(record.SerializeToString()) for record in sample[0]]
    pairing, ended = records[0].game_started.pairing, LobbyRecord(game_ended=sample[1])
    pairing.game_id = ended.game_ended.game_id = new_game_id(at_ms)
    ended.game_ended.outcome.ended_at_ms += at_ms
    for record in records:
        record.at_ms += at_ms
        if record.action_taken.id:
            record.action_taken.id = RANDOM.randrange(1, 2**32)
    lobby = [LobbyRecord(game_asked_for={"player": one, "room": pairing.room}) for one in pairing.players]
    lobby += [LobbyRecord(game_paired={"pairing": pairing, "date": "2026-08-20"}), ended]
    for one in lobby:
        one.stamp.at_ms = at_ms + RANDOM.randrange(10_000)
    return envelope.wrap(record.SerializeToString() for record in records), lobby


async def store_games(store: Store, meet_id: str, samples: Iterator[Sample]) -> None:
    lobby, at_ms = list[bytes](), now_ms() - 10**9
    while some := [stored_again(sample, at_ms := at_ms + 1_000) for sample in islice(samples, 200)]:
        await store.start_journals(
            meet_id, {journal_of(one[-1].game_ended.game_id): game for game, one in some}
        )
        lobby += (record.SerializeToString() for _, records in some for record in records)
    await store.append(meet_id, JOURNAL, 0, envelope.wrap(lobby))


def cpu_seconds() -> float:
    """With that of playing's worker."""
    own = psutil.Process()
    return sum(sum(process.cpu_times()[:4]) for process in (own, *own.children()))


async def measure(games: int) -> None:
    contests, token, addresses = contests_of_today(), secrets.token_urlsafe(), Addresses.spare()
    rooms = [(one.discipline, one.qualifier.online) for one in contests if one.HasField("qualifier")]
    samples = list(islice(cycle([sample_game(*room) for room in rooms * GAMES_A_ROOM]), games))
    say(f"{games:,} games, with {sum(ended.moves for _, ended in samples):,} moves")
    with tempfile.TemporaryDirectory() as folder:
        async with (
            embedded(DataFolder(Path(folder)), addresses, setup_token=token) as platform,
            connect(addresses.staff_url) as visitor,
        ):
            admin = await set_up(visitor, token, "bench", secrets.token_urlsafe())
            meet_id = (await MeetRehearsal.create(admin, contests=contests)).event_id
            await store_games(platform.hosts["playing"].store, meet_id, iter(samples))
            began, spent = time.monotonic(), cpu_seconds()
            content = (
                await ArchiveClient(admin).export_event(ExportEventRequest(event_id=meet_id))
            ).file.content
            say(f"Export: {time.monotonic() - began:.0f} s, {cpu_seconds() - spent:.0f} s of CPU")
    unzipped = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
    say(f"  {len(content) / 2**20:.1f} MiB zipped, {unzipped / 2**20:.0f} MiB unzipped")
    began, spent = time.monotonic(), time.process_time()
    report = await asyncio.to_thread(verify, zip_files(content))
    say(f"Verify: {time.monotonic() - began:.0f} s, {time.process_time() - spent:.0f} s of CPU")
    if differences := report.all_differences():
        raise SystemExit(f"It does not verify: {differences[0]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5_000)
    configure_logs("warning", as_json=False)
    run(measure(parser.parse_args().games))
