"""How long luck takes for a whole session, and whether tables wait for it.

    python -m bench.luck [--players N] [--wild SHARE] [--stack CHIPS]

It starts `evenhand up`, where all the services share one process, and plays a championship's first session
through the API, with such short stacks and reckless players that most hands are all-ins. Then it asks for
everyone's luck, none of which has been counted. Meanwhile another federation's two tables send a command
every 20 ms; their peer is the same tables just before and after. The count's peer is the same evaluator
dealing every board of each different all-in, timed on a sample.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections.abc import Iterable
from itertools import combinations, islice
from math import comb
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from phevaluator import evaluate_cards

from bench.isolation import TimedTable, calm_cup, one_process, second_federation
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand.simulation.script import Mishaps
from evenhand_proto.v1 import statistics_pb2 as pb
from evenhand_proto.v1.statistics_client import StatisticsClient
from evenhand_rules.settings import CHAMPIONSHIP
from evenhand_runtime.logs import configure_logs
from evenhand_wire.settings import event_settings_to_wire

PLAYERS, WILD_SHARE, STACK = 270, 0.2, 3_000
MAX_SECONDS = 30
# A table is delayed if its commands take this much longer, by enough for a person to notice.
MAX_RATIO, UNNOTICED_MS = 2.0, 50
PAUSE_SECONDS, QUIET_SECONDS = 0.02, 4
# The session is played in seconds, not in 75 minutes.
FAST_PLAY = {f"EVENHAND_{whose}_REQUESTS_PER_SECOND": "100000" for whose in ("EVENT", "FEDERATION")}
SAMPLE_BOARDS = 100_000


def _latencies_ms(spans: Iterable[list[float]]) -> tuple[float, float, float]:
    """The median, the 95th percentile and the slowest."""
    waits = [1000 * (end - start) for start, end in spans]
    return median(waits), quantiles(waits, n=20, method="inclusive")[-1], max(waits)


def _seconds_board_by_board(all_ins: Iterable[pb.AllIn]) -> float:
    different = {(one.deal, len(one.board), tuple(held.seat for held in one.hands)) for one in all_ins}
    hands = sum(len(seats) * comb(52 - 2 * len(seats) - known, 5 - known) for _, known, seats in different)
    began = time.process_time()
    for board in islice(combinations(range(50), 5), SAMPLE_BOARDS):
        evaluate_cards(50, 51, *board)
    return hands * (time.process_time() - began) / SAMPLE_BOARDS


def _report_count(players: Iterable[pb.PlayerStatistics], seconds: float) -> None:
    all_ins = [all_in for player in players for all_in in player.all_ins]
    boards = {(one.deal, one.table): len(one.board) for one in all_ins}
    most, peer = max(len(one.hands) for one in all_ins), _seconds_board_by_board(all_ins)
    before_flop = sum(not size for size in boards.values())
    print(f"{len(boards)} all-ins, {before_flop} of them before the flop, of up to {most} players")
    print(f"Luck took {seconds:.1f} s (at most {MAX_SECONDS}): {seconds / peer:.3f} x board by board")


def _report_tables(spans: list[list[float]], began: float, ended: float) -> bool:
    """Whether the tables were delayed."""
    done = [span for span in spans if span[1] < float("inf")]
    during = _latencies_ms(span for span in done if span[1] >= began and span[0] <= ended)
    without = _latencies_ms(span for span in done if span[1] < began or span[0] > ended)
    for name, ours, peer in zip(("median", "95th percentile", "slowest"), during, without, strict=True):
        print(f"A table's command, {name}: {ours:.1f} ms with luck, {peer:.1f} without: {ours / peer:.2f} x")
    return any(ours > max(MAX_RATIO * peer, UNNOTICED_MS) for ours, peer in zip(during, without, strict=True))


async def measure(players: int = PLAYERS, wild_share: float = WILD_SHARE, stack: int = STACK) -> list[str]:
    """Prints the figures, and gives the targets that were missed."""
    with tempfile.TemporaryDirectory(prefix="evenhand-") as folder:
        async with one_process(Path(folder), **FAST_PLAY) as (server, _, operator):
            entries, mishaps = individuals(players, Random(2)), Mishaps(wild_players=wild_share)
            settings = event_settings_to_wire(CHAMPIONSHIP)
            settings.play.stack = stack
            busy = await Rehearsal.create(operator, entries, mishaps=mishaps, settings=settings)
            await play_tables(await busy.open_session(1))
            calm = await calm_cup(await second_federation(operator))
            tables = [TimedTable(t.play, t.number, t.recorder, t.dealer) for t in await calm.open_session(1)]
            spans: list[list[float]] = []
            for table in tables:
                table.spans, table.pause_seconds = spans, PAUSE_SECONDS
            scoring, event_id = StatisticsClient(busy.director), busy.event_id
            async with asyncio.TaskGroup() as group:
                playing = group.create_task(play_tables(tables))
                await asyncio.sleep(QUIET_SECONDS)
                began = time.perf_counter()
                await scoring.get_session_statistics(
                    pb.GetSessionStatisticsRequest(event_id=event_id, session=1)
                )
                ended = time.perf_counter()
                await asyncio.sleep(QUIET_SECONDS)
                playing.cancel()
            workers = [one.memory_info().rss for one in psutil.Process(server.pid).children()]
            asking = pb.GetPlayerStatisticsRequest(event_id=event_id, session=1)
            in_full = await scoring.get_player_statistics(asking)
    print(f"Luck for a session of {len(in_full.players)} players, in one process")
    _report_count(in_full.players, ended - began)
    print(f"Its worker held {sum(workers) / 2**20:.0f} MiB")
    is_delayed = _report_tables(spans, began, ended)
    return ["Time to luck"] * (ended - began >= MAX_SECONDS) + ["Tables during luck"] * is_delayed


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--players", type=int, default=PLAYERS)
    parser.add_argument("--wild", type=float, default=WILD_SHARE, help="the share of reckless players")
    parser.add_argument("--stack", type=int, default=STACK, help="20000 in a real championship")
    options = parser.parse_args()
    configure_logs("warning", as_json=False)
    missed = asyncio.run(measure(options.players, options.wild, options.stack))
    for name in missed:
        print(f"MISSED: {name}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
