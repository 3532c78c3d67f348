"""`evenhand verify` must pass a 270-player championship in under 30 seconds.

    python -m bench.verify [DIR]

DIR is such a championship's export, as `evenhand simulate --players 270` writes one. Without it, or if it
does not exist yet, one is played first on an embedded platform, with the simulator's players and mishaps, but
sending each hand as one batch, which is quicker and leaves the same records.

The figure is the whole command as a user runs it, start-up included: the least wall time of two runs, with
that run's CPU time beside it. Then one total is changed, and the command must fail and name the file.
"""

import asyncio
import json
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from evenhand.export import export_event
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand.simulation.script import Mishaps
from evenhand.simulation.table import SimulatedTable
from evenhand.simulation.venue import throwaway_platform
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.running_pb2 import STEP_KIND_FINISHED
from evenhand_proto.v1.table_pb2 import SubmitCommandsRequest
from evenhand_runtime.logs import configure_logs

PLAYERS, SESSIONS, LIMIT_SECONDS = 270, 7, 30


class BatchingTable(SimulatedTable):
    _queue: tuple[commands.Command, ...] = ()

    async def submit(self, command: commands.Command) -> commands.CommandReceipt:
        if not command.after or command.kind == commands.COMMAND_KIND_CONFIRM:
            return await super().submit(command)
        self._queue += (command,)
        if command.kind == commands.COMMAND_KIND_PROPOSE:
            batch = SubmitCommandsRequest(
                event_id=self.play.event_id, table=self.number, commands=self._queue
            )
            self._queue = ()
            await self.recorder.tables.submit_commands(batch)
        return commands.CommandReceipt()


async def play_and_export(folder: Path) -> None:
    async with throwaway_platform(in_processes=False) as admin:
        cup = await Rehearsal.create(admin, individuals(PLAYERS, Random(1)), mishaps=Mishaps())
        while (step := await cup.next_step()).step != STEP_KIND_FINISHED:
            tables = await cup.open_session(step.session)
            await play_tables(
                [BatchingTable(one.play, one.number, one.recorder, one.dealer) for one in tables]
            )
            await cup.close_session(step.session)
            print(f"Played session {step.session} of {SESSIONS}", file=sys.stderr, flush=True)
        await export_event(admin, cup.event_id, folder)


def run_verify(folder: Path) -> tuple[float, float, int, str]:
    """The wall time, the CPU time, the exit status and the JSON."""
    began, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    arguments = [sys.executable, "-m", "evenhand", "verify", str(folder), "--json"]
    done = subprocess.run(arguments, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used
    return time.perf_counter() - began, cpu, done.returncode, done.stdout


def notices_a_changed_total(folder: Path, copy: Path) -> bool:
    standings = Path(shutil.copytree(folder, copy)) / "session-3.json"
    lines = json.loads(standings.read_bytes())
    lines[100]["total"] += 100
    standings.write_text(json.dumps(lines))
    *_, status, printed = run_verify(copy)
    return status == 1 and json.loads(printed)["differences"][0].startswith("session-3.json, item 101 ")


def main() -> int:
    configure_logs("warning", as_json=False)
    with tempfile.TemporaryDirectory(prefix="evenhand-") as scratch:
        folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(scratch, "cup")
        if not folder.exists():
            asyncio.run(play_and_export(folder))
        wall, cpu, status, printed = min(run_verify(folder) for _ in range(2))
        if status or (checked := json.loads(printed)["checked"])["sessions"] != SESSIONS:
            print(f"MISS: {folder} is not a verified championship of {SESSIONS} sessions.\n{printed[:2000]}")
            return 1
        print(
            f"{checked['hands']:,} hands, {checked['records']:,} records: {wall:.1f} s ({cpu:.1f} s of CPU)"
        )
        is_met = wall < LIMIT_SECONDS and notices_a_changed_total(folder, Path(scratch, "changed"))
    print(f"{'Met' if is_met else 'MISS'}: under {LIMIT_SECONDS} s, and a changed total is named.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
