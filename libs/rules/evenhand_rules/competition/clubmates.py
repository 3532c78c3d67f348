"""Keeps clubmates apart in a draw (C3). Changing what this gives changes recorded draws.

Players are the edges of a bipartite graph of seat numbers and clubs, and tables are their colours. Such a
graph always has a colouring that is even at every vertex (de Werra), and evening out two colours at a time
reaches it. So nobody changes seat number, and still no two tables differ by more than one of any club.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from evenhand_rules.competition.places import Place, Seating
from evenhand_rules.meet.names import name_key

# Each player's club. One who has none is absent.
Clubs = Mapping[str, str]
# Who sits at a table, by seat number.
Table = dict[int, str]


def shared_clubs(clubs: Clubs) -> dict[str, str]:
    """Only the players who have a clubmate. Clubs are the same however they were typed."""
    keys = {player: name_key(club) for player, club in clubs.items()}
    sizes = Counter(keys.values())
    return {player: key for player, key in keys.items() if key and sizes[key] > 1}


def spread_clubs(places: Seating, clubs: Clubs, met: Mapping[str, Sequence[str]]) -> list[Place]:
    """Every table keeps its number of players. `met` are past opponents, who come second to clubmates."""
    tables: dict[int, Table] = defaultdict(dict)
    for place in places:
        tables[place.table][place.seat] = place.player_id
    _even_out(list(tables.values()), clubs)
    _part_opponents(list(tables.values()), clubs, met)
    table_of = {player: number for number, table in tables.items() for player in table.values()}
    moved = (replace(place, table=table_of[place.player_id]) for place in places)
    return sorted(moved, key=lambda place: (place.table, place.seat))


def _even_out(tables: list[Table], clubs: Clubs) -> None:
    """A club that is even stays so, whichever two tables are shared out later."""
    counts = {club: [0] * len(tables) for club in sorted(set(clubs.values()))}

    def count(index: int, step: int) -> None:
        for player in tables[index].values():
            if player in clubs:
                counts[clubs[player]][index] += step

    for index in range(len(tables)):
        count(index, 1)
    for at_table in counts.values():
        while (most := max(at_table)) - (fewest := min(at_table)) > 1:
            full = at_table.index(most)
            # The next one round the hall, or the low table numbers would take every move.
            bare = at_table.index(fewest, full if fewest in at_table[full:] else 0)
            count(full, -1)
            count(bare, -1)
            _share_out(tables[full], tables[bare], clubs)
            count(full, 1)
            count(bare, 1)


def _share_out(one: Table, other: Table, clubs: Clubs) -> None:
    """Gives each of two tables half of every club that they hold."""
    seat_of = {player: seat for seat, player in chain(one.items(), other.items())}
    sides = list(_sides(one, other, clubs))
    to_spare = len(one) - len(other)
    one.clear()
    other.clear()
    for first, second in sides:
        if (len(first) - len(second)) * (len(one) - len(other) - to_spare) > 0:
            first, second = second, first
        one.update({seat_of[player]: player for player in first})
        other.update({seat_of[player]: player for player in second})


def _sides(one: Table, other: Table, clubs: Clubs) -> Iterator[tuple[list[str], list[str]]]:
    """Chains of players in which neighbours must part, each cut in two."""
    pairs = [(one[seat], other[seat]) for seat in one if seat in other]
    members: dict[str, list[str]] = defaultdict(list)
    for player in chain(one.values(), other.values()):
        if player in clubs:
            members[clubs[player]].append(player)
    for mates in members.values():
        # From the ends inwards, which pairs those who are apart already.
        pairs += zip(mates[: len(mates) // 2], reversed(mates), strict=False)
    neighbours: dict[str, list[str]] = defaultdict(list)
    for player, neighbour in pairs:
        neighbours[player].append(neighbour)
        neighbours[neighbour].append(player)
    seen: set[str] = set()
    for start, side in [
        *((player, 0) for player in one.values()),
        *((player, 1) for player in other.values()),
    ]:
        halves: tuple[list[str], list[str]] = ([], [])
        waiting = [(start, side)]
        while waiting:
            player, half = waiting.pop()
            if player not in seen:
                seen.add(player)
                halves[half].append(player)
                waiting += [(neighbour, 1 - half) for neighbour in neighbours[player]]
        yield halves


def _part_opponents(tables: list[Table], clubs: Clubs, met: Mapping[str, Sequence[str]]) -> None:
    """Two of one seat number trade tables where fewer meet again, and no more clubmates meet."""

    def cost(player: str, table: Table, seat: int) -> tuple[int, int]:
        others = [other for chair, other in table.items() if chair != seat]
        club, known = clubs.get(player), met.get(player, ())
        return sum(clubs.get(other, "") == club for other in others), sum(map(known.count, others))

    def trade(own: Table, seat: int, start: int) -> bool:
        player = own[seat]
        here = cost(player, own, seat)
        for theirs in tables[start:] + tables[:start] if here[1] else ():
            if theirs is not own and (other := theirs.get(seat)):
                before = map(sum, zip(here, cost(other, theirs, seat), strict=True))
                after = map(sum, zip(cost(player, theirs, seat), cost(other, own, seat), strict=True))
                if tuple(after) < tuple(before):
                    own[seat], theirs[seat] = other, player
                    return True
        return False

    trades = len(met)
    while trades:
        trades = sum(trade(own, seat, index) for index, own in enumerate(tables) for seat in own)
