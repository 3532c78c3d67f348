from evenhand_proto.v1 import results_pb2 as _results_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CutTie(_message.Message):
    __slots__ = ("by", "own", "rival")
    BY_FIELD_NUMBER: _ClassVar[int]
    OWN_FIELD_NUMBER: _ClassVar[int]
    RIVAL_FIELD_NUMBER: _ClassVar[int]
    by: _settings_pb2.TieBreak
    own: int
    rival: int
    def __init__(self, by: _Optional[_Union[_settings_pb2.TieBreak, str]] = ..., own: _Optional[int] = ..., rival: _Optional[int] = ...) -> None: ...

class PlayerStanding(_message.Message):
    __slots__ = ("player_id", "name", "team", "table", "seat", "points", "carry_over", "adjustment", "total", "rank", "previous_rank", "margin", "out_after", "exit_reason", "advances", "next_carry_over", "tie", "house", "deals_played", "member_number")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_FIELD_NUMBER: _ClassVar[int]
    ADJUSTMENT_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_RANK_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    OUT_AFTER_FIELD_NUMBER: _ClassVar[int]
    EXIT_REASON_FIELD_NUMBER: _ClassVar[int]
    ADVANCES_FIELD_NUMBER: _ClassVar[int]
    NEXT_CARRY_OVER_FIELD_NUMBER: _ClassVar[int]
    TIE_FIELD_NUMBER: _ClassVar[int]
    HOUSE_FIELD_NUMBER: _ClassVar[int]
    DEALS_PLAYED_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    team: str
    table: int
    seat: int
    points: int
    carry_over: int
    adjustment: int
    total: int
    rank: int
    previous_rank: int
    margin: int
    out_after: int
    exit_reason: _results_pb2.ExitReason
    advances: bool
    next_carry_over: int
    tie: CutTie
    house: bool
    deals_played: int
    member_number: str
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ..., points: _Optional[int] = ..., carry_over: _Optional[int] = ..., adjustment: _Optional[int] = ..., total: _Optional[int] = ..., rank: _Optional[int] = ..., previous_rank: _Optional[int] = ..., margin: _Optional[int] = ..., out_after: _Optional[int] = ..., exit_reason: _Optional[_Union[_results_pb2.ExitReason, str]] = ..., advances: _Optional[bool] = ..., next_carry_over: _Optional[int] = ..., tie: _Optional[_Union[CutTie, _Mapping]] = ..., house: _Optional[bool] = ..., deals_played: _Optional[int] = ..., member_number: _Optional[str] = ...) -> None: ...

class TeamDeal(_message.Message):
    __slots__ = ("deal", "match_points", "chips", "seat_chips", "averaged_seats", "below", "level")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    MATCH_POINTS_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    SEAT_CHIPS_FIELD_NUMBER: _ClassVar[int]
    AVERAGED_SEATS_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    deal: int
    match_points: float
    chips: int
    seat_chips: _containers.RepeatedScalarFieldContainer[int]
    averaged_seats: _containers.RepeatedScalarFieldContainer[int]
    below: int
    level: int
    def __init__(self, deal: _Optional[int] = ..., match_points: _Optional[float] = ..., chips: _Optional[int] = ..., seat_chips: _Optional[_Iterable[int]] = ..., averaged_seats: _Optional[_Iterable[int]] = ..., below: _Optional[int] = ..., level: _Optional[int] = ...) -> None: ...

class TeamSeat(_message.Message):
    __slots__ = ("seat", "match_points", "total", "below", "level")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    MATCH_POINTS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    seat: int
    match_points: float
    total: int
    below: int
    level: int
    def __init__(self, seat: _Optional[int] = ..., match_points: _Optional[float] = ..., total: _Optional[int] = ..., below: _Optional[int] = ..., level: _Optional[int] = ...) -> None: ...

class TeamStanding(_message.Message):
    __slots__ = ("team", "group", "match_points", "chips", "rank", "previous_rank", "advances", "session_match_points", "session_chips", "deals", "adjustment", "seats", "withdrawn")
    TEAM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    MATCH_POINTS_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_RANK_FIELD_NUMBER: _ClassVar[int]
    ADVANCES_FIELD_NUMBER: _ClassVar[int]
    SESSION_MATCH_POINTS_FIELD_NUMBER: _ClassVar[int]
    SESSION_CHIPS_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    ADJUSTMENT_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    WITHDRAWN_FIELD_NUMBER: _ClassVar[int]
    team: str
    group: int
    match_points: float
    chips: int
    rank: int
    previous_rank: int
    advances: bool
    session_match_points: float
    session_chips: int
    deals: _containers.RepeatedCompositeFieldContainer[TeamDeal]
    adjustment: int
    seats: _containers.RepeatedCompositeFieldContainer[TeamSeat]
    withdrawn: bool
    def __init__(self, team: _Optional[str] = ..., group: _Optional[int] = ..., match_points: _Optional[float] = ..., chips: _Optional[int] = ..., rank: _Optional[int] = ..., previous_rank: _Optional[int] = ..., advances: _Optional[bool] = ..., session_match_points: _Optional[float] = ..., session_chips: _Optional[int] = ..., deals: _Optional[_Iterable[_Union[TeamDeal, _Mapping]]] = ..., adjustment: _Optional[int] = ..., seats: _Optional[_Iterable[_Union[TeamSeat, _Mapping]]] = ..., withdrawn: _Optional[bool] = ...) -> None: ...

