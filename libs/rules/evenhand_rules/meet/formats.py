"""The formats of a meet, and the standard settings of each discipline.

A new format is one `Contest`. List it here, give its settings, reports and view a field each in
contest_*.proto, and name its reports in `evenhand_wire.contests`. Journalling, corrections, passes,
publication, export and verification then work as they are.
"""

from dataclasses import dataclass, replace
from typing import Any

from evenhand_rules.meet.contest import Contest, Field
from evenhand_rules.meet.dou_dizhu import DouDizhu, DouDizhuSettings
from evenhand_rules.meet.freeze_out import FreezeOut, FreezeOutSettings
from evenhand_rules.meet.knockout import Knockout, KnockoutSettings, TimeControl
from evenhand_rules.meet.qualifier import Qualifier
from evenhand_rules.meet.timetable import FinalDay, PlannedRound, plan_day
from evenhand_rules.meet.windows import QualifierSettings
from evenhand_rules.online.settings import STANDARD, Terms
from evenhand_rules.settings.checks import require

MEET = "meet"
# Each name is also the field of `ContestSettings` that holds the format's own settings.
FORMATS: dict[str, type[Contest[Any]]] = {
    "qualifier": Qualifier,
    "freeze_out": FreezeOut,
    "dou_dizhu": DouDizhu,
    "knockout": Knockout,
}
DISCIPLINES = ("holdem", "dou_dizhu", "go", "xiangqi", "gomoku")
# O2.
TERMS_OF_ONE_GAME = {
    "byo_yomi_seconds": "go",
    "periods": "go",
    "move_seconds": "xiangqi",
    "take_backs": "xiangqi",
    "chat": "xiangqi",
}


@dataclass(frozen=True, slots=True)
class ContestSettings:
    discipline: str
    qualifier: QualifierSettings | None = None
    freeze_out: FreezeOutSettings | None = None
    dou_dizhu: DouDizhuSettings | None = None
    knockout: KnockoutSettings | None = None
    day: FinalDay | None = None

    def __post_init__(self) -> None:
        require(self.discipline in DISCIPLINES, "discipline", f"must be one of {', '.join(DISCIPLINES)}")
        given = sum(getattr(self, name) is not None for name in FORMATS)
        require(given == 1, "format", f"must be one of {', '.join(FORMATS)}")
        if self.qualifier and self.qualifier.online:
            _check_terms(self.discipline, self.qualifier.online.terms)

    @property
    def format(self) -> str:
        return next(name for name in FORMATS if getattr(self, name) is not None)

    @property
    def is_final(self) -> bool:
        return FORMATS[self.format].is_final

    def tables(self, players: int) -> int:
        return FORMATS[self.format].tables(getattr(self, self.format), players)

    def timetable(self, time_zone: str) -> list[PlannedRound]:
        lengths = FORMATS[self.format].round_minutes(getattr(self, self.format))
        return plan_day(self.day or FinalDay(), time_zone, lengths)

    def begin(self, field: Field) -> Contest[Any]:
        return FORMATS[self.format](getattr(self, self.format), field)


def _check_terms(discipline: str, terms: Terms) -> None:
    for name, owner in TERMS_OF_ONE_GAME.items():
        is_allowed = discipline == owner or not getattr(terms, name)
        require(is_allowed, f"qualifier.online.terms.{name}", f"is only for {owner.capitalize()}")


_FINALS = (
    ContestSettings("holdem", freeze_out=FreezeOutSettings()),
    ContestSettings("dou_dizhu", dou_dizhu=DouDizhuSettings()),
    ContestSettings("go", knockout=KnockoutSettings(1, TimeControl(60))),
    ContestSettings(
        "xiangqi",
        knockout=KnockoutSettings(
            2, TimeControl(30, 10), TimeControl(5, 5), first_colour="red", second_colour="black"
        ),
    ),
    ContestSettings("gomoku", knockout=KnockoutSettings(1, TimeControl(30), TimeControl(5))),
)


def presets(year: int) -> list[ContestSettings]:
    """Each discipline's qualifier, from 20 August to 31 October, and then its final."""
    contests = []
    for final in _FINALS:
        qualifier = QualifierSettings(
            f"{year}-08-20",
            f"{year}-10-31",
            finalists=8 if final.knockout else 9,
            online=STANDARD[final.discipline],
        )
        contests += [ContestSettings(final.discipline, qualifier), replace(final, day=FinalDay())]
    return contests
