from evenhand_proto.v1 import archive_pb2 as _archive_pb2
from evenhand_proto.v1 import archive_files_pb2 as _archive_files_pb2
from evenhand_proto.v1 import common_pb2 as _common_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CopyRecord(_message.Message):
    __slots__ = ("stamp", "event_exported", "event_imported", "kit_passphrase_set", "kit_made", "kit_restored")
    class Exported(_message.Message):
        __slots__ = ("fingerprint", "content")
        FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
        CONTENT_FIELD_NUMBER: _ClassVar[int]
        fingerprint: str
        content: str
        def __init__(self, fingerprint: _Optional[str] = ..., content: _Optional[str] = ...) -> None: ...
    class Imported(_message.Message):
        __slots__ = ("fingerprint", "origin_id")
        FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
        ORIGIN_ID_FIELD_NUMBER: _ClassVar[int]
        fingerprint: str
        origin_id: str
        def __init__(self, fingerprint: _Optional[str] = ..., origin_id: _Optional[str] = ...) -> None: ...
    class Restored(_message.Message):
        __slots__ = ("kit_made_at_ms",)
        KIT_MADE_AT_MS_FIELD_NUMBER: _ClassVar[int]
        kit_made_at_ms: int
        def __init__(self, kit_made_at_ms: _Optional[int] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    EVENT_EXPORTED_FIELD_NUMBER: _ClassVar[int]
    EVENT_IMPORTED_FIELD_NUMBER: _ClassVar[int]
    KIT_PASSPHRASE_SET_FIELD_NUMBER: _ClassVar[int]
    KIT_MADE_FIELD_NUMBER: _ClassVar[int]
    KIT_RESTORED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    event_exported: CopyRecord.Exported
    event_imported: CopyRecord.Imported
    kit_passphrase_set: _archive_files_pb2.KitLock
    kit_made: bool
    kit_restored: CopyRecord.Restored
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., event_exported: _Optional[_Union[CopyRecord.Exported, _Mapping]] = ..., event_imported: _Optional[_Union[CopyRecord.Imported, _Mapping]] = ..., kit_passphrase_set: _Optional[_Union[_archive_files_pb2.KitLock, _Mapping]] = ..., kit_made: _Optional[bool] = ..., kit_restored: _Optional[_Union[CopyRecord.Restored, _Mapping]] = ...) -> None: ...

class MoveRecord(_message.Message):
    __slots__ = ("stamp", "event_id", "federation_id", "arriving", "cleared", "abandoned", "deleting", "deleted", "has_games")
    STAMP_FIELD_NUMBER: _ClassVar[int]
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    ARRIVING_FIELD_NUMBER: _ClassVar[int]
    CLEARED_FIELD_NUMBER: _ClassVar[int]
    ABANDONED_FIELD_NUMBER: _ClassVar[int]
    DELETING_FIELD_NUMBER: _ClassVar[int]
    DELETED_FIELD_NUMBER: _ClassVar[int]
    HAS_GAMES_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    event_id: str
    federation_id: str
    arriving: str
    cleared: bool
    abandoned: bool
    deleting: _archive_pb2.Deletion
    deleted: bool
    has_games: bool
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., event_id: _Optional[str] = ..., federation_id: _Optional[str] = ..., arriving: _Optional[str] = ..., cleared: _Optional[bool] = ..., abandoned: _Optional[bool] = ..., deleting: _Optional[_Union[_archive_pb2.Deletion, _Mapping]] = ..., deleted: _Optional[bool] = ..., has_games: _Optional[bool] = ...) -> None: ...
