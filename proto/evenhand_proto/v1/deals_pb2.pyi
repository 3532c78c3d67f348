from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DealsStage(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DEALS_STAGE_UNSPECIFIED: _ClassVar[DealsStage]
    DEALS_STAGE_AWAITING_VALUE: _ClassVar[DealsStage]
    DEALS_STAGE_READY: _ClassVar[DealsStage]
    DEALS_STAGE_OPEN: _ClassVar[DealsStage]
    DEALS_STAGE_CLOSED: _ClassVar[DealsStage]
DEALS_STAGE_UNSPECIFIED: DealsStage
DEALS_STAGE_AWAITING_VALUE: DealsStage
DEALS_STAGE_READY: DealsStage
DEALS_STAGE_OPEN: DealsStage
DEALS_STAGE_CLOSED: DealsStage

class DealsPlan(_message.Message):
    __slots__ = ("session", "deals", "seats", "tables", "on_phones")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    ON_PHONES_FIELD_NUMBER: _ClassVar[int]
    session: int
    deals: int
    seats: int
    tables: int
    on_phones: bool
    def __init__(self, session: _Optional[int] = ..., deals: _Optional[int] = ..., seats: _Optional[int] = ..., tables: _Optional[int] = ..., on_phones: _Optional[bool] = ...) -> None: ...

class DealSet(_message.Message):
    __slots__ = ("number", "commitment", "committed_at_ms", "secret", "first_deal", "last_deal", "deals")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    COMMITTED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    FIRST_DEAL_FIELD_NUMBER: _ClassVar[int]
    LAST_DEAL_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    number: int
    commitment: str
    committed_at_ms: int
    secret: str
    first_deal: int
    last_deal: int
    deals: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, number: _Optional[int] = ..., commitment: _Optional[str] = ..., committed_at_ms: _Optional[int] = ..., secret: _Optional[str] = ..., first_deal: _Optional[int] = ..., last_deal: _Optional[int] = ..., deals: _Optional[_Iterable[int]] = ...) -> None: ...

class PublicValue(_message.Message):
    __slots__ = ("description", "named_at_ms", "value", "entered_at_ms")
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    NAMED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    ENTERED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    description: str
    named_at_ms: int
    value: str
    entered_at_ms: int
    def __init__(self, description: _Optional[str] = ..., named_at_ms: _Optional[int] = ..., value: _Optional[str] = ..., entered_at_ms: _Optional[int] = ...) -> None: ...

class SetReplacement(_message.Message):
    __slots__ = ("deal_set", "from_deal", "reason", "at_ms", "one_deal", "afresh")
    DEAL_SET_FIELD_NUMBER: _ClassVar[int]
    FROM_DEAL_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    ONE_DEAL_FIELD_NUMBER: _ClassVar[int]
    AFRESH_FIELD_NUMBER: _ClassVar[int]
    deal_set: int
    from_deal: int
    reason: str
    at_ms: int
    one_deal: bool
    afresh: bool
    def __init__(self, deal_set: _Optional[int] = ..., from_deal: _Optional[int] = ..., reason: _Optional[str] = ..., at_ms: _Optional[int] = ..., one_deal: _Optional[bool] = ..., afresh: _Optional[bool] = ...) -> None: ...

class SessionCommitments(_message.Message):
    __slots__ = ("plan", "stage", "sets", "public_value", "replacements", "current_set", "cards_issued", "public_sets")
    PLAN_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    SETS_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_VALUE_FIELD_NUMBER: _ClassVar[int]
    REPLACEMENTS_FIELD_NUMBER: _ClassVar[int]
    CURRENT_SET_FIELD_NUMBER: _ClassVar[int]
    CARDS_ISSUED_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_SETS_FIELD_NUMBER: _ClassVar[int]
    plan: DealsPlan
    stage: DealsStage
    sets: _containers.RepeatedCompositeFieldContainer[DealSet]
    public_value: PublicValue
    replacements: _containers.RepeatedCompositeFieldContainer[SetReplacement]
    current_set: int
    cards_issued: bool
    public_sets: int
    def __init__(self, plan: _Optional[_Union[DealsPlan, _Mapping]] = ..., stage: _Optional[_Union[DealsStage, str]] = ..., sets: _Optional[_Iterable[_Union[DealSet, _Mapping]]] = ..., public_value: _Optional[_Union[PublicValue, _Mapping]] = ..., replacements: _Optional[_Iterable[_Union[SetReplacement, _Mapping]]] = ..., current_set: _Optional[int] = ..., cards_issued: _Optional[bool] = ..., public_sets: _Optional[int] = ...) -> None: ...