class SeatMeans(_message.Message):
    __slots__ = ("deal", "means")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    MEANS_FIELD_NUMBER: _ClassVar[int]
    deal: int
    means: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, deal: _Optional[int] = ..., means: _Optional[_Iterable[float]] = ...) -> None: ...

class SessionStandings(_message.Message):
    __slots__ = ("session", "version", "revision", "rules", "through_deal", "players", "teams", "seat_means")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    TEAMS_FIELD_NUMBER: _ClassVar[int]
    SEAT_MEANS_FIELD_NUMBER: _ClassVar[int]
    session: int
    version: int
    revision: int
    rules: _settings_pb2.SessionRules
    through_deal: int
    players: _containers.RepeatedCompositeFieldContainer[PlayerStanding]
    teams: _containers.RepeatedCompositeFieldContainer[TeamStanding]
    seat_means: _containers.RepeatedCompositeFieldContainer[SeatMeans]
    def __init__(self, session: _Optional[int] = ..., version: _Optional[int] = ..., revision: _Optional[int] = ..., rules: _Optional[_Union[_settings_pb2.SessionRules, _Mapping]] = ..., through_deal: _Optional[int] = ..., players: _Optional[_Iterable[_Union[PlayerStanding, _Mapping]]] = ..., teams: _Optional[_Iterable[_Union[TeamStanding, _Mapping]]] = ..., seat_means: _Optional[_Iterable[_Union[SeatMeans, _Mapping]]] = ...) -> None: ...

class ScorecardLine(_message.Message):
    __slots__ = ("deal", "table", "seat", "result", "is_average", "seat_mean", "margin", "points", "unplayed", "unmatched")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    IS_AVERAGE_FIELD_NUMBER: _ClassVar[int]
    SEAT_MEAN_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    UNPLAYED_FIELD_NUMBER: _ClassVar[int]
    UNMATCHED_FIELD_NUMBER: _ClassVar[int]
    deal: int
    table: int
    seat: int
    result: int
    is_average: bool
    seat_mean: float
    margin: float
    points: int
    unplayed: bool
    unmatched: bool
    def __init__(self, deal: _Optional[int] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ..., result: _Optional[int] = ..., is_average: _Optional[bool] = ..., seat_mean: _Optional[float] = ..., margin: _Optional[float] = ..., points: _Optional[int] = ..., unplayed: _Optional[bool] = ..., unmatched: _Optional[bool] = ...) -> None: ...

class RoundScore(_message.Message):
    __slots__ = ("session", "deals", "score", "adjustment")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    ADJUSTMENT_FIELD_NUMBER: _ClassVar[int]
    session: int
    deals: int
    score: float
    adjustment: int
    def __init__(self, session: _Optional[int] = ..., deals: _Optional[int] = ..., score: _Optional[float] = ..., adjustment: _Optional[int] = ...) -> None: ...

class CarryOverSource(_message.Message):
    __slots__ = ("session", "seat", "total", "rank", "below", "level", "step")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    session: int
    seat: int
    total: int
    rank: int
    below: int
    level: int
    step: int
    def __init__(self, session: _Optional[int] = ..., seat: _Optional[int] = ..., total: _Optional[int] = ..., rank: _Optional[int] = ..., below: _Optional[int] = ..., level: _Optional[int] = ..., step: _Optional[int] = ...) -> None: ...

class Scorecard(_message.Message):
    __slots__ = ("standing", "lines", "carry_over_source", "adjustments", "rounds")
    STANDING_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_SOURCE_FIELD_NUMBER: _ClassVar[int]
    ADJUSTMENTS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    standing: PlayerStanding
    lines: _containers.RepeatedCompositeFieldContainer[ScorecardLine]
    carry_over_source: CarryOverSource
    adjustments: _containers.RepeatedCompositeFieldContainer[_results_pb2.TotalAdjustment]
    rounds: _containers.RepeatedCompositeFieldContainer[RoundScore]
    def __init__(self, standing: _Optional[_Union[PlayerStanding, _Mapping]] = ..., lines: _Optional[_Iterable[_Union[ScorecardLine, _Mapping]]] = ..., carry_over_source: _Optional[_Union[CarryOverSource, _Mapping]] = ..., adjustments: _Optional[_Iterable[_Union[_results_pb2.TotalAdjustment, _Mapping]]] = ..., rounds: _Optional[_Iterable[_Union[RoundScore, _Mapping]]] = ...) -> None: ...

