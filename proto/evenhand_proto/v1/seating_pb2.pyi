from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class SeatedPlayer(_message.Message):
    __slots__ = ("player_id", "name", "team", "table", "seat", "house", "member_number")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    HOUSE_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    team: str
    table: int
    seat: int
    house: bool
    member_number: str
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ..., house: _Optional[bool] = ..., member_number: _Optional[str] = ...) -> None: ...

class MemberNumbers(_message.Message):
    __slots__ = ("of_player",)
    class OfPlayerEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    OF_PLAYER_FIELD_NUMBER: _ClassVar[int]
    of_player: _containers.ScalarMap[str, str]
    def __init__(self, of_player: _Optional[_Mapping[str, str]] = ...) -> None: ...
