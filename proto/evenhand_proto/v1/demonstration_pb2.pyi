from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class StartDemonstrationRequest(_message.Message):
    __slots__ = ("federation_id", "request_id", "credential", "name")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    CREDENTIAL_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    request_id: str
    credential: str
    name: str
    def __init__(self, federation_id: _Optional[str] = ..., request_id: _Optional[str] = ..., credential: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class StartDemonstrationResponse(_message.Message):
    __slots__ = ("event_id", "table", "join_code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    JOIN_CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    table: int
    join_code: str
    def __init__(self, event_id: _Optional[str] = ..., table: _Optional[int] = ..., join_code: _Optional[str] = ...) -> None: ...
