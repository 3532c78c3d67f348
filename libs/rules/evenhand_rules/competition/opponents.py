"""Seats players at tables so that as few as possible meet again (C3)."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence

from evenhand_rules.competition.places import Seating

# Each pass reseats every seat group against all the others. Later ones rarely find anything.
PASSES = 6

Costs = Mapping[str, Counter[int]]


def past_opponents(earlier: Iterable[Seating]) -> dict[str, list[str]]:
    """Someone met twice is listed twice."""
    met: dict[str, list[str]] = defaultdict(list)
    for seating in earlier:
        tables: dict[int, list[str]] = defaultdict(list)
        for place in seating:
            tables[place.table].append(place.player_id)
        for players in tables.values():
            for player in players:
                met[player] += [other for other in players if other != player]
    return met


def keep_apart(groups: Sequence[dict[str, int]], met: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """Each group maps a seat's players to the tables they drew. They only ever trade those tables."""
    table_of: dict[str, int] = {}
    for _ in range(PASSES):
        repeats = 0
        for drawn in groups:
            tables = {player: table_of.pop(player, table) for player, table in drawn.items()}
            costs = {
                player: Counter(table_of[other] for other in met.get(player, ()) if other in table_of)
                for player in tables
            }
            table_of |= _cheapest(tables, costs)
            repeats += _cost({player: table_of[player] for player in tables}, costs)
        if not repeats:
            break
    return table_of


def _cost(tables: Mapping[str, int], costs: Costs) -> int:
    return sum(costs[player][table] for player, table in tables.items())


def _cheapest(tables: dict[str, int], costs: Costs) -> dict[str, int]:
    """Finds a seating with no repeat whenever the other groups leave one, and else a good one."""
    holders = {table: player for player, table in tables.items() if not costs[player][table]}
    clashing = [player for player, table in tables.items() if costs[player][table]]
    left = [player for player in clashing if not _make_room(player, holders, list(tables.values()), costs)]
    free = [table for table in tables.values() if table not in holders]
    matched = {player: table for table, player in holders.items()} | dict(zip(left, free, strict=True))
    return min(
        _traded(matched, costs), _traded(tables, costs) if left else matched, key=lambda t: _cost(t, costs)
    )


def _make_room(player: str, holders: dict[int, str], tables: Sequence[int], costs: Costs) -> bool:
    """Seats a player among strangers, by the shortest chain of moves that keeps everyone else so too."""
    came_from: dict[int, int | None] = {}
    queue: deque[tuple[str, int | None]] = deque([(player, None)])
    while queue:
        mover, origin = queue.popleft()
        for table in tables:
            if table in came_from or costs[mover][table]:
                continue
            came_from[table] = origin
            if table in holders:
                queue.append((holders[table], table))
                continue
            while (previous := came_from[table]) is not None:
                holders[table], table = holders[previous], previous
            holders[table] = player
            return True
    return False


def _traded(start: Mapping[str, int], costs: Costs) -> dict[str, int]:
    tables = dict(start)
    for player in tables:
        for other in tables:
            own, theirs = tables[player], tables[other]
            if not costs[player][own]:
                break
            if costs[player][theirs] + costs[other][own] < costs[player][own] + costs[other][theirs]:
                tables[player], tables[other] = theirs, own
    return tables
