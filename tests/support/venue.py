"""An open session whose first table is left to the browser."""

from dataclasses import dataclass
from uuid import uuid4

from evenhand.simulation.rehearsal import Rehearsal
from evenhand.simulation.table import SimulatedTable
from evenhand_proto.transport import enum_word
from evenhand_proto.v1.commands_pb2 import CommandKind
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.floor_pb2 import FlagKind, GetFloorRequest, InspectTableRequest
from evenhand_proto.v1.rulings_pb2 import ApplyRulingRequest, Ruling
from tests.support.events import preset
from tests.support.recorder import join_url


@dataclass
class Venue:
    rehearsal: Rehearsal
    staff_url: str
    tables: list[SimulatedTable]
    number: int = 1

    @classmethod
    async def open(cls, platform, owner, seats=3, deals=6, names=(), **play):
        """Two tables of a club event. `play` changes its `PlaySettings`."""
        settings = await preset(owner, "club")
        settings.ladder.seats, settings.ladder.deals = seats, deals
        for name, value in ({"recorder_may_confirm": True} | play).items():
            setattr(settings.play, name, value)
        names = names or [f"Player {number}" for number in range(1, 2 * seats + 1)]
        entries = [Entry(name=name, id=str(number)) for number, name in enumerate(names, 1)]
        rehearsal = await Rehearsal.create(owner, entries, name="Spring Cup", settings=settings)
        return cls(rehearsal, platform.addresses.staff_url, await rehearsal.open_session(1))

    @property
    def other_table(self):
        return self.tables[1]

    @property
    def director(self):
        return self.rehearsal.director

    @property
    def session(self):
        return {"event_id": self.rehearsal.event_id, "session": self.number}

    def url(self, role="recorder"):
        return join_url(self.staff_url, self.rehearsal.join_codes[1, role])

    async def inspect(self, table=1):
        return await self.director.floor.inspect_table(
            InspectTableRequest(table=table, reason="Test", **self.session)
        )

    async def hand(self, deal):
        return next(hand for hand in (await self.inspect()).hands if hand.deal == deal)

    async def entries(self, deal):
        """The server's record of a hand, such as "open raise-600 fold"."""
        commands = [entry.command for entry in (await self.hand(deal)).entries]
        kinds = [enum_word("CommandKind", CommandKind.Name(command.kind)) for command in commands]
        words = [f"{kind}-{c.amount}" if c.amount else kind for kind, c in zip(kinds, commands, strict=True)]
        return " ".join(word for word in words if word not in ("claim", "names_checked"))

    async def flags(self):
        flags = (await self.director.floor.get_floor(GetFloorRequest(**self.session))).flags
        return {enum_word("FlagKind", FlagKind.Name(flag.kind)) for flag in flags if flag.table == 1}

    async def rule(self, kind, **fields):
        ruling = Ruling(id=uuid4().hex, kind=f"RULING_KIND_{kind.upper()}", reason="Test", **fields)
        await self.director.rulings.apply_ruling(ApplyRulingRequest(ruling=ruling, **self.session))
