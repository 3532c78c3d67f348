"""An event that takes sign-ups, and those who sign up as their phones call it."""

import uuid
from dataclasses import dataclass

from evenhand.client import Client
from evenhand_proto.v1 import sign_ups_pb2 as pb
from tests.directing.cups import Cup, call


def form(name, **fields):
    return {"name": name, "request_id": uuid.uuid4().hex, "conditions_edition": 1, **fields}


def in_words(standing):
    """Such as "in" or "waiting 2"."""
    status = pb.SignUpStatus.Name(standing.status).removeprefix("SIGN_UP_STATUS_").lower()
    return f"{status} {standing.position}" if standing.position else status


@dataclass
class Applicant:
    visitor: Client
    event_id: str
    code: str
    player_id: str = ""

    async def __call__(self, rpc_name="GetOwnSignUp", /):
        return await call(self.visitor, rpc_name, event_id=self.event_id, code=self.code)

    async def status(self):
        return in_words((await self()).standing)


async def statuses(*applicants):
    return [await one.status() for one in applicants]


class OpenCup(Cup):
    @classmethod
    async def of(cls, admin, entries=(), kind="club", change=None, **settings):
        return await (await cls.create(admin, entries, kind, change)).opened(**settings)

    async def opened(self, **settings):
        await self("ApproveConditions")
        await self.set(**settings)
        return self

    async def set(self, **settings):
        await self("SetSignUp", settings={"enabled": True, "waiting_list": True, **settings})

    async def sign_up(self, name, **fields):
        """The route takes no token, so the director's client is as any stranger's."""
        applicant = Applicant(
            self.director, self.event_id, (await self("SignUp", **form(name, **fields))).code
        )
        applicant.player_id = (await applicant()).standing.player_id
        return applicant

    async def sign_up_all(self, names, **fields):
        return [await self.sign_up(name, **fields) for name in names]

    async def mark(self, mark, *who, **fields):
        """`who` are applicants, or players' ids."""
        ids = [getattr(one, "player_id", one) for one in who]
        return await self("MarkSignUps", mark=f"SIGN_UP_MARK_{mark}", player_ids=ids, **fields)

    async def people(self):
        return {one.standing.player_id: one for one in (await self("ListSignUps")).people}

    async def entries(self):
        return {entry.player_id: entry for entry in (await self("ListEntries")).entries}
