from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class JoinCode(_message.Message):
    __slots__ = ("table", "role", "code", "url")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    table: int
    role: str
    code: str
    url: str
    def __init__(self, table: _Optional[int] = ..., role: _Optional[str] = ..., code: _Optional[str] = ..., url: _Optional[str] = ...) -> None: ...

class DevicePass(_message.Message):
    __slots__ = ("pass_id", "table", "role", "device_name", "joined_at_ms", "revoked")
    PASS_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    DEVICE_NAME_FIELD_NUMBER: _ClassVar[int]
    JOINED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    REVOKED_FIELD_NUMBER: _ClassVar[int]
    pass_id: str
    table: int
    role: str
    device_name: str
    joined_at_ms: int
    revoked: bool
    def __init__(self, pass_id: _Optional[str] = ..., table: _Optional[int] = ..., role: _Optional[str] = ..., device_name: _Optional[str] = ..., joined_at_ms: _Optional[int] = ..., revoked: _Optional[bool] = ...) -> None: ...

class MakeJoinCodesRequest(_message.Message):
    __slots__ = ("event_id", "tables")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    tables: int
    def __init__(self, event_id: _Optional[str] = ..., tables: _Optional[int] = ...) -> None: ...

class MakeJoinCodesResponse(_message.Message):
    __slots__ = ("codes",)
    CODES_FIELD_NUMBER: _ClassVar[int]
    codes: _containers.RepeatedCompositeFieldContainer[JoinCode]
    def __init__(self, codes: _Optional[_Iterable[_Union[JoinCode, _Mapping]]] = ...) -> None: ...

class ReplaceJoinCodeRequest(_message.Message):
    __slots__ = ("event_id", "code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...

class ReplaceJoinCodeResponse(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: JoinCode
    def __init__(self, code: _Optional[_Union[JoinCode, _Mapping]] = ...) -> None: ...

class JoinTableRequest(_message.Message):
    __slots__ = ("code", "device_name")
    CODE_FIELD_NUMBER: _ClassVar[int]
    DEVICE_NAME_FIELD_NUMBER: _ClassVar[int]
    code: str
    device_name: str
    def __init__(self, code: _Optional[str] = ..., device_name: _Optional[str] = ...) -> None: ...

class JoinTableResponse(_message.Message):
    __slots__ = ("credential", "event_id", "event_name", "table", "role", "pass_id", "format")
    CREDENTIAL_FIELD_NUMBER: _ClassVar[int]
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    PASS_ID_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    credential: str
    event_id: str
    event_name: str
    table: int
    role: str
    pass_id: str
    format: str
    def __init__(self, credential: _Optional[str] = ..., event_id: _Optional[str] = ..., event_name: _Optional[str] = ..., table: _Optional[int] = ..., role: _Optional[str] = ..., pass_id: _Optional[str] = ..., format: _Optional[str] = ...) -> None: ...

class AdmitDeviceRequest(_message.Message):
    __slots__ = ("event_id", "code", "device_name")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    DEVICE_NAME_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    device_name: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ..., device_name: _Optional[str] = ...) -> None: ...

class AdmitDeviceResponse(_message.Message):
    __slots__ = ("joined",)
    JOINED_FIELD_NUMBER: _ClassVar[int]
    joined: JoinTableResponse
    def __init__(self, joined: _Optional[_Union[JoinTableResponse, _Mapping]] = ...) -> None: ...

class ListPassesRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ListPassesResponse(_message.Message):
    __slots__ = ("passes", "codes")
    PASSES_FIELD_NUMBER: _ClassVar[int]
    CODES_FIELD_NUMBER: _ClassVar[int]
    passes: _containers.RepeatedCompositeFieldContainer[DevicePass]
    codes: _containers.RepeatedCompositeFieldContainer[JoinCode]
    def __init__(self, passes: _Optional[_Iterable[_Union[DevicePass, _Mapping]]] = ..., codes: _Optional[_Iterable[_Union[JoinCode, _Mapping]]] = ...) -> None: ...

class CancelPassRequest(_message.Message):
    __slots__ = ("event_id", "pass_id", "reason", "keep_code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PASS_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    KEEP_CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    pass_id: str
    reason: str
    keep_code: bool
    def __init__(self, event_id: _Optional[str] = ..., pass_id: _Optional[str] = ..., reason: _Optional[str] = ..., keep_code: _Optional[bool] = ...) -> None: ...

class CancelPassResponse(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: JoinCode
    def __init__(self, code: _Optional[_Union[JoinCode, _Mapping]] = ...) -> None: ...
