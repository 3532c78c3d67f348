from evenhand_proto.v1 import commands_pb2 as _commands_pb2
from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import table_pb2 as _table_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class FlagKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FLAG_KIND_UNSPECIFIED: _ClassVar[FlagKind]
    FLAG_KIND_CALL: _ClassVar[FlagKind]
    FLAG_KIND_DISPUTE: _ClassVar[FlagKind]
    FLAG_KIND_BOARD_DIFFERS: _ClassVar[FlagKind]
    FLAG_KIND_SEAL: _ClassVar[FlagKind]
    FLAG_KIND_UNDO: _ClassVar[FlagKind]
    FLAG_KIND_FAST_HAND: _ClassVar[FlagKind]
    FLAG_KIND_MISMATCH: _ClassVar[FlagKind]
    FLAG_KIND_PAPER_DIFFERS: _ClassVar[FlagKind]
    FLAG_KIND_SET_ASIDE: _ClassVar[FlagKind]
    FLAG_KIND_BARE_RESULT: _ClassVar[FlagKind]
    FLAG_KIND_TABLE_RULING: _ClassVar[FlagKind]
    FLAG_KIND_OFFLINE_PLAY: _ClassVar[FlagKind]
    FLAG_KIND_SEATS_DIFFER: _ClassVar[FlagKind]
FLAG_KIND_UNSPECIFIED: FlagKind
FLAG_KIND_CALL: FlagKind
FLAG_KIND_DISPUTE: FlagKind
FLAG_KIND_BOARD_DIFFERS: FlagKind
FLAG_KIND_SEAL: FlagKind
FLAG_KIND_UNDO: FlagKind
FLAG_KIND_FAST_HAND: FlagKind
FLAG_KIND_MISMATCH: FlagKind
FLAG_KIND_PAPER_DIFFERS: FlagKind
FLAG_KIND_SET_ASIDE: FlagKind
FLAG_KIND_BARE_RESULT: FlagKind
FLAG_KIND_TABLE_RULING: FlagKind
FLAG_KIND_OFFLINE_PLAY: FlagKind
FLAG_KIND_SEATS_DIFFER: FlagKind

class TableFlag(_message.Message):
    __slots__ = ("table", "flag", "kind", "deal", "text", "raised_at_ms", "blocks_closing", "resolved", "seat")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    FLAG_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    RAISED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    BLOCKS_CLOSING_FIELD_NUMBER: _ClassVar[int]
    RESOLVED_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    table: int
    flag: int
    kind: FlagKind
    deal: int
    text: str
    raised_at_ms: int
    blocks_closing: bool
    resolved: bool
    seat: int
    def __init__(self, table: _Optional[int] = ..., flag: _Optional[int] = ..., kind: _Optional[_Union[FlagKind, str]] = ..., deal: _Optional[int] = ..., text: _Optional[str] = ..., raised_at_ms: _Optional[int] = ..., blocks_closing: _Optional[bool] = ..., resolved: _Optional[bool] = ..., seat: _Optional[int] = ...) -> None: ...

class DevicePresence(_message.Message):
    __slots__ = ("role", "seen_at_ms", "offline")
    ROLE_FIELD_NUMBER: _ClassVar[int]
    SEEN_AT_MS_FIELD_NUMBER: _ClassVar[int]
    OFFLINE_FIELD_NUMBER: _ClassVar[int]
    role: str
    seen_at_ms: int
    offline: bool
    def __init__(self, role: _Optional[str] = ..., seen_at_ms: _Optional[int] = ..., offline: _Optional[bool] = ...) -> None: ...

class FloorSeat(_message.Message):
    __slots__ = ("seat", "player_id", "name", "house", "connected", "absent", "slow")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    HOUSE_FIELD_NUMBER: _ClassVar[int]
    CONNECTED_FIELD_NUMBER: _ClassVar[int]
    ABSENT_FIELD_NUMBER: _ClassVar[int]
    SLOW_FIELD_NUMBER: _ClassVar[int]
    seat: int
    player_id: str
    name: str
    house: bool
    connected: bool
    absent: bool
    slow: bool
    def __init__(self, seat: _Optional[int] = ..., player_id: _Optional[str] = ..., name: _Optional[str] = ..., house: _Optional[bool] = ..., connected: _Optional[bool] = ..., absent: _Optional[bool] = ..., slow: _Optional[bool] = ...) -> None: ...

