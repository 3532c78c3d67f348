from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import reveals_pb2 as _reveals_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CommandKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    COMMAND_KIND_UNSPECIFIED: _ClassVar[CommandKind]
    COMMAND_KIND_OPEN: _ClassVar[CommandKind]
    COMMAND_KIND_FOLD: _ClassVar[CommandKind]
    COMMAND_KIND_CHECK: _ClassVar[CommandKind]
    COMMAND_KIND_CALL: _ClassVar[CommandKind]
    COMMAND_KIND_BET: _ClassVar[CommandKind]
    COMMAND_KIND_RAISE: _ClassVar[CommandKind]
    COMMAND_KIND_ALL_IN: _ClassVar[CommandKind]
    COMMAND_KIND_TIME_CALLED: _ClassVar[CommandKind]
    COMMAND_KIND_STREET_DEALT: _ClassVar[CommandKind]
    COMMAND_KIND_SHOW: _ClassVar[CommandKind]
    COMMAND_KIND_MUCK: _ClassVar[CommandKind]
    COMMAND_KIND_KILL: _ClassVar[CommandKind]
    COMMAND_KIND_EXPOSED: _ClassVar[CommandKind]
    COMMAND_KIND_PROPOSE: _ClassVar[CommandKind]
    COMMAND_KIND_BARE_RESULT: _ClassVar[CommandKind]
    COMMAND_KIND_UNDO: _ClassVar[CommandKind]
    COMMAND_KIND_CONFIRM: _ClassVar[CommandKind]
    COMMAND_KIND_DISPUTE: _ClassVar[CommandKind]
    COMMAND_KIND_FOULED: _ClassVar[CommandKind]
    COMMAND_KIND_CLAIM: _ClassVar[CommandKind]
    COMMAND_KIND_NAMES_CHECKED: _ClassVar[CommandKind]
    COMMAND_KIND_CALL_DIRECTOR: _ClassVar[CommandKind]
    COMMAND_KIND_BOARD_DIFFERS: _ClassVar[CommandKind]
    COMMAND_KIND_SEAL_BROKEN: _ClassVar[CommandKind]

class CommandOutcome(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    COMMAND_OUTCOME_UNSPECIFIED: _ClassVar[CommandOutcome]
    COMMAND_OUTCOME_ACCEPTED: _ClassVar[CommandOutcome]
    COMMAND_OUTCOME_REFUSED: _ClassVar[CommandOutcome]
    COMMAND_OUTCOME_SET_ASIDE: _ClassVar[CommandOutcome]

class HandStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    HAND_STATUS_UNSPECIFIED: _ClassVar[HandStatus]
    HAND_STATUS_PLAYING: _ClassVar[HandStatus]
    HAND_STATUS_PROPOSED: _ClassVar[HandStatus]
    HAND_STATUS_CONFIRMED: _ClassVar[HandStatus]
    HAND_STATUS_DISPUTED: _ClassVar[HandStatus]
    HAND_STATUS_FOULED: _ClassVar[HandStatus]
    HAND_STATUS_SKIPPED: _ClassVar[HandStatus]
    HAND_STATUS_RULED: _ClassVar[HandStatus]
    HAND_STATUS_UNPLAYED: _ClassVar[HandStatus]
COMMAND_KIND_UNSPECIFIED: CommandKind
COMMAND_KIND_OPEN: CommandKind
COMMAND_KIND_FOLD: CommandKind
COMMAND_KIND_CHECK: CommandKind
COMMAND_KIND_CALL: CommandKind
COMMAND_KIND_BET: CommandKind
COMMAND_KIND_RAISE: CommandKind
COMMAND_KIND_ALL_IN: CommandKind
COMMAND_KIND_TIME_CALLED: CommandKind
COMMAND_KIND_STREET_DEALT: CommandKind
COMMAND_KIND_SHOW: CommandKind
COMMAND_KIND_MUCK: CommandKind
COMMAND_KIND_KILL: CommandKind
COMMAND_KIND_EXPOSED: CommandKind
COMMAND_KIND_PROPOSE: CommandKind
COMMAND_KIND_BARE_RESULT: CommandKind
COMMAND_KIND_UNDO: CommandKind
COMMAND_KIND_CONFIRM: CommandKind
COMMAND_KIND_DISPUTE: CommandKind
COMMAND_KIND_FOULED: CommandKind
COMMAND_KIND_CLAIM: CommandKind
COMMAND_KIND_NAMES_CHECKED: CommandKind
COMMAND_KIND_CALL_DIRECTOR: CommandKind
COMMAND_KIND_BOARD_DIFFERS: CommandKind
COMMAND_KIND_SEAL_BROKEN: CommandKind
COMMAND_OUTCOME_UNSPECIFIED: CommandOutcome
COMMAND_OUTCOME_ACCEPTED: CommandOutcome
COMMAND_OUTCOME_REFUSED: CommandOutcome
COMMAND_OUTCOME_SET_ASIDE: CommandOutcome
HAND_STATUS_UNSPECIFIED: HandStatus
HAND_STATUS_PLAYING: HandStatus
HAND_STATUS_PROPOSED: HandStatus
HAND_STATUS_CONFIRMED: HandStatus
HAND_STATUS_DISPUTED: HandStatus
HAND_STATUS_FOULED: HandStatus
HAND_STATUS_SKIPPED: HandStatus
HAND_STATUS_RULED: HandStatus
HAND_STATUS_UNPLAYED: HandStatus

class Command(_message.Message):
    __slots__ = ("id", "session", "deal", "after", "epoch", "kind", "seat", "amount", "seats", "absent_seats", "chips", "text", "offline", "resent", "entered_at_ms", "timed_out")
    ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    ABSENT_SEATS_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    OFFLINE_FIELD_NUMBER: _ClassVar[int]
    RESENT_FIELD_NUMBER: _ClassVar[int]
    ENTERED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    id: str
    session: int
    deal: int
    after: str
    epoch: int
    kind: CommandKind
    seat: int
    amount: int
    seats: _containers.RepeatedScalarFieldContainer[int]
    absent_seats: _containers.RepeatedScalarFieldContainer[int]
    chips: _containers.RepeatedScalarFieldContainer[int]
    text: str
    offline: bool
    resent: bool
    entered_at_ms: int
    timed_out: bool
    def __init__(self, id: _Optional[str] = ..., session: _Optional[int] = ..., deal: _Optional[int] = ..., after: _Optional[str] = ..., epoch: _Optional[int] = ..., kind: _Optional[_Union[CommandKind, str]] = ..., seat: _Optional[int] = ..., amount: _Optional[int] = ..., seats: _Optional[_Iterable[int]] = ..., absent_seats: _Optional[_Iterable[int]] = ..., chips: _Optional[_Iterable[int]] = ..., text: _Optional[str] = ..., offline: _Optional[bool] = ..., resent: _Optional[bool] = ..., entered_at_ms: _Optional[int] = ..., timed_out: _Optional[bool] = ...) -> None: ...

class CommandReceipt(_message.Message):
    __slots__ = ("id", "outcome", "problem", "revision", "cards", "chips")
    ID_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    id: str
    outcome: CommandOutcome
    problem: _common_pb2.Problem
    revision: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    chips: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, id: _Optional[str] = ..., outcome: _Optional[_Union[CommandOutcome, str]] = ..., problem: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ..., revision: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., chips: _Optional[_Iterable[int]] = ...) -> None: ...

