from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DouDizhuSeat(_message.Message):
    __slots__ = ("cards_left", "hand", "last", "last_kind", "doubling", "stake", "cost_of_leaving")
    CARDS_LEFT_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    LAST_KIND_FIELD_NUMBER: _ClassVar[int]
    DOUBLING_FIELD_NUMBER: _ClassVar[int]
    STAKE_FIELD_NUMBER: _ClassVar[int]
    COST_OF_LEAVING_FIELD_NUMBER: _ClassVar[int]
    cards_left: int
    hand: str
    last: str
    last_kind: str
    doubling: int
    stake: int
    cost_of_leaving: int
    def __init__(self, cards_left: _Optional[int] = ..., hand: _Optional[str] = ..., last: _Optional[str] = ..., last_kind: _Optional[str] = ..., doubling: _Optional[int] = ..., stake: _Optional[int] = ..., cost_of_leaving: _Optional[int] = ...) -> None: ...

class DouDizhuPosition(_message.Message):
    __slots__ = ("hand", "phase", "deal", "seats", "to_move", "landlord", "kitty", "base_points", "bid", "bombs", "spring", "multiple", "to_beat", "calls", "hints")
    HAND_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    TO_MOVE_FIELD_NUMBER: _ClassVar[int]
    LANDLORD_FIELD_NUMBER: _ClassVar[int]
    KITTY_FIELD_NUMBER: _ClassVar[int]
    BASE_POINTS_FIELD_NUMBER: _ClassVar[int]
    BID_FIELD_NUMBER: _ClassVar[int]
    BOMBS_FIELD_NUMBER: _ClassVar[int]
    SPRING_FIELD_NUMBER: _ClassVar[int]
    MULTIPLE_FIELD_NUMBER: _ClassVar[int]
    TO_BEAT_FIELD_NUMBER: _ClassVar[int]
    CALLS_FIELD_NUMBER: _ClassVar[int]
    HINTS_FIELD_NUMBER: _ClassVar[int]
    hand: str
    phase: str
    deal: int
    seats: _containers.RepeatedCompositeFieldContainer[DouDizhuSeat]
    to_move: int
    landlord: int
    kitty: str
    base_points: int
    bid: int
    bombs: int
    spring: bool
    multiple: int
    to_beat: int
    calls: _containers.RepeatedScalarFieldContainer[str]
    hints: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, hand: _Optional[str] = ..., phase: _Optional[str] = ..., deal: _Optional[int] = ..., seats: _Optional[_Iterable[_Union[DouDizhuSeat, _Mapping]]] = ..., to_move: _Optional[int] = ..., landlord: _Optional[int] = ..., kitty: _Optional[str] = ..., base_points: _Optional[int] = ..., bid: _Optional[int] = ..., bombs: _Optional[int] = ..., spring: _Optional[bool] = ..., multiple: _Optional[int] = ..., to_beat: _Optional[int] = ..., calls: _Optional[_Iterable[str]] = ..., hints: _Optional[_Iterable[str]] = ...) -> None: ...
