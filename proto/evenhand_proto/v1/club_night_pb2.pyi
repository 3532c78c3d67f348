from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import entries_pb2 as _entries_pb2
from evenhand_proto.v1 import events_pb2 as _events_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Night(_message.Message):
    __slots__ = ("round", "phase", "next_round_at_ms", "held", "ending", "over", "next_tables", "next_seats", "next_deals", "next_house_players", "house_players", "waiting", "now_ms", "waiting_for", "last_round")
    ROUND_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    NEXT_ROUND_AT_MS_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    ENDING_FIELD_NUMBER: _ClassVar[int]
    OVER_FIELD_NUMBER: _ClassVar[int]
    NEXT_TABLES_FIELD_NUMBER: _ClassVar[int]
    NEXT_SEATS_FIELD_NUMBER: _ClassVar[int]
    NEXT_DEALS_FIELD_NUMBER: _ClassVar[int]
    NEXT_HOUSE_PLAYERS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_PLAYERS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    LAST_ROUND_FIELD_NUMBER: _ClassVar[int]
    round: int
    phase: _events_pb2.SessionPhase
    next_round_at_ms: int
    held: bool
    ending: bool
    over: bool
    next_tables: int
    next_seats: int
    next_deals: int
    next_house_players: int
    house_players: int
    waiting: _containers.RepeatedCompositeFieldContainer[_entries_pb2.Entry]
    now_ms: int
    waiting_for: _common_pb2.Problem
    last_round: int
    def __init__(self, round: _Optional[int] = ..., phase: _Optional[_Union[_events_pb2.SessionPhase, str]] = ..., next_round_at_ms: _Optional[int] = ..., held: _Optional[bool] = ..., ending: _Optional[bool] = ..., over: _Optional[bool] = ..., next_tables: _Optional[int] = ..., next_seats: _Optional[int] = ..., next_deals: _Optional[int] = ..., next_house_players: _Optional[int] = ..., house_players: _Optional[int] = ..., waiting: _Optional[_Iterable[_Union[_entries_pb2.Entry, _Mapping]]] = ..., now_ms: _Optional[int] = ..., waiting_for: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ..., last_round: _Optional[int] = ...) -> None: ...

class GetNightRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetNightResponse(_message.Message):
    __slots__ = ("night",)
    NIGHT_FIELD_NUMBER: _ClassVar[int]
    night: Night
    def __init__(self, night: _Optional[_Union[Night, _Mapping]] = ...) -> None: ...

class StartRoundRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class StartRoundResponse(_message.Message):
    __slots__ = ("night",)
    NIGHT_FIELD_NUMBER: _ClassVar[int]
    night: Night
    def __init__(self, night: _Optional[_Union[Night, _Mapping]] = ...) -> None: ...

class EndNightRequest(_message.Message):
    __slots__ = ("event_id", "undo", "at_once")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    UNDO_FIELD_NUMBER: _ClassVar[int]
    AT_ONCE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    undo: bool
    at_once: bool
    def __init__(self, event_id: _Optional[str] = ..., undo: _Optional[bool] = ..., at_once: _Optional[bool] = ...) -> None: ...

class EndNightResponse(_message.Message):
    __slots__ = ("night",)
    NIGHT_FIELD_NUMBER: _ClassVar[int]
    night: Night
    def __init__(self, night: _Optional[_Union[Night, _Mapping]] = ...) -> None: ...

class HoldNightRequest(_message.Message):
    __slots__ = ("event_id", "held")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    held: bool
    def __init__(self, event_id: _Optional[str] = ..., held: _Optional[bool] = ...) -> None: ...

class HoldNightResponse(_message.Message):
    __slots__ = ("night",)
    NIGHT_FIELD_NUMBER: _ClassVar[int]
    night: Night
    def __init__(self, night: _Optional[_Union[Night, _Mapping]] = ...) -> None: ...

class SetHousePlayersRequest(_message.Message):
    __slots__ = ("event_id", "count")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    count: int
    def __init__(self, event_id: _Optional[str] = ..., count: _Optional[int] = ...) -> None: ...

class SetHousePlayersResponse(_message.Message):
    __slots__ = ("night",)
    NIGHT_FIELD_NUMBER: _ClassVar[int]
    night: Night
    def __init__(self, night: _Optional[_Union[Night, _Mapping]] = ...) -> None: ...

class StartSoloMatchRequest(_message.Message):
    __slots__ = ("federation_id", "request_id", "name", "allow_plain_http")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ALLOW_PLAIN_HTTP_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    request_id: str
    name: str
    allow_plain_http: bool
    def __init__(self, federation_id: _Optional[str] = ..., request_id: _Optional[str] = ..., name: _Optional[str] = ..., allow_plain_http: _Optional[bool] = ...) -> None: ...

class StartSoloMatchResponse(_message.Message):
    __slots__ = ("event_id", "url", "code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    url: str
    code: str
    def __init__(self, event_id: _Optional[str] = ..., url: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...
