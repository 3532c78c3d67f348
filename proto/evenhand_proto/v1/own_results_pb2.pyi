from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import results_pb2 as _results_pb2
from evenhand_proto.v1 import scoring_views_pb2 as _scoring_views_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SeatResult(_message.Message):
    __slots__ = ("name", "house", "table", "chips")
    NAME_FIELD_NUMBER: _ClassVar[int]
    HOUSE_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    name: str
    house: bool
    table: int
    chips: int
    def __init__(self, name: _Optional[str] = ..., house: _Optional[bool] = ..., table: _Optional[int] = ..., chips: _Optional[int] = ...) -> None: ...

class GetOwnScoreRequest(_message.Message):
    __slots__ = ("event_id", "session", "all_lines")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ALL_LINES_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    all_lines: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., all_lines: _Optional[bool] = ...) -> None: ...

class GetOwnScoreResponse(_message.Message):
    __slots__ = ("through_deal", "hidden", "standing", "field", "leaders", "lines", "others", "others_count", "team", "team_leaders", "rounds")
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    STANDING_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    LEADERS_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    OTHERS_FIELD_NUMBER: _ClassVar[int]
    OTHERS_COUNT_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    TEAM_LEADERS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    through_deal: int
    hidden: bool
    standing: _scoring_views_pb2.PlayerStanding
    field: int
    leaders: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.PlayerStanding]
    lines: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.ScorecardLine]
    others: _containers.RepeatedCompositeFieldContainer[SeatResult]
    others_count: int
    team: _scoring_views_pb2.TeamStanding
    team_leaders: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.TeamStanding]
    rounds: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.RoundScore]
    def __init__(self, through_deal: _Optional[int] = ..., hidden: _Optional[bool] = ..., standing: _Optional[_Union[_scoring_views_pb2.PlayerStanding, _Mapping]] = ..., field: _Optional[int] = ..., leaders: _Optional[_Iterable[_Union[_scoring_views_pb2.PlayerStanding, _Mapping]]] = ..., lines: _Optional[_Iterable[_Union[_scoring_views_pb2.ScorecardLine, _Mapping]]] = ..., others: _Optional[_Iterable[_Union[SeatResult, _Mapping]]] = ..., others_count: _Optional[int] = ..., team: _Optional[_Union[_scoring_views_pb2.TeamStanding, _Mapping]] = ..., team_leaders: _Optional[_Iterable[_Union[_scoring_views_pb2.TeamStanding, _Mapping]]] = ..., rounds: _Optional[_Iterable[_Union[_scoring_views_pb2.RoundScore, _Mapping]]] = ...) -> None: ...

class GetOwnDealRequest(_message.Message):
    __slots__ = ("event_id", "session", "deal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    deal: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., deal: _Optional[int] = ...) -> None: ...

class GetOwnDealResponse(_message.Message):
    __slots__ = ("setup", "seat", "hole_cards", "hand", "others", "seats", "stack")
    SETUP_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    OTHERS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    STACK_FIELD_NUMBER: _ClassVar[int]
    setup: _results_pb2.DealSetup
    seat: int
    hole_cards: _containers.RepeatedScalarFieldContainer[str]
    hand: _results_pb2.ReleasedHand
    others: _containers.RepeatedCompositeFieldContainer[_results_pb2.ReleasedHand]
    seats: int
    stack: int
    def __init__(self, setup: _Optional[_Union[_results_pb2.DealSetup, _Mapping]] = ..., seat: _Optional[int] = ..., hole_cards: _Optional[_Iterable[str]] = ..., hand: _Optional[_Union[_results_pb2.ReleasedHand, _Mapping]] = ..., others: _Optional[_Iterable[_Union[_results_pb2.ReleasedHand, _Mapping]]] = ..., seats: _Optional[int] = ..., stack: _Optional[int] = ...) -> None: ...
