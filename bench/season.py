"""How long a ranking or a career takes in a large federation, and then `bench.luck`.

    python -m bench.season [--members N] [--events N] [--only seasons|luck]

It starts each service as a process of its own, with Redis and NATS. Two federations, one a tenth of the
other, play their year through the API, which takes most of the run. Every event has 200 players, all members,
and counts in one season. The two are then asked in turn, one request at a time, and a request is timed until
its whole body has come. CPU is that of all the servers, idle work included.

"New" pages have not been asked for before, so display's cache does not have them. The first page after a
change is asked for once display's last second has run out, and must show the change. After a restart,
directing has to read the register and every outcome: that is held to the growth, but not to the 100 ms.
"""

import argparse
import asyncio
import secrets
import sys
import tempfile
import time
import uuid
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import Any

import aiohttp
import orjson

from bench import luck
from bench.isolation import second_federation
from bench.season_year import FIELD, Year, play_year
from evenhand.client import connect
from evenhand.launch.addresses import Addresses
from evenhand.launch.child import Child
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import Distributed, distributed
from evenhand.sign_in import set_up
from evenhand_display.fanout.channel import FRESH_SECONDS
from evenhand_proto.v1.members_pb2 import ListMembersRequest, UpdateMemberRequest
from evenhand_proto.v1.rulings_pb2 import RULING_KIND_ADJUST_TOTAL, ApplyRulingRequest, Ruling
from evenhand_proto.v1.seasons_client import SeasonClient
from evenhand_proto.v1.seasons_pb2 import GetSeasonRankingRequest
from evenhand_runtime.logs import configure_logs

MEMBERS, EVENTS, SCALE = 20_000, 500, 10
# At the 95th percentile.
MAX_MS = 100
PAGES, CHANGES, RESTARTS = 40, 20, 3
MAX_SECONDS = 3_600
RESTARTED = "Ranking, first after a restart"
# A year is played in minutes.
FAST_PLAY: dict[str, Any] = {"event_requests_per_second": 0, "federation_requests_per_second": 0}


def _cpu_ms(children: Sequence[Child]) -> float:
    """The scheduler's count, as psutil's goes in steps of 10 ms. It needs Linux."""
    threads = (file for child in children for file in Path(f"/proc/{child.pid}/task").glob("*/schedstat"))
    total = 0
    for file in threads:
        with suppress(OSError):  # The thread has ended.
            total += int(file.read_text().split()[0])
    return total / 1e6


@dataclass
class Reader:
    year: Year
    http: aiohttp.ClientSession
    servers: Sequence[Child]
    # In the order of their numbers, so the first has played every event.
    member_ids: list[str] = field(default_factory=list)
    # By case: each request's time and CPU, in ms.
    samples: defaultdict[str, list[tuple[float, float]]] = field(default_factory=lambda: defaultdict(list))

    async def timed(self, case: str, request: Awaitable[Any]) -> Any:
        cpu, began = _cpu_ms(self.servers), time.perf_counter()
        answer = await request
        self.samples[case].append((1000 * (time.perf_counter() - began), _cpu_ms(self.servers) - cpu))
        return answer

    async def fetch(self, path: str) -> bytes:
        async with self.http.get(f"/api/v1/federations/{self.year.federation_id}/{path}") as response:
            response.raise_for_status()
            return await response.read()

    async def ranking(self, case: str, page: int = 1, search: str = "") -> Any:
        path = f"seasons/{self.year.season_id}{search and '/search/'}{search}/pages/{page}"
        ranking = orjson.loads(await self.timed(case, self.fetch(path)))
        counted = ranking["members"], ranking["season"]["events_counted"]
        _require(
            counted == (len(self.member_ids), len(self.year.event_ids)), f"the ranking has only {counted}"
        )
        _require(ranking["rows"], "the page is empty")
        return ranking

    async def career(self, case: str, index: int) -> Any:
        return orjson.loads(await self.timed(case, self.fetch(f"members/{self.member_ids[index]}")))["career"]

    async def list_members(self) -> None:
        asking = ListMembersRequest(federation_id=self.year.federation_id, limit=2_000)
        by_number: dict[str, str] = {}
        while members := (await self.year.admin.members.list_members(asking)).members:
            by_number |= {member.number: member.member_id for member in members}
            asking.offset += len(members)
        self.member_ids = [by_number[number] for number in sorted(by_number)]

    async def console(self, offset: int = 0) -> Any:
        asking = GetSeasonRankingRequest(
            federation_id=self.year.federation_id, season_id=self.year.season_id, offset=offset
        )
        return await SeasonClient(self.year.admin).get_season_ranking(asking)


def _require(condition: object, failure: str) -> None:
    if not condition:
        raise RuntimeError(f"The figures would mean nothing, as {failure}.")


