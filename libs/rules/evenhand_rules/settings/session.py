"""All that one session is played and scored by. settings.proto describes each field."""

from dataclasses import dataclass
from enum import StrEnum

from evenhand_rules.settings.checks import (
    MAX_CHIPS,
    MAX_DEALS,
    MAX_PLAYERS,
    MAX_SEATS,
    MAX_STEP,
    MINUTES_A_DAY,
    each_within,
    require,
    within,
)


class Betting(StrEnum):
    NO_LIMIT = "no_limit"
    POT_LIMIT = "pot_limit"
    POT_LIMIT_PREFLOP = "pot_limit_preflop"


class Scoring(StrEnum):
    SEAT_RANKS = "seat_ranks"
    ROUND_ROBIN = "round_robin"
    MATCH_POINTS = "match_points"
    SEAT_POINTS = "seat_points"
    CHIPS = "chips"
    SEAT_MEANS = "seat_means"

    @property
    def by_teams(self) -> bool:
        return self in (Scoring.MATCH_POINTS, Scoring.SEAT_POINTS, Scoring.CHIPS)


class Stage(StrEnum):
    QUALIFYING = "qualifying"
    QUARTER_FINAL = "quarter_final"
    SEMI_FINAL = "semi_final"
    FINAL = "final"
    CLUB = "club"
    TEAM_ROUND = "team_round"
    TEAM_FINAL = "team_final"
    CLUB_ROUND = "club_round"


class TieBreak(StrEnum):
    DEALS_WON = "deals_won"
    CARRY_OVER = "carry_over"
    TABLE = "table"


@dataclass(frozen=True, slots=True)
class BlindLevel:
    small: int
    big: int

    def __post_init__(self) -> None:
        within("big", self.big, 1, MAX_CHIPS)
        within("small", self.small, 1, self.big)


@dataclass(frozen=True, slots=True)
class ThreeStackRule:
    loss: int = 60_000
    gap: int = 60_000
    wait: bool = True

    def __post_init__(self) -> None:
        each_within(self, loss=(1, MAX_STEP), gap=(0, MAX_STEP))


@dataclass(frozen=True, slots=True, kw_only=True)
class PhoneRules:
    bank_seconds: int = 60
    next_deal_seconds: int = 8
    time_outs_to_absent: int = 2
    remote: bool = False
    players_see_results: bool = True
    house_turn_ms: int = 1_200

    def __post_init__(self) -> None:
        each_within(
            self,
            bank_seconds=(0, 3_600),
            next_deal_seconds=(0, 600),
            time_outs_to_absent=(1, 100),
            house_turn_ms=(0, 10_000),
        )


STANDARD_BLINDS = tuple(BlindLevel(small, 2 * small) for small in (100, 200, 300, 400))


@dataclass(frozen=True, slots=True, kw_only=True)
class SessionRules:
    """The defaults are those of a championship's first session."""

    stage: Stage = Stage.QUALIFYING
    seats: int = 9
    deals: int = 27
    stack: int = 20_000
    smallest_chip: int = 100
    blind_levels: tuple[BlindLevel, ...] = STANDARD_BLINDS
    level_deals: int = 9
    betting: Betting = Betting.NO_LIMIT
    action_seconds: int = 45
    planned_minutes: int = 75
    lead_limit: int | None = 2
    wait_alert_seconds: int = 120
    recorder_may_confirm: bool = False
    players_may_confirm: bool = False
    tables_see_results: bool = False
    provisional_minutes: int = 10
    scoring: Scoring = Scoring.SEAT_RANKS
    three_stack: ThreeStackRule | None = None
    carry_over_step: int = 0
    next_carry_over_step: int = 1_000
    carry_over_counts_all: bool = False
    advance: int | None = None
    next_places: int = 0
    tie_breaks: tuple[TieBreak, ...] = tuple(TieBreak)
    match_deals: tuple[int, ...] = ()
    group_tables: tuple[int, ...] = ()
    scoreboard_hidden: bool = False
    last: bool = False
    phones: PhoneRules | None = None

    def __post_init__(self) -> None:
        each_within(
            self,
            seats=(2, MAX_SEATS),
            deals=(1, MAX_DEALS),
            level_deals=(1, MAX_DEALS + MAX_SEATS),
            planned_minutes=(1, MAX_DEALS * MINUTES_A_DAY),
            carry_over_step=(0, MAX_STEP),
            next_carry_over_step=(0, MAX_STEP),
            advance=(0, MAX_PLAYERS),
            next_places=(0, MAX_PLAYERS),
            **PACE_RANGES,
        )
        check_chips(self.stack, self.smallest_chip, self.blind_levels)
        check_tie_breaks(self.tie_breaks)
        fits = sum(self.match_deals) in (0, self.deals) and all(deals > 0 for deals in self.match_deals)
        require(fits, "match_deals", f"must add up to the session's {self.deals} deals")
        require(all(tables > 1 for tables in self.group_tables), "group_tables", "must each be 2 or more")

    def blinds(self, deal: int) -> BlindLevel:
        """D3."""
        return self.blind_levels[min((deal - 1) // self.level_deals, len(self.blind_levels) - 1)]

    def button(self, deal: int) -> int:
        """D3: the button's seat."""
        return (deal - 1) % self.seats + 1

    def matches(self) -> list[range]:
        """The deals of each match. Outside a round robin the whole session is one."""
        matches, first = [], 1
        for deals in self.match_deals or (self.deals,):
            matches.append(range(first, first + deals))
            first += deals
        return matches

    def group(self, table: int) -> int:
        """T4: the group, from 1, that plays at a table."""
        for group, tables in enumerate(self.group_tables, 1):
            table -= tables
            if table <= 0:
                return group
        return max(1, len(self.group_tables))


PACE_RANGES = {
    "action_seconds": (1, 3_600),
    "lead_limit": (0, MAX_DEALS),
    "wait_alert_seconds": (1, 3_600),
    "provisional_minutes": (0, MINUTES_A_DAY),
}


def check_chips(stack: int, smallest_chip: int, levels: tuple[BlindLevel, ...]) -> None:
    within("stack", stack, 1, MAX_CHIPS)
    within("smallest_chip", smallest_chip, 1, stack)
    whole_chips = f"must be a multiple of the smallest chip, {smallest_chip:,}"
    require(stack % smallest_chip == 0, "stack", whole_chips)
    require(1 <= len(levels) <= MAX_DEALS, "blind_levels", f"must hold 1 to {MAX_DEALS} levels")
    for level in levels:
        named = f"has {level.small:,}/{level.big:,}, but a blind"
        in_chips = level.small % smallest_chip == 0 and level.big % smallest_chip == 0
        require(in_chips, "blind_levels", f"{named} {whole_chips}")
        require(level.big < stack, "blind_levels", f"{named} must be less than the stack, {stack:,}")


def check_tie_breaks(tie_breaks: tuple[TieBreak, ...]) -> None:
    require(len(set(tie_breaks)) == len(tie_breaks), "tie_breaks", "must not name a tie-break twice")
