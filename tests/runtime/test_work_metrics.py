import uuid
from itertools import pairwise

from prometheus_client import REGISTRY

from evenhand_runtime.work_metrics import LUMP_SIZES, STORE_TRIPS, Tally, discreetly


def test_work_that_tells_of_a_hand_shows_only_in_lumps():
    service, shown = uuid.uuid4().hex, set()
    tally = Tally(STORE_TRIPS, service)
    tally.add()
    for _ in range(200):
        with discreetly():
            tally.add()
        shown.add(REGISTRY.get_sample_value("evenhand_store_trips_total", {"service": service}))
    steps = sorted(shown)
    assert steps[0] == 1 and steps[-1] > 200 - LUMP_SIZES[1]
    assert all(after - before >= LUMP_SIZES[0] for before, after in pairwise(steps))
