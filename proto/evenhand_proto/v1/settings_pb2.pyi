from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class EventKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EVENT_KIND_UNSPECIFIED: _ClassVar[EventKind]
    EVENT_KIND_CHAMPIONSHIP: _ClassVar[EventKind]
    EVENT_KIND_CLUB: _ClassVar[EventKind]
    EVENT_KIND_TEAM_CUP: _ClassVar[EventKind]
    EVENT_KIND_CLUB_NIGHT: _ClassVar[EventKind]

class Betting(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BETTING_UNSPECIFIED: _ClassVar[Betting]
    BETTING_NO_LIMIT: _ClassVar[Betting]
    BETTING_POT_LIMIT: _ClassVar[Betting]
    BETTING_POT_LIMIT_PREFLOP: _ClassVar[Betting]

class Scoring(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCORING_UNSPECIFIED: _ClassVar[Scoring]
    SCORING_SEAT_RANKS: _ClassVar[Scoring]
    SCORING_ROUND_ROBIN: _ClassVar[Scoring]
    SCORING_MATCH_POINTS: _ClassVar[Scoring]
    SCORING_SEAT_POINTS: _ClassVar[Scoring]
    SCORING_CHIPS: _ClassVar[Scoring]
    SCORING_SEAT_MEANS: _ClassVar[Scoring]

class Stage(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STAGE_UNSPECIFIED: _ClassVar[Stage]
    STAGE_QUALIFYING: _ClassVar[Stage]
    STAGE_QUARTER_FINAL: _ClassVar[Stage]
    STAGE_SEMI_FINAL: _ClassVar[Stage]
    STAGE_FINAL: _ClassVar[Stage]
    STAGE_CLUB: _ClassVar[Stage]
    STAGE_TEAM_ROUND: _ClassVar[Stage]
    STAGE_TEAM_FINAL: _ClassVar[Stage]
    STAGE_CLUB_ROUND: _ClassVar[Stage]

class TieBreak(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TIE_BREAK_UNSPECIFIED: _ClassVar[TieBreak]
    TIE_BREAK_DEALS_WON: _ClassVar[TieBreak]
    TIE_BREAK_CARRY_OVER: _ClassVar[TieBreak]
    TIE_BREAK_TABLE: _ClassVar[TieBreak]
EVENT_KIND_UNSPECIFIED: EventKind
EVENT_KIND_CHAMPIONSHIP: EventKind
EVENT_KIND_CLUB: EventKind
EVENT_KIND_TEAM_CUP: EventKind
EVENT_KIND_CLUB_NIGHT: EventKind
BETTING_UNSPECIFIED: Betting
BETTING_NO_LIMIT: Betting
BETTING_POT_LIMIT: Betting
BETTING_POT_LIMIT_PREFLOP: Betting
SCORING_UNSPECIFIED: Scoring
SCORING_SEAT_RANKS: Scoring
SCORING_ROUND_ROBIN: Scoring
SCORING_MATCH_POINTS: Scoring
SCORING_SEAT_POINTS: Scoring
SCORING_CHIPS: Scoring
SCORING_SEAT_MEANS: Scoring
STAGE_UNSPECIFIED: Stage
STAGE_QUALIFYING: Stage
STAGE_QUARTER_FINAL: Stage
STAGE_SEMI_FINAL: Stage
STAGE_FINAL: Stage
STAGE_CLUB: Stage
STAGE_TEAM_ROUND: Stage
STAGE_TEAM_FINAL: Stage
STAGE_CLUB_ROUND: Stage
TIE_BREAK_UNSPECIFIED: TieBreak
TIE_BREAK_DEALS_WON: TieBreak
TIE_BREAK_CARRY_OVER: TieBreak
TIE_BREAK_TABLE: TieBreak

class BlindLevel(_message.Message):
    __slots__ = ("small", "big")
    SMALL_FIELD_NUMBER: _ClassVar[int]
    BIG_FIELD_NUMBER: _ClassVar[int]
    small: int
    big: int
    def __init__(self, small: _Optional[int] = ..., big: _Optional[int] = ...) -> None: ...

class ThreeStackRule(_message.Message):
    __slots__ = ("loss", "gap", "wait")
    LOSS_FIELD_NUMBER: _ClassVar[int]
    GAP_FIELD_NUMBER: _ClassVar[int]
    WAIT_FIELD_NUMBER: _ClassVar[int]
    loss: int
    gap: int
    wait: bool
    def __init__(self, loss: _Optional[int] = ..., gap: _Optional[int] = ..., wait: _Optional[bool] = ...) -> None: ...

class PhoneRules(_message.Message):
    __slots__ = ("bank_seconds", "next_deal_seconds", "time_outs_to_absent", "remote", "players_see_results", "house_turn_ms")
    BANK_SECONDS_FIELD_NUMBER: _ClassVar[int]
    NEXT_DEAL_SECONDS_FIELD_NUMBER: _ClassVar[int]
    TIME_OUTS_TO_ABSENT_FIELD_NUMBER: _ClassVar[int]
    REMOTE_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_SEE_RESULTS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_TURN_MS_FIELD_NUMBER: _ClassVar[int]
    bank_seconds: int
    next_deal_seconds: int
    time_outs_to_absent: int
    remote: bool
    players_see_results: bool
    house_turn_ms: int
    def __init__(self, bank_seconds: _Optional[int] = ..., next_deal_seconds: _Optional[int] = ..., time_outs_to_absent: _Optional[int] = ..., remote: _Optional[bool] = ..., players_see_results: _Optional[bool] = ..., house_turn_ms: _Optional[int] = ...) -> None: ...

class SessionRules(_message.Message):
    __slots__ = ("stage", "seats", "deals", "stack", "smallest_chip", "blind_levels", "level_deals", "betting", "action_seconds", "planned_minutes", "lead_limit", "wait_alert_seconds", "recorder_may_confirm", "tables_see_results", "provisional_minutes", "scoring", "three_stack", "carry_over_step", "next_carry_over_step", "carry_over_counts_all", "advance", "next_places", "tie_breaks", "match_deals", "group_tables", "scoreboard_hidden", "last", "players_may_confirm", "phones")
    STAGE_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    STACK_FIELD_NUMBER: _ClassVar[int]
    SMALLEST_CHIP_FIELD_NUMBER: _ClassVar[int]
    BLIND_LEVELS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_DEALS_FIELD_NUMBER: _ClassVar[int]
    BETTING_FIELD_NUMBER: _ClassVar[int]
    ACTION_SECONDS_FIELD_NUMBER: _ClassVar[int]
    PLANNED_MINUTES_FIELD_NUMBER: _ClassVar[int]
    LEAD_LIMIT_FIELD_NUMBER: _ClassVar[int]
    WAIT_ALERT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    RECORDER_MAY_CONFIRM_FIELD_NUMBER: _ClassVar[int]
    TABLES_SEE_RESULTS_FIELD_NUMBER: _ClassVar[int]
    PROVISIONAL_MINUTES_FIELD_NUMBER: _ClassVar[int]
    SCORING_FIELD_NUMBER: _ClassVar[int]
    THREE_STACK_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_STEP_FIELD_NUMBER: _ClassVar[int]
    NEXT_CARRY_OVER_STEP_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_COUNTS_ALL_FIELD_NUMBER: _ClassVar[int]
    ADVANCE_FIELD_NUMBER: _ClassVar[int]
    NEXT_PLACES_FIELD_NUMBER: _ClassVar[int]
    TIE_BREAKS_FIELD_NUMBER: _ClassVar[int]
    MATCH_DEALS_FIELD_NUMBER: _ClassVar[int]
    GROUP_TABLES_FIELD_NUMBER: _ClassVar[int]
    SCOREBOARD_HIDDEN_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_MAY_CONFIRM_FIELD_NUMBER: _ClassVar[int]
    PHONES_FIELD_NUMBER: _ClassVar[int]
    stage: Stage
    seats: int
    deals: int
    stack: int
    smallest_chip: int
    blind_levels: _containers.RepeatedCompositeFieldContainer[BlindLevel]
    level_deals: int
    betting: Betting
    action_seconds: int
    planned_minutes: int
    lead_limit: int
    wait_alert_seconds: int
    recorder_may_confirm: bool
    tables_see_results: bool
    provisional_minutes: int
    scoring: Scoring
    three_stack: ThreeStackRule
    carry_over_step: int
    next_carry_over_step: int
    carry_over_counts_all: bool
    advance: int
    next_places: int
    tie_breaks: _containers.RepeatedScalarFieldContainer[TieBreak]
    match_deals: _containers.RepeatedScalarFieldContainer[int]
    group_tables: _containers.RepeatedScalarFieldContainer[int]
    scoreboard_hidden: bool
    last: bool
    players_may_confirm: bool
    phones: PhoneRules
    def __init__(self, stage: _Optional[_Union[Stage, str]] = ..., seats: _Optional[int] = ..., deals: _Optional[int] = ..., stack: _Optional[int] = ..., smallest_chip: _Optional[int] = ..., blind_levels: _Optional[_Iterable[_Union[BlindLevel, _Mapping]]] = ..., level_deals: _Optional[int] = ..., betting: _Optional[_Union[Betting, str]] = ..., action_seconds: _Optional[int] = ..., planned_minutes: _Optional[int] = ..., lead_limit: _Optional[int] = ..., wait_alert_seconds: _Optional[int] = ..., recorder_may_confirm: _Optional[bool] = ..., tables_see_results: _Optional[bool] = ..., provisional_minutes: _Optional[int] = ..., scoring: _Optional[_Union[Scoring, str]] = ..., three_stack: _Optional[_Union[ThreeStackRule, _Mapping]] = ..., carry_over_step: _Optional[int] = ..., next_carry_over_step: _Optional[int] = ..., carry_over_counts_all: _Optional[bool] = ..., advance: _Optional[int] = ..., next_places: _Optional[int] = ..., tie_breaks: _Optional[_Iterable[_Union[TieBreak, str]]] = ..., match_deals: _Optional[_Iterable[int]] = ..., group_tables: _Optional[_Iterable[int]] = ..., scoreboard_hidden: _Optional[bool] = ..., last: _Optional[bool] = ..., players_may_confirm: _Optional[bool] = ..., phones: _Optional[_Union[PhoneRules, _Mapping]] = ...) -> None: ...

class PlaySettings(_message.Message):
    __slots__ = ("stack", "smallest_chip", "small_chips", "blind_levels", "level_deals", "heads_up_level_deals", "betting", "action_seconds", "planned_minutes", "planned_deals", "lead_limit", "wait_alert_seconds", "recorder_may_confirm", "tables_see_results", "provisional_minutes", "players_may_confirm")
    STACK_FIELD_NUMBER: _ClassVar[int]
    SMALLEST_CHIP_FIELD_NUMBER: _ClassVar[int]
    SMALL_CHIPS_FIELD_NUMBER: _ClassVar[int]
    BLIND_LEVELS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_DEALS_FIELD_NUMBER: _ClassVar[int]
    HEADS_UP_LEVEL_DEALS_FIELD_NUMBER: _ClassVar[int]
    BETTING_FIELD_NUMBER: _ClassVar[int]
    ACTION_SECONDS_FIELD_NUMBER: _ClassVar[int]
    PLANNED_MINUTES_FIELD_NUMBER: _ClassVar[int]
    PLANNED_DEALS_FIELD_NUMBER: _ClassVar[int]
    LEAD_LIMIT_FIELD_NUMBER: _ClassVar[int]
    WAIT_ALERT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    RECORDER_MAY_CONFIRM_FIELD_NUMBER: _ClassVar[int]
    TABLES_SEE_RESULTS_FIELD_NUMBER: _ClassVar[int]
    PROVISIONAL_MINUTES_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_MAY_CONFIRM_FIELD_NUMBER: _ClassVar[int]
    stack: int
    smallest_chip: int
    small_chips: int
    blind_levels: _containers.RepeatedCompositeFieldContainer[BlindLevel]
    level_deals: int
    heads_up_level_deals: int
    betting: Betting
    action_seconds: int
    planned_minutes: int
    planned_deals: int
    lead_limit: int
    wait_alert_seconds: int
    recorder_may_confirm: bool
    tables_see_results: bool
    provisional_minutes: int
    players_may_confirm: bool
    def __init__(self, stack: _Optional[int] = ..., smallest_chip: _Optional[int] = ..., small_chips: _Optional[int] = ..., blind_levels: _Optional[_Iterable[_Union[BlindLevel, _Mapping]]] = ..., level_deals: _Optional[int] = ..., heads_up_level_deals: _Optional[int] = ..., betting: _Optional[_Union[Betting, str]] = ..., action_seconds: _Optional[int] = ..., planned_minutes: _Optional[int] = ..., planned_deals: _Optional[int] = ..., lead_limit: _Optional[int] = ..., wait_alert_seconds: _Optional[int] = ..., recorder_may_confirm: _Optional[bool] = ..., tables_see_results: _Optional[bool] = ..., provisional_minutes: _Optional[int] = ..., players_may_confirm: _Optional[bool] = ...) -> None: ...

class StageSize(_message.Message):
    __slots__ = ("tables", "seats", "deals")
    TABLES_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    tables: int
    seats: int
    deals: int
    def __init__(self, tables: _Optional[int] = ..., seats: _Optional[int] = ..., deals: _Optional[int] = ...) -> None: ...

class LadderSettings(_message.Message):
    __slots__ = ("seats", "deals", "opening_sessions", "halve_above_tables", "quarter_final", "semi_final", "match_deals", "kept_seats")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    OPENING_SESSIONS_FIELD_NUMBER: _ClassVar[int]
    HALVE_ABOVE_TABLES_FIELD_NUMBER: _ClassVar[int]
    QUARTER_FINAL_FIELD_NUMBER: _ClassVar[int]
    SEMI_FINAL_FIELD_NUMBER: _ClassVar[int]
    MATCH_DEALS_FIELD_NUMBER: _ClassVar[int]
    KEPT_SEATS_FIELD_NUMBER: _ClassVar[int]
    seats: int
    deals: int
    opening_sessions: int
    halve_above_tables: int
    quarter_final: StageSize
    semi_final: StageSize
    match_deals: _containers.RepeatedScalarFieldContainer[int]
    kept_seats: int
    def __init__(self, seats: _Optional[int] = ..., deals: _Optional[int] = ..., opening_sessions: _Optional[int] = ..., halve_above_tables: _Optional[int] = ..., quarter_final: _Optional[_Union[StageSize, _Mapping]] = ..., semi_final: _Optional[_Union[StageSize, _Mapping]] = ..., match_deals: _Optional[_Iterable[int]] = ..., kept_seats: _Optional[int] = ...) -> None: ...

class CarryOverSettings(_message.Message):
    __slots__ = ("first_step", "growth", "counts_all")
    FIRST_STEP_FIELD_NUMBER: _ClassVar[int]
    GROWTH_FIELD_NUMBER: _ClassVar[int]
    COUNTS_ALL_FIELD_NUMBER: _ClassVar[int]
    first_step: int
    growth: int
    counts_all: bool
    def __init__(self, first_step: _Optional[int] = ..., growth: _Optional[int] = ..., counts_all: _Optional[bool] = ...) -> None: ...

class TeamSettings(_message.Message):
    __slots__ = ("team_size", "sessions", "deals", "scoring", "groups", "finalists", "final_sessions", "hide_last_session")
    TEAM_SIZE_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    SCORING_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    FINALISTS_FIELD_NUMBER: _ClassVar[int]
    FINAL_SESSIONS_FIELD_NUMBER: _ClassVar[int]
    HIDE_LAST_SESSION_FIELD_NUMBER: _ClassVar[int]
    team_size: int
    sessions: int
    deals: int
    scoring: Scoring
    groups: int
    finalists: int
    final_sessions: int
    hide_last_session: bool
    def __init__(self, team_size: _Optional[int] = ..., sessions: _Optional[int] = ..., deals: _Optional[int] = ..., scoring: _Optional[_Union[Scoring, str]] = ..., groups: _Optional[int] = ..., finalists: _Optional[int] = ..., final_sessions: _Optional[int] = ..., hide_last_session: _Optional[bool] = ...) -> None: ...

class ClubNightSettings(_message.Message):
    __slots__ = ("seats", "round_deals", "break_seconds", "rounds")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    ROUND_DEALS_FIELD_NUMBER: _ClassVar[int]
    BREAK_SECONDS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    seats: int
    round_deals: int
    break_seconds: int
    rounds: int
    def __init__(self, seats: _Optional[int] = ..., round_deals: _Optional[int] = ..., break_seconds: _Optional[int] = ..., rounds: _Optional[int] = ...) -> None: ...

class CategoryPrizes(_message.Message):
    __slots__ = ("category", "prizes")
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    PRIZES_FIELD_NUMBER: _ClassVar[int]
    category: str
    prizes: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, category: _Optional[str] = ..., prizes: _Optional[_Iterable[int]] = ...) -> None: ...

class EventSettings(_message.Message):
    __slots__ = ("kind", "play", "ladder", "carry_over", "three_stack", "three_stack_from_session", "tie_breaks", "avoid_repeat_opponents", "teams", "prizes", "prize_unit", "phones", "deck_sessions", "allow_plain_http", "club_night", "category_prizes")
    KIND_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_FIELD_NUMBER: _ClassVar[int]
    THREE_STACK_FIELD_NUMBER: _ClassVar[int]
    THREE_STACK_FROM_SESSION_FIELD_NUMBER: _ClassVar[int]
    TIE_BREAKS_FIELD_NUMBER: _ClassVar[int]
    AVOID_REPEAT_OPPONENTS_FIELD_NUMBER: _ClassVar[int]
    TEAMS_FIELD_NUMBER: _ClassVar[int]
    PRIZES_FIELD_NUMBER: _ClassVar[int]
    PRIZE_UNIT_FIELD_NUMBER: _ClassVar[int]
    PHONES_FIELD_NUMBER: _ClassVar[int]
    DECK_SESSIONS_FIELD_NUMBER: _ClassVar[int]
    ALLOW_PLAIN_HTTP_FIELD_NUMBER: _ClassVar[int]
    CLUB_NIGHT_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_PRIZES_FIELD_NUMBER: _ClassVar[int]
    kind: EventKind
    play: PlaySettings
    ladder: LadderSettings
    carry_over: CarryOverSettings
    three_stack: ThreeStackRule
    three_stack_from_session: int
    tie_breaks: _containers.RepeatedScalarFieldContainer[TieBreak]
    avoid_repeat_opponents: bool
    teams: TeamSettings
    prizes: _containers.RepeatedScalarFieldContainer[int]
    prize_unit: str
    phones: PhoneRules
    deck_sessions: _containers.RepeatedScalarFieldContainer[int]
    allow_plain_http: bool
    club_night: ClubNightSettings
    category_prizes: _containers.RepeatedCompositeFieldContainer[CategoryPrizes]
    def __init__(self, kind: _Optional[_Union[EventKind, str]] = ..., play: _Optional[_Union[PlaySettings, _Mapping]] = ..., ladder: _Optional[_Union[LadderSettings, _Mapping]] = ..., carry_over: _Optional[_Union[CarryOverSettings, _Mapping]] = ..., three_stack: _Optional[_Union[ThreeStackRule, _Mapping]] = ..., three_stack_from_session: _Optional[int] = ..., tie_breaks: _Optional[_Iterable[_Union[TieBreak, str]]] = ..., avoid_repeat_opponents: _Optional[bool] = ..., teams: _Optional[_Union[TeamSettings, _Mapping]] = ..., prizes: _Optional[_Iterable[int]] = ..., prize_unit: _Optional[str] = ..., phones: _Optional[_Union[PhoneRules, _Mapping]] = ..., deck_sessions: _Optional[_Iterable[int]] = ..., allow_plain_http: _Optional[bool] = ..., club_night: _Optional[_Union[ClubNightSettings, _Mapping]] = ..., category_prizes: _Optional[_Iterable[_Union[CategoryPrizes, _Mapping]]] = ...) -> None: ...
