from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_settings_pb2 as _contest_settings_pb2
from evenhand_proto.v1 import game_views_pb2 as _game_views_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Room(_message.Message):
    __slots__ = ("room", "qualifier_id", "status", "opens_at_ms", "closes_at_ms", "waiting", "games", "settings")
    ROOM_FIELD_NUMBER: _ClassVar[int]
    QUALIFIER_ID_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    OPENS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    CLOSES_AT_MS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    room: str
    qualifier_id: str
    status: str
    opens_at_ms: int
    closes_at_ms: int
    waiting: int
    games: int
    settings: _contest_settings_pb2.OnlineSettings
    def __init__(self, room: _Optional[str] = ..., qualifier_id: _Optional[str] = ..., status: _Optional[str] = ..., opens_at_ms: _Optional[int] = ..., closes_at_ms: _Optional[int] = ..., waiting: _Optional[int] = ..., games: _Optional[int] = ..., settings: _Optional[_Union[_contest_settings_pb2.OnlineSettings, _Mapping]] = ...) -> None: ...

class OwnLobby(_message.Message):
    __slots__ = ("waiting_in", "waiting_since_ms", "game_id", "last", "barred")
    WAITING_IN_FIELD_NUMBER: _ClassVar[int]
    WAITING_SINCE_MS_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    BARRED_FIELD_NUMBER: _ClassVar[int]
    waiting_in: str
    waiting_since_ms: int
    game_id: str
    last: _game_views_pb2.GameSummary
    barred: bool
    def __init__(self, waiting_in: _Optional[str] = ..., waiting_since_ms: _Optional[int] = ..., game_id: _Optional[str] = ..., last: _Optional[_Union[_game_views_pb2.GameSummary, _Mapping]] = ..., barred: _Optional[bool] = ...) -> None: ...

class GetLobbyRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetLobbyResponse(_message.Message):
    __slots__ = ("rooms", "own", "now_ms")
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    OWN_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    rooms: _containers.RepeatedCompositeFieldContainer[Room]
    own: OwnLobby
    now_ms: int
    def __init__(self, rooms: _Optional[_Iterable[_Union[Room, _Mapping]]] = ..., own: _Optional[_Union[OwnLobby, _Mapping]] = ..., now_ms: _Optional[int] = ...) -> None: ...

class AskForGameRequest(_message.Message):
    __slots__ = ("event_id", "room", "practice")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    PRACTICE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    room: str
    practice: bool
    def __init__(self, event_id: _Optional[str] = ..., room: _Optional[str] = ..., practice: _Optional[bool] = ...) -> None: ...

class AskForGameResponse(_message.Message):
    __slots__ = ("own",)
    OWN_FIELD_NUMBER: _ClassVar[int]
    own: OwnLobby
    def __init__(self, own: _Optional[_Union[OwnLobby, _Mapping]] = ...) -> None: ...

class StopWaitingRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class StopWaitingResponse(_message.Message):
    __slots__ = ("own",)
    OWN_FIELD_NUMBER: _ClassVar[int]
    own: OwnLobby
    def __init__(self, own: _Optional[_Union[OwnLobby, _Mapping]] = ...) -> None: ...

