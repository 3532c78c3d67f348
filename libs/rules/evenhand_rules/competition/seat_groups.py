"""Gives everyone a rival in their seat when a field has shrunk (C3)."""

from evenhand_rules.competition.ladder import round_up

# Each seat number's players. A seat that has none is empty at every table.
SeatGroups = dict[int, list[str]]


def can_all_have_rivals(players: int) -> bool:
    """With any other number, someone is alone either in a seat group or at a table."""
    return players == 4 or players >= 6


def without_lone_players(groups: SeatGroups) -> SeatGroups:
    """The tables keep their size, so decks already stacked stay right. An odd field needs three of them."""
    sizes = [len(group) for group in groups.values()]
    if 1 not in sizes:
        return groups
    players = sum(sizes)
    for tables in (*range(max(2, *sizes), 1, -1), 3):
        seats = round_up(players, tables)
        if seats <= len(groups) and players >= 2 * max(seats, tables):
            return _regrouped(groups, seats, tables)
    return groups


def _regrouped(groups: SeatGroups, seats: int, tables: int) -> SeatGroups:
    """The largest groups stay, so that few players change seat number."""
    largest = sorted(groups, key=lambda seat: -len(groups[seat]))[:seats]
    kept = {seat: groups[seat][:tables] for seat in sorted(largest)}
    for seat, group in groups.items():
        for player in group[tables:] if seat in kept else group:
            min(kept.values(), key=len).append(player)
    while len(smallest := min(kept.values(), key=len)) < 2:
        smallest.append(max(kept.values(), key=len).pop())
    return kept
