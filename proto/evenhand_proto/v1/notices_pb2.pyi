from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PassToRecordingRequest(_message.Message):
    __slots__ = ("event_id", "kind", "notice")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    NOTICE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    kind: str
    notice: _common_pb2.Notice
    def __init__(self, event_id: _Optional[str] = ..., kind: _Optional[str] = ..., notice: _Optional[_Union[_common_pb2.Notice, _Mapping]] = ...) -> None: ...

class PassToRecordingResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class PassToScoringRequest(_message.Message):
    __slots__ = ("event_id", "kind", "notice")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    NOTICE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    kind: str
    notice: _common_pb2.Notice
    def __init__(self, event_id: _Optional[str] = ..., kind: _Optional[str] = ..., notice: _Optional[_Union[_common_pb2.Notice, _Mapping]] = ...) -> None: ...

class PassToScoringResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
