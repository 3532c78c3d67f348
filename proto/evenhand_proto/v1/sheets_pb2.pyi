from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SampleSheetRequest(_message.Message):
    __slots__ = ("event_id", "file", "text", "worksheet", "kind")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    file: _common_pb2.File
    text: str
    worksheet: str
    kind: str
    def __init__(self, event_id: _Optional[str] = ..., file: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., text: _Optional[str] = ..., worksheet: _Optional[str] = ..., kind: _Optional[str] = ...) -> None: ...

class SampleSheetResponse(_message.Message):
    __slots__ = ("rows", "guess", "worksheet", "worksheets")
    class Row(_message.Message):
        __slots__ = ("number", "cells")
        NUMBER_FIELD_NUMBER: _ClassVar[int]
        CELLS_FIELD_NUMBER: _ClassVar[int]
        number: int
        cells: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, number: _Optional[int] = ..., cells: _Optional[_Iterable[str]] = ...) -> None: ...
    ROWS_FIELD_NUMBER: _ClassVar[int]
    GUESS_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    WORKSHEETS_FIELD_NUMBER: _ClassVar[int]
    rows: _containers.RepeatedCompositeFieldContainer[SampleSheetResponse.Row]
    guess: _common_pb2.ColumnChoice
    worksheet: str
    worksheets: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, rows: _Optional[_Iterable[_Union[SampleSheetResponse.Row, _Mapping]]] = ..., guess: _Optional[_Union[_common_pb2.ColumnChoice, _Mapping]] = ..., worksheet: _Optional[str] = ..., worksheets: _Optional[_Iterable[str]] = ...) -> None: ...
