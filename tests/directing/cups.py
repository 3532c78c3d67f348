"""Events driven by their director alone: deals are skipped for the average, and adjustments set the order."""

import uuid
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from evenhand.client import Client
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1 import accounts_pb2, events_pb2, rulings_pb2
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_runtime.errors import Refusal
from tests.support.events import preset
from tests.support.platforms import PASSWORD
from tests.support.waiting import eventually

RPCS = {rpc.name: rpc for rpc in all_rpcs().values()}


async def call(transport, rpc_name, /, **fields):
    rpc = RPCS[rpc_name]
    return await transport.call(rpc.path, rpc.request_type(**fields), rpc.response_type)


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code, caught.value.message


def players(count):
    return [Entry(name=f"Player {number}") for number in range(1, count + 1)]


def teams(count, size):
    return [
        Entry(name=f"T{t} P{p}", team=f"Team {t}") for t in range(1, count + 1) for p in range(1, size + 1)
    ]


async def accept(visitor, invitation):
    username = uuid.uuid4().hex
    accepted = await call(
        visitor, "AcceptInvitation", token=invitation.token, username=username, password=PASSWORD
    )
    return visitor.holding(accepted.credential), accepted.account


async def own_account(client):
    return (await client.access.get_own_account(accounts_pb2.GetOwnAccountRequest())).account


async def other_federation(operator):
    """Its administrator."""
    federation = (await call(operator, "CreateFederation", name="Another")).federation
    invited = await call(
        operator, "InviteAccount", federation_id=federation.federation_id, name="Ada", admin=True
    )
    return (await accept(operator, invited.invitation))[0]


@dataclass
class Cup:
    director: Client
    event_id: str

    @classmethod
    async def create(cls, admin, entries=(), kind="club", change=None, **fields):
        settings = await preset(admin, kind)
        settings.ladder.deals = settings.teams.deals = 2
        if change:
            change(settings)
        federation_id = (await own_account(admin)).federation_id
        details = events_pb2.EventDetails(name="Test Cup")
        made = await call(
            admin, "CreateEvent", federation_id=federation_id, details=details, settings=settings, **fields
        )
        cup = cls(admin, made.event.event_id)
        if entries:
            await cup("SetEntries", entries=entries)
        return cup

    async def __call__(self, rpc_name, /, **fields):
        return await call(self.director, rpc_name, event_id=self.event_id, **fields)

    def run_by(self, client):
        return Cup(client, self.event_id)

    async def event(self):
        return (await self("GetEvent")).event

    async def phase(self, session):
        return (await self.event()).sessions[session - 1].phase

    async def seats(self, session):
        seating = (await self("GetSeating", session=session)).seating
        return {player.player_id: (player.table, player.seat) for player in seating.players}

    async def seats_in_play(self, session):
        feed = (await self("GetResults", session=session)).feed
        return {stay.player.player_id: (stay.player.table, stay.player.seat) for stay in feed.seatings}

    async def open(self, session):
        await self("DrawSeats", session=session)
        return (await self("StartSession", session=session)).session

    async def rule(self, session, kind, **fields):
        kind = rulings_pb2.RulingKind.Value(f"RULING_KIND_{kind}")
        ruling = rulings_pb2.Ruling(id=uuid.uuid4().hex, kind=kind, reason="For the test", **fields)
        await self("ApplyRuling", session=session, ruling=ruling)

    async def skip_play(self, session, tables=None):
        planned = (await self.event()).sessions[session - 1]
        for table in tables or range(1, planned.tables + 1):
            await self.rule(session, "SKIP_DEAL", table=table, deal=1, through_deal=planned.rules.deals)

    async def ready_to_close(self, session):
        await self.skip_play(session)

        async def nothing_awaited():
            return not (await self("GetNextStep")).waiting_for.code

        await eventually(nothing_awaited)
        await self("AnnounceResults", session=session, seconds=0)

    async def close(self, session):
        await self.ready_to_close(session)
        return list((await self("FinishSession", session=session)).advancing)

    async def play(self, *sessions):
        for session in sessions:
            await self.open(session)
            advancing = await self.close(session)
        return advancing

    async def audit(self, kind):
        return [entry for entry in (await self("GetAuditTrail")).entries if entry.kind == kind]
