"""The settings a new event starts from."""

from evenhand_rules.settings.event import (
    CarryOverSettings,
    ClubNightSettings,
    EventKind,
    EventSettings,
    PlaySettings,
)
from evenhand_rules.settings.session import Betting, BlindLevel, PhoneRules

CHAMPIONSHIP = EventSettings()

CLUB_EVENT = EventSettings(kind=EventKind.CLUB)

TEAM_CUP = EventSettings(
    kind=EventKind.TEAM_CUP,
    play=PlaySettings(
        stack=10_000,
        smallest_chip=25,
        blind_levels=(BlindLevel(25, 50),),
        betting=Betting.POT_LIMIT_PREFLOP,
        lead_limit=0,
    ),
    carry_over=CarryOverSettings(first_step=0),
    three_stack=None,
)

CLUB_NIGHT = EventSettings(
    kind=EventKind.CLUB_NIGHT,
    play=PlaySettings(blind_levels=(BlindLevel(100, 200),), provisional_minutes=0),
    carry_over=CarryOverSettings(first_step=0),
    three_stack=None,
    phones=PhoneRules(),
    club_night=ClubNightSettings(),
)

PRESETS = {settings.kind: settings for settings in (CHAMPIONSHIP, CLUB_EVENT, TEAM_CUP, CLUB_NIGHT)}
