from evenhand_proto.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PackedJournal(_message.Message):
    __slots__ = ("service", "name", "record_type", "packed")
    SERVICE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    RECORD_TYPE_FIELD_NUMBER: _ClassVar[int]
    PACKED_FIELD_NUMBER: _ClassVar[int]
    service: str
    name: str
    record_type: str
    packed: bytes
    def __init__(self, service: _Optional[str] = ..., name: _Optional[str] = ..., record_type: _Optional[str] = ..., packed: _Optional[bytes] = ...) -> None: ...

class JournalRecords(_message.Message):
    __slots__ = ("records",)
    RECORDS_FIELD_NUMBER: _ClassVar[int]
    records: _containers.RepeatedScalarFieldContainer[bytes]
    def __init__(self, records: _Optional[_Iterable[bytes]] = ...) -> None: ...

class PackedJournals(_message.Message):
    __slots__ = ("journals",)
    JOURNALS_FIELD_NUMBER: _ClassVar[int]
    journals: _containers.RepeatedCompositeFieldContainer[PackedJournal]
    def __init__(self, journals: _Optional[_Iterable[_Union[PackedJournal, _Mapping]]] = ...) -> None: ...

class ExportManifest(_message.Message):
    __slots__ = ("format", "version", "name", "event_format", "rehearsal", "event_id", "origin_id", "session_in_play", "journals", "files", "events", "fingerprint")
    class Journal(_message.Message):
        __slots__ = ("service", "name", "record_type", "records", "sha256")
        SERVICE_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        RECORD_TYPE_FIELD_NUMBER: _ClassVar[int]
        RECORDS_FIELD_NUMBER: _ClassVar[int]
        SHA256_FIELD_NUMBER: _ClassVar[int]
        service: str
        name: str
        record_type: str
        records: int
        sha256: str
        def __init__(self, service: _Optional[str] = ..., name: _Optional[str] = ..., record_type: _Optional[str] = ..., records: _Optional[int] = ..., sha256: _Optional[str] = ...) -> None: ...
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    EVENT_FORMAT_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_IN_PLAY_FIELD_NUMBER: _ClassVar[int]
    JOURNALS_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    format: str
    version: int
    name: str
    event_format: str
    rehearsal: bool
    event_id: str
    origin_id: str
    session_in_play: int
    journals: _containers.RepeatedCompositeFieldContainer[ExportManifest.Journal]
    files: _containers.RepeatedScalarFieldContainer[str]
    events: _containers.RepeatedScalarFieldContainer[str]
    fingerprint: str
    def __init__(self, format: _Optional[str] = ..., version: _Optional[int] = ..., name: _Optional[str] = ..., event_format: _Optional[str] = ..., rehearsal: _Optional[bool] = ..., event_id: _Optional[str] = ..., origin_id: _Optional[str] = ..., session_in_play: _Optional[int] = ..., journals: _Optional[_Iterable[_Union[ExportManifest.Journal, _Mapping]]] = ..., files: _Optional[_Iterable[str]] = ..., events: _Optional[_Iterable[str]] = ..., fingerprint: _Optional[str] = ...) -> None: ...

class ExportedAudit(_message.Message):
    __slots__ = ("entries",)
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    def __init__(self, entries: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ...) -> None: ...

class KitLock(_message.Message):
    __slots__ = ("salt", "public_key")
    SALT_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_KEY_FIELD_NUMBER: _ClassVar[int]
    salt: bytes
    public_key: bytes
    def __init__(self, salt: _Optional[bytes] = ..., public_key: _Optional[bytes] = ...) -> None: ...

class KitFile(_message.Message):
    __slots__ = ("lock", "deals", "contents")
    LOCK_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    CONTENTS_FIELD_NUMBER: _ClassVar[int]
    lock: KitLock
    deals: bytes
    contents: bytes
    def __init__(self, lock: _Optional[_Union[KitLock, _Mapping]] = ..., deals: _Optional[bytes] = ..., contents: _Optional[bytes] = ...) -> None: ...

class KitContents(_message.Message):
    __slots__ = ("event_id", "made_at_ms", "journals", "deals_sha256", "meet_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    MADE_AT_MS_FIELD_NUMBER: _ClassVar[int]
    JOURNALS_FIELD_NUMBER: _ClassVar[int]
    DEALS_SHA256_FIELD_NUMBER: _ClassVar[int]
    MEET_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    made_at_ms: int
    journals: _containers.RepeatedCompositeFieldContainer[PackedJournal]
    deals_sha256: bytes
    meet_id: str
    def __init__(self, event_id: _Optional[str] = ..., made_at_ms: _Optional[int] = ..., journals: _Optional[_Iterable[_Union[PackedJournal, _Mapping]]] = ..., deals_sha256: _Optional[bytes] = ..., meet_id: _Optional[str] = ...) -> None: ...
