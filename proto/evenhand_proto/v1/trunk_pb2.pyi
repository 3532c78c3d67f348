from evenhand_proto.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TrunkCall(_message.Message):
    __slots__ = ("id", "path", "authorization", "request_id", "request", "cursor")
    ID_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    AUTHORIZATION_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    id: int
    path: str
    authorization: str
    request_id: str
    request: bytes
    cursor: str
    def __init__(self, id: _Optional[int] = ..., path: _Optional[str] = ..., authorization: _Optional[str] = ..., request_id: _Optional[str] = ..., request: _Optional[bytes] = ..., cursor: _Optional[str] = ...) -> None: ...

class TrunkRequests(_message.Message):
    __slots__ = ("calls", "cancelled")
    CALLS_FIELD_NUMBER: _ClassVar[int]
    CANCELLED_FIELD_NUMBER: _ClassVar[int]
    calls: _containers.RepeatedCompositeFieldContainer[TrunkCall]
    cancelled: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, calls: _Optional[_Iterable[_Union[TrunkCall, _Mapping]]] = ..., cancelled: _Optional[_Iterable[int]] = ...) -> None: ...

class TrunkReply(_message.Message):
    __slots__ = ("id", "body", "is_snapshot", "cursor", "problem", "status")
    ID_FIELD_NUMBER: _ClassVar[int]
    BODY_FIELD_NUMBER: _ClassVar[int]
    IS_SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    id: int
    body: bytes
    is_snapshot: bool
    cursor: str
    problem: _common_pb2.Problem
    status: str
    def __init__(self, id: _Optional[int] = ..., body: _Optional[bytes] = ..., is_snapshot: _Optional[bool] = ..., cursor: _Optional[str] = ..., problem: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ..., status: _Optional[str] = ...) -> None: ...

class TrunkReplies(_message.Message):
    __slots__ = ("replies", "replica", "closing")
    REPLIES_FIELD_NUMBER: _ClassVar[int]
    REPLICA_FIELD_NUMBER: _ClassVar[int]
    CLOSING_FIELD_NUMBER: _ClassVar[int]
    replies: _containers.RepeatedCompositeFieldContainer[TrunkReply]
    replica: str
    closing: bool
    def __init__(self, replies: _Optional[_Iterable[_Union[TrunkReply, _Mapping]]] = ..., replica: _Optional[str] = ..., closing: _Optional[bool] = ...) -> None: ...
