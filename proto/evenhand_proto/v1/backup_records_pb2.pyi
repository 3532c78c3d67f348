from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BackupPart(_message.Message):
    __slots__ = ("service", "shard", "start", "records", "views", "end")
    class Start(_message.Message):
        __slots__ = ("made_at_ms", "release")
        MADE_AT_MS_FIELD_NUMBER: _ClassVar[int]
        RELEASE_FIELD_NUMBER: _ClassVar[int]
        made_at_ms: int
        release: str
        def __init__(self, made_at_ms: _Optional[int] = ..., release: _Optional[str] = ...) -> None: ...
    class Records(_message.Message):
        __slots__ = ("journal", "after", "records")
        JOURNAL_FIELD_NUMBER: _ClassVar[int]
        AFTER_FIELD_NUMBER: _ClassVar[int]
        RECORDS_FIELD_NUMBER: _ClassVar[int]
        journal: str
        after: int
        records: _containers.RepeatedScalarFieldContainer[bytes]
        def __init__(self, journal: _Optional[str] = ..., after: _Optional[int] = ..., records: _Optional[_Iterable[bytes]] = ...) -> None: ...
    class View(_message.Message):
        __slots__ = ("key", "version", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VERSION_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        version: int
        value: bytes
        def __init__(self, key: _Optional[str] = ..., version: _Optional[int] = ..., value: _Optional[bytes] = ...) -> None: ...
    class Views(_message.Message):
        __slots__ = ("views",)
        VIEWS_FIELD_NUMBER: _ClassVar[int]
        views: _containers.RepeatedCompositeFieldContainer[BackupPart.View]
        def __init__(self, views: _Optional[_Iterable[_Union[BackupPart.View, _Mapping]]] = ...) -> None: ...
    class End(_message.Message):
        __slots__ = ()
        def __init__(self) -> None: ...
    SERVICE_FIELD_NUMBER: _ClassVar[int]
    SHARD_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    RECORDS_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    service: str
    shard: str
    start: BackupPart.Start
    records: BackupPart.Records
    views: BackupPart.Views
    end: BackupPart.End
    def __init__(self, service: _Optional[str] = ..., shard: _Optional[str] = ..., start: _Optional[_Union[BackupPart.Start, _Mapping]] = ..., records: _Optional[_Union[BackupPart.Records, _Mapping]] = ..., views: _Optional[_Union[BackupPart.Views, _Mapping]] = ..., end: _Optional[_Union[BackupPart.End, _Mapping]] = ...) -> None: ...
