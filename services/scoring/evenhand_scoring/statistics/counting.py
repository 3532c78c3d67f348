"""Counts all-ins' boards in a low-priority process, as the tables may share this one's interpreter."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable
from functools import partial

from evenhand_rules.statistics.luck import Shares, Showdown, shares_of_each
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.fair_threads import FairThreads, by_federation
from evenhand_runtime.worker_pool import WorkerPool

# A turn is this many showdowns: about a quarter of a second, if all are before the flop.
TURN_SHOWDOWNS = 8
TURN_SECONDS = 60.0
# Each takes 1 to 3 KiB.
KEPT_SHOWDOWNS = 5_000


def _interrupted() -> Unavailable:
    return Unavailable("service_unavailable", "Luck could not be counted. Try again.", service="scoring")


class ShareCounter:
    def __init__(self) -> None:
        self._workers = WorkerPool("luck", _interrupted, TURN_SECONDS)
        self._turns = FairThreads(1, "luck", by_federation)
        self._kept: OrderedDict[Showdown, Shares] = OrderedDict()

    async def shares(self, showdowns: Iterable[Showdown]) -> dict[Showdown, Shares]:
        wanted = dict.fromkeys(showdowns)
        found = {one: self._kept[one] for one in wanted if one in self._kept}
        missing = [one for one in wanted if one not in found]
        for start in range(0, len(missing), TURN_SHOWDOWNS):
            turn = missing[start : start + TURN_SHOWDOWNS]
            work = partial(self._workers.run, partial(shares_of_each, turn))
            counted = await asyncio.get_running_loop().run_in_executor(self._turns, work)
            for showdown, shares in zip(turn, counted, strict=True):
                found[showdown] = self._kept[showdown] = shares
            while len(self._kept) > KEPT_SHOWDOWNS:
                self._kept.popitem(last=False)
        return found

    async def close(self) -> None:
        self._workers.close()
