"""Right requests for the routes of seasons and careers. Each gives a client, an event's id and fields."""

from tests.directing.cups import Cup
from tests.support.members import Federation


class SeasonExamples:
    async def _season_choice(self):
        return {
            "name": "League",
            "events": [{"event_id": (await Cup.create(self._owner)).event_id, "weight": 2}],
        }

    async def _season_id(self):
        made = await (await Federation.of(self._owner))("CreateSeason", **await self._season_choice())
        return made.season.season_id

    async def list_seasons(self):
        await self._season_id()
        return self._owner, "", {}

    list_season_history = list_seasons

    async def create_season(self):
        return self._owner, "", await self._season_choice()

    async def update_season(self):
        return self._owner, "", {"season_id": await self._season_id(), **await self._season_choice()}

    async def get_season(self):
        return self._owner, "", {"season_id": await self._season_id()}

    remove_season = get_season_ranking = download_season_ranking = get_season

    async def get_career(self):
        return self._owner, "", {"member_id": await (await Federation.of(self._owner)).add("Di Yew")}
