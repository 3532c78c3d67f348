"""Right requests for the captains' routes. Each gives a client, an event's id and fields."""

from tests.support.captains import captains_of, team_cup


class CaptainExamples:
    async def _with_captain(self, has_asked=False):
        cup = await team_cup(self._owner, count=2, size=3)
        captain = (await captains_of(self._owner, cup))[0]
        if has_asked:
            await captain("AskForSubstitution", player_id="p1", reserve_id="p3")
        return cup, captain

    async def _of_director(self, has_asked=False, **fields):
        cup, _ = await self._with_captain(has_asked)
        return cup.director, cup.event_id, fields

    async def _of_captain(self, has_asked=False, **fields):
        cup, captain = await self._with_captain(has_asked)
        return cup.director, cup.event_id, {"code": captain.code, **fields}

    async def get_captains(self):
        return await self._of_director(has_asked=True)

    async def make_captain_links(self):
        return await self._of_director()

    async def replace_captain_link(self):
        return await self._of_director(team="Team 1", reason="Lost")

    async def set_captains_deadline(self):
        return await self._of_director(deadline_ms=1_788_235_200_000)

    async def answer_substitution(self):
        return await self._of_director(has_asked=True, number=1, approved=True)

    async def read_team_page(self):
        return await self._of_captain(has_asked=True)

    async def name_line_up(self):
        return await self._of_captain(player_ids=["p1", "p3"])

    async def ask_for_substitution(self):
        return await self._of_captain(player_id="p1", reserve_id="p3")

    async def take_back_substitution(self):
        return await self._of_captain(has_asked=True, number=1)
