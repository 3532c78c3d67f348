"""Decks in trays (P3)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from evenhand_rules.deals.seals import NUMBER, Copy, read_copy

TRAY_SLOTS = 10


@dataclass(frozen=True, slots=True)
class Tray:
    copy: Copy
    number: int
    deals: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.copy}-T{self.number}"


def read_tray(tray_id: str) -> tuple[Copy, int] | None:
    match = re.fullmatch(f"(.+)-T{NUMBER}", tray_id)
    copy = read_copy(match[1]) if match else None
    return (copy, int(match[2])) if match and copy else None


def tray_number(deal: int) -> int:
    """A deal has the same tray and slot in every set, so that reserve trays can be packed beforehand."""
    return (deal - 1) // TRAY_SLOTS + 1


def slot_number(deal: int) -> int:
    return (deal - 1) % TRAY_SLOTS + 1


def pack_trays(copy: Copy, deals: Sequence[int]) -> list[Tray]:
    return [Tray(copy, number, tuple(group)) for number, group in groupby(deals, tray_number)]


def deal_ranges(deals: Sequence[int]) -> str:
    """Such as "1–8, 10"."""
    runs = ([deal for _, deal in run] for _, run in groupby(enumerate(deals), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def default_spares(tables: int) -> int:
    return -(-tables // 10)
