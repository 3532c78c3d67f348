"""The dealing service as the others call it, for tests that need no table."""

import uuid
from contextlib import contextmanager

import pytest

from evenhand_dealing.card_room_handlers import CardRoomHandlers
from evenhand_dealing.deals_handlers import DealsHandlers
from evenhand_dealing.journals import Journals
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.owners import Owners
from evenhand_dealing.printing.press import Press
from evenhand_dealing.reveals_handlers import RevealsHandlers
from evenhand_dealing.vault import Vault
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.deals_pb2 import DealsPlan
from evenhand_rules.deals.seals import Copy
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Refusal

RPCS = {rpc.name: rpc for rpc in all_rpcs().values() if "dealing" in (rpc.host, rpc.moved_from)}


def request_for(method, **fields):
    """The RPC that a handler such as "get_decks" serves, and a request for it."""
    rpc = RPCS[method.title().replace("_", "")]
    return rpc, rpc.request_type(**fields)


async def ask(transport, method, **fields):
    rpc, request = request_for(method, **fields)
    return await transport.call(rpc.path, request, rpc.response_type)


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code, caught.value.message


class Room:
    """One more replica of dealing on the platform's store. `room.get_decks(session=1)` calls its handler."""

    def __init__(self, platform, event_id=None, key="the first key"):
        self.platform, self.event_id = platform, event_id or uuid.uuid4().hex
        host = platform.hosts["dealing"]
        self.journals, self.keeper = Journals(host.store), Keeper(Vault(key))
        parts = (self.journals, self.keeper, Owners(host.peers))
        self._handlers = [
            DealsHandlers(*parts),
            RevealsHandlers(*parts),
            CardRoomHandlers(*parts, Press()),
        ]

    def __getattr__(self, method):
        handler = next(getattr(each, method) for each in self._handlers if hasattr(each, method))
        caller = Caller(subject="someone", name="Someone", roles=frozenset({"card_room"}))
        return lambda **fields: handler(request_for(method, event_id=self.event_id, **fields)[1], caller)

    async def plan(self, sessions=2, deals=12, seats=3, tables=2, **options):
        plans = [DealsPlan(session=n + 1, deals=deals, seats=seats, tables=tables) for n in range(sessions)]
        await self.plan_deals(sessions=plans, **options)

    async def commitments(self, session=1):
        return (await self.get_commitments()).sessions[session - 1]

    async def boards(self, session=1, deal_set=0):
        return [
            list(deck.cards.board)
            for deck in (await self.get_decks(session=session, deal_set=deal_set)).decks
        ]

    async def seal(self, deal, session=1, deal_set=1, table=1, spare=0):
        state = await self.journals.session(self.event_id, session)
        return self.keeper.seal(state, Copy(session, deal_set, table, spare), deal)
