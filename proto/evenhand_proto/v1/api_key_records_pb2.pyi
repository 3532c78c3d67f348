from evenhand_proto.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ApiKeyRecord(_message.Message):
    __slots__ = ("stamp", "key_id", "reason", "key_made", "key_revoked", "key_used")
    class Made(_message.Message):
        __slots__ = ("name", "secret_hash", "scopes", "event_ids", "expires_at_ms", "read_only")
        NAME_FIELD_NUMBER: _ClassVar[int]
        SECRET_HASH_FIELD_NUMBER: _ClassVar[int]
        SCOPES_FIELD_NUMBER: _ClassVar[int]
        EVENT_IDS_FIELD_NUMBER: _ClassVar[int]
        EXPIRES_AT_MS_FIELD_NUMBER: _ClassVar[int]
        READ_ONLY_FIELD_NUMBER: _ClassVar[int]
        name: str
        secret_hash: bytes
        scopes: _containers.RepeatedScalarFieldContainer[str]
        event_ids: _containers.RepeatedScalarFieldContainer[str]
        expires_at_ms: int
        read_only: bool
        def __init__(self, name: _Optional[str] = ..., secret_hash: _Optional[bytes] = ..., scopes: _Optional[_Iterable[str]] = ..., event_ids: _Optional[_Iterable[str]] = ..., expires_at_ms: _Optional[int] = ..., read_only: _Optional[bool] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    KEY_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    KEY_MADE_FIELD_NUMBER: _ClassVar[int]
    KEY_REVOKED_FIELD_NUMBER: _ClassVar[int]
    KEY_USED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    key_id: str
    reason: str
    key_made: ApiKeyRecord.Made
    key_revoked: bool
    key_used: str
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., key_id: _Optional[str] = ..., reason: _Optional[str] = ..., key_made: _Optional[_Union[ApiKeyRecord.Made, _Mapping]] = ..., key_revoked: _Optional[bool] = ..., key_used: _Optional[str] = ...) -> None: ...
