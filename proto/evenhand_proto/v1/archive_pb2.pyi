from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ExportEventRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ExportEventResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class ArrivedEvent(_message.Message):
    __slots__ = ("event_id", "name", "already_here", "made_at_ms", "sessions_without_deals")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ALREADY_HERE_FIELD_NUMBER: _ClassVar[int]
    MADE_AT_MS_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_WITHOUT_DEALS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    name: str
    already_here: bool
    made_at_ms: int
    sessions_without_deals: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, event_id: _Optional[str] = ..., name: _Optional[str] = ..., already_here: _Optional[bool] = ..., made_at_ms: _Optional[int] = ..., sessions_without_deals: _Optional[_Iterable[int]] = ...) -> None: ...

class ImportEventRequest(_message.Message):
    __slots__ = ("federation_id", "content")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    content: bytes
    def __init__(self, federation_id: _Optional[str] = ..., content: _Optional[bytes] = ...) -> None: ...

class ImportEventResponse(_message.Message):
    __slots__ = ("event",)
    EVENT_FIELD_NUMBER: _ClassVar[int]
    event: ArrivedEvent
    def __init__(self, event: _Optional[_Union[ArrivedEvent, _Mapping]] = ...) -> None: ...

class DeleteEventRequest(_message.Message):
    __slots__ = ("federation_id", "event", "reason", "without_export")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    WITHOUT_EXPORT_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    event: str
    reason: str
    without_export: bool
    def __init__(self, federation_id: _Optional[str] = ..., event: _Optional[str] = ..., reason: _Optional[str] = ..., without_export: _Optional[bool] = ...) -> None: ...

class DeleteEventResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Deletion(_message.Message):
    __slots__ = ("stamp", "event_id", "name", "reason", "fingerprint", "finished")
    STAMP_FIELD_NUMBER: _ClassVar[int]
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    event_id: str
    name: str
    reason: str
    fingerprint: str
    finished: bool
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., event_id: _Optional[str] = ..., name: _Optional[str] = ..., reason: _Optional[str] = ..., fingerprint: _Optional[str] = ..., finished: _Optional[bool] = ...) -> None: ...

class ListDeletionsRequest(_message.Message):
    __slots__ = ("federation_id",)
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    def __init__(self, federation_id: _Optional[str] = ...) -> None: ...

class ListDeletionsResponse(_message.Message):
    __slots__ = ("deletions",)
    DELETIONS_FIELD_NUMBER: _ClassVar[int]
    deletions: _containers.RepeatedCompositeFieldContainer[Deletion]
    def __init__(self, deletions: _Optional[_Iterable[_Union[Deletion, _Mapping]]] = ...) -> None: ...

class SetKitPassphraseRequest(_message.Message):
    __slots__ = ("event_id", "passphrase")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PASSPHRASE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    passphrase: str
    def __init__(self, event_id: _Optional[str] = ..., passphrase: _Optional[str] = ...) -> None: ...

class SetKitPassphraseResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetKitStatusRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetKitStatusResponse(_message.Message):
    __slots__ = ("passphrase_set", "last_kit")
    PASSPHRASE_SET_FIELD_NUMBER: _ClassVar[int]
    LAST_KIT_FIELD_NUMBER: _ClassVar[int]
    passphrase_set: _common_pb2.Stamp
    last_kit: _common_pb2.Stamp
    def __init__(self, passphrase_set: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., last_kit: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ...) -> None: ...

class MakeKitRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class MakeKitResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class RestoreKitRequest(_message.Message):
    __slots__ = ("federation_id", "content", "passphrase")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    PASSPHRASE_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    content: bytes
    passphrase: str
    def __init__(self, federation_id: _Optional[str] = ..., content: _Optional[bytes] = ..., passphrase: _Optional[str] = ...) -> None: ...

class RestoreKitResponse(_message.Message):
    __slots__ = ("event",)
    EVENT_FIELD_NUMBER: _ClassVar[int]
    event: ArrivedEvent
    def __init__(self, event: _Optional[_Union[ArrivedEvent, _Mapping]] = ...) -> None: ...

class RecoverDealsRequest(_message.Message):
    __slots__ = ("event_id", "content", "passphrase")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    PASSPHRASE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    content: bytes
    passphrase: str
    def __init__(self, event_id: _Optional[str] = ..., content: _Optional[bytes] = ..., passphrase: _Optional[str] = ...) -> None: ...

class RecoverDealsResponse(_message.Message):
    __slots__ = ("sessions_without_deals",)
    SESSIONS_WITHOUT_DEALS_FIELD_NUMBER: _ClassVar[int]
    sessions_without_deals: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, sessions_without_deals: _Optional[_Iterable[int]] = ...) -> None: ...
