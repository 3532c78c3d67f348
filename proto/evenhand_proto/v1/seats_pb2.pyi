from evenhand_proto.v1 import commands_pb2 as _commands_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import table_pb2 as _table_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class OwnSeat(_message.Message):
    __slots__ = ("player_id", "table", "seat", "hole_cards", "bank_ms", "absent", "out", "director_called")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    BANK_MS_FIELD_NUMBER: _ClassVar[int]
    ABSENT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    DIRECTOR_CALLED_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    table: int
    seat: int
    hole_cards: _containers.RepeatedScalarFieldContainer[str]
    bank_ms: int
    absent: bool
    out: bool
    director_called: bool
    def __init__(self, player_id: _Optional[str] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ..., hole_cards: _Optional[_Iterable[str]] = ..., bank_ms: _Optional[int] = ..., absent: _Optional[bool] = ..., out: _Optional[bool] = ..., director_called: _Optional[bool] = ...) -> None: ...

class GetSeatViewRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetSeatViewResponse(_message.Message):
    __slots__ = ("view", "now_ms", "own")
    VIEW_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    OWN_FIELD_NUMBER: _ClassVar[int]
    view: _table_pb2.TableView
    now_ms: int
    own: OwnSeat
    def __init__(self, view: _Optional[_Union[_table_pb2.TableView, _Mapping]] = ..., now_ms: _Optional[int] = ..., own: _Optional[_Union[OwnSeat, _Mapping]] = ...) -> None: ...

class TakeActionRequest(_message.Message):
    __slots__ = ("event_id", "id", "session", "deal", "after", "kind", "amount")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    id: str
    session: int
    deal: int
    after: str
    kind: _commands_pb2.CommandKind
    amount: int
    def __init__(self, event_id: _Optional[str] = ..., id: _Optional[str] = ..., session: _Optional[int] = ..., deal: _Optional[int] = ..., after: _Optional[str] = ..., kind: _Optional[_Union[_commands_pb2.CommandKind, str]] = ..., amount: _Optional[int] = ...) -> None: ...

class TakeActionResponse(_message.Message):
    __slots__ = ("revision",)
    REVISION_FIELD_NUMBER: _ClassVar[int]
    revision: int
    def __init__(self, revision: _Optional[int] = ...) -> None: ...

class SetAbsenceRequest(_message.Message):
    __slots__ = ("event_id", "session", "absent", "player_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ABSENT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    absent: bool
    player_id: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., absent: _Optional[bool] = ..., player_id: _Optional[str] = ...) -> None: ...

class SetAbsenceResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
