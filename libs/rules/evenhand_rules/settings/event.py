"""An event's settings, with a championship's as the defaults. settings.proto describes each field."""

from dataclasses import dataclass, field
from enum import StrEnum

from evenhand_rules.settings.checks import (
    MAX_CHIPS,
    MAX_DEALS,
    MAX_PLAYERS,
    MAX_ROUNDS,
    MAX_SEATS,
    MAX_SESSIONS,
    MAX_STEP,
    MAX_TEAMS,
    MINUTES_A_DAY,
    each_within,
    require,
    within,
)
from evenhand_rules.settings.prizes import CategoryPrizes, check_categories, check_prizes
from evenhand_rules.settings.session import (
    PACE_RANGES,
    STANDARD_BLINDS,
    Betting,
    BlindLevel,
    PhoneRules,
    Scoring,
    ThreeStackRule,
    TieBreak,
    check_chips,
    check_tie_breaks,
)

DEALS = (1, MAX_DEALS)
SEATS = (2, MAX_SEATS)
SESSIONS = (1, MAX_SESSIONS)


class EventKind(StrEnum):
    CHAMPIONSHIP = "championship"
    CLUB = "club"
    TEAM_CUP = "team_cup"
    CLUB_NIGHT = "club_night"


@dataclass(frozen=True, slots=True, kw_only=True)
class PlaySettings:
    stack: int = 20_000
    smallest_chip: int = 100
    small_chips: int = 20
    blind_levels: tuple[BlindLevel, ...] = STANDARD_BLINDS
    level_deals: int = 9
    heads_up_level_deals: int = 12
    betting: Betting = Betting.NO_LIMIT
    action_seconds: int = 45
    planned_minutes: int = 75
    planned_deals: int = 27
    lead_limit: int | None = 2
    wait_alert_seconds: int = 120
    recorder_may_confirm: bool = False
    players_may_confirm: bool = False
    tables_see_results: bool = False
    provisional_minutes: int = 10

    def __post_init__(self) -> None:
        check_chips(self.stack, self.smallest_chip, self.blind_levels)
        each_within(
            self,
            small_chips=(0, 1_000),
            level_deals=DEALS,
            heads_up_level_deals=DEALS,
            planned_minutes=(1, MINUTES_A_DAY),
            planned_deals=DEALS,
            **PACE_RANGES,
        )


@dataclass(frozen=True, slots=True)
class StageSize:
    tables: int
    seats: int
    deals: int

    def __post_init__(self) -> None:
        each_within(self, tables=(2, 100), seats=SEATS, deals=DEALS)

    @property
    def players(self) -> int:
        return self.tables * self.seats


@dataclass(frozen=True, slots=True, kw_only=True)
class LadderSettings:
    seats: int = 9
    deals: int = 27
    opening_sessions: int = 2
    halve_above_tables: int = 10
    quarter_final: StageSize = StageSize(tables=6, seats=6, deals=27)
    semi_final: StageSize = StageSize(tables=2, seats=6, deals=36)
    match_deals: tuple[int, ...] = (10, 10, 10, 10, 8)
    kept_seats: int | None = None

    def __post_init__(self) -> None:
        each_within(
            self, seats=SEATS, deals=DEALS, opening_sessions=SESSIONS, halve_above_tables=(2, MAX_PLAYERS)
        )
        within("kept_seats", self.kept_seats, *SEATS)
        require(len(self.match_deals) in (3, 5, 7, 9), "match_deals", "must list 3, 5, 7 or 9 matches")
        for deals in self.match_deals:
            within("match_deals", deals, *DEALS)
        require(sum(self.match_deals) <= MAX_DEALS, "match_deals", f"must add up to {MAX_DEALS} at most")
        narrows = self.quarter_final.players > self.semi_final.players > self.finalists
        require(narrows, "semi_final", "must be smaller than the quarter-final and larger than the final")

    @property
    def finalists(self) -> int:
        return len(self.match_deals) + 1


@dataclass(frozen=True, slots=True, kw_only=True)
class CarryOverSettings:
    first_step: int = 1_000
    growth: int = 2
    counts_all: bool = False

    def __post_init__(self) -> None:
        each_within(self, first_step=(0, MAX_CHIPS), growth=(1, 10))
        require(self.first_step % 2 == 0, "first_step", "must be even, as a tie earns half a step")

    def step_into(self, session: int) -> int:
        """C5."""
        return min(self.first_step * int(self.growth ** (session - 2)), MAX_STEP) if session > 1 else 0


@dataclass(frozen=True, slots=True, kw_only=True)
class TeamSettings:
    team_size: int = 6
    sessions: int = 2
    deals: int = 30
    scoring: Scoring = Scoring.MATCH_POINTS
    groups: int = 1
    finalists: int = 0
    final_sessions: int = 1
    hide_last_session: bool = False

    def __post_init__(self) -> None:
        each_within(
            self,
            team_size=SEATS,
            sessions=SESSIONS,
            deals=DEALS,
            groups=(1, 26),
            finalists=(0, MAX_TEAMS),
            final_sessions=SESSIONS,
        )
        require(self.scoring.by_teams, "scoring", "must be match points, seat points or chips")
        require(self.finalists != 1, "finalists", "must be 0 for no final, or 2 or more")
        require(self.finalists % self.groups == 0, "finalists", "must be the same number from each group")


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubNightSettings:
    seats: int = 9
    round_deals: int = 6
    break_seconds: int | None = 45
    rounds: int | None = None

    def __post_init__(self) -> None:
        each_within(self, seats=SEATS, round_deals=DEALS, break_seconds=(0, 3_600), rounds=(1, MAX_ROUNDS))


@dataclass(frozen=True, slots=True, kw_only=True)
class EventSettings:
    kind: EventKind = EventKind.CHAMPIONSHIP
    play: PlaySettings = field(default_factory=PlaySettings)
    ladder: LadderSettings = field(default_factory=LadderSettings)
    carry_over: CarryOverSettings = field(default_factory=CarryOverSettings)
    three_stack: ThreeStackRule | None = field(default_factory=ThreeStackRule)
    three_stack_from_session: int = 2
    tie_breaks: tuple[TieBreak, ...] = tuple(TieBreak)
    avoid_repeat_opponents: bool = True
    teams: TeamSettings = field(default_factory=TeamSettings)
    prizes: tuple[int, ...] = ()
    prize_unit: str = ""
    phones: PhoneRules | None = None
    deck_sessions: tuple[int, ...] = ()
    allow_plain_http: bool = False
    club_night: ClubNightSettings | None = None
    category_prizes: tuple[CategoryPrizes, ...] = ()

    def __post_init__(self) -> None:
        within("three_stack_from_session", self.three_stack_from_session, *SESSIONS)
        check_tie_breaks(self.tie_breaks)
        check_prizes(self.prizes, MAX_PLAYERS)
        check_categories(self.category_prizes)
        require(len(self.prize_unit) <= 20, "prize_unit", "must be 20 characters at most")
        is_night = self.kind is EventKind.CLUB_NIGHT
        most = MAX_ROUNDS if is_night else MAX_SESSIONS
        require(len(self.deck_sessions) <= most, "deck_sessions", f"must list {most} at most")
        for session in self.deck_sessions:
            within("deck_sessions", session, 1, most)
        require(not is_night or self.club_night is not None, "club_night", "is missing")

    def phones_in(self, session: int) -> PhoneRules | None:
        """E1: None for a session that is dealt with decks."""
        return None if session in self.deck_sessions else self.phones
