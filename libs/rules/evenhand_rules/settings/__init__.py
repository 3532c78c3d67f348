"""The numbers and choices an event is run by. They check themselves, so an invalid one cannot exist."""

from evenhand_rules.settings.checks import MAX_DEALS, MAX_PLAYERS, MAX_SEATS, MAX_TEAMS, SettingsError
from evenhand_rules.settings.event import (
    CarryOverSettings,
    EventKind,
    EventSettings,
    LadderSettings,
    PlaySettings,
    StageSize,
    TeamSettings,
)
from evenhand_rules.settings.presets import CHAMPIONSHIP, CLUB_EVENT, PRESETS, TEAM_CUP
from evenhand_rules.settings.session import (
    Betting,
    BlindLevel,
    Scoring,
    SessionRules,
    Stage,
    ThreeStackRule,
    TieBreak,
)

__all__ = [
    "CHAMPIONSHIP",
    "CLUB_EVENT",
    "MAX_DEALS",
    "MAX_PLAYERS",
    "MAX_SEATS",
    "MAX_TEAMS",
    "PRESETS",
    "TEAM_CUP",
    "Betting",
    "BlindLevel",
    "CarryOverSettings",
    "EventKind",
    "EventSettings",
    "LadderSettings",
    "PlaySettings",
    "Scoring",
    "SessionRules",
    "SettingsError",
    "Stage",
    "StageSize",
    "TeamSettings",
    "ThreeStackRule",
    "TieBreak",
]
