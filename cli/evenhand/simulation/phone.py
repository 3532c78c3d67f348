"""A simulated player with a phone, who knows only what the server sends to that seat."""

from collections.abc import Callable
from contextlib import aclosing
from random import Random
from typing import Any

from evenhand.client import Client
from evenhand.client.streams import Sieve
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_OPEN
from evenhand_proto.v1.players_pb2 import OpenPlayerLinkRequest
from evenhand_proto.v1.seats_pb2 import (
    GetSeatViewRequest,
    GetSeatViewResponse,
    SetAbsenceRequest,
    TakeActionRequest,
)
from evenhand_proto.v1.table_pb2 import TableView
from evenhand_rules.hand import Action, Hand
from evenhand_rules.house.strategy import choose_action, random_style
from evenhand_runtime.errors import Conflict
from evenhand_wire.hands import ACTIONS, COMMAND_KINDS, setup_of_deal
from evenhand_wire.settings import session_rules_from_wire

Condition = Callable[[GetSeatViewResponse], bool]


def hand_in_view(view: TableView) -> Hand:
    """The table's hand, played again from its entries."""
    commands = [entry.command for entry in view.hand.entries if not entry.undone]
    opening = next(command for command in commands if command.kind == COMMAND_KIND_OPEN)
    rules = session_rules_from_wire(view.setup.rules)
    return Hand(
        setup_of_deal(rules, view.hand.deal, opening.seats, opening.absent_seats),
        (Action(ACTIONS[one.kind], one.seat, one.amount) for one in commands if one.kind in ACTIONS),
    )


def is_own_turn(seen: GetSeatViewResponse) -> bool:
    is_due = seen.view.phones.HasField("turn") and seen.view.hand.seat_to_act == seen.own.seat
    return is_due and bool(seen.own.hole_cards)


def without_others_turns() -> Sieve:
    """Lets through the player's own turns, each new deal, and any change to their place."""
    last = None

    def is_wanted(answer: Any) -> bool:
        nonlocal last
        view, own = answer["view"], answer["own"]
        before, last = last, (view["session"], view["deal"], own["table"], own["out"], own["absent"])
        return bool(last != before or view.get("hand", {}).get("seat_to_act") == own["seat"])

    return is_wanted


def action_request(event_id: str, seen: GetSeatViewResponse, action: Action) -> TakeActionRequest:
    """Its id names the turn, so that sending it again is a repeat."""
    view = seen.view
    return TakeActionRequest(
        event_id=event_id,
        id=f"{view.session}.{seen.own.table}.{view.hand.deal}.{len(view.hand.entries)}",
        session=view.session,
        deal=view.hand.deal,
        after=view.hand.head,
        kind=COMMAND_KINDS[action.kind],
        amount=action.amount,
    )


class SimulatedPhone:
    """A choice depends on the seed, the player and the hand so far, and never on when it is made."""

    def __init__(
        self, client: Client, event_id: str, player_id: str, name: str, seed: str, wild_share: float = 0
    ) -> None:
        self.client = client
        self.event_id = event_id
        self.player_id = player_id
        self.name = name
        self._seed = f"{seed}/{name}"
        self.style = random_style(Random(self._seed), wild_share)

    @classmethod
    async def open_link(
        cls, visitor: Client, event_id: str, code: str, seed: str = "1", wild_share: float = 0
    ) -> "SimulatedPhone":
        request = OpenPlayerLinkRequest(event_id=event_id, code=code)
        opened = await visitor.player_links.open_player_link(request)
        client = visitor.holding(opened.credential)
        return cls(client, event_id, opened.player_id, opened.name, seed, wild_share)

    async def look(self) -> GetSeatViewResponse:
        return await self.client.seats.get_seat_view(GetSeatViewRequest(event_id=self.event_id))

    async def watch_until(self, condition: Condition) -> GetSeatViewResponse:
        async with aclosing(self.client.follow(GetSeatViewRequest(event_id=self.event_id))) as views:
            seen: GetSeatViewResponse = await anext(views)
            while not condition(seen):
                seen = await anext(views)
            return seen

    async def play_until(self, condition: Condition, only: Sieve | None = None) -> GetSeatViewResponse:
        """Takes every turn, at whatever table the draw gives, up to the first view that meets it."""
        answered = None
        async with aclosing(self.client.follow(GetSeatViewRequest(event_id=self.event_id), only)) as views:
            seen: GetSeatViewResponse = await anext(views)
            while not condition(seen):
                # Views also change for what is no turn, as when a neighbour's phone connects.
                turn = (seen.view.session, seen.view.hand.deal, seen.view.hand.head)
                if seen.own.absent:
                    await self._return_to_table(seen.view.session)
                elif turn != answered and is_own_turn(seen):
                    await self._take_turn(seen)
                    answered = turn
                seen = await anext(views)
            return seen

    def choose(self, seen: GetSeatViewResponse) -> Action:
        hand = hand_in_view(seen.view)
        rng = Random(f"{self._seed}/{seen.view.session}/{seen.view.hand.deal}/{len(hand.log)}")
        return choose_action(self.style, seen.own.hole_cards, seen.view.hand.board, hand, rng)

    async def act(self, seen: GetSeatViewResponse, action: Action) -> None:
        await self.client.seats.take_action(action_request(self.event_id, seen, action))

    async def _take_turn(self, seen: GetSeatViewResponse) -> None:
        try:
            await self.act(seen, self.choose(seen))
        except Conflict as refusal:
            # The clock or a director came first, and the next view shows it.
            if refusal.code != "hand_moved_on":
                raise

    async def _return_to_table(self, session: int) -> None:
        request = SetAbsenceRequest(event_id=self.event_id, session=session, absent=False)
        await self.client.seats.set_absence(request)
