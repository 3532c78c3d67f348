"""A federation with members, whose events finish in any order that a test asks for."""

import uuid
from dataclasses import dataclass, field

from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.events_pb2 import EventDetails, Publication
from tests.directing.cups import Cup
from tests.support.members import Federation
from tests.support.waiting import eventually

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def two_tables_of_three(settings):
    settings.ladder.seats = 3


@dataclass
class League(Federation):
    # Both are by name.
    ids: dict[str, str] = field(default_factory=dict)
    numbers: dict[str, str] = field(default_factory=dict)

    @classmethod
    async def with_members(cls, operator, names=NAMES, numbers=None):
        """Without `numbers`, each one's name is their number too."""
        league = await cls.create(operator)
        league.numbers = dict(zip(names, numbers or names, strict=True))
        for name, number in league.numbers.items():
            league.ids[name] = await league.add(name, number, club="North")
        return league

    def entries(self, names):
        return [Entry(name=name, id=self.numbers.get(name, "")) for name in names]

    async def cup(self, names=NAMES, title="Test Cup", leads=(300, 200, 100), wins=(), **publication):
        """Six players finish in the order of `names`, and "p1" is the first of them.

        A margin mirrors that of the other in the same seat, so equal `leads` tie at both ends.
        `wins` are what "p1" wins from "p2" on the first deals, while the other table breaks even.
        """
        choices = {"change": two_tables_of_three, "publication": Publication(**publication)}
        cup = await Cup.create(self.admin, self.entries(names), **choices)
        await cup("UpdateEvent", details=EventDetails(name=title))
        await cup("DrawSeats", session=1)
        for seat in (1, 2, 3):
            for table, player_id in ((1, f"p{seat}"), (2, f"p{7 - seat}")):
                if (await cup.seats(1))[player_id] != (table, seat):
                    to = {"to_table": table, "to_seat": seat}
                    await cup("MovePlayer", session=1, player_id=player_id, reason="For the test", **to)
        await cup("StartSession", session=1)
        for deal, chips in enumerate(wins, 1):
            await cup.rule(1, "BARE_RESULT", table=1, deal=deal, chips=[chips, -chips, 0])
            await cup.rule(1, "BARE_RESULT", table=2, deal=deal, chips=[0, 0, 0])
        await cup.close(1)
        await cup.open(2)
        for number, lead in enumerate(leads, 1):
            await cup.rule(2, "ADJUST_TOTAL", player_id=f"p{number}", amount=lead)
        await cup.close(2)
        return cup

    async def season(self, *cups, name="League", weights=()):
        """Its id."""
        chosen = [{"event_id": cup.event_id} for cup in cups]
        for choice, weight in zip(chosen, weights, strict=False):
            choice["weight"] = weight
        made = await self("CreateSeason", name=name, events=chosen, request_id=uuid.uuid4().hex)
        return made.season.season_id

    async def ranking(self, season_id, **fields):
        """Each row's rank, name and points, once no event is awaited."""

        async def whole():
            answer = await self("GetSeasonRanking", season_id=season_id, **fields)
            return not answer.season.events_awaited and answer

        rows = (await eventually(whole)).rows
        return [(row.standing.rank, row.member.name, row.standing.points) for row in rows]

    async def ranks(self, season_id, expected, **fields):
        async def is_so():
            assert await self.ranking(season_id, **fields) == expected
            return True

        await eventually(is_so)

    async def career(self, name, **fields):
        return (await self("GetCareer", member_id=self.ids[name], **fields)).career
