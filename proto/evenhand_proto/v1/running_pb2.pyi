from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import events_pb2 as _events_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class StepKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STEP_KIND_UNSPECIFIED: _ClassVar[StepKind]
    STEP_KIND_ENTER_PLAYERS: _ClassVar[StepKind]
    STEP_KIND_DRAW: _ClassVar[StepKind]
    STEP_KIND_OPEN: _ClassVar[StepKind]
    STEP_KIND_PLAY: _ClassVar[StepKind]
    STEP_KIND_RESUME: _ClassVar[StepKind]
    STEP_KIND_ANNOUNCE_RESULTS: _ClassVar[StepKind]
    STEP_KIND_DECIDE_PROTESTS: _ClassVar[StepKind]
    STEP_KIND_AWAIT_PROTESTS: _ClassVar[StepKind]
    STEP_KIND_CLOSE: _ClassVar[StepKind]
    STEP_KIND_WAIT: _ClassVar[StepKind]
    STEP_KIND_FINISHED: _ClassVar[StepKind]
STEP_KIND_UNSPECIFIED: StepKind
STEP_KIND_ENTER_PLAYERS: StepKind
STEP_KIND_DRAW: StepKind
STEP_KIND_OPEN: StepKind
STEP_KIND_PLAY: StepKind
STEP_KIND_RESUME: StepKind
STEP_KIND_ANNOUNCE_RESULTS: StepKind
STEP_KIND_DECIDE_PROTESTS: StepKind
STEP_KIND_AWAIT_PROTESTS: StepKind
STEP_KIND_CLOSE: StepKind
STEP_KIND_WAIT: StepKind
STEP_KIND_FINISHED: StepKind

class Protest(_message.Message):
    __slots__ = ("protest_id", "session", "table", "deal", "player_id", "text", "lodged", "decided", "upheld", "decision", "text_withheld")
    PROTEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    LODGED_FIELD_NUMBER: _ClassVar[int]
    DECIDED_FIELD_NUMBER: _ClassVar[int]
    UPHELD_FIELD_NUMBER: _ClassVar[int]
    DECISION_FIELD_NUMBER: _ClassVar[int]
    TEXT_WITHHELD_FIELD_NUMBER: _ClassVar[int]
    protest_id: str
    session: int
    table: int
    deal: int
    player_id: str
    text: str
    lodged: _common_pb2.Stamp
    decided: _common_pb2.Stamp
    upheld: bool
    decision: str
    text_withheld: bool
    def __init__(self, protest_id: _Optional[str] = ..., session: _Optional[int] = ..., table: _Optional[int] = ..., deal: _Optional[int] = ..., player_id: _Optional[str] = ..., text: _Optional[str] = ..., lodged: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., decided: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., upheld: _Optional[bool] = ..., decision: _Optional[str] = ..., text_withheld: _Optional[bool] = ...) -> None: ...

class GetNextStepRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetNextStepResponse(_message.Message):
    __slots__ = ("event", "step", "session", "waiting_for", "protests", "conditions_approved", "reopenable_session", "now_ms", "stuck", "unused_tables", "needs_plain_http_consent", "clubs_apart")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    PROTESTS_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_APPROVED_FIELD_NUMBER: _ClassVar[int]
    REOPENABLE_SESSION_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    STUCK_FIELD_NUMBER: _ClassVar[int]
    UNUSED_TABLES_FIELD_NUMBER: _ClassVar[int]
    NEEDS_PLAIN_HTTP_CONSENT_FIELD_NUMBER: _ClassVar[int]
    CLUBS_APART_FIELD_NUMBER: _ClassVar[int]
    event: _events_pb2.Event
    step: StepKind
    session: int
    waiting_for: _common_pb2.Problem
    protests: _containers.RepeatedCompositeFieldContainer[Protest]
    conditions_approved: bool
    reopenable_session: int
    now_ms: int
    stuck: bool
    unused_tables: _containers.RepeatedScalarFieldContainer[int]
    needs_plain_http_consent: bool
    clubs_apart: bool
    def __init__(self, event: _Optional[_Union[_events_pb2.Event, _Mapping]] = ..., step: _Optional[_Union[StepKind, str]] = ..., session: _Optional[int] = ..., waiting_for: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ..., protests: _Optional[_Iterable[_Union[Protest, _Mapping]]] = ..., conditions_approved: _Optional[bool] = ..., reopenable_session: _Optional[int] = ..., now_ms: _Optional[int] = ..., stuck: _Optional[bool] = ..., unused_tables: _Optional[_Iterable[int]] = ..., needs_plain_http_consent: _Optional[bool] = ..., clubs_apart: _Optional[bool] = ...) -> None: ...

class DrawSeatsRequest(_message.Message):
    __slots__ = ("event_id", "session", "seed", "replaces_seed", "reason", "consent", "clubs_apart")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    REPLACES_SEED_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    CLUBS_APART_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    seed: str
    replaces_seed: str
    reason: str
    consent: _common_pb2.Consent
    clubs_apart: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., seed: _Optional[str] = ..., replaces_seed: _Optional[str] = ..., reason: _Optional[str] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ..., clubs_apart: _Optional[bool] = ...) -> None: ...

