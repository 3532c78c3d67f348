"""The hold'em final (M2): a freeze-out, on the hand engine of duplicate play."""

from evenhand_rules.meet.freeze_out.clock import ClockCommand
from evenhand_rules.meet.freeze_out.final import ChipCount, FreezeOut
from evenhand_rules.meet.freeze_out.hands import KINDS, Command, Step
from evenhand_rules.meet.freeze_out.levels import FreezeOutSettings, Level
from evenhand_rules.meet.freeze_out.race import ChipRace, SeatCards

__all__ = [
    "KINDS",
    "ChipCount",
    "ChipRace",
    "ClockCommand",
    "Command",
    "FreezeOut",
    "FreezeOutSettings",
    "Level",
    "SeatCards",
    "Step",
]
