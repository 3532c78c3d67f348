"""The numbers and choices an event is run by. They check themselves, so an invalid one cannot exist."""

from evenhand_rules.settings.checks import MAX_DEALS, MAX_PLAYERS, MAX_SEATS, MAX_TEAMS, SettingsError
from evenhand_rules.settings.event import (
    CarryOverSettings,
    ClubNightSettings,
    EventKind,
    EventSettings,
    LadderSettings,
    PlaySettings,
    StageSize,
    TeamSettings,
)
from evenhand_rules.settings.presets import CHAMPIONSHIP, CLUB_EVENT, CLUB_NIGHT, PRESETS, TEAM_CUP
from evenhand_rules.settings.prizes import CategoryPrizes
from evenhand_rules.settings.session import (
    Betting,
    BlindLevel,
    PhoneRules,
    Scoring,
    SessionRules,
    Stage,
    ThreeStackRule,
    TieBreak,
)

__all__ = [
    "CHAMPIONSHIP",
    "CLUB_EVENT",
    "CLUB_NIGHT",
    "MAX_DEALS",
    "MAX_PLAYERS",
    "MAX_SEATS",
    "MAX_TEAMS",
    "PRESETS",
    "TEAM_CUP",
    "Betting",
    "BlindLevel",
    "CarryOverSettings",
    "CategoryPrizes",
    "ClubNightSettings",
    "EventKind",
    "EventSettings",
    "LadderSettings",
    "PhoneRules",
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