class HandEntry(_message.Message):
    __slots__ = ("command", "at_ms", "revision", "undone", "ruled", "chips")
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    UNDONE_FIELD_NUMBER: _ClassVar[int]
    RULED_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    command: Command
    at_ms: int
    revision: int
    undone: bool
    ruled: bool
    chips: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, command: _Optional[_Union[Command, _Mapping]] = ..., at_ms: _Optional[int] = ..., revision: _Optional[int] = ..., undone: _Optional[bool] = ..., ruled: _Optional[bool] = ..., chips: _Optional[_Iterable[int]] = ...) -> None: ...

class TableHand(_message.Message):
    __slots__ = ("deal", "status", "entries", "head", "board", "shown", "chips", "averaged_seats", "seat_to_act", "clock_started_at_ms")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    HEAD_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    SHOWN_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    AVERAGED_SEATS_FIELD_NUMBER: _ClassVar[int]
    SEAT_TO_ACT_FIELD_NUMBER: _ClassVar[int]
    CLOCK_STARTED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    deal: int
    status: HandStatus
    entries: _containers.RepeatedCompositeFieldContainer[HandEntry]
    head: str
    board: _containers.RepeatedScalarFieldContainer[str]
    shown: _containers.RepeatedCompositeFieldContainer[_reveals_pb2.HoleCards]
    chips: _containers.RepeatedScalarFieldContainer[int]
    averaged_seats: _containers.RepeatedScalarFieldContainer[int]
    seat_to_act: int
    clock_started_at_ms: int
    def __init__(self, deal: _Optional[int] = ..., status: _Optional[_Union[HandStatus, str]] = ..., entries: _Optional[_Iterable[_Union[HandEntry, _Mapping]]] = ..., head: _Optional[str] = ..., board: _Optional[_Iterable[str]] = ..., shown: _Optional[_Iterable[_Union[_reveals_pb2.HoleCards, _Mapping]]] = ..., chips: _Optional[_Iterable[int]] = ..., averaged_seats: _Optional[_Iterable[int]] = ..., seat_to_act: _Optional[int] = ..., clock_started_at_ms: _Optional[int] = ...) -> None: ...
