from evenhand_proto.v1 import commands_pb2 as _commands_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import results_pb2 as _results_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PlayPhase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PLAY_PHASE_UNSPECIFIED: _ClassVar[PlayPhase]
    PLAY_PHASE_OPEN: _ClassVar[PlayPhase]
    PLAY_PHASE_PAUSED: _ClassVar[PlayPhase]
    PLAY_PHASE_SEALED: _ClassVar[PlayPhase]
    PLAY_PHASE_CLOSED: _ClassVar[PlayPhase]

class WaitReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WAIT_REASON_UNSPECIFIED: _ClassVar[WaitReason]
    WAIT_REASON_PAUSED: _ClassVar[WaitReason]
    WAIT_REASON_LEAD_LIMIT: _ClassVar[WaitReason]
    WAIT_REASON_THREE_STACKS: _ClassVar[WaitReason]
    WAIT_REASON_SEAL: _ClassVar[WaitReason]
    WAIT_REASON_NEW_MATCH: _ClassVar[WaitReason]
    WAIT_REASON_EVERYONE_ABSENT: _ClassVar[WaitReason]
PLAY_PHASE_UNSPECIFIED: PlayPhase
PLAY_PHASE_OPEN: PlayPhase
PLAY_PHASE_PAUSED: PlayPhase
PLAY_PHASE_SEALED: PlayPhase
PLAY_PHASE_CLOSED: PlayPhase
WAIT_REASON_UNSPECIFIED: WaitReason
WAIT_REASON_PAUSED: WaitReason
WAIT_REASON_LEAD_LIMIT: WaitReason
WAIT_REASON_THREE_STACKS: WaitReason
WAIT_REASON_SEAL: WaitReason
WAIT_REASON_NEW_MATCH: WaitReason
WAIT_REASON_EVERYONE_ABSENT: WaitReason

class TableSetup(_message.Message):
    __slots__ = ("rules", "deals", "seatings", "exits")
    RULES_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    SEATINGS_FIELD_NUMBER: _ClassVar[int]
    EXITS_FIELD_NUMBER: _ClassVar[int]
    rules: _settings_pb2.SessionRules
    deals: _containers.RepeatedCompositeFieldContainer[_results_pb2.DealSetup]
    seatings: _containers.RepeatedCompositeFieldContainer[_results_pb2.Seating]
    exits: _containers.RepeatedCompositeFieldContainer[_results_pb2.PlayerExit]
    def __init__(self, rules: _Optional[_Union[_settings_pb2.SessionRules, _Mapping]] = ..., deals: _Optional[_Iterable[_Union[_results_pb2.DealSetup, _Mapping]]] = ..., seatings: _Optional[_Iterable[_Union[_results_pb2.Seating, _Mapping]]] = ..., exits: _Optional[_Iterable[_Union[_results_pb2.PlayerExit, _Mapping]]] = ...) -> None: ...

class HandMark(_message.Message):
    __slots__ = ("deal", "status", "head")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    HEAD_FIELD_NUMBER: _ClassVar[int]
    deal: int
    status: _commands_pb2.HandStatus
    head: str
    def __init__(self, deal: _Optional[int] = ..., status: _Optional[_Union[_commands_pb2.HandStatus, str]] = ..., head: _Optional[str] = ...) -> None: ...

class RunningPoints(_message.Message):
    __slots__ = ("player_id", "seat", "points", "pending_averages")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    PENDING_AVERAGES_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    seat: int
    points: int
    pending_averages: int
    def __init__(self, player_id: _Optional[str] = ..., seat: _Optional[int] = ..., points: _Optional[int] = ..., pending_averages: _Optional[int] = ...) -> None: ...

