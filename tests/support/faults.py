"""What the tests of faults share: a witness of what was acknowledged, and the standings to compare."""

import asyncio
import shutil

from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_CONFIRM
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetStandingsRequest
from evenhand_proto.v1.table_pb2 import ListTableHandsRequest, SubmitCommandRequest
from tests.support.public import public_json
from tests.support.waiting import eventually


class Witness:
    """Sends each command through both gateways at once, and notes what they acknowledge."""

    def __init__(self, gateways):
        self.gateways = gateways
        self.acknowledged = {}
        self.count = 0

    def attend(self, table):
        racers = {
            role: [gateway.holding(device.credential) for gateway in self.gateways]
            for role, device in (("recorder", table.recorder), ("dealer", table.dealer))
        }
        acknowledged = self.acknowledged[table.play.session, table.number] = []

        async def submit(command):
            request = SubmitCommandRequest(event_id=table.play.event_id, table=table.number, command=command)
            devices = racers["dealer" if command.kind == COMMAND_KIND_CONFIRM else "recorder"]
            first, second = await asyncio.gather(
                *(device.tables.submit_command(request) for device in devices)
            )
            assert (first.receipt.revision, first.receipt.chips) == (
                second.receipt.revision,
                second.receipt.chips,
            )
            if command.deal:
                acknowledged.append(command.id)
            self.count += 1
            return first.receipt

        table.submit = submit

    async def check(self, table):
        request = ListTableHandsRequest(
            event_id=table.play.event_id, table=table.number, session=table.play.session
        )
        hands = (await table.recorder.tables.list_table_hands(request)).hands
        stored = [entry.command.id for hand in hands for entry in hand.entries if not entry.ruled]
        acknowledged = self.acknowledged[table.play.session, table.number]
        assert stored == acknowledged, f"Stored or acknowledged, not both: {set(stored) ^ set(acknowledged)}"


def kill(platform, children):
    for child in children:
        child.kill()
        if child is platform.servers["nats"]:
            shutil.rmtree(platform.folder.nats / "jetstream")


async def totals(cup, session):
    request = GetStandingsRequest(event_id=cup.event_id, session=session)
    standings = (await ScoringClient(cup.director).get_standings(request)).standings
    return {player.name: (player.total, player.rank, player.out_after) for player in standings.players}


async def until_published(platform, cup, session, expected):
    """The public site may be a second behind."""

    async def is_published():
        assert await _published_totals(platform, cup, session) == expected
        return True

    await eventually(is_published)


async def _published_totals(platform, cup, session):
    page = await public_json(platform, f"events/{cup.event_id}/sessions/{session}/standings")
    players = page["standings"]["players"].values()
    return {
        player["name"]: (player["total"], player["rank"], player.get("out_after", 0)) for player in players
    }
