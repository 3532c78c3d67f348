from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class ResumeDutiesRequest(_message.Message):
    __slots__ = ("event_id", "duties", "note_ages_ms")
    class NoteAgesMsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    DUTIES_FIELD_NUMBER: _ClassVar[int]
    NOTE_AGES_MS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    duties: _containers.RepeatedScalarFieldContainer[str]
    note_ages_ms: _containers.ScalarMap[str, int]
    def __init__(self, event_id: _Optional[str] = ..., duties: _Optional[_Iterable[str]] = ..., note_ages_ms: _Optional[_Mapping[str, int]] = ...) -> None: ...

class ResumeDutiesResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
