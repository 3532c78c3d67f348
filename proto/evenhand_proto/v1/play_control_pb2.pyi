from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import results_pb2 as _results_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from evenhand_proto.v1 import table_pb2 as _table_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PlayStatus(_message.Message):
    __slots__ = ("phase", "version", "released_through", "opened_through", "finished_at_ms", "obstacle")
    PHASE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    RELEASED_THROUGH_FIELD_NUMBER: _ClassVar[int]
    OPENED_THROUGH_FIELD_NUMBER: _ClassVar[int]
    FINISHED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    OBSTACLE_FIELD_NUMBER: _ClassVar[int]
    phase: _table_pb2.PlayPhase
    version: int
    released_through: int
    opened_through: int
    finished_at_ms: int
    obstacle: _common_pb2.Problem
    def __init__(self, phase: _Optional[_Union[_table_pb2.PlayPhase, str]] = ..., version: _Optional[int] = ..., released_through: _Optional[int] = ..., opened_through: _Optional[int] = ..., finished_at_ms: _Optional[int] = ..., obstacle: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ...) -> None: ...

class OpenPlayRequest(_message.Message):
    __slots__ = ("event_id", "session", "rules", "seatings", "on_behalf_of")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    SEATINGS_FIELD_NUMBER: _ClassVar[int]
    ON_BEHALF_OF_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    rules: _settings_pb2.SessionRules
    seatings: _containers.RepeatedCompositeFieldContainer[_results_pb2.Seating]
    on_behalf_of: _common_pb2.Stamp
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., rules: _Optional[_Union[_settings_pb2.SessionRules, _Mapping]] = ..., seatings: _Optional[_Iterable[_Union[_results_pb2.Seating, _Mapping]]] = ..., on_behalf_of: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ...) -> None: ...

class OpenPlayResponse(_message.Message):
    __slots__ = ("status",)
    STATUS_FIELD_NUMBER: _ClassVar[int]
    status: PlayStatus
    def __init__(self, status: _Optional[_Union[PlayStatus, _Mapping]] = ...) -> None: ...

class OpenPlayOnPhonesRequest(_message.Message):
    __slots__ = ("event_id", "opening")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    OPENING_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    opening: OpenPlayRequest
    def __init__(self, event_id: _Optional[str] = ..., opening: _Optional[_Union[OpenPlayRequest, _Mapping]] = ...) -> None: ...

class OpenPlayOnPhonesResponse(_message.Message):
    __slots__ = ("status",)
    STATUS_FIELD_NUMBER: _ClassVar[int]
    status: PlayStatus
    def __init__(self, status: _Optional[_Union[PlayStatus, _Mapping]] = ...) -> None: ...

class SetPlayPhaseRequest(_message.Message):
    __slots__ = ("event_id", "session", "phase", "on_behalf_of")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    ON_BEHALF_OF_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    phase: _table_pb2.PlayPhase
    on_behalf_of: _common_pb2.Stamp
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., phase: _Optional[_Union[_table_pb2.PlayPhase, str]] = ..., on_behalf_of: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ...) -> None: ...

class SetPlayPhaseResponse(_message.Message):
    __slots__ = ("status",)
    STATUS_FIELD_NUMBER: _ClassVar[int]
    status: PlayStatus
    def __init__(self, status: _Optional[_Union[PlayStatus, _Mapping]] = ...) -> None: ...

class GetPlayStatusRequest(_message.Message):
    __slots__ = ("event_id", "session", "catch_up")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    CATCH_UP_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    catch_up: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., catch_up: _Optional[bool] = ...) -> None: ...

class GetPlayStatusResponse(_message.Message):
    __slots__ = ("status",)
    STATUS_FIELD_NUMBER: _ClassVar[int]
    status: PlayStatus
    def __init__(self, status: _Optional[_Union[PlayStatus, _Mapping]] = ...) -> None: ...

class SetTableOptionsRequest(_message.Message):
    __slots__ = ("event_id", "session", "recorder_may_confirm", "tables_see_results", "on_behalf_of", "players_may_confirm")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    RECORDER_MAY_CONFIRM_FIELD_NUMBER: _ClassVar[int]
    TABLES_SEE_RESULTS_FIELD_NUMBER: _ClassVar[int]
    ON_BEHALF_OF_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_MAY_CONFIRM_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    recorder_may_confirm: bool
    tables_see_results: bool
    on_behalf_of: _common_pb2.Stamp
    players_may_confirm: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., recorder_may_confirm: _Optional[bool] = ..., tables_see_results: _Optional[bool] = ..., on_behalf_of: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., players_may_confirm: _Optional[bool] = ...) -> None: ...

class SetTableOptionsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RenamePlayerRequest(_message.Message):
    __slots__ = ("event_id", "player_id", "name", "on_behalf_of", "team")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ON_BEHALF_OF_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_id: str
    name: str
    on_behalf_of: _common_pb2.Stamp
    team: str
    def __init__(self, event_id: _Optional[str] = ..., player_id: _Optional[str] = ..., name: _Optional[str] = ..., on_behalf_of: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., team: _Optional[str] = ...) -> None: ...

class RenamePlayerResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BarPassesRequest(_message.Message):
    __slots__ = ("event_id", "subjects", "on_behalf_of")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    ON_BEHALF_OF_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    subjects: _containers.RepeatedScalarFieldContainer[str]
    on_behalf_of: _common_pb2.Stamp
    def __init__(self, event_id: _Optional[str] = ..., subjects: _Optional[_Iterable[str]] = ..., on_behalf_of: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ...) -> None: ...

class BarPassesResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListPlayAuditRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ListPlayAuditResponse(_message.Message):
    __slots__ = ("entries",)
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    def __init__(self, entries: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ...) -> None: ...
