"""The phone benchmark's tables. One phone of each parses what it is sent, and all play by that."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

import orjson

from evenhand.simulation.offline import random_cards
from evenhand_proto.transport import enum_word
from evenhand_proto.v1.commands_pb2 import CommandKind
from evenhand_rules.cards import Card
from evenhand_rules.hand import BOARD_SIZE, Action, Hand
from evenhand_rules.house.strategy import choose_action, random_style
from evenhand_rules.settings import SessionRules
from evenhand_wire.hands import ACTIONS, setup_of_deal

KINDS = {enum_word("CommandKind", CommandKind.Name(command)): kind for command, kind in ACTIONS.items()}
RANDOM = Random(1)


@dataclass
class Tally:
    """What the tables have played."""

    hands: int = 0
    flops: int = 0
    showdowns: int = 0


def apply_patch(document: Any, operations: list[dict[str, Any]]) -> None:
    """jsonpatch takes ten times as long, which the servers would lack."""
    for operation in operations:
        *steps, last = operation["path"][1:].split("/")
        place = document
        for step in steps:
            place = place[int(step) if isinstance(place, list) else step]
        if operation["op"] == "remove":
            del place[int(last) if isinstance(place, list) else last]
        elif isinstance(place, list):
            place.insert(len(place) if last == "-" else int(last), operation["value"])
        else:
            place[last] = operation["value"]


@cache
def _cards(seats: int, deal: int) -> tuple[dict[int, list[Card]], list[Card]]:
    """Players bet on these, so that they need not parse their own. The server deals the real ones."""
    return random_cards(seats, Random(deal))


class Table:
    def __init__(self, rules: SessionRules, tally: Tally) -> None:
        self._rules, self._tally = rules, tally
        self._styles = {seat: random_style(RANDOM) for seat in range(1, rules.seats + 1)}
        self._answer: Any = {}
        self._answered = ""
        self._counted = 0

    def read(self, events: bytes) -> None:
        for line in events.split(b"\n"):
            if line.startswith(b'data: {"follow":0,'):
                said = orjson.loads(line[6:])
                self._answer = said.get("answer", self._answer)
                apply_patch(self._answer, said.get("patch", []))
        hand = self._hand
        if hand.get("chips") and hand["deal"] > self._counted:
            self._counted = hand["deal"]
            self._tally.hands += 1
            self._tally.flops += bool(hand["board"])
            self._tally.showdowns += bool(hand["shown"])

    @property
    def _hand(self) -> Any:
        return self._answer.get("view", {}).get("hand") or {}

    @property
    def awaits_action(self) -> bool:
        has_turn = self._answer.get("view", {}).get("phones", {}).get("turn")
        return bool(has_turn) and self._hand["head"] != self._answered

    def next_action(self, action_id: str) -> tuple[int, bytes]:
        """The seat whose turn it is, and the body of its request."""
        seen, rules = self._hand, self._rules
        opening, *commands = (entry["command"] for entry in seen["entries"])
        hand = Hand(
            setup_of_deal(rules, seen["deal"], opening["seats"], opening["absent_seats"]),
            (Action(KINDS[one["kind"]], one["seat"], one["amount"]) for one in commands),
        )
        seat, (holes, board) = seen["seat_to_act"], _cards(rules.seats, seen["deal"])
        action = choose_action(
            self._styles[seat], holes[seat], board[: BOARD_SIZE[hand.street]], hand, RANDOM
        )
        self._answered = seen["head"]
        request = {"id": action_id, "session": 1, "deal": seen["deal"], "after": seen["head"]}
        return seat, orjson.dumps(request | {"kind": action.kind, "amount": action.amount})
