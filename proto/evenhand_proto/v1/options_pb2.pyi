from google.protobuf import descriptor_pb2 as _descriptor_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor
ROUTE_FIELD_NUMBER: _ClassVar[int]
route: _descriptor.FieldDescriptor
MOVED_TO_FIELD_NUMBER: _ClassVar[int]
moved_to: _descriptor.FieldDescriptor
HOST_FIELD_NUMBER: _ClassVar[int]
host: _descriptor.FieldDescriptor

class Route(_message.Message):
    __slots__ = ("allow", "get", "post", "put", "delete", "max_kib", "max_seconds", "checks_password", "live", "frequent", "scopes")
    ALLOW_FIELD_NUMBER: _ClassVar[int]
    GET_FIELD_NUMBER: _ClassVar[int]
    POST_FIELD_NUMBER: _ClassVar[int]
    PUT_FIELD_NUMBER: _ClassVar[int]
    DELETE_FIELD_NUMBER: _ClassVar[int]
    MAX_KIB_FIELD_NUMBER: _ClassVar[int]
    MAX_SECONDS_FIELD_NUMBER: _ClassVar[int]
    CHECKS_PASSWORD_FIELD_NUMBER: _ClassVar[int]
    LIVE_FIELD_NUMBER: _ClassVar[int]
    FREQUENT_FIELD_NUMBER: _ClassVar[int]
    SCOPES_FIELD_NUMBER: _ClassVar[int]
    allow: _containers.RepeatedScalarFieldContainer[str]
    get: str
    post: str
    put: str
    delete: str
    max_kib: int
    max_seconds: int
    checks_password: bool
    live: bool
    frequent: bool
    scopes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, allow: _Optional[_Iterable[str]] = ..., get: _Optional[str] = ..., post: _Optional[str] = ..., put: _Optional[str] = ..., delete: _Optional[str] = ..., max_kib: _Optional[int] = ..., max_seconds: _Optional[int] = ..., checks_password: _Optional[bool] = ..., live: _Optional[bool] = ..., frequent: _Optional[bool] = ..., scopes: _Optional[_Iterable[str]] = ...) -> None: ...
