"""Whether one client can stall another federation's tables, or swell the server.

    python -m bench.isolation [--players N] [--only hostile|heavy]

It starts `evenhand up`, where all the services share one event loop, on loopback and with a limit of 1,024
open files. One federation's two tables each send ten commands a second throughout. A stranger or a second
federation does one heavy or hostile thing at a time. For each, the figures are the slowest command that
overlapped it, and how far the server's resident memory rose above where it began. It needs Linux.
"""

import argparse
import asyncio
import secrets
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

import psutil

from bench import isolation_cases as cases
from bench.load_meters import peak_mib
from evenhand.client import Client, connect
from evenhand.launch.addresses import LOOPBACK, claim_port, free_port
from evenhand.launch.child import Child, answers
from evenhand.remote import own_federation
from evenhand.sign_in import set_up
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand.simulation.table import SimulatedTable
from evenhand_proto.v1 import accounts_pb2 as accounts
from evenhand_proto.v1.commands_pb2 import Command, CommandReceipt
from evenhand_proto.v1.events_pb2 import ListPresetsRequest
from evenhand_runtime.connections import spare_descriptors
from evenhand_runtime.logs import configure_logs

MAX_COMMAND_MS, MAX_GROWTH_MIB = 250, 100
OPEN_FILES, IDLE_CONNECTIONS = 1024, 1100
LARGEST_FILE_BYTES = 48 * 2**20 - 1024
PRINTED_TABLES = 20
MAX_SECONDS = 600


class TimedTable(SimulatedTable):
    """`spans` has the start and end of each command; the end of one under way is infinity."""

    spans: list[list[float]]
    pause_seconds = 0.1

    async def submit(self, command: Command) -> CommandReceipt:
        await asyncio.sleep(self.pause_seconds)
        self.spans.append(span := [time.perf_counter(), float("inf")])
        receipt = await super().submit(command)
        span[1] = time.perf_counter()
        return receipt


@dataclass
class Meter:
    server: Child

    spans: list[list[float]] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)

    async def case(self, name: str, expected: str, work: Callable[[], str], body_bytes: int = 0) -> None:
        """`body_bytes` is the size of a legitimate body, which allows the process three times as much."""
        await asyncio.sleep(0.3)  # Making the body may have delayed a command here.
        await asyncio.to_thread(
            Path(f"/proc/{self.server.pid}/clear_refs").write_text, "5"
        )  # Resets the peak.
        before, began = psutil.Process(self.server.pid).memory_info().rss / 2**20, time.perf_counter()
        outcome = await asyncio.to_thread(work)
        seconds = time.perf_counter() - began
        await asyncio.sleep(0.5)
        now = time.perf_counter()
        waits = [(min(end, now) - start) * 1000 for start, end in self.spans if end > began]
        slowest, growth = max(waits, default=float("inf")), max(peak_mib(self.server) - before, 0)
        allowed_mib = max(MAX_GROWTH_MIB, 3 * body_bytes / 2**20)
        is_met = slowest < MAX_COMMAND_MS and growth < allowed_mib
        self.missed += [] if is_met else [name]
        figures = f"{outcome:>9} {seconds:6.1f} s {slowest:6.0f} ms {growth:6.0f} MiB"
        print(f"{name:<52}{figures}{'' if is_met else '  MISSED'}", flush=True)
        if outcome != expected:
            raise RuntimeError(f"{name}: expected {expected}, so what follows would measure nothing.")


async def second_federation(operator: Client) -> Client:
    made = await operator.accounts.create_federation(
        accounts.CreateFederationRequest(request_id="calm", name="Calm")
    )
    inviting = accounts.InviteAccountRequest(
        federation_id=made.federation.federation_id, request_id="calm", name="calm", admin=True
    )
    token = (await operator.accounts.invite_account(inviting)).invitation.token
    accepting = accounts.AcceptInvitationRequest(
        token=token, username="calm", password=secrets.token_urlsafe()
    )
    return operator.holding((await operator.access.accept_invitation(accepting)).credential)


async def calm_cup(admin: Client) -> Rehearsal:
    presets = (await admin.events.list_presets(ListPresetsRequest())).presets
    settings = next(preset.settings for preset in presets if preset.name == "club")
    settings.ladder.seats, settings.ladder.deals = 6, 198
    return await Rehearsal.create(admin, individuals(12, Random(1)), settings=settings)


async def hostile_requests(meter: Meter, port: int, busy: Rehearsal) -> None:
    ports = [port, port + 1]
    director = cases.Sender(port, await busy.director.token(busy.event_id))
    admin = cases.Sender(port, await busy.director.token())
    imports = f"/api/v1/federations/{await own_federation(busy.director)}/imports"
    await meter.case("63 MiB of headers, on each port", cases.CUT_OFF, partial(cases.endless_headers, ports))
    idling = partial(cases.idle_connections, ports, IDLE_CONNECTIONS)
    await meter.case("1,100 silent and half-sent connections, on each", "200", idling)
    body = cases.tiny_values(b"entries", b"{}", 8_000_000)
    await meter.case(
        "8 MB of {}", "413", director.asking("PUT", f"/api/v1/events/{busy.event_id}/entries", body)
    )
    for megabytes in (60, 90):
        body = cases.tiny_values(b"x", b"[]", megabytes * 10**6)
        await meter.case(f"{megabytes} MB of []", "413", admin.asking("POST", imports, body))
    body = cases.file_body(LARGEST_FILE_BYTES)
    await meter.case("The largest import, of junk", "400", admin.asking("POST", imports, body), len(body))


