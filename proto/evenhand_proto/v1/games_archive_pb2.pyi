from evenhand_proto.v1 import archive_files_pb2 as _archive_files_pb2
from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GameBundle(_message.Message):
    __slots__ = ("room", "number", "games")
    class Game(_message.Message):
        __slots__ = ("id", "rulings", "date")
        ID_FIELD_NUMBER: _ClassVar[int]
        RULINGS_FIELD_NUMBER: _ClassVar[int]
        DATE_FIELD_NUMBER: _ClassVar[int]
        id: str
        rulings: int
        date: str
        def __init__(self, id: _Optional[str] = ..., rulings: _Optional[int] = ..., date: _Optional[str] = ...) -> None: ...
    ROOM_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    room: str
    number: int
    games: _containers.RepeatedCompositeFieldContainer[GameBundle.Game]
    def __init__(self, room: _Optional[str] = ..., number: _Optional[int] = ..., games: _Optional[_Iterable[_Union[GameBundle.Game, _Mapping]]] = ...) -> None: ...

class CopyLobbyRequest(_message.Message):
    __slots__ = ("event_id", "only_length", "counted_until")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ONLY_LENGTH_FIELD_NUMBER: _ClassVar[int]
    COUNTED_UNTIL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    only_length: bool
    counted_until: int
    def __init__(self, event_id: _Optional[str] = ..., only_length: _Optional[bool] = ..., counted_until: _Optional[int] = ...) -> None: ...

class CopyLobbyResponse(_message.Message):
    __slots__ = ("lobby", "audit", "bundles", "games_in_play", "length")
    LOBBY_FIELD_NUMBER: _ClassVar[int]
    AUDIT_FIELD_NUMBER: _ClassVar[int]
    BUNDLES_FIELD_NUMBER: _ClassVar[int]
    GAMES_IN_PLAY_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    lobby: _archive_files_pb2.PackedJournal
    audit: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    bundles: _containers.RepeatedCompositeFieldContainer[GameBundle]
    games_in_play: int
    length: int
    def __init__(self, lobby: _Optional[_Union[_archive_files_pb2.PackedJournal, _Mapping]] = ..., audit: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ..., bundles: _Optional[_Iterable[_Union[GameBundle, _Mapping]]] = ..., games_in_play: _Optional[int] = ..., length: _Optional[int] = ...) -> None: ...

class CopyGamesRequest(_message.Message):
    __slots__ = ("event_id", "bundle", "for_export", "event_name")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    BUNDLE_FIELD_NUMBER: _ClassVar[int]
    FOR_EXPORT_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    bundle: GameBundle
    for_export: bool
    event_name: str
    def __init__(self, event_id: _Optional[str] = ..., bundle: _Optional[_Union[GameBundle, _Mapping]] = ..., for_export: _Optional[bool] = ..., event_name: _Optional[str] = ...) -> None: ...

class CopyGamesResponse(_message.Message):
    __slots__ = ("journal", "file", "missing")
    JOURNAL_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    journal: _archive_files_pb2.PackedJournal
    file: _common_pb2.File
    missing: int
    def __init__(self, journal: _Optional[_Union[_archive_files_pb2.PackedJournal, _Mapping]] = ..., file: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., missing: _Optional[int] = ...) -> None: ...

class LoadGamesRequest(_message.Message):
    __slots__ = ("event_id", "journal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    JOURNAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    journal: _archive_files_pb2.PackedJournal
    def __init__(self, event_id: _Optional[str] = ..., journal: _Optional[_Union[_archive_files_pb2.PackedJournal, _Mapping]] = ...) -> None: ...

class LoadGamesResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ResumeGamesRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ResumeGamesResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DropGamesRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class DropGamesResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
