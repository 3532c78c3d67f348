"""A session on phones in which one seat of table 1 is left to the browser."""

import asyncio
from dataclasses import dataclass

from evenhand.simulation.phone import SimulatedPhone, is_own_turn
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.transport import enum_word
from evenhand_proto.v1.commands_pb2 import CommandKind
from evenhand_rules.hand import Action, Kind
from tests.directing.cups import Cup
from tests.support.phones import link_url
from tests.support.players import links_of
from tests.support.seats import open_on_phones, phone_event

PATIENCE_SECONDS = 20


@dataclass
class PhoneTable:
    rehearsal: Rehearsal
    staff_url: str
    player_id: str
    code: str
    others: dict[tuple[int, int], SimulatedPhone]

    @classmethod
    async def open(cls, platform, owner, seat=1, seats=3, deals=6, rules=None, rename=(), **play):
        """On deal 1 the button is on seat 1. `play` changes the `PlaySettings`."""

        def change(settings):
            for name, value in ({"action_seconds": 300} | play).items():
                setattr(settings.play, name, value)

        rehearsal = await phone_event(owner, max(6, 2 * seats), seats, deals, change, rules)
        cup = Cup(rehearsal.director, rehearsal.event_id)
        for player_id, name in zip(rehearsal.phones, rename, strict=False):
            await cup("CorrectEntry", player_id=player_id, name=name, reason="Test")
        others = await open_on_phones(rehearsal)
        player_id = others.pop((1, seat)).player_id
        code = next(link.code for link in await links_of(cup) if link.player_id == player_id)
        return cls(rehearsal, platform.addresses.staff_url, player_id, code, others)

    @property
    def director(self) -> Cup:
        return Cup(self.rehearsal.director, self.rehearsal.event_id)

    def url(self) -> str:
        return link_url(self.staff_url, self.rehearsal.event_id, self.code)

    async def act(self, seat: int, kind: str, amount: int = 0) -> None:
        """Once it is that seat's turn at table 1."""
        phone = self.others[1, seat]
        async with asyncio.timeout(PATIENCE_SECONDS):
            seen = await phone.watch_until(is_own_turn)
        await phone.act(seen, Action(Kind[kind.upper()], seat, amount))

    async def actions(self) -> list[str]:
        """Table 1's present hand as the server has it, such as "1 raise 600"."""
        hand = (await next(iter(self.others.values())).look()).view.hand
        return [
            f"{each.seat} {enum_word('CommandKind', CommandKind.Name(each.kind))} {each.amount or ''}".strip()
            for each in (entry.command for entry in hand.entries)
            if each.seat
        ]
