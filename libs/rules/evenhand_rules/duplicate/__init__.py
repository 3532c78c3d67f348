"""What is the same at every table of a session (D1 to D4), and how far tables may drift apart (D8)."""

from evenhand_rules.duplicate.deals import (
    Positions,
    deal_setup,
    positions_of_deal,
)
from evenhand_rules.duplicate.release import awaited_deal, finished_through, may_open, released_through

__all__ = [
    "Positions",
    "awaited_deal",
    "deal_setup",
    "finished_through",
    "may_open",
    "positions_of_deal",
    "released_through",
]
