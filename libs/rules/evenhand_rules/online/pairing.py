"""Who plays whom (O1, O10)."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from random import Random

from evenhand_rules.online.settings import OnlineSettings

# Of the ways to fill a table, so that a full room costs no more for each game than a quiet one.
MOST_TRIED, MOST_CONSIDERED = 60, 12


@dataclass(frozen=True, slots=True)
class Waiter:
    player_id: str
    since_ms: int
    last_opponents: Collection[str] = ()


def table_size(discipline: str, settings: OnlineSettings) -> int:
    return {"holdem": settings.table_players, "dou_dizhu": 3}.get(discipline, 2)


def pair(
    discipline: str,
    settings: OnlineSettings,
    waiters: Sequence[Waiter],
    counts: Callable[[frozenset[str]], bool],
    now_ms: int,
    dice: Random,
) -> list[list[str]]:
    """Tables, each by seat. `counts` says whether a game of those players would count today.

    Whoever has waited longest is seated first, with opponents at random: if it can be, so that the game
    counts, and with nobody that one of them has just played.
    """
    size, tables = table_size(discipline, settings), []
    left = sorted(waiters, key=lambda waiter: waiter.since_ms, reverse=True)

    def drawbacks(table: Sequence[Waiter]) -> tuple[bool, int]:
        ids = frozenset(waiter.player_id for waiter in table)
        return not counts(ids), sum(len(ids.intersection(waiter.last_opponents)) for waiter in table)

    while left:
        if len(left) < size:
            has_waited = now_ms - left[-1].since_ms >= settings.table_wait_seconds * 1000
            if discipline != "holdem" or len(left) < settings.fewest_players or not has_waited:
                break
            size = len(left)
        first = left.pop()
        ways = combinations(dice.sample(left, min(len(left), MOST_CONSIDERED)), size - 1)
        others = min(islice(ways, MOST_TRIED), key=lambda way: drawbacks((first, *way)))
        left = [waiter for waiter in left if all(waiter is not other for other in others)]
        tables.append(dice.sample([waiter.player_id for waiter in (first, *others)], size))
    return tables