class TableView(_message.Message):
    __slots__ = ("session", "revision", "phase", "in_use", "setup_revision", "setup", "deal", "seats", "wait", "hand", "marks", "points", "released_through", "epoch", "holds_table", "names_checked", "director_called", "devices", "wrong_winner_deals", "phones")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    IN_USE_FIELD_NUMBER: _ClassVar[int]
    SETUP_REVISION_FIELD_NUMBER: _ClassVar[int]
    SETUP_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    WAIT_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    MARKS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    RELEASED_THROUGH_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    HOLDS_TABLE_FIELD_NUMBER: _ClassVar[int]
    NAMES_CHECKED_FIELD_NUMBER: _ClassVar[int]
    DIRECTOR_CALLED_FIELD_NUMBER: _ClassVar[int]
    DEVICES_FIELD_NUMBER: _ClassVar[int]
    WRONG_WINNER_DEALS_FIELD_NUMBER: _ClassVar[int]
    PHONES_FIELD_NUMBER: _ClassVar[int]
    session: int
    revision: int
    phase: PlayPhase
    in_use: bool
    setup_revision: int
    setup: TableSetup
    deal: int
    seats: _containers.RepeatedScalarFieldContainer[int]
    wait: WaitReason
    hand: _commands_pb2.TableHand
    marks: _containers.RepeatedCompositeFieldContainer[HandMark]
    points: _containers.RepeatedCompositeFieldContainer[RunningPoints]
    released_through: int
    epoch: int
    holds_table: bool
    names_checked: bool
    director_called: bool
    devices: _containers.RepeatedCompositeFieldContainer[TableDevice]
    wrong_winner_deals: _containers.RepeatedScalarFieldContainer[int]
    phones: PhoneTable
    def __init__(self, session: _Optional[int] = ..., revision: _Optional[int] = ..., phase: _Optional[_Union[PlayPhase, str]] = ..., in_use: _Optional[bool] = ..., setup_revision: _Optional[int] = ..., setup: _Optional[_Union[TableSetup, _Mapping]] = ..., deal: _Optional[int] = ..., seats: _Optional[_Iterable[int]] = ..., wait: _Optional[_Union[WaitReason, str]] = ..., hand: _Optional[_Union[_commands_pb2.TableHand, _Mapping]] = ..., marks: _Optional[_Iterable[_Union[HandMark, _Mapping]]] = ..., points: _Optional[_Iterable[_Union[RunningPoints, _Mapping]]] = ..., released_through: _Optional[int] = ..., epoch: _Optional[int] = ..., holds_table: _Optional[bool] = ..., names_checked: _Optional[bool] = ..., director_called: _Optional[bool] = ..., devices: _Optional[_Iterable[_Union[TableDevice, _Mapping]]] = ..., wrong_winner_deals: _Optional[_Iterable[int]] = ..., phones: _Optional[_Union[PhoneTable, _Mapping]] = ...) -> None: ...

class Turn(_message.Message):
    __slots__ = ("kinds", "to_call", "min_to", "max_to", "bank_starts_at_ms", "ends_at_ms")
    KINDS_FIELD_NUMBER: _ClassVar[int]
    TO_CALL_FIELD_NUMBER: _ClassVar[int]
    MIN_TO_FIELD_NUMBER: _ClassVar[int]
    MAX_TO_FIELD_NUMBER: _ClassVar[int]
    BANK_STARTS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    ENDS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    kinds: _containers.RepeatedScalarFieldContainer[_commands_pb2.CommandKind]
    to_call: int
    min_to: int
    max_to: int
    bank_starts_at_ms: int
    ends_at_ms: int
    def __init__(self, kinds: _Optional[_Iterable[_Union[_commands_pb2.CommandKind, str]]] = ..., to_call: _Optional[int] = ..., min_to: _Optional[int] = ..., max_to: _Optional[int] = ..., bank_starts_at_ms: _Optional[int] = ..., ends_at_ms: _Optional[int] = ...) -> None: ...

class PhoneTable(_message.Message):
    __slots__ = ("turn", "next_deal_at_ms", "absent_seats")
    TURN_FIELD_NUMBER: _ClassVar[int]
    NEXT_DEAL_AT_MS_FIELD_NUMBER: _ClassVar[int]
    ABSENT_SEATS_FIELD_NUMBER: _ClassVar[int]
    turn: Turn
    next_deal_at_ms: int
    absent_seats: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, turn: _Optional[_Union[Turn, _Mapping]] = ..., next_deal_at_ms: _Optional[int] = ..., absent_seats: _Optional[_Iterable[int]] = ...) -> None: ...

class TableDevice(_message.Message):
    __slots__ = ("role", "connected", "checked_in_at_ms", "polls", "player_id")
    ROLE_FIELD_NUMBER: _ClassVar[int]
    CONNECTED_FIELD_NUMBER: _ClassVar[int]
    CHECKED_IN_AT_MS_FIELD_NUMBER: _ClassVar[int]
    POLLS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    role: str
    connected: bool
    checked_in_at_ms: int
    polls: bool
    player_id: str
    def __init__(self, role: _Optional[str] = ..., connected: _Optional[bool] = ..., checked_in_at_ms: _Optional[int] = ..., polls: _Optional[bool] = ..., player_id: _Optional[str] = ...) -> None: ...