class FloorTable(_message.Message):
    __slots__ = ("table", "deal", "status", "deals_finished", "deals_behind", "last_command_at_ms", "wait", "waiting_since_ms", "wait_alert", "devices", "names_checked", "players", "open_flags", "seats")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    DEALS_FINISHED_FIELD_NUMBER: _ClassVar[int]
    DEALS_BEHIND_FIELD_NUMBER: _ClassVar[int]
    LAST_COMMAND_AT_MS_FIELD_NUMBER: _ClassVar[int]
    WAIT_FIELD_NUMBER: _ClassVar[int]
    WAITING_SINCE_MS_FIELD_NUMBER: _ClassVar[int]
    WAIT_ALERT_FIELD_NUMBER: _ClassVar[int]
    DEVICES_FIELD_NUMBER: _ClassVar[int]
    NAMES_CHECKED_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    OPEN_FLAGS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    table: int
    deal: int
    status: _commands_pb2.HandStatus
    deals_finished: int
    deals_behind: int
    last_command_at_ms: int
    wait: _table_pb2.WaitReason
    waiting_since_ms: int
    wait_alert: bool
    devices: _containers.RepeatedCompositeFieldContainer[DevicePresence]
    names_checked: bool
    players: int
    open_flags: int
    seats: _containers.RepeatedCompositeFieldContainer[FloorSeat]
    def __init__(self, table: _Optional[int] = ..., deal: _Optional[int] = ..., status: _Optional[_Union[_commands_pb2.HandStatus, str]] = ..., deals_finished: _Optional[int] = ..., deals_behind: _Optional[int] = ..., last_command_at_ms: _Optional[int] = ..., wait: _Optional[_Union[_table_pb2.WaitReason, str]] = ..., waiting_since_ms: _Optional[int] = ..., wait_alert: _Optional[bool] = ..., devices: _Optional[_Iterable[_Union[DevicePresence, _Mapping]]] = ..., names_checked: _Optional[bool] = ..., players: _Optional[int] = ..., open_flags: _Optional[int] = ..., seats: _Optional[_Iterable[_Union[FloorSeat, _Mapping]]] = ...) -> None: ...

class GetFloorRequest(_message.Message):
    __slots__ = ("event_id", "session", "with_resolved_flags")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    WITH_RESOLVED_FLAGS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    with_resolved_flags: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., with_resolved_flags: _Optional[bool] = ...) -> None: ...

class GetFloorResponse(_message.Message):
    __slots__ = ("phase", "deals", "released_through", "decided_through", "lead_limit", "played_ms", "planned_ms", "now_ms", "tables", "flags", "results_version")
    PHASE_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    RELEASED_THROUGH_FIELD_NUMBER: _ClassVar[int]
    DECIDED_THROUGH_FIELD_NUMBER: _ClassVar[int]
    LEAD_LIMIT_FIELD_NUMBER: _ClassVar[int]
    PLAYED_MS_FIELD_NUMBER: _ClassVar[int]
    PLANNED_MS_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    RESULTS_VERSION_FIELD_NUMBER: _ClassVar[int]
    phase: _table_pb2.PlayPhase
    deals: int
    released_through: int
    decided_through: int
    lead_limit: int
    played_ms: int
    planned_ms: int
    now_ms: int
    tables: _containers.RepeatedCompositeFieldContainer[FloorTable]
    flags: _containers.RepeatedCompositeFieldContainer[TableFlag]
    results_version: int
    def __init__(self, phase: _Optional[_Union[_table_pb2.PlayPhase, str]] = ..., deals: _Optional[int] = ..., released_through: _Optional[int] = ..., decided_through: _Optional[int] = ..., lead_limit: _Optional[int] = ..., played_ms: _Optional[int] = ..., planned_ms: _Optional[int] = ..., now_ms: _Optional[int] = ..., tables: _Optional[_Iterable[_Union[FloorTable, _Mapping]]] = ..., flags: _Optional[_Iterable[_Union[TableFlag, _Mapping]]] = ..., results_version: _Optional[int] = ...) -> None: ...

class SetAsideCommand(_message.Message):
    __slots__ = ("command", "problem", "stamp")
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    command: _commands_pb2.Command
    problem: _common_pb2.Problem
    stamp: _common_pb2.Stamp
    def __init__(self, command: _Optional[_Union[_commands_pb2.Command, _Mapping]] = ..., problem: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ..., stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ...) -> None: ...

class InspectTableRequest(_message.Message):
    __slots__ = ("event_id", "session", "table", "deal", "reason")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    table: int
    deal: int
    reason: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., table: _Optional[int] = ..., deal: _Optional[int] = ..., reason: _Optional[str] = ...) -> None: ...

class InspectTableResponse(_message.Message):
    __slots__ = ("setup", "hands", "set_aside")
    SETUP_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    SET_ASIDE_FIELD_NUMBER: _ClassVar[int]
    setup: _table_pb2.TableSetup
    hands: _containers.RepeatedCompositeFieldContainer[_commands_pb2.TableHand]
    set_aside: _containers.RepeatedCompositeFieldContainer[SetAsideCommand]
    def __init__(self, setup: _Optional[_Union[_table_pb2.TableSetup, _Mapping]] = ..., hands: _Optional[_Iterable[_Union[_commands_pb2.TableHand, _Mapping]]] = ..., set_aside: _Optional[_Iterable[_Union[SetAsideCommand, _Mapping]]] = ...) -> None: ...

class ResolveFlagRequest(_message.Message):
    __slots__ = ("event_id", "session", "table", "flag", "reason")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    FLAG_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    table: int
    flag: int
    reason: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., table: _Optional[int] = ..., flag: _Optional[int] = ..., reason: _Optional[str] = ...) -> None: ...

class ResolveFlagResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