async def heavy_work(meter: Meter, port: int, busy: Rehearsal, calm: Rehearsal) -> None:
    director = cases.Sender(port, await busy.director.token(busy.event_id))
    event = f"/api/v1/events/{busy.event_id}"
    session = f"{event}/sessions/1"
    await meter.case("Drawing seats", "200", director.asking("POST", f"{session}/draw"))
    await meter.case("Opening play", "200", director.asking("POST", f"{session}/open"))
    _, blank = await asyncio.to_thread(director.fetch, "GET", f"{session}/score-sheet?format=csv")
    sheet = cases.filled_sheet(blank)
    previewing = director.asking("POST", f"{session}/paper-previews", sheet)
    await meter.case("Previewing a whole session from paper", "200", previewing)
    sheet = sheet[:-1] + b',"id":"bench","reason":"Measured"}'
    await meter.case("Importing it", "200", director.asking("POST", f"{session}/paper", sheet))
    await meter.case("Its standings, 4 times", "200", director.asking("GET", f"{session}/standings", times=4))
    await meter.case("Its scorecards as JSON", "200", director.asking("GET", f"{session}/scorecards"))
    await busy.close_session(1)
    tables = min(PRINTED_TABLES, (await busy.next_step()).event.sessions[0].tables)
    printing = director.asking(
        "GET", f"{session}/printed-scorecards?first_table=1&last_table={tables}", times=3
    )
    card_room = cases.Sender(port, await calm.director.token(calm.event_id))
    stacking = card_room.asking("GET", f"/api/v1/events/{calm.event_id}/card-room/sessions/1/decks/pdf")

    async def print_stacking_sheets() -> str:
        await asyncio.sleep(1)
        began = time.perf_counter()
        status = await asyncio.to_thread(stacking)
        meter.missed += [] if status == "200" else ["Stacking sheets"]
        seconds = time.perf_counter() - began
        return f"{'  meanwhile, the other prints stacking sheets':<52}{status:>9} {seconds:6.1f} s"

    name = f"Printing {tables} tables' scorecards, 3 times"
    async with asyncio.TaskGroup() as group:
        meanwhile = group.create_task(print_stacking_sheets())
        await meter.case(name, "200", printing)
    print(meanwhile.result())
    await meter.case("Exporting the event", "200", director.asking("GET", f"{event}/export"))


@asynccontextmanager
async def one_process(folder: Path, **environment: str) -> AsyncIterator[tuple[Child, int, Client]]:
    """Runs `evenhand up`, and gives its process, its port and its operator."""
    spare_descriptors()
    while not claim_port((port := free_port()) + 1):
        pass
    token = secrets.token_urlsafe()
    limited = ["sh", "-c", f'ulimit -n {OPEN_FILES} && exec "$@"', "sh", sys.executable, "-m", "evenhand"]
    server = Child(
        "evenhand",
        [*limited, "up", "--data", str(folder / "data"), "--port", str(port)],
        answers(port, b"GET /healthz HTTP/1.0\r\n\r\n", b"200"),
        {"EVENHAND_SETUP_TOKEN": token, **environment},
        folder / "up.log",
    )
    try:
        await server.start()
        async with asyncio.timeout(MAX_SECONDS), connect(f"http://{LOOPBACK}:{port}") as visitor:
            yield server, port, await set_up(visitor, token, "bench", secrets.token_urlsafe())
    except Exception:
        print(f"The server's log ends:\n{(folder / 'up.log').read_text()[-3000:]}", file=sys.stderr)
        raise
    finally:
        await server.stop()


async def measure(folder: Path, players: int, only: str) -> list[str]:
    async with one_process(folder) as (server, port, operator):
        meter = Meter(server)
        calm = await calm_cup(await second_federation(operator))
        busy = await Rehearsal.create(operator, individuals(players, Random(2)), preset="championship")
        tables = [TimedTable(t.play, t.number, t.recorder, t.dealer) for t in await calm.open_session(1)]
        for table in tables:
            table.spans = meter.spans
        async with asyncio.TaskGroup() as group:
            playing = group.create_task(play_tables(tables))
            await asyncio.sleep(1)
            print(f"{'':<52}{'answer':>9} {'took':>8} {'slowest':>9} {'growth':>10}")
            await meter.case("Nothing else", "", lambda: time.sleep(2) or "")  # type: ignore[func-returns-value]
            if only != "heavy":
                await hostile_requests(meter, port, busy)
            if only != "hostile":
                await heavy_work(meter, port, busy, calm)
            playing.cancel()
    return meter.missed


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--players", type=int, default=4995, help="in the busy event: full tables of nine")
    parser.add_argument("--only", choices=("hostile", "heavy"), default="")
    options = parser.parse_args()
    configure_logs("warning", as_json=False)
    with tempfile.TemporaryDirectory(prefix="evenhand-") as folder:
        return 1 if asyncio.run(measure(Path(folder), options.players, options.only)) else 0


if __name__ == "__main__":
    sys.exit(main())
