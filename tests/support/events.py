"""Short events for tests, played by the simulator."""

from random import Random

from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_proto.v1.events_pb2 import ListPresetsRequest


async def preset(client, name):
    presets = (await client.events.list_presets(ListPresetsRequest())).presets
    return next(found.settings for found in presets if found.name == name)


async def club_event(owner, players=6, seats=3, deals=6, **options):
    """A `Rehearsal` of two sessions. `deals` is rounded up to whole orbits."""
    settings = await preset(owner, "club")
    settings.ladder.seats, settings.ladder.deals = seats, deals
    return await Rehearsal.create(owner, individuals(players, Random(1)), settings=settings, **options)
