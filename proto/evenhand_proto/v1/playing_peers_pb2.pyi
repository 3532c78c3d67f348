from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_reports_pb2 as _contest_reports_pb2
from evenhand_proto.v1 import contest_settings_pb2 as _contest_settings_pb2
from evenhand_proto.v1 import contest_views_pb2 as _contest_views_pb2
from evenhand_proto.v1 import game_views_pb2 as _game_views_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import playing_records_pb2 as _playing_records_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ListRoomSettingsRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class RoomSettings(_message.Message):
    __slots__ = ("room", "qualifier_id", "settings", "time_zone", "phase", "hides_ranks")
    ROOM_FIELD_NUMBER: _ClassVar[int]
    QUALIFIER_ID_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    HIDES_RANKS_FIELD_NUMBER: _ClassVar[int]
    room: str
    qualifier_id: str
    settings: _contest_settings_pb2.QualifierSettings
    time_zone: str
    phase: _contest_views_pb2.ContestPhase
    hides_ranks: bool
    def __init__(self, room: _Optional[str] = ..., qualifier_id: _Optional[str] = ..., settings: _Optional[_Union[_contest_settings_pb2.QualifierSettings, _Mapping]] = ..., time_zone: _Optional[str] = ..., phase: _Optional[_Union[_contest_views_pb2.ContestPhase, str]] = ..., hides_ranks: _Optional[bool] = ...) -> None: ...

class ListRoomSettingsResponse(_message.Message):
    __slots__ = ("rooms", "event_name")
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    rooms: _containers.RepeatedCompositeFieldContainer[RoomSettings]
    event_name: str
    def __init__(self, rooms: _Optional[_Iterable[_Union[RoomSettings, _Mapping]]] = ..., event_name: _Optional[str] = ...) -> None: ...

class ListEntrantsRequest(_message.Message):
    __slots__ = ("event_id", "player_ids")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, event_id: _Optional[str] = ..., player_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class Entrant(_message.Message):
    __slots__ = ("player", "may_play", "device_group")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    MAY_PLAY_FIELD_NUMBER: _ClassVar[int]
    DEVICE_GROUP_FIELD_NUMBER: _ClassVar[int]
    player: _game_views_pb2.GamePlayer
    may_play: bool
    device_group: int
    def __init__(self, player: _Optional[_Union[_game_views_pb2.GamePlayer, _Mapping]] = ..., may_play: _Optional[bool] = ..., device_group: _Optional[int] = ...) -> None: ...

class ListEntrantsResponse(_message.Message):
    __slots__ = ("entrants",)
    ENTRANTS_FIELD_NUMBER: _ClassVar[int]
    entrants: _containers.RepeatedCompositeFieldContainer[Entrant]
    def __init__(self, entrants: _Optional[_Iterable[_Union[Entrant, _Mapping]]] = ...) -> None: ...

class SettleOnlineGameRequest(_message.Message):
    __slots__ = ("event_id", "report", "rulings", "stamp", "reason")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    REPORT_FIELD_NUMBER: _ClassVar[int]
    RULINGS_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    report: _contest_reports_pb2.Report
    rulings: int
    stamp: _common_pb2.Stamp
    reason: str
    def __init__(self, event_id: _Optional[str] = ..., report: _Optional[_Union[_contest_reports_pb2.Report, _Mapping]] = ..., rulings: _Optional[int] = ..., stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., reason: _Optional[str] = ...) -> None: ...

class SettleOnlineGameResponse(_message.Message):
    __slots__ = ("receipt",)
    RECEIPT_FIELD_NUMBER: _ClassVar[int]
    receipt: _game_views_pb2.LadderReceipt
    def __init__(self, receipt: _Optional[_Union[_game_views_pb2.LadderReceipt, _Mapping]] = ...) -> None: ...

class FindOnLadderRequest(_message.Message):
    __slots__ = ("event_id", "ladder_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    LADDER_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    ladder_id: str
    def __init__(self, event_id: _Optional[str] = ..., ladder_id: _Optional[str] = ...) -> None: ...

class FindOnLadderResponse(_message.Message):
    __slots__ = ("row", "players")
    ROW_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    row: _contest_views_pb2.LadderRow
    players: int
    def __init__(self, row: _Optional[_Union[_contest_views_pb2.LadderRow, _Mapping]] = ..., players: _Optional[int] = ...) -> None: ...

class GameToKeep(_message.Message):
    __slots__ = ("id", "pairing", "ruling")
    ID_FIELD_NUMBER: _ClassVar[int]
    PAIRING_FIELD_NUMBER: _ClassVar[int]
    RULING_FIELD_NUMBER: _ClassVar[int]
    id: str
    pairing: _game_views_pb2.Pairing
    ruling: _playing_records_pb2.GameRuling
    def __init__(self, id: _Optional[str] = ..., pairing: _Optional[_Union[_game_views_pb2.Pairing, _Mapping]] = ..., ruling: _Optional[_Union[_playing_records_pb2.GameRuling, _Mapping]] = ...) -> None: ...

class KeepGamesRequest(_message.Message):
    __slots__ = ("event_id", "game_id", "games", "is_whole_lane")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    IS_WHOLE_LANE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    game_id: str
    games: _containers.RepeatedCompositeFieldContainer[GameToKeep]
    is_whole_lane: bool
    def __init__(self, event_id: _Optional[str] = ..., game_id: _Optional[str] = ..., games: _Optional[_Iterable[_Union[GameToKeep, _Mapping]]] = ..., is_whole_lane: _Optional[bool] = ...) -> None: ...

class KeepGamesResponse(_message.Message):
    __slots__ = ("ended",)
    ENDED_FIELD_NUMBER: _ClassVar[int]
    ended: _containers.RepeatedCompositeFieldContainer[_playing_records_pb2.LobbyRecord.Ended]
    def __init__(self, ended: _Optional[_Iterable[_Union[_playing_records_pb2.LobbyRecord.Ended, _Mapping]]] = ...) -> None: ...

class WakeLobbyRequest(_message.Message):
    __slots__ = ("event_id", "ended")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ENDED_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    ended: _playing_records_pb2.LobbyRecord.Ended
    def __init__(self, event_id: _Optional[str] = ..., ended: _Optional[_Union[_playing_records_pb2.LobbyRecord.Ended, _Mapping]] = ...) -> None: ...

class WakeLobbyResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
