"""The phone benchmark's events: championships by the default rules, drawn, with every link opened."""

from dataclasses import dataclass, replace
from random import Random

from bench.load_cups import authorization
from evenhand.client import Client
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal
from evenhand.simulation.together import together
from evenhand_proto.v1.players_pb2 import MakePlayerLinksRequest
from evenhand_proto.v1.running_pb2 import DrawSeatsRequest
from evenhand_rules.settings import CHAMPIONSHIP, PhoneRules, SessionRules
from evenhand_wire.settings import event_settings_to_wire, session_rules_from_wire

SETTINGS = replace(CHAMPIONSHIP, phones=PhoneRules(), allow_plain_http=True)
OPENING_AT_ONCE = 8


@dataclass(frozen=True, slots=True)
class Player:
    table: int
    seat: int
    bearer: str


@dataclass(frozen=True)
class Event:
    rehearsal: Rehearsal
    rules: SessionRules
    players: list[Player]

    @property
    def event_id(self) -> str:
        return self.rehearsal.event_id

    @property
    def tables(self) -> int:
        return len({player.table for player in self.players})


def event_sizes(players: int, largest: int, others: int) -> list[int]:
    """The last event takes what is left over."""
    if players - largest < others / 2:
        return [players] if players <= largest else [players - others, others]
    full = int((players - largest) / others + 0.5) - 1
    return [largest, *[others] * full, players - largest - others * full]


async def draw_event(admin: Client, number: int, size: int) -> Event:
    entries, settings = individuals(size, Random(number)), event_settings_to_wire(SETTINGS)
    cup = await Rehearsal.create(admin, entries, str(number), f"Cup {number}", settings=settings)
    drawn = await admin.running.draw_seats(DrawSeatsRequest(event_id=cup.event_id, session=1))
    places = {seated.player_id: seated for seated in drawn.seating.players}
    made = await admin.player_links.make_player_links(MakePlayerLinksRequest(event_id=cup.event_id))
    links, players = iter(made.links), []

    async def open_links() -> None:
        for link in links:
            phone, place = await cup.open_link(link.code), places[link.player_id]
            players.append(Player(place.table, place.seat, await authorization(phone.client, cup.event_id)))

    await together(open_links() for _ in range(OPENING_AT_ONCE))
    rules = (await cup.next_step()).event.sessions[0].rules
    return Event(cup, session_rules_from_wire(rules), players)
