from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class HoldemPosition(_message.Message):
    __slots__ = ("hole_cards",)
    HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    hole_cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, hole_cards: _Optional[_Iterable[str]] = ...) -> None: ...
