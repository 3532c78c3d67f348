"""A finished club night with prizes by category, in which player "pN" came Nth."""

from evenhand_proto.v1.entries_pb2 import Entry
from tests.directing.nights import Night

CATEGORIES = {2: ["Junior"], 4: ["junior", "Women"], 5: ["Women"], 6: ["JUNIOR"]}


def with_categories(settings):
    settings.category_prizes.add(category="Junior", prizes=[50, 20])
    settings.category_prizes.add(category="Women", prizes=[0])


async def ranked_cup(admin, finished=True):
    entries = [
        Entry(name=f"Player {number}", id=f"NF{number}", categories=CATEGORIES.get(number))
        for number in range(1, 7)
    ]
    night = await Night.create(admin, entries, kind="club_night", change=with_categories)
    await night.start(1)
    for number in range(1, 7):
        await night.rule(1, "ADJUST_TOTAL", player_id=f"p{number}", amount=1_000 * (7 - number))
    await night.close(1)
    if finished:
        await night("EndNight", at_once=True)
    return night
