"""What is the same at every table of a session (D1 to D4), and how far tables may drift apart (D8)."""

from evenhand_rules.duplicate.deals import (
    Positions,
    deal_setup,
    positions_of_deal,
)
from evenhand_rules.duplicate.release import may_open

__all__ = [
    "Positions",
    "deal_setup",
    "may_open",
    "positions_of_deal",
]