class Preparation(_message.Message):
    __slots__ = ("session", "seats", "begun", "outdated_seats", "outdated_trays")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    BEGUN_FIELD_NUMBER: _ClassVar[int]
    OUTDATED_SEATS_FIELD_NUMBER: _ClassVar[int]
    OUTDATED_TRAYS_FIELD_NUMBER: _ClassVar[int]
    session: int
    seats: int
    begun: bool
    outdated_seats: int
    outdated_trays: int
    def __init__(self, session: _Optional[int] = ..., seats: _Optional[int] = ..., begun: _Optional[bool] = ..., outdated_seats: _Optional[int] = ..., outdated_trays: _Optional[int] = ...) -> None: ...

class PlanDealsRequest(_message.Message):
    __slots__ = ("event_id", "sessions", "rehearsal", "rehearsal_secret", "event_name")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_SECRET_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    sessions: _containers.RepeatedCompositeFieldContainer[DealsPlan]
    rehearsal: bool
    rehearsal_secret: str
    event_name: str
    def __init__(self, event_id: _Optional[str] = ..., sessions: _Optional[_Iterable[_Union[DealsPlan, _Mapping]]] = ..., rehearsal: _Optional[bool] = ..., rehearsal_secret: _Optional[str] = ..., event_name: _Optional[str] = ...) -> None: ...

class PlanDealsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class OpenDealsRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class OpenDealsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CloseDealsRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class CloseDealsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetCommitmentsRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetCommitmentsResponse(_message.Message):
    __slots__ = ("sessions", "rehearsal", "sessions_without_deals", "preparations")
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_WITHOUT_DEALS_FIELD_NUMBER: _ClassVar[int]
    PREPARATIONS_FIELD_NUMBER: _ClassVar[int]
    sessions: _containers.RepeatedCompositeFieldContainer[SessionCommitments]
    rehearsal: bool
    sessions_without_deals: _containers.RepeatedScalarFieldContainer[int]
    preparations: _containers.RepeatedCompositeFieldContainer[Preparation]
    def __init__(self, sessions: _Optional[_Iterable[_Union[SessionCommitments, _Mapping]]] = ..., rehearsal: _Optional[bool] = ..., sessions_without_deals: _Optional[_Iterable[int]] = ..., preparations: _Optional[_Iterable[_Union[Preparation, _Mapping]]] = ...) -> None: ...

class NamePublicValueRequest(_message.Message):
    __slots__ = ("event_id", "description", "sessions")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    description: str
    sessions: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, event_id: _Optional[str] = ..., description: _Optional[str] = ..., sessions: _Optional[_Iterable[int]] = ...) -> None: ...

class NamePublicValueResponse(_message.Message):
    __slots__ = ("sessions",)
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    sessions: _containers.RepeatedCompositeFieldContainer[SessionCommitments]
    def __init__(self, sessions: _Optional[_Iterable[_Union[SessionCommitments, _Mapping]]] = ...) -> None: ...

class EnterPublicValueRequest(_message.Message):
    __slots__ = ("event_id", "value", "sessions")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    value: str
    sessions: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, event_id: _Optional[str] = ..., value: _Optional[str] = ..., sessions: _Optional[_Iterable[int]] = ...) -> None: ...

class EnterPublicValueResponse(_message.Message):
    __slots__ = ("sessions",)
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    sessions: _containers.RepeatedCompositeFieldContainer[SessionCommitments]
    def __init__(self, sessions: _Optional[_Iterable[_Union[SessionCommitments, _Mapping]]] = ...) -> None: ...

class ReplaceDealsRequest(_message.Message):
    __slots__ = ("event_id", "session", "leaked_set", "from_deal", "reason", "one_deal", "afresh")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    LEAKED_SET_FIELD_NUMBER: _ClassVar[int]
    FROM_DEAL_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    ONE_DEAL_FIELD_NUMBER: _ClassVar[int]
    AFRESH_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    leaked_set: int
    from_deal: int
    reason: str
    one_deal: bool
    afresh: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., leaked_set: _Optional[int] = ..., from_deal: _Optional[int] = ..., reason: _Optional[str] = ..., one_deal: _Optional[bool] = ..., afresh: _Optional[bool] = ...) -> None: ...

class ReplaceDealsResponse(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: SessionCommitments
    def __init__(self, session: _Optional[_Union[SessionCommitments, _Mapping]] = ...) -> None: ...

class ListDealingAuditRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ListDealingAuditResponse(_message.Message):
    __slots__ = ("entries",)
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    def __init__(self, entries: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ...) -> None: ...
