from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class GoPosition(_message.Message):
    __slots__ = ("size", "board", "last_move", "captures", "ko")
    SIZE_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    LAST_MOVE_FIELD_NUMBER: _ClassVar[int]
    CAPTURES_FIELD_NUMBER: _ClassVar[int]
    KO_FIELD_NUMBER: _ClassVar[int]
    size: int
    board: str
    last_move: str
    captures: _containers.RepeatedScalarFieldContainer[int]
    ko: str
    def __init__(self, size: _Optional[int] = ..., board: _Optional[str] = ..., last_move: _Optional[str] = ..., captures: _Optional[_Iterable[int]] = ..., ko: _Optional[str] = ...) -> None: ...

class GomokuPosition(_message.Message):
    __slots__ = ("size", "board", "last_move", "forbidden", "winning_line")
    SIZE_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    LAST_MOVE_FIELD_NUMBER: _ClassVar[int]
    FORBIDDEN_FIELD_NUMBER: _ClassVar[int]
    WINNING_LINE_FIELD_NUMBER: _ClassVar[int]
    size: int
    board: str
    last_move: str
    forbidden: _containers.RepeatedScalarFieldContainer[str]
    winning_line: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, size: _Optional[int] = ..., board: _Optional[str] = ..., last_move: _Optional[str] = ..., forbidden: _Optional[_Iterable[str]] = ..., winning_line: _Optional[_Iterable[str]] = ...) -> None: ...
