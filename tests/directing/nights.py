"""Club nights driven by their director alone. Nobody acts, so a hand stands until it is skipped."""

from evenhand_proto.v1.entries_pb2 import Entry
from tests.directing.cups import Cup, players
from tests.support.waiting import eventually


class Night(Cup):
    @classmethod
    async def of(cls, admin, people, break_seconds=None, decks=False, rounds=None):
        def change(settings):
            settings.phones.next_deal_seconds = 0
            settings.club_night.ClearField("break_seconds")
            if break_seconds is not None:
                settings.club_night.break_seconds = break_seconds
            if rounds:
                settings.club_night.rounds = rounds
            if decks:
                settings.ClearField("phones")

        return await cls.create(admin, players(people), "club_night", change)

    async def state(self):
        return (await self("GetNight")).night

    async def start(self, number):
        return (await self("StartRound", session=number)).night

    async def reaches(self, number, phase):
        async def has_reached():
            night = await self.state()
            return (night.round, night.phase) == (number, phase)

        await eventually(has_reached)

    async def add(self, name):
        return (await self("AddEntry", entry=Entry(name=name))).entry.player_id

    async def leave(self, player_id):
        await self("WithdrawEntry", player_id=player_id, reason="Going home")

    async def bring_back(self, player_id):
        await self("ReinstateEntry", player_id=player_id, reason="Stays after all")

    async def waiting(self):
        return [entry.player_id for entry in (await self.state()).waiting]

    async def out(self, number):
        return [gone.player_id for gone in (await self("GetResults", session=number)).feed.exits]

    async def entries(self):
        return {entry.player_id: entry for entry in (await self("ListEntries")).entries}

    async def change(self, change):
        settings = (await self.event()).settings
        change(settings)
        await self("UpdateEvent", settings=settings)
