from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class XiangqiPosition(_message.Message):
    __slots__ = ("board", "last_move", "in_check", "legal", "occurrences", "quiet_moves")
    BOARD_FIELD_NUMBER: _ClassVar[int]
    LAST_MOVE_FIELD_NUMBER: _ClassVar[int]
    IN_CHECK_FIELD_NUMBER: _ClassVar[int]
    LEGAL_FIELD_NUMBER: _ClassVar[int]
    OCCURRENCES_FIELD_NUMBER: _ClassVar[int]
    QUIET_MOVES_FIELD_NUMBER: _ClassVar[int]
    board: str
    last_move: str
    in_check: bool
    legal: str
    occurrences: int
    quiet_moves: int
    def __init__(self, board: _Optional[str] = ..., last_move: _Optional[str] = ..., in_check: _Optional[bool] = ..., legal: _Optional[str] = ..., occurrences: _Optional[int] = ..., quiet_moves: _Optional[int] = ...) -> None: ...