class DrawSeatsResponse(_message.Message):
    __slots__ = ("seating",)
    SEATING_FIELD_NUMBER: _ClassVar[int]
    seating: _events_pb2.SessionSeating
    def __init__(self, seating: _Optional[_Union[_events_pb2.SessionSeating, _Mapping]] = ...) -> None: ...

class GetSeatingRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class GetSeatingResponse(_message.Message):
    __slots__ = ("seating", "clubs_apart")
    SEATING_FIELD_NUMBER: _ClassVar[int]
    CLUBS_APART_FIELD_NUMBER: _ClassVar[int]
    seating: _events_pb2.SessionSeating
    clubs_apart: bool
    def __init__(self, seating: _Optional[_Union[_events_pb2.SessionSeating, _Mapping]] = ..., clubs_apart: _Optional[bool] = ...) -> None: ...

class MovePlayerRequest(_message.Message):
    __slots__ = ("event_id", "session", "player_id", "to_table", "to_seat", "reason", "seed")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    TO_TABLE_FIELD_NUMBER: _ClassVar[int]
    TO_SEAT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    player_id: str
    to_table: int
    to_seat: int
    reason: str
    seed: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., player_id: _Optional[str] = ..., to_table: _Optional[int] = ..., to_seat: _Optional[int] = ..., reason: _Optional[str] = ..., seed: _Optional[str] = ...) -> None: ...

class MovePlayerResponse(_message.Message):
    __slots__ = ("seating",)
    SEATING_FIELD_NUMBER: _ClassVar[int]
    seating: _events_pb2.SessionSeating
    def __init__(self, seating: _Optional[_Union[_events_pb2.SessionSeating, _Mapping]] = ...) -> None: ...

class StartSessionRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class StartSessionResponse(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: _events_pb2.EventSession
    def __init__(self, session: _Optional[_Union[_events_pb2.EventSession, _Mapping]] = ...) -> None: ...

class PausePlayRequest(_message.Message):
    __slots__ = ("event_id", "session", "reason", "restart_at_ms")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    RESTART_AT_MS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    reason: str
    restart_at_ms: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., reason: _Optional[str] = ..., restart_at_ms: _Optional[int] = ...) -> None: ...

class PausePlayResponse(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: _events_pb2.EventSession
    def __init__(self, session: _Optional[_Union[_events_pb2.EventSession, _Mapping]] = ...) -> None: ...

class ResumePlayRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class ResumePlayResponse(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: _events_pb2.EventSession
    def __init__(self, session: _Optional[_Union[_events_pb2.EventSession, _Mapping]] = ...) -> None: ...

class AnnounceResultsRequest(_message.Message):
    __slots__ = ("event_id", "session", "seconds")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    seconds: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., seconds: _Optional[int] = ...) -> None: ...

class AnnounceResultsResponse(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: _events_pb2.EventSession
    def __init__(self, session: _Optional[_Union[_events_pb2.EventSession, _Mapping]] = ...) -> None: ...

class LodgeProtestRequest(_message.Message):
    __slots__ = ("event_id", "session", "request_id", "text", "table", "deal", "player_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    request_id: str
    text: str
    table: int
    deal: int
    player_id: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., request_id: _Optional[str] = ..., text: _Optional[str] = ..., table: _Optional[int] = ..., deal: _Optional[int] = ..., player_id: _Optional[str] = ...) -> None: ...

class LodgeProtestResponse(_message.Message):
    __slots__ = ("protest",)
    PROTEST_FIELD_NUMBER: _ClassVar[int]
    protest: Protest
    def __init__(self, protest: _Optional[_Union[Protest, _Mapping]] = ...) -> None: ...

class DecideProtestRequest(_message.Message):
    __slots__ = ("event_id", "session", "protest_id", "upheld", "decision")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PROTEST_ID_FIELD_NUMBER: _ClassVar[int]
    UPHELD_FIELD_NUMBER: _ClassVar[int]
    DECISION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    protest_id: str
    upheld: bool
    decision: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., protest_id: _Optional[str] = ..., upheld: _Optional[bool] = ..., decision: _Optional[str] = ...) -> None: ...

class DecideProtestResponse(_message.Message):
    __slots__ = ("protest",)
    PROTEST_FIELD_NUMBER: _ClassVar[int]
    protest: Protest
    def __init__(self, protest: _Optional[_Union[Protest, _Mapping]] = ...) -> None: ...

class FinishSessionRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class FinishSessionResponse(_message.Message):
    __slots__ = ("session", "advancing")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ADVANCING_FIELD_NUMBER: _ClassVar[int]
    session: _events_pb2.EventSession
    advancing: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, session: _Optional[_Union[_events_pb2.EventSession, _Mapping]] = ..., advancing: _Optional[_Iterable[str]] = ...) -> None: ...

class ReopenResultsRequest(_message.Message):
    __slots__ = ("event_id", "session", "reason")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    reason: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., reason: _Optional[str] = ...) -> None: ...

class ReopenResultsResponse(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: _events_pb2.EventSession
    def __init__(self, session: _Optional[_Union[_events_pb2.EventSession, _Mapping]] = ...) -> None: ...

class CancelStepRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class CancelStepResponse(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: _events_pb2.EventSession
    def __init__(self, session: _Optional[_Union[_events_pb2.EventSession, _Mapping]] = ...) -> None: ...
