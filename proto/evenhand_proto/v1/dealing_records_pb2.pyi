from evenhand_proto.v1 import card_room_pb2 as _card_room_pb2
from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import deals_pb2 as _deals_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DealingRecord(_message.Message):
    __slots__ = ("stamp", "session", "planned", "committed", "value_named", "value_entered", "replaced", "issued", "opened", "deal_reached", "closed", "spares_set", "sets_found_public")
    class Planned(_message.Message):
        __slots__ = ("sessions", "rehearsal")
        SESSIONS_FIELD_NUMBER: _ClassVar[int]
        REHEARSAL_FIELD_NUMBER: _ClassVar[int]
        sessions: _containers.RepeatedCompositeFieldContainer[_deals_pb2.DealsPlan]
        rehearsal: bool
        def __init__(self, sessions: _Optional[_Iterable[_Union[_deals_pb2.DealsPlan, _Mapping]]] = ..., rehearsal: _Optional[bool] = ...) -> None: ...
    class Committed(_message.Message):
        __slots__ = ("deal_set", "commitment", "sealed_secret", "recovered")
        DEAL_SET_FIELD_NUMBER: _ClassVar[int]
        COMMITMENT_FIELD_NUMBER: _ClassVar[int]
        SEALED_SECRET_FIELD_NUMBER: _ClassVar[int]
        RECOVERED_FIELD_NUMBER: _ClassVar[int]
        deal_set: int
        commitment: str
        sealed_secret: bytes
        recovered: bool
        def __init__(self, deal_set: _Optional[int] = ..., commitment: _Optional[str] = ..., sealed_secret: _Optional[bytes] = ..., recovered: _Optional[bool] = ...) -> None: ...
    class Replaced(_message.Message):
        __slots__ = ("deal_set", "from_deal", "reason", "one_deal", "afresh")
        DEAL_SET_FIELD_NUMBER: _ClassVar[int]
        FROM_DEAL_FIELD_NUMBER: _ClassVar[int]
        REASON_FIELD_NUMBER: _ClassVar[int]
        ONE_DEAL_FIELD_NUMBER: _ClassVar[int]
        AFRESH_FIELD_NUMBER: _ClassVar[int]
        deal_set: int
        from_deal: int
        reason: str
        one_deal: bool
        afresh: bool
        def __init__(self, deal_set: _Optional[int] = ..., from_deal: _Optional[int] = ..., reason: _Optional[str] = ..., one_deal: _Optional[bool] = ..., afresh: _Optional[bool] = ...) -> None: ...
    class Issued(_message.Message):
        __slots__ = ("form", "deal_sets", "deal")
        FORM_FIELD_NUMBER: _ClassVar[int]
        DEAL_SETS_FIELD_NUMBER: _ClassVar[int]
        DEAL_FIELD_NUMBER: _ClassVar[int]
        form: str
        deal_sets: _containers.RepeatedScalarFieldContainer[int]
        deal: int
        def __init__(self, form: _Optional[str] = ..., deal_sets: _Optional[_Iterable[int]] = ..., deal: _Optional[int] = ...) -> None: ...
    class Opened(_message.Message):
        __slots__ = ()
        def __init__(self) -> None: ...
    class Closed(_message.Message):
        __slots__ = ("secrets",)
        SECRETS_FIELD_NUMBER: _ClassVar[int]
        secrets: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, secrets: _Optional[_Iterable[str]] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PLANNED_FIELD_NUMBER: _ClassVar[int]
    COMMITTED_FIELD_NUMBER: _ClassVar[int]
    VALUE_NAMED_FIELD_NUMBER: _ClassVar[int]
    VALUE_ENTERED_FIELD_NUMBER: _ClassVar[int]
    REPLACED_FIELD_NUMBER: _ClassVar[int]
    ISSUED_FIELD_NUMBER: _ClassVar[int]
    OPENED_FIELD_NUMBER: _ClassVar[int]
    DEAL_REACHED_FIELD_NUMBER: _ClassVar[int]
    CLOSED_FIELD_NUMBER: _ClassVar[int]
    SPARES_SET_FIELD_NUMBER: _ClassVar[int]
    SETS_FOUND_PUBLIC_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    session: int
    planned: DealingRecord.Planned
    committed: DealingRecord.Committed
    value_named: str
    value_entered: str
    replaced: DealingRecord.Replaced
    issued: DealingRecord.Issued
    opened: DealingRecord.Opened
    deal_reached: int
    closed: DealingRecord.Closed
    spares_set: int
    sets_found_public: int
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., session: _Optional[int] = ..., planned: _Optional[_Union[DealingRecord.Planned, _Mapping]] = ..., committed: _Optional[_Union[DealingRecord.Committed, _Mapping]] = ..., value_named: _Optional[str] = ..., value_entered: _Optional[str] = ..., replaced: _Optional[_Union[DealingRecord.Replaced, _Mapping]] = ..., issued: _Optional[_Union[DealingRecord.Issued, _Mapping]] = ..., opened: _Optional[_Union[DealingRecord.Opened, _Mapping]] = ..., deal_reached: _Optional[int] = ..., closed: _Optional[_Union[DealingRecord.Closed, _Mapping]] = ..., spares_set: _Optional[int] = ..., sets_found_public: _Optional[int] = ...) -> None: ...

class CustodyRecord(_message.Message):
    __slots__ = ("session", "entry")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    session: int
    entry: _card_room_pb2.CustodyEntry
    def __init__(self, session: _Optional[int] = ..., entry: _Optional[_Union[_card_room_pb2.CustodyEntry, _Mapping]] = ...) -> None: ...
