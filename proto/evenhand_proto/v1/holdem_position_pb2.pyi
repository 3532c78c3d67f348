from evenhand_proto.v1 import reveals_pb2 as _reveals_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class HoldemSetup(_message.Message):
    __slots__ = ("button", "small_blind_seat", "big_blind_seat", "small_blind", "big_blind", "smallest_chip")
    BUTTON_FIELD_NUMBER: _ClassVar[int]
    SMALL_BLIND_SEAT_FIELD_NUMBER: _ClassVar[int]
    BIG_BLIND_SEAT_FIELD_NUMBER: _ClassVar[int]
    SMALL_BLIND_FIELD_NUMBER: _ClassVar[int]
    BIG_BLIND_FIELD_NUMBER: _ClassVar[int]
    SMALLEST_CHIP_FIELD_NUMBER: _ClassVar[int]
    button: int
    small_blind_seat: int
    big_blind_seat: int
    small_blind: int
    big_blind: int
    smallest_chip: int
    def __init__(self, button: _Optional[int] = ..., small_blind_seat: _Optional[int] = ..., big_blind_seat: _Optional[int] = ..., small_blind: _Optional[int] = ..., big_blind: _Optional[int] = ..., smallest_chip: _Optional[int] = ...) -> None: ...

class HoldemAction(_message.Message):
    __slots__ = ("kind", "seat", "amount")
    KIND_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    kind: str
    seat: int
    amount: int
    def __init__(self, kind: _Optional[str] = ..., seat: _Optional[int] = ..., amount: _Optional[int] = ...) -> None: ...

class HoldemTurn(_message.Message):
    __slots__ = ("kinds", "to_call", "min_to", "max_to")
    KINDS_FIELD_NUMBER: _ClassVar[int]
    TO_CALL_FIELD_NUMBER: _ClassVar[int]
    MIN_TO_FIELD_NUMBER: _ClassVar[int]
    MAX_TO_FIELD_NUMBER: _ClassVar[int]
    kinds: _containers.RepeatedScalarFieldContainer[str]
    to_call: int
    min_to: int
    max_to: int
    def __init__(self, kinds: _Optional[_Iterable[str]] = ..., to_call: _Optional[int] = ..., min_to: _Optional[int] = ..., max_to: _Optional[int] = ...) -> None: ...

class HoldemPosition(_message.Message):
    __slots__ = ("hole_cards", "hand", "hands", "stack", "setup", "actions", "board", "turn", "results", "net_chips")
    HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    STACK_FIELD_NUMBER: _ClassVar[int]
    SETUP_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    NET_CHIPS_FIELD_NUMBER: _ClassVar[int]
    hole_cards: _containers.RepeatedCompositeFieldContainer[_reveals_pb2.HoleCards]
    hand: int
    hands: int
    stack: int
    setup: HoldemSetup
    actions: _containers.RepeatedCompositeFieldContainer[HoldemAction]
    board: _containers.RepeatedScalarFieldContainer[str]
    turn: HoldemTurn
    results: _containers.RepeatedScalarFieldContainer[int]
    net_chips: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, hole_cards: _Optional[_Iterable[_Union[_reveals_pb2.HoleCards, _Mapping]]] = ..., hand: _Optional[int] = ..., hands: _Optional[int] = ..., stack: _Optional[int] = ..., setup: _Optional[_Union[HoldemSetup, _Mapping]] = ..., actions: _Optional[_Iterable[_Union[HoldemAction, _Mapping]]] = ..., board: _Optional[_Iterable[str]] = ..., turn: _Optional[_Union[HoldemTurn, _Mapping]] = ..., results: _Optional[_Iterable[int]] = ..., net_chips: _Optional[_Iterable[int]] = ...) -> None: ...
