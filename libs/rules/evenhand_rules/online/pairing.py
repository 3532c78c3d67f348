"""Who plays whom (O1, O10)."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from random import Random
from typing import TypeVar

from evenhand_rules.online.settings import OnlineSettings

# Of the ways to fill a table, so that a full room costs no more for each game than a quiet one.
MOST_TRIED, MOST_CONSIDERED, MOST_DRAWS = 30, 12, 12
# A game that does not count is worse than any number of repeated opponents.
UNSCORED = 1_000

T = TypeVar("T")


@dataclass(frozen=True, slots=True, eq=False)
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

    def drawback(table: Sequence[Waiter]) -> int:
        ids = frozenset(waiter.player_id for waiter in table)
        repeats = sum(len(ids.intersection(waiter.last_opponents)) for waiter in table)
        return repeats + (0 if counts(ids) else UNSCORED)

    def draw() -> list[Sequence[Waiter]]:
        left, tables = sorted(waiters, key=lambda waiter: waiter.since_ms, reverse=True), []
        while size := _next_size(discipline, settings, left, now_ms):
            first = left.pop()
            ways = combinations(dice.sample(left, min(len(left), MOST_CONSIDERED)), size - 1)
            table = _best(((first, *way) for way in islice(ways, MOST_TRIED)), drawback)
            left = [waiter for waiter in left if waiter not in table]
            tables.append(table)
        return list(tables)

    # The last table takes whoever is left, so a draw that leaves it badly off is made again.
    drawn = _best((draw() for _ in range(MOST_DRAWS)), lambda tables: sum(map(drawback, tables)))
    return [dice.sample([waiter.player_id for waiter in table], len(table)) for table in drawn]


def _next_size(discipline: str, settings: OnlineSettings, left: Sequence[Waiter], now_ms: int) -> int:
    """0 if those who are left make no table. The last of them has waited longest."""
    if len(left) >= (size := table_size(discipline, settings)):
        return size
    is_enough = discipline == "holdem" and len(left) >= settings.fewest_players
    return len(left) if is_enough and now_ms - left[-1].since_ms >= settings.table_wait_seconds * 1000 else 0


def _best(choices: Iterable[T], drawback: Callable[[T], int]) -> T:
    tried = []
    for choice in choices:
        if not (amount := drawback(choice)):
            return choice
        tried.append((amount, choice))
    return min(tried, key=lambda one: one[0])[1]
