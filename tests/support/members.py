"""A federation's register, as its administrator uses it."""

from dataclasses import dataclass

from evenhand.client import Client
from evenhand_proto.v1.members_pb2 import MatchChoice, Member
from tests.directing.cups import call, other_federation, own_account


@dataclass
class Federation:
    admin: Client
    federation_id: str

    @classmethod
    async def of(cls, admin):
        return cls(admin, (await own_account(admin)).federation_id)

    @classmethod
    async def create(cls, operator):
        return await cls.of(await other_federation(operator))

    async def __call__(self, rpc_name, /, **fields):
        return await call(self.admin, rpc_name, federation_id=self.federation_id, **fields)

    async def add(self, name, number="", **fields):
        """The new member's id."""
        return (await self("AddMember", member=Member(name=name, number=number, **fields))).member.member_id

    async def members(self, query=""):
        """By number."""
        return {one.number: one for one in (await self("ListMembers", query=query, limit=2000)).members}


async def numbers_linked(cup):
    """Of each entry in order: its member's number, or nothing."""
    return [match.member.number for match in (await cup("ListMatches")).matches]


async def match(cup, player_id, member_id="", **choice):
    await cup("SetMatches", choices=[MatchChoice(player_id=player_id, member_id=member_id, **choice)])
