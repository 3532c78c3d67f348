"""A team cup, and its captains as their phones call it."""

from dataclasses import dataclass

from evenhand.client import Client
from tests.directing.cups import Cup, call, teams


@dataclass
class Captain:
    visitor: Client
    event_id: str
    code: str

    async def __call__(self, rpc_name="ReadTeamPage", /, **fields):
        """The team's page afterwards."""
        return (await call(self.visitor, rpc_name, event_id=self.event_id, code=self.code, **fields)).page

    async def playing(self):
        return [player.player_id for player in (await self()).players if player.plays]


async def captains_of(visitor, cup):
    links = (await cup("MakeCaptainLinks")).captains.links
    return [Captain(visitor, cup.event_id, link.code) for link in links]


async def team_cup(owner, count=6, size=8, **fields):
    """The first team has p1 to p8."""
    return await Cup.create(owner, teams(count, size), kind="team_cup", **fields)