class ListOwnGamesRequest(_message.Message):
    __slots__ = ("event_id", "room", "offset", "limit")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    room: str
    offset: int
    limit: int
    def __init__(self, event_id: _Optional[str] = ..., room: _Optional[str] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class RoomStanding(_message.Message):
    __slots__ = ("room", "rank", "points", "games", "players", "finalists")
    ROOM_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    FINALISTS_FIELD_NUMBER: _ClassVar[int]
    room: str
    rank: int
    points: int
    games: int
    players: int
    finalists: int
    def __init__(self, room: _Optional[str] = ..., rank: _Optional[int] = ..., points: _Optional[int] = ..., games: _Optional[int] = ..., players: _Optional[int] = ..., finalists: _Optional[int] = ...) -> None: ...

class ListOwnGamesResponse(_message.Message):
    __slots__ = ("games", "total", "standings")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[_game_views_pb2.GameSummary]
    total: int
    standings: _containers.RepeatedCompositeFieldContainer[RoomStanding]
    def __init__(self, games: _Optional[_Iterable[_Union[_game_views_pb2.GameSummary, _Mapping]]] = ..., total: _Optional[int] = ..., standings: _Optional[_Iterable[_Union[RoomStanding, _Mapping]]] = ...) -> None: ...

class DownloadOwnGamesRequest(_message.Message):
    __slots__ = ("event_id", "room", "game")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    room: str
    game: str
    def __init__(self, event_id: _Optional[str] = ..., room: _Optional[str] = ..., game: _Optional[str] = ...) -> None: ...

class DownloadOwnGamesResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class ReportGameRequest(_message.Message):
    __slots__ = ("event_id", "game", "text")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    game: str
    text: str
    def __init__(self, event_id: _Optional[str] = ..., game: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class ReportGameResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GameReport(_message.Message):
    __slots__ = ("number", "game", "by", "text", "at_ms", "closed", "answer")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    CLOSED_FIELD_NUMBER: _ClassVar[int]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    number: int
    game: _game_views_pb2.GameSummary
    by: _game_views_pb2.GamePlayer
    text: str
    at_ms: int
    closed: _common_pb2.Stamp
    answer: str
    def __init__(self, number: _Optional[int] = ..., game: _Optional[_Union[_game_views_pb2.GameSummary, _Mapping]] = ..., by: _Optional[_Union[_game_views_pb2.GamePlayer, _Mapping]] = ..., text: _Optional[str] = ..., at_ms: _Optional[int] = ..., closed: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., answer: _Optional[str] = ...) -> None: ...

class BarredPlayer(_message.Message):
    __slots__ = ("player_id", "name", "stamp", "reason")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    stamp: _common_pb2.Stamp
    reason: str
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., reason: _Optional[str] = ...) -> None: ...

class GetRefereeDeskRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetRefereeDeskResponse(_message.Message):
    __slots__ = ("rooms", "reports", "barred")
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    REPORTS_FIELD_NUMBER: _ClassVar[int]
    BARRED_FIELD_NUMBER: _ClassVar[int]
    rooms: _containers.RepeatedCompositeFieldContainer[Room]
    reports: _containers.RepeatedCompositeFieldContainer[GameReport]
    barred: _containers.RepeatedCompositeFieldContainer[BarredPlayer]
    def __init__(self, rooms: _Optional[_Iterable[_Union[Room, _Mapping]]] = ..., reports: _Optional[_Iterable[_Union[GameReport, _Mapping]]] = ..., barred: _Optional[_Iterable[_Union[BarredPlayer, _Mapping]]] = ...) -> None: ...

class ListOnlineGamesRequest(_message.Message):
    __slots__ = ("event_id", "room", "player_id", "status", "offset", "limit", "delay_minutes", "opponent_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    DELAY_MINUTES_FIELD_NUMBER: _ClassVar[int]
    OPPONENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    room: str
    player_id: str
    status: str
    offset: int
    limit: int
    delay_minutes: int
    opponent_id: str
    def __init__(self, event_id: _Optional[str] = ..., room: _Optional[str] = ..., player_id: _Optional[str] = ..., status: _Optional[str] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ..., delay_minutes: _Optional[int] = ..., opponent_id: _Optional[str] = ...) -> None: ...

class ListOnlineGamesResponse(_message.Message):
    __slots__ = ("games", "total")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[_game_views_pb2.GameSummary]
    total: int
    def __init__(self, games: _Optional[_Iterable[_Union[_game_views_pb2.GameSummary, _Mapping]]] = ..., total: _Optional[int] = ...) -> None: ...

class RuleOnGameRequest(_message.Message):
    __slots__ = ("event_id", "game", "points", "reason", "after_rulings")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    AFTER_RULINGS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    game: str
    points: _containers.RepeatedScalarFieldContainer[int]
    reason: str
    after_rulings: int
    def __init__(self, event_id: _Optional[str] = ..., game: _Optional[str] = ..., points: _Optional[_Iterable[int]] = ..., reason: _Optional[str] = ..., after_rulings: _Optional[int] = ...) -> None: ...

class RuleOnGameResponse(_message.Message):
    __slots__ = ("game",)
    GAME_FIELD_NUMBER: _ClassVar[int]
    game: _game_views_pb2.GameSummary
    def __init__(self, game: _Optional[_Union[_game_views_pb2.GameSummary, _Mapping]] = ...) -> None: ...

class BarPlayerRequest(_message.Message):
    __slots__ = ("event_id", "player_id", "barred", "reason")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    BARRED_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_id: str
    barred: bool
    reason: str
    def __init__(self, event_id: _Optional[str] = ..., player_id: _Optional[str] = ..., barred: _Optional[bool] = ..., reason: _Optional[str] = ...) -> None: ...

class BarPlayerResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CloseGameReportRequest(_message.Message):
    __slots__ = ("event_id", "number", "answer")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    number: int
    answer: str
    def __init__(self, event_id: _Optional[str] = ..., number: _Optional[int] = ..., answer: _Optional[str] = ...) -> None: ...

class CloseGameReportResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
