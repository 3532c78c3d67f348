"""The load benchmark's cups. Their commands are scripted beforehand, so that sending one costs little."""

import asyncio
from collections import deque
from dataclasses import dataclass
from random import Random

from bench.load_wire import Wire, post_request
from evenhand.client import Client
from evenhand.client.http import http_request
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal
from evenhand.simulation.table import SimulatedTable
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_CONFIRM
from evenhand_proto.v1.table_pb2 import GetTableViewRequest, SubmitCommandRequest

PLAYERS = 270
BACK_OFF_SECONDS = 0.2
SUBMIT = all_rpcs()["/evenhand.v1.TableService/SubmitCommand"]


@dataclass(frozen=True, slots=True)
class Scripted:
    # In deals since the session opened.
    due: float
    request: bytes
    # A table's commands go one after another.
    turn: asyncio.Lock
    # The event and the table's number, and the command's id and kind.
    table: tuple[str, int]
    id: str
    kind: int

    async def send(self, wire: Wire) -> None:
        async with self.turn:
            while (status := await wire.status_of(self.request)) == 429:  # Only flat out, with few cups.
                await asyncio.sleep(BACK_OFF_SECONDS)
            if status != 200:
                raise SystemExit(f"A command was refused with status {status}: {self.request!r}")


@dataclass
class Cup:
    event_id: str
    tables: list[SimulatedTable]
    script: deque[Scripted]

    def take_until(self, due: float) -> list[Scripted]:
        taken = []
        while self.script and self.script[0].due < due:
            taken.append(self.script.popleft())
        return taken


async def open_cup(admin: Client, number: int, deals: int) -> Cup:
    """A championship's first session, with `deals` scripted. Its tables run up to one deal apart."""
    rng = Random(number)
    rehearsal = await Rehearsal.create(admin, individuals(PLAYERS, rng), str(number), f"Cup {number}")
    tables = await rehearsal.open_session(1)
    script = [command for table in tables for command in await _script(table, deals, rng.random())]
    return Cup(rehearsal.event_id, tables, deque(sorted(script, key=lambda command: command.due)))


async def _script(table: SimulatedTable, deals: int, lag: float) -> list[Scripted]:
    event_id, view, turn = table.play.event_id, await table.look(), asyncio.Lock()
    recorder, dealer = [await authorization(device, event_id) for device in (table.recorder, table.dealer)]
    # Like the recorder, the dealer's tablet has shown the table before play starts, so its token is known.
    await table.dealer.tables.get_table_view(GetTableViewRequest(event_id=event_id, table=table.number))
    script, place = [], (event_id, table.number)
    for deal in range(1, deals + 1):
        view.deal = deal
        chain = table.commands_of(view)
        for index, command in enumerate(chain):
            _, path, body = http_request(
                SUBMIT, SubmitCommandRequest(event_id=event_id, table=table.number, command=command)
            )
            sender = dealer if command.kind == COMMAND_KIND_CONFIRM else recorder
            request = post_request(path, body or b"", sender)
            script.append(
                Scripted(deal - 1 + lag + index / len(chain), request, turn, place, command.id, command.kind)
            )
    return script


async def authorization(device: Client, event_id: str) -> str:
    return f"Bearer {await device.token(event_id)}"
