"""A simulated table: its players, and the recorder and dealer who enter their play through the API."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from evenhand.client import Client
from evenhand.simulation.script import Mishaps, hand_script
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.commands_pb2 import Command, CommandReceipt
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_proto.v1.rulings_pb2 import RULING_KIND_FOUL_DEAL, ApplyRulingRequest, Ruling
from evenhand_proto.v1.table_pb2 import GetTableViewRequest, SubmitCommandRequest, TableSetup, TableView
from evenhand_rules.duplicate import deal_setup
from evenhand_rules.hand import Setup
from evenhand_rules.house.strategy import Style, random_style
from evenhand_runtime.errors import Conflict
from evenhand_wire.settings import session_rules_from_wire

WAIT_SECONDS = 20


@dataclass(frozen=True)
class SessionInPlay:
    """What all of a session's simulated tables share."""

    event_id: str
    session: int
    seed: str
    cards: Mapping[int, DealCards]
    director: Client
    mishaps: Mishaps


class SimulatedTable:
    """A hand depends on the seed, the deal and who plays it, and never on when it is played."""

    def __init__(self, play: SessionInPlay, number: int, recorder: Client, dealer: Client) -> None:
        self.play = play
        self.number = number
        self.recorder = recorder
        self.dealer = dealer
        self.seconds_a_command = 0.0
        self._epoch = 1
        self._setup = TableSetup()
        self._view = TableView()

    async def look(self, wait_seconds: int = 0) -> TableView:
        """The table's view; with `wait_seconds`, once it has changed."""
        held = {name: getattr(self._view, name) for name in ("session", "revision", "setup_revision")}
        request = GetTableViewRequest(event_id=self.play.event_id, table=self.number, **held)
        request.wait_seconds = wait_seconds
        self._view = (await self.recorder.tables.get_table_view(request)).view
        if self._view.HasField("setup"):
            self._setup = self._view.setup
        self._epoch = self._view.epoch + (not self._view.holds_table)
        return self._view

    async def submit(self, command: Command) -> CommandReceipt:
        device = self.dealer if command.kind == commands.COMMAND_KIND_CONFIRM else self.recorder
        request = SubmitCommandRequest(event_id=self.play.event_id, table=self.number, command=command)
        if self.seconds_a_command:
            await asyncio.sleep(self.seconds_a_command)
        return (await device.tables.submit_command(request)).receipt

    async def play_through(
        self, last_deal: int | None = None, on_hand: Callable[[], None] | None = None
    ) -> None:
        """Plays until that deal is finished, or all are, waiting whenever the table is told to."""
        view = await self.look()
        if view.deal and not view.names_checked:
            checked = Command(
                kind=commands.COMMAND_KIND_NAMES_CHECKED, session=view.session, epoch=self._epoch
            )
            checked.id, checked.deal = f"{view.session}.{self.number}.names", view.deal
            await self.submit(checked)
        while view.deal and (last_deal is None or view.deal <= last_deal):
            if not view.wait and await self._play_hand(view) and on_hand:
                on_hand()
            view = await self.look(WAIT_SECONDS if view.wait else 0)

    async def _play_hand(self, view: TableView) -> bool:
        """False if the deal could not be opened after all."""
        opening, *rest = self.commands_of(view)
        try:
            await self.submit(opening)
        except Conflict as refusal:
            if refusal.code.startswith("wait_"):
                return False
            raise
        if self._luck("foul", view.deal).random() < self.play.mishaps.fouled_deals:
            await self._foul(view.deal)
        else:
            for command in rest:
                await self.submit(command)
        return True

    def commands_of(self, view: TableView) -> list[Command]:
        """The view's deal from its opening to its confirmation, chained and ready to send."""
        deal = view.deal
        rng = self._luck("play", deal)
        script = hand_script(
            self._hand_setup(view), self.play.cards[deal], self._styles(deal), self.play.mishaps, rng
        )
        opening = Command(kind=commands.COMMAND_KIND_OPEN, seats=view.seats)
        chain = [opening, *script, Command(kind=commands.COMMAND_KIND_CONFIRM)]
        for index, command in enumerate(chain):
            command.id = f"{view.session}.{self.number}.{deal}.{index}"
            command.session, command.deal = view.session, deal
            command.after = chain[index - 1].id if index else ""
            command.epoch = 0 if command.kind == commands.COMMAND_KIND_CONFIRM else self._epoch
        return chain

    def _luck(self, purpose: str, deal: int) -> Random:
        return Random(f"{self.play.seed}/{purpose}/{self.play.session}/{self.number}/{deal}")

    def _styles(self, deal: int) -> dict[int, Style]:
        seated = [stay.player for stay in self._setup.seatings if stay.first_deal <= deal <= stay.last_deal]
        wild_share = self.play.mishaps.wild_players
        return {
            player.seat: random_style(Random(f"{self.play.seed}/{player.name}"), wild_share)
            for player in seated
        }

    def _hand_setup(self, view: TableView) -> Setup:
        rules, blinds = session_rules_from_wire(self._setup.rules), self._setup.deals[view.deal - 1]
        return deal_setup(
            view.deal,
            seats=rules.seats,
            occupied=view.seats,
            stack=rules.stack,
            small_blind=blinds.small_blind,
            big_blind=blinds.big_blind,
            smallest_chip=rules.smallest_chip,
            betting=rules.betting,
        )

    async def _foul(self, deal: int) -> None:
        ruling = Ruling(
            kind=RULING_KIND_FOUL_DEAL, table=self.number, deal=deal, reason="Dealt to the wrong seats"
        )
        ruling.id = f"foul.{self.play.session}.{self.number}.{deal}"
        request = ApplyRulingRequest(event_id=self.play.event_id, session=self.play.session, ruling=ruling)
        await self.play.director.rulings.apply_ruling(request)