class CheckInRequest(_message.Message):
    __slots__ = ("event_id", "table")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    table: int
    def __init__(self, event_id: _Optional[str] = ..., table: _Optional[int] = ...) -> None: ...

class CheckInResponse(_message.Message):
    __slots__ = ("now_ms",)
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    now_ms: int
    def __init__(self, now_ms: _Optional[int] = ...) -> None: ...

class SubmitCommandRequest(_message.Message):
    __slots__ = ("event_id", "table", "command")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    table: int
    command: _commands_pb2.Command
    def __init__(self, event_id: _Optional[str] = ..., table: _Optional[int] = ..., command: _Optional[_Union[_commands_pb2.Command, _Mapping]] = ...) -> None: ...

class SubmitCommandResponse(_message.Message):
    __slots__ = ("receipt",)
    RECEIPT_FIELD_NUMBER: _ClassVar[int]
    receipt: _commands_pb2.CommandReceipt
    def __init__(self, receipt: _Optional[_Union[_commands_pb2.CommandReceipt, _Mapping]] = ...) -> None: ...

class SubmitCommandsRequest(_message.Message):
    __slots__ = ("event_id", "table", "commands")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    table: int
    commands: _containers.RepeatedCompositeFieldContainer[_commands_pb2.Command]
    def __init__(self, event_id: _Optional[str] = ..., table: _Optional[int] = ..., commands: _Optional[_Iterable[_Union[_commands_pb2.Command, _Mapping]]] = ...) -> None: ...

class SubmitCommandsResponse(_message.Message):
    __slots__ = ("receipts",)
    RECEIPTS_FIELD_NUMBER: _ClassVar[int]
    receipts: _containers.RepeatedCompositeFieldContainer[_commands_pb2.CommandReceipt]
    def __init__(self, receipts: _Optional[_Iterable[_Union[_commands_pb2.CommandReceipt, _Mapping]]] = ...) -> None: ...

class GetTableViewRequest(_message.Message):
    __slots__ = ("event_id", "table", "session", "revision", "setup_revision", "wait_seconds")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    SETUP_REVISION_FIELD_NUMBER: _ClassVar[int]
    WAIT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    table: int
    session: int
    revision: int
    setup_revision: int
    wait_seconds: int
    def __init__(self, event_id: _Optional[str] = ..., table: _Optional[int] = ..., session: _Optional[int] = ..., revision: _Optional[int] = ..., setup_revision: _Optional[int] = ..., wait_seconds: _Optional[int] = ...) -> None: ...

class GetTableViewResponse(_message.Message):
    __slots__ = ("view", "now_ms")
    VIEW_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    view: TableView
    now_ms: int
    def __init__(self, view: _Optional[_Union[TableView, _Mapping]] = ..., now_ms: _Optional[int] = ...) -> None: ...

class ListTableHandsRequest(_message.Message):
    __slots__ = ("event_id", "table", "session", "deal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    table: int
    session: int
    deal: int
    def __init__(self, event_id: _Optional[str] = ..., table: _Optional[int] = ..., session: _Optional[int] = ..., deal: _Optional[int] = ...) -> None: ...

class ListTableHandsResponse(_message.Message):
    __slots__ = ("hands",)
    HANDS_FIELD_NUMBER: _ClassVar[int]
    hands: _containers.RepeatedCompositeFieldContainer[_commands_pb2.TableHand]
    def __init__(self, hands: _Optional[_Iterable[_Union[_commands_pb2.TableHand, _Mapping]]] = ...) -> None: ...

class TableResult(_message.Message):
    __slots__ = ("table", "kinds", "chips")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    KINDS_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    table: int
    kinds: _containers.RepeatedScalarFieldContainer[_results_pb2.CellKind]
    chips: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, table: _Optional[int] = ..., kinds: _Optional[_Iterable[_Union[_results_pb2.CellKind, str]]] = ..., chips: _Optional[_Iterable[int]] = ...) -> None: ...

class GetOtherTablesRequest(_message.Message):
    __slots__ = ("event_id", "table", "session", "deal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    table: int
    session: int
    deal: int
    def __init__(self, event_id: _Optional[str] = ..., table: _Optional[int] = ..., session: _Optional[int] = ..., deal: _Optional[int] = ...) -> None: ...

class GetOtherTablesResponse(_message.Message):
    __slots__ = ("tables",)
    TABLES_FIELD_NUMBER: _ClassVar[int]
    tables: _containers.RepeatedCompositeFieldContainer[TableResult]
    def __init__(self, tables: _Optional[_Iterable[_Union[TableResult, _Mapping]]] = ...) -> None: ...
