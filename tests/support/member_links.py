"""Members as their phones reach a federation: by their own link."""

import uuid
from dataclasses import dataclass, field

from evenhand.client import Client
from evenhand_proto.v1.entries_pb2 import Entry
from tests.directing.cups import Cup, call, players
from tests.support.players import open_link


@dataclass
class MemberPhone:
    visitor: Client
    federation_id: str
    code: str
    device_id: str = field(default_factory=lambda: uuid.uuid4().hex)

    @classmethod
    def of(cls, visitor, url):
        return cls(visitor, *url.partition("#/member/")[2].split("/")[:2])

    async def __call__(self, rpc_name, /, **fields):
        return await call(self.visitor, rpc_name, federation_id=self.federation_id, code=self.code, **fields)

    async def page(self):
        return (await self("OpenMemberPage", device_id=self.device_id)).page

    async def seat(self, cup):
        """The cup as this phone calls it."""
        return await self._by("FindMemberSeat", cup, code=self.code)

    async def join(self, night, door_code, **fields):
        return await self._by("JoinAsMember", night, code=door_code, member_code=self.code, **fields)

    async def _by(self, rpc_name, cup, **fields):
        own = await call(self.visitor, rpc_name, event_id=cup.event_id, device_id=self.device_id, **fields)
        return await open_link(self.visitor, cup, own.code, self.device_id)


async def member_phone(visitor, federation, member_id):
    return MemberPhone.of(visitor, (await federation("ShowMemberLink", member_id=member_id)).link.url)


async def cup_with(federation, name, number, **fields):
    """That member is its p1."""
    return await Cup.create(federation.admin, [Entry(name=name, id=number), *players(5)], **fields)
