"""When a deal is released, and how far a table may run ahead (D8)."""

from collections.abc import Container, Iterable


def finished_through(finished_deals: Container[int]) -> int:
    """The last of a table's unbroken run of finished deals. A deal fouled in advance waits for the rest."""
    deal = 0
    while deal + 1 in finished_deals:
        deal += 1
    return deal


def released_through(tables_finished_through: Iterable[int], deals: int) -> int:
    """The last deal that every table has finished. Leave out tables with no players: they hold up nobody."""
    return min(deals, min(tables_finished_through, default=deals))


def awaited_deal(deal: int, lead_limit: int | None) -> int:
    """The deal that must be released before a table opens `deal`, or 0. A limit of None is waived."""
    return 0 if lead_limit is None else max(0, deal - 1 - lead_limit)


def may_open(deal: int, released: int, lead_limit: int | None) -> bool:
    """Whether at most `lead_limit` of the deals before `deal` are unreleased."""
    return released >= awaited_deal(deal, lead_limit)
