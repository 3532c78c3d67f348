"""The phone benchmark's players, asking of the server what the real page does, and reading it as bytes."""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from bench.load_screens import Screen
from bench.load_wire import Wire, get_request, post_request
from bench.paced_crowd import RANDOM, PacedCrowd, Sent
from bench.phones_events import Event, Player
from bench.phones_tables import Table, Tally
from evenhand.client.streams import stream_path
from evenhand_proto.v1.players_pb2 import GetPlayerPageRequest
from evenhand_proto.v1.seats_pb2 import GetSeatViewRequest

RELEASED = re.compile(rb'released_through"(?::|,"value":)(\d+)')
COUNTED = re.compile(rb'"through_deal":(\d+)')
# As in web/src/play/results/useOwnScore.ts, in seconds.
SCORE_LEAST_WAIT, SCORE_SPREAD, SCORE_SPREAD_A_PLAYER, SCORE_LONGEST_WAIT = 0.15, 0.6, 0.004, 30


def score_spread_seconds(event: Event) -> float:
    return max(SCORE_SPREAD, SCORE_SPREAD_A_PLAYER * len(event.players))


class _Phone(Screen):
    def __init__(self, crowd: "Crowd", event: Event, player: Player, seats: "_Seats") -> None:
        event_id = event.event_id
        path = stream_path(GetSeatViewRequest(event_id=event_id), GetPlayerPageRequest(event_id=event_id))
        super().__init__(crowd, path, player.bearer)
        self._crowd, self._event, self._seats = crowd, event, seats
        self._reads_for_table = not seats.phones
        self._released = 0
        self._scoring: asyncio.Task[object] | None = None
        seats.phones[player.seat] = self
        # The actions that it has yet to show, by the text that shows each.
        self.unseen: dict[bytes, Sent] = {}

    def show(self, events: bytes) -> None:
        if self.unseen:
            for text in [text for text in self.unseen if text in events]:
                self._crowd.note_shown(self.unseen.pop(text))
        if b"released_through" in events and (found := RELEASED.findall(events)):
            self._note_release(int(found[-1]))
        if self._reads_for_table:
            self._seats.table.read(events)
            self._crowd.offer(self._seats)

    def _note_release(self, deal: int) -> None:
        if deal > self._released:
            event_id, self._released = self._event.event_id, deal
            self._crowd.released[event_id] = max(deal, self._crowd.released[event_id])
            if self._scoring:
                self._scoring.cancel()
            self._scoring = self._crowd.start(self._ask_until_counted(deal))

    async def _ask_until_counted(self, deal: int) -> None:
        request = get_request(f"/api/v1/events/{self._event.event_id}/sessions/1/own-score", self.bearer)
        wait_seconds, counted = SCORE_LEAST_WAIT + RANDOM.uniform(0, score_spread_seconds(self._event)), 0
        while counted < deal:
            await asyncio.sleep(wait_seconds)
            self._crowd.scores_asked += 1
            found = COUNTED.search(await self._crowd.ask(request))
            wait_seconds, counted = min(2 * wait_seconds, SCORE_LONGEST_WAIT), int(found[1]) if found else 0


@dataclass(eq=False)
class _Seats:
    table: Table
    action_path: str
    phones: dict[int, _Phone] = field(default_factory=dict)
    is_offered: bool = False

    @property
    def awaits_action(self) -> bool:
        return self.table.awaits_action


class Crowd(PacedCrowd[_Seats]):
    def __init__(self, wire: Wire) -> None:
        super().__init__(wire)
        self.tally = Tally()
        # The last deal released, by event.
        self.released: Counter[str] = Counter()
        self.scores_asked = 0
        self._ids = count(1)

    def seat(self, event: Event) -> None:
        tables: dict[int, _Seats] = {}
        for player in event.players:
            if player.table not in tables:
                path = f"/api/v1/events/{event.event_id}/seat/actions"
                tables[player.table] = _Seats(Table(event.rules, self.tally), path)
            self.add_phone(_Phone(self, event, player, tables[player.table]))

    def _act(self, seats: _Seats, due: float) -> None:
        action_id = f"action-{next(self._ids)}"
        seat, body = seats.table.next_action(action_id)
        text, sent = b'"%b"' % action_id.encode(), self.note_sent(due, len(seats.phones))
        for phone in seats.phones.values():
            phone.unseen[text] = sent
        self.start(self.ask(post_request(seats.action_path, body, seats.phones[seat].bearer)))