async def _browse(reader: Reader, turn: int) -> None:
    rng, size = Random(turn), len(reader.member_ids)
    page = max(1, turn * size // (50 * PAGES)) + 1 if turn else 1
    await reader.ranking("Ranking, a new page", page)
    await reader.ranking("Ranking, the same page again", page)
    await reader.ranking("Ranking, a new search", search=f"club {turn + 1}")
    await reader.career("Career, a new one", rng.randrange(size))
    await reader.timed("Ranking in the console", reader.console(50 * (page - 1)))


async def _correct(reader: Reader, turn: int) -> None:
    """The first member comes to win the event, which moves everyone who was ahead of them."""
    event_id = reader.year.event_ids[turn]
    ruling = Ruling(id=uuid.uuid4().hex, kind=RULING_KIND_ADJUST_TOTAL, player_id="p1", amount=100_000)
    ruling.reason = "Measured"
    await reader.year.admin.rulings.apply_ruling(
        ApplyRulingRequest(event_id=event_id, session=1, ruling=ruling)
    )


async def _career_after_correction(reader: Reader, turn: int) -> None:
    career = await reader.career("The longest career, first after a correction", 0)
    places = {result["event"]["event_id"]: result["place"] for result in career["results"]}
    _require(len(places) == len(reader.year.event_ids), "the career is not whole")
    _require(places[reader.year.event_ids[turn]] == 1, "the correction is not shown")


async def _ranking_after_correction(reader: Reader, turn: int) -> None:
    await reader.ranking("Ranking, first after a correction")
    career = orjson.loads(await reader.fetch(f"members/{reader.member_ids[0]}"))["career"]
    places = {result["event"]["event_id"]: result["place"] for result in career["results"]}
    _require(places[reader.year.event_ids[turn]] == 1, "the correction is not shown")


async def _rename(reader: Reader, turn: int) -> None:
    renaming = UpdateMemberRequest(federation_id=reader.year.federation_id, name=f"Renamed {turn}")
    renaming.member_id = reader.member_ids[0]
    await reader.year.admin.members.update_member(renaming)


async def _ranking_after_renaming(reader: Reader, turn: int) -> None:
    ranking = await reader.ranking("Ranking, first after a change in the register")
    _require(
        f"Renamed {turn}" in (row["member"]["name"] for row in ranking["rows"]), "the name is the old one"
    )


Step = Callable[[Reader, int], Awaitable[None]]
AFTER_CHANGES: list[tuple[Step, Step]] = [
    (_correct, _ranking_after_correction),
    (_correct, _career_after_correction),
    (_rename, _ranking_after_renaming),
]


async def read_pages(platform: Distributed, years: Sequence[Year]) -> list[Reader]:
    servers = [*platform.servers.values(), *platform.service_children]
    async with aiohttp.ClientSession(platform.addresses.public_url) as http:
        readers = [Reader(year, http, servers) for year in years]
        for reader in readers:
            await reader.list_members()
            while (await reader.console()).season.events_awaited:
                await asyncio.sleep(1)
        for turn in range(PAGES):
            for reader in readers:
                await _browse(reader, turn)
        for turn in range(CHANGES * len(AFTER_CHANGES)):
            change, look = AFTER_CHANGES[turn % len(AFTER_CHANGES)]
            # Each correction is in another event.
            which = turn - turn // len(AFTER_CHANGES)
            for reader in readers:
                await change(reader, which)
            await asyncio.sleep(FRESH_SECONDS + 0.1)
            for reader in readers:
                await look(reader, which)
        for reader in readers:
            await reader.timed(
                "The spreadsheet", reader.fetch(f"seasons/{reader.year.season_id}/ranking.xlsx")
            )
        for _ in range(RESTARTS):
            for service in ("directing", "display"):
                child = platform.replicas[service][0].child
                await child.stop()
                await child.start()
            for reader in readers:
                await reader.ranking(RESTARTED)
    return readers


def report(small: Reader, large: Reader) -> list[str]:
    """Prints the figures, and gives the targets that were missed."""
    missed = []
    print(f"{len(large.member_ids):,} members, {len(large.year.event_ids)} events of {FIELD} players; in ms")
    print(f"{'':<46}{'median':>8}{'95%':>8}{'slowest':>8}{'CPU':>8}{'a tenth':>9}{'growth':>8}{'of CPU':>8}")
    for case, samples in large.samples.items():
        (times, cpu), (tenth, tenth_cpu) = zip(*samples, strict=True), zip(*small.samples[case], strict=True)
        usual = quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else times[0]
        growths = median(times) / median(tenth), mean(cpu) / mean(tenth_cpu)
        figures = "".join(f"{one:8.1f}" for one in (median(times), usual, max(times), mean(cpu)))
        print(f"{case:<46}{figures}{median(tenth):9.1f}{growths[0]:7.1f}x{growths[1]:7.1f}x")
        if case.startswith(("Ranking", "Career", "The longest")):
            missed += [f"{case}: under {MAX_MS} ms"] * (usual >= MAX_MS and case != RESTARTED)
            missed += [f"{case}: growth of {SCALE} x at most"] * (max(growths) > SCALE)
    return missed


async def measure(members: int, events: int) -> list[str]:
    token, addresses = secrets.token_urlsafe(), Addresses.spare()
    with tempfile.TemporaryDirectory(prefix="evenhand-") as folder:
        async with (
            asyncio.timeout(MAX_SECONDS),
            distributed(
                DataFolder(Path(folder)), addresses, quiet=True, setup_token=token, **FAST_PLAY
            ) as platform,
            connect(addresses.staff_url) as visitor,
        ):
            operator = await set_up(visitor, token, "bench", secrets.token_urlsafe())
            print(f"Playing {events // SCALE + events} events...", flush=True)
            small = await play_year(await second_federation(operator), members // SCALE, events // SCALE)
            large = await play_year(operator, members, events)
            return report(*await read_pages(platform, [small, large]))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--members", type=int, default=MEMBERS)
    parser.add_argument("--events", type=int, default=EVENTS)
    parser.add_argument("--only", choices=("seasons", "luck"))
    options = parser.parse_args()
    if options.members < MEMBERS or options.events < SCALE * (2 * CHANGES + 1):
        parser.error(f"It needs {MEMBERS} members and {SCALE * (2 * CHANGES + 1)} events, or more.")
    configure_logs("warning", as_json=False)
    missed = [] if options.only == "luck" else asyncio.run(measure(options.members, options.events))
    missed += [] if options.only == "seasons" else asyncio.run(luck.measure())
    for name in missed:
        print(f"MISSED: {name}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