class Disagreement(_message.Message):
    __slots__ = ("player_id", "name", "table", "seat", "by_rule", "recorded", "member_number")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    BY_RULE_FIELD_NUMBER: _ClassVar[int]
    RECORDED_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    table: int
    seat: int
    by_rule: int
    recorded: _results_pb2.PlayerExit
    member_number: str
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ..., by_rule: _Optional[int] = ..., recorded: _Optional[_Union[_results_pb2.PlayerExit, _Mapping]] = ..., member_number: _Optional[str] = ...) -> None: ...

class FinalPlace(_message.Message):
    __slots__ = ("place", "player_id", "name", "team", "session", "stage", "rank", "total", "margin", "match_points", "prize", "member_number")
    PLACE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    MATCH_POINTS_FIELD_NUMBER: _ClassVar[int]
    PRIZE_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    place: int
    player_id: str
    name: str
    team: str
    session: int
    stage: _settings_pb2.Stage
    rank: int
    total: int
    margin: int
    match_points: float
    prize: int
    member_number: str
    def __init__(self, place: _Optional[int] = ..., player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., session: _Optional[int] = ..., stage: _Optional[_Union[_settings_pb2.Stage, str]] = ..., rank: _Optional[int] = ..., total: _Optional[int] = ..., margin: _Optional[int] = ..., match_points: _Optional[float] = ..., prize: _Optional[int] = ..., member_number: _Optional[str] = ...) -> None: ...

class CategoryAward(_message.Message):
    __slots__ = ("category", "place", "player_id", "name", "team", "member_number", "prize")
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    PRIZE_FIELD_NUMBER: _ClassVar[int]
    category: str
    place: int
    player_id: str
    name: str
    team: str
    member_number: str
    prize: int
    def __init__(self, category: _Optional[str] = ..., place: _Optional[int] = ..., player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., member_number: _Optional[str] = ..., prize: _Optional[int] = ...) -> None: ...

class PlaceChange(_message.Message):
    __slots__ = ("player_id", "name", "place_before", "place_after", "prize_before", "prize_after", "category")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLACE_BEFORE_FIELD_NUMBER: _ClassVar[int]
    PLACE_AFTER_FIELD_NUMBER: _ClassVar[int]
    PRIZE_BEFORE_FIELD_NUMBER: _ClassVar[int]
    PRIZE_AFTER_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    place_before: int
    place_after: int
    prize_before: int
    prize_after: int
    category: str
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., place_before: _Optional[int] = ..., place_after: _Optional[int] = ..., prize_before: _Optional[int] = ..., prize_after: _Optional[int] = ..., category: _Optional[str] = ...) -> None: ...

class Consequences(_message.Message):
    __slots__ = ("places", "prize_unit", "later_session", "later_changes", "category_places")
    PLACES_FIELD_NUMBER: _ClassVar[int]
    PRIZE_UNIT_FIELD_NUMBER: _ClassVar[int]
    LATER_SESSION_FIELD_NUMBER: _ClassVar[int]
    LATER_CHANGES_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_PLACES_FIELD_NUMBER: _ClassVar[int]
    places: _containers.RepeatedCompositeFieldContainer[PlaceChange]
    prize_unit: str
    later_session: int
    later_changes: _containers.RepeatedCompositeFieldContainer[_results_pb2.RankChange]
    category_places: _containers.RepeatedCompositeFieldContainer[PlaceChange]
    def __init__(self, places: _Optional[_Iterable[_Union[PlaceChange, _Mapping]]] = ..., prize_unit: _Optional[str] = ..., later_session: _Optional[int] = ..., later_changes: _Optional[_Iterable[_Union[_results_pb2.RankChange, _Mapping]]] = ..., category_places: _Optional[_Iterable[_Union[PlaceChange, _Mapping]]] = ...) -> None: ...

class IndividualAward(_message.Message):
    __slots__ = ("place", "player_id", "name", "team", "margin", "member_number")
    PLACE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    place: int
    player_id: str
    name: str
    team: str
    margin: int
    member_number: str
    def __init__(self, place: _Optional[int] = ..., player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., margin: _Optional[int] = ..., member_number: _Optional[str] = ...) -> None: ...
