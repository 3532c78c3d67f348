"""On phones too, nothing acknowledged is lost or counted twice when processes are killed in mid-hand."""

import asyncio
from collections import defaultdict

import pytest

from evenhand.client import connect
from evenhand.simulation.phone import action_request
from evenhand.simulation.together import together
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_CONFIRM, COMMAND_KIND_OPEN
from evenhand_proto.v1.floor_pb2 import InspectTableRequest
from tests.support.faults import kill, totals
from tests.support.platforms import set_up_owner, start_distributed
from tests.support.seats import phone_event

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

EVENT = {"players": 12, "seats": 4, "deals": 12}
TABLES = (1, 2, 3)
# Of each stretch's actions, some come before the kill and the rest while the victims are down.
BEFORE_A_KILL, A_STRETCH = 10, 25


class SeatWitness:
    """Sends each action through both gateways at once, and notes what they acknowledge."""

    def __init__(self, gateways):
        self.gateways = gateways
        self.acknowledged = defaultdict(set)
        self.count = self.allowed = 0

    def attend(self, phone):
        racers = [gateway.holding(phone.client.credential) for gateway in self.gateways]

        async def act(seen, action):
            while self.count >= self.allowed:
                await asyncio.sleep(0.01)
            request = action_request(phone.event_id, seen, action)
            first, second = await together(racer.seats.take_action(request) for racer in racers)
            assert first.revision == second.revision
            self.acknowledged[seen.own.table].add(request.id)
            self.count += 1

        phone.act = act


async def commands_at(cup, table):
    request = InspectTableRequest(event_id=cup.event_id, session=1, table=table, reason="Test")
    hands = (await cup.director.floor.inspect_table(request)).hands
    return [entry.command for hand in hands for entry in hand.entries]


def as_played(commands):
    return [(command.deal, command.kind, command.seat, command.amount) for command in commands]


async def test_a_session_whose_servers_are_killed_is_played_as_a_calm_one(tmp_path, owner):
    calm = await phone_event(owner, **EVENT)
    await calm.start_session(1)
    await calm.play_session(1)
    await calm.close_session(1)

    async with start_distributed(tmp_path, replicas=2) as platform:
        one, other = (replica.addresses.staff_url for replica in platform.replicas["gateway"])
        async with (
            connect(one, patience_seconds=120) as first,
            connect(other, patience_seconds=120) as second,
        ):
            cup, witness = await phone_event(await set_up_owner(first), **EVENT), SeatWitness([first, second])
            for phone in cup.phones.values():
                witness.attend(phone)
            recording, dealing, gateways = (
                [replica.child for replica in platform.replicas[service]]
                for service in ("recording", "dealing", "gateway")
            )

            async def strike():
                # Each of recording's replicas in turn, as either may be the one that serves the event.
                for victims in (recording[:1], recording[1:], recording, dealing, gateways, recording):
                    due, witness.allowed = witness.count + BEFORE_A_KILL, witness.count + A_STRETCH
                    while witness.count < due:
                        assert not playing.done(), (
                            playing.result() or "the session ended before the last kill"
                        )
                        await asyncio.sleep(0.001)
                    kill(platform, victims)
                    await together(child.start() for child in victims)
                witness.allowed = float("inf")

            await cup.start_session(1)
            playing = asyncio.create_task(cup.play_session(1))
            await asyncio.gather(playing, strike())
            await cup.close_session(1)

            for table in TABLES:
                commands = await commands_at(cup, table)
                own = [command.id for command in commands if not command.id.startswith("server")]
                assert sorted(own) == sorted(witness.acknowledged[table])
                for kind in (COMMAND_KIND_OPEN, COMMAND_KIND_CONFIRM):
                    deals = [command.deal for command in commands if command.kind == kind]
                    assert deals == list(range(1, EVENT["deals"] + 1))
                assert as_played(commands) == as_played(await commands_at(calm, table))
            assert await totals(cup, 1) == await totals(calm, 1)
    assert not [log.name for log in tmp_path.glob("*.log") if "Traceback" in log.read_text()]
