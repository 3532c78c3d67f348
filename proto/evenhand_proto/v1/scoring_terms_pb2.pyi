from evenhand_proto.v1 import entries_pb2 as _entries_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import seating_pb2 as _seating_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ScoringTerms(_message.Message):
    __slots__ = ("prizes", "prize_unit", "closed_session", "next_field", "event_over", "hide_scoreboard", "tables_see_results", "hidden_sessions", "publishes_cards", "member_numbers", "categories")
    PRIZES_FIELD_NUMBER: _ClassVar[int]
    PRIZE_UNIT_FIELD_NUMBER: _ClassVar[int]
    CLOSED_SESSION_FIELD_NUMBER: _ClassVar[int]
    NEXT_FIELD_FIELD_NUMBER: _ClassVar[int]
    EVENT_OVER_FIELD_NUMBER: _ClassVar[int]
    HIDE_SCOREBOARD_FIELD_NUMBER: _ClassVar[int]
    TABLES_SEE_RESULTS_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_SESSIONS_FIELD_NUMBER: _ClassVar[int]
    PUBLISHES_CARDS_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBERS_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    prizes: _containers.RepeatedScalarFieldContainer[int]
    prize_unit: str
    closed_session: int
    next_field: _entries_pb2.GetNextFieldResponse
    event_over: bool
    hide_scoreboard: bool
    tables_see_results: bool
    hidden_sessions: _containers.RepeatedScalarFieldContainer[int]
    publishes_cards: bool
    member_numbers: _seating_pb2.MemberNumbers
    categories: _containers.RepeatedCompositeFieldContainer[CategoryTerms]
    def __init__(self, prizes: _Optional[_Iterable[int]] = ..., prize_unit: _Optional[str] = ..., closed_session: _Optional[int] = ..., next_field: _Optional[_Union[_entries_pb2.GetNextFieldResponse, _Mapping]] = ..., event_over: _Optional[bool] = ..., hide_scoreboard: _Optional[bool] = ..., tables_see_results: _Optional[bool] = ..., hidden_sessions: _Optional[_Iterable[int]] = ..., publishes_cards: _Optional[bool] = ..., member_numbers: _Optional[_Union[_seating_pb2.MemberNumbers, _Mapping]] = ..., categories: _Optional[_Iterable[_Union[CategoryTerms, _Mapping]]] = ...) -> None: ...

class CategoryTerms(_message.Message):
    __slots__ = ("category", "prizes", "player_ids")
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    PRIZES_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    category: str
    prizes: _containers.RepeatedScalarFieldContainer[int]
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, category: _Optional[str] = ..., prizes: _Optional[_Iterable[int]] = ..., player_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class SetScoringTermsRequest(_message.Message):
    __slots__ = ("event_id", "terms")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    terms: ScoringTerms
    def __init__(self, event_id: _Optional[str] = ..., terms: _Optional[_Union[ScoringTerms, _Mapping]] = ...) -> None: ...

class SetScoringTermsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetScoringTermsRequest(_message.Message):
    __slots__ = ("event_id", "with_member_numbers")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    WITH_MEMBER_NUMBERS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    with_member_numbers: bool
    def __init__(self, event_id: _Optional[str] = ..., with_member_numbers: _Optional[bool] = ...) -> None: ...

class GetScoringTermsResponse(_message.Message):
    __slots__ = ("terms",)
    TERMS_FIELD_NUMBER: _ClassVar[int]
    terms: ScoringTerms
    def __init__(self, terms: _Optional[_Union[ScoringTerms, _Mapping]] = ...) -> None: ...
