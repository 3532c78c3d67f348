from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import game_views_pb2 as _game_views_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SuspiciousPair(_message.Message):
    __slots__ = ("room", "players", "games", "wins", "expected_games", "meets_often", "given_away", "shares_device")
    ROOM_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_GAMES_FIELD_NUMBER: _ClassVar[int]
    MEETS_OFTEN_FIELD_NUMBER: _ClassVar[int]
    GIVEN_AWAY_FIELD_NUMBER: _ClassVar[int]
    SHARES_DEVICE_FIELD_NUMBER: _ClassVar[int]
    room: str
    players: _containers.RepeatedCompositeFieldContainer[_game_views_pb2.GamePlayer]
    games: int
    wins: _containers.RepeatedScalarFieldContainer[int]
    expected_games: float
    meets_often: bool
    given_away: int
    shares_device: bool
    def __init__(self, room: _Optional[str] = ..., players: _Optional[_Iterable[_Union[_game_views_pb2.GamePlayer, _Mapping]]] = ..., games: _Optional[int] = ..., wins: _Optional[_Iterable[int]] = ..., expected_games: _Optional[float] = ..., meets_often: _Optional[bool] = ..., given_away: _Optional[int] = ..., shares_device: _Optional[bool] = ...) -> None: ...

class ListSuspiciousPairsRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ListSuspiciousPairsResponse(_message.Message):
    __slots__ = ("pairs", "total", "games")
    PAIRS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    pairs: _containers.RepeatedCompositeFieldContainer[SuspiciousPair]
    total: int
    games: int
    def __init__(self, pairs: _Optional[_Iterable[_Union[SuspiciousPair, _Mapping]]] = ..., total: _Optional[int] = ..., games: _Optional[int] = ...) -> None: ...

class ListRefereeAuditRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ListRefereeAuditResponse(_message.Message):
    __slots__ = ("entries",)
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    def __init__(self, entries: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ...) -> None: ...
