from evenhand_proto.v1 import archive_files_pb2 as _archive_files_pb2
from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_views_pb2 as _contest_views_pb2
from evenhand_proto.v1 import deals_pb2 as _deals_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ExportPlayRequest(_message.Message):
    __slots__ = ("event_id", "session_in_play", "in_play_since_ms")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_IN_PLAY_FIELD_NUMBER: _ClassVar[int]
    IN_PLAY_SINCE_MS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session_in_play: int
    in_play_since_ms: int
    def __init__(self, event_id: _Optional[str] = ..., session_in_play: _Optional[int] = ..., in_play_since_ms: _Optional[int] = ...) -> None: ...

class ExportPlayResponse(_message.Message):
    __slots__ = ("journals", "audit", "files", "qualifier", "ladder")
    JOURNALS_FIELD_NUMBER: _ClassVar[int]
    AUDIT_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    QUALIFIER_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    journals: _containers.RepeatedCompositeFieldContainer[_archive_files_pb2.PackedJournal]
    audit: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    files: _containers.RepeatedCompositeFieldContainer[_common_pb2.File]
    qualifier: _contest_views_pb2.ContestView
    ladder: _containers.RepeatedCompositeFieldContainer[_contest_views_pb2.LadderRow]
    def __init__(self, journals: _Optional[_Iterable[_Union[_archive_files_pb2.PackedJournal, _Mapping]]] = ..., audit: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ..., files: _Optional[_Iterable[_Union[_common_pb2.File, _Mapping]]] = ..., qualifier: _Optional[_Union[_contest_views_pb2.ContestView, _Mapping]] = ..., ladder: _Optional[_Iterable[_Union[_contest_views_pb2.LadderRow, _Mapping]]] = ...) -> None: ...

class CopyPlayRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class CopyPlayResponse(_message.Message):
    __slots__ = ("journals",)
    JOURNALS_FIELD_NUMBER: _ClassVar[int]
    journals: _containers.RepeatedCompositeFieldContainer[_archive_files_pb2.PackedJournal]
    def __init__(self, journals: _Optional[_Iterable[_Union[_archive_files_pb2.PackedJournal, _Mapping]]] = ...) -> None: ...

class LoadPlayRequest(_message.Message):
    __slots__ = ("event_id", "journals")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    JOURNALS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    journals: _containers.RepeatedCompositeFieldContainer[_archive_files_pb2.PackedJournal]
    def __init__(self, event_id: _Optional[str] = ..., journals: _Optional[_Iterable[_Union[_archive_files_pb2.PackedJournal, _Mapping]]] = ...) -> None: ...

class LoadPlayResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DropPlayRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class DropPlayResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ExportDealsRequest(_message.Message):
    __slots__ = ("event_id", "in_play_since_ms")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    IN_PLAY_SINCE_MS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    in_play_since_ms: int
    def __init__(self, event_id: _Optional[str] = ..., in_play_since_ms: _Optional[int] = ...) -> None: ...

class ExportDealsResponse(_message.Message):
    __slots__ = ("journals", "audit", "commitments")
    JOURNALS_FIELD_NUMBER: _ClassVar[int]
    AUDIT_FIELD_NUMBER: _ClassVar[int]
    COMMITMENTS_FIELD_NUMBER: _ClassVar[int]
    journals: _containers.RepeatedCompositeFieldContainer[_archive_files_pb2.PackedJournal]
    audit: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    commitments: _deals_pb2.GetCommitmentsResponse
    def __init__(self, journals: _Optional[_Iterable[_Union[_archive_files_pb2.PackedJournal, _Mapping]]] = ..., audit: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ..., commitments: _Optional[_Union[_deals_pb2.GetCommitmentsResponse, _Mapping]] = ...) -> None: ...

class SealDealsRequest(_message.Message):
    __slots__ = ("event_id", "lock")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    lock: _archive_files_pb2.KitLock
    def __init__(self, event_id: _Optional[str] = ..., lock: _Optional[_Union[_archive_files_pb2.KitLock, _Mapping]] = ...) -> None: ...

class SealDealsResponse(_message.Message):
    __slots__ = ("sealed",)
    SEALED_FIELD_NUMBER: _ClassVar[int]
    sealed: bytes
    def __init__(self, sealed: _Optional[bytes] = ...) -> None: ...

class LoadDealsRequest(_message.Message):
    __slots__ = ("event_id", "journals", "sealed", "key", "event_name")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    JOURNALS_FIELD_NUMBER: _ClassVar[int]
    SEALED_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    journals: _containers.RepeatedCompositeFieldContainer[_archive_files_pb2.PackedJournal]
    sealed: bytes
    key: bytes
    event_name: str
    def __init__(self, event_id: _Optional[str] = ..., journals: _Optional[_Iterable[_Union[_archive_files_pb2.PackedJournal, _Mapping]]] = ..., sealed: _Optional[bytes] = ..., key: _Optional[bytes] = ..., event_name: _Optional[str] = ...) -> None: ...

class LoadDealsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LoadSecretsRequest(_message.Message):
    __slots__ = ("event_id", "sealed", "key", "on_behalf_of")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SEALED_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    ON_BEHALF_OF_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    sealed: bytes
    key: bytes
    on_behalf_of: _common_pb2.Stamp
    def __init__(self, event_id: _Optional[str] = ..., sealed: _Optional[bytes] = ..., key: _Optional[bytes] = ..., on_behalf_of: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ...) -> None: ...

class LoadSecretsResponse(_message.Message):
    __slots__ = ("sessions_without_deals",)
    SESSIONS_WITHOUT_DEALS_FIELD_NUMBER: _ClassVar[int]
    sessions_without_deals: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, sessions_without_deals: _Optional[_Iterable[int]] = ...) -> None: ...

class DropDealsRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class DropDealsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
