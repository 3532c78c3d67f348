from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import reveals_pb2 as _reveals_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CustodyStep(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CUSTODY_STEP_UNSPECIFIED: _ClassVar[CustodyStep]
    CUSTODY_STEP_PREPARED: _ClassVar[CustodyStep]
    CUSTODY_STEP_SEALED: _ClassVar[CustodyStep]
    CUSTODY_STEP_DELIVERED: _ClassVar[CustodyStep]
    CUSTODY_STEP_OPENED: _ClassVar[CustodyStep]
    CUSTODY_STEP_RETURNED: _ClassVar[CustodyStep]
CUSTODY_STEP_UNSPECIFIED: CustodyStep
CUSTODY_STEP_PREPARED: CustodyStep
CUSTODY_STEP_SEALED: CustodyStep
CUSTODY_STEP_DELIVERED: CustodyStep
CUSTODY_STEP_OPENED: CustodyStep
CUSTODY_STEP_RETURNED: CustodyStep

class PreparedDeck(_message.Message):
    __slots__ = ("cards", "deal_set", "order")
    CARDS_FIELD_NUMBER: _ClassVar[int]
    DEAL_SET_FIELD_NUMBER: _ClassVar[int]
    ORDER_FIELD_NUMBER: _ClassVar[int]
    cards: _reveals_pb2.DealCards
    deal_set: int
    order: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, cards: _Optional[_Union[_reveals_pb2.DealCards, _Mapping]] = ..., deal_set: _Optional[int] = ..., order: _Optional[_Iterable[str]] = ...) -> None: ...

class GetDecksRequest(_message.Message):
    __slots__ = ("event_id", "session", "deal_set", "deal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_SET_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    deal_set: int
    deal: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., deal_set: _Optional[int] = ..., deal: _Optional[int] = ...) -> None: ...

class GetDecksResponse(_message.Message):
    __slots__ = ("seats", "decks")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    DECKS_FIELD_NUMBER: _ClassVar[int]
    seats: int
    decks: _containers.RepeatedCompositeFieldContainer[PreparedDeck]
    def __init__(self, seats: _Optional[int] = ..., decks: _Optional[_Iterable[_Union[PreparedDeck, _Mapping]]] = ...) -> None: ...

class DownloadDecksRequest(_message.Message):
    __slots__ = ("event_id", "session", "format", "deal_set", "language", "deal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    DEAL_SET_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    format: str
    deal_set: int
    language: str
    deal: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., format: _Optional[str] = ..., deal_set: _Optional[int] = ..., language: _Optional[str] = ..., deal: _Optional[int] = ...) -> None: ...

class DownloadDecksResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class PrintSealLabelsRequest(_message.Message):
    __slots__ = ("event_id", "session", "deal_set", "language", "first_table", "last_table", "deal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_SET_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    FIRST_TABLE_FIELD_NUMBER: _ClassVar[int]
    LAST_TABLE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    deal_set: int
    language: str
    first_table: int
    last_table: int
    deal: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., deal_set: _Optional[int] = ..., language: _Optional[str] = ..., first_table: _Optional[int] = ..., last_table: _Optional[int] = ..., deal: _Optional[int] = ...) -> None: ...

class PrintSealLabelsResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class PrintTrayListsRequest(_message.Message):
    __slots__ = ("event_id", "session", "deal_set", "language")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_SET_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    deal_set: int
    language: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., deal_set: _Optional[int] = ..., language: _Optional[str] = ...) -> None: ...

class PrintTrayListsResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class FindSealRequest(_message.Message):
    __slots__ = ("event_id", "code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...

class FindSealResponse(_message.Message):
    __slots__ = ("session", "deal", "tray", "in_use")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    TRAY_FIELD_NUMBER: _ClassVar[int]
    IN_USE_FIELD_NUMBER: _ClassVar[int]
    session: int
    deal: int
    tray: Tray
    in_use: bool
    def __init__(self, session: _Optional[int] = ..., deal: _Optional[int] = ..., tray: _Optional[_Union[Tray, _Mapping]] = ..., in_use: _Optional[bool] = ...) -> None: ...

class SetSparesRequest(_message.Message):
    __slots__ = ("event_id", "session", "spares")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SPARES_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    spares: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., spares: _Optional[int] = ...) -> None: ...

class SetSparesResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Tray(_message.Message):
    __slots__ = ("tray_id", "deal_set", "table", "spare", "first_deal", "last_deal", "step", "deals", "replaced_deals", "outdated")
    TRAY_ID_FIELD_NUMBER: _ClassVar[int]
    DEAL_SET_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SPARE_FIELD_NUMBER: _ClassVar[int]
    FIRST_DEAL_FIELD_NUMBER: _ClassVar[int]
    LAST_DEAL_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    REPLACED_DEALS_FIELD_NUMBER: _ClassVar[int]
    OUTDATED_FIELD_NUMBER: _ClassVar[int]
    tray_id: str
    deal_set: int
    table: int
    spare: int
    first_deal: int
    last_deal: int
    step: CustodyStep
    deals: _containers.RepeatedScalarFieldContainer[int]
    replaced_deals: _containers.RepeatedScalarFieldContainer[int]
    outdated: bool
    def __init__(self, tray_id: _Optional[str] = ..., deal_set: _Optional[int] = ..., table: _Optional[int] = ..., spare: _Optional[int] = ..., first_deal: _Optional[int] = ..., last_deal: _Optional[int] = ..., step: _Optional[_Union[CustodyStep, str]] = ..., deals: _Optional[_Iterable[int]] = ..., replaced_deals: _Optional[_Iterable[int]] = ..., outdated: _Optional[bool] = ...) -> None: ...

class CustodyEntry(_message.Message):
    __slots__ = ("stamp", "entry_id", "step", "tray_ids", "note")
    STAMP_FIELD_NUMBER: _ClassVar[int]
    ENTRY_ID_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    TRAY_IDS_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    entry_id: str
    step: CustodyStep
    tray_ids: _containers.RepeatedScalarFieldContainer[str]
    note: str
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., entry_id: _Optional[str] = ..., step: _Optional[_Union[CustodyStep, str]] = ..., tray_ids: _Optional[_Iterable[str]] = ..., note: _Optional[str] = ...) -> None: ...

class ListTraysRequest(_message.Message):
    __slots__ = ("event_id", "session", "deal_set")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_SET_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    deal_set: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., deal_set: _Optional[int] = ...) -> None: ...

class ListTraysResponse(_message.Message):
    __slots__ = ("trays", "spares", "log", "withdrawn")
    TRAYS_FIELD_NUMBER: _ClassVar[int]
    SPARES_FIELD_NUMBER: _ClassVar[int]
    LOG_FIELD_NUMBER: _ClassVar[int]
    WITHDRAWN_FIELD_NUMBER: _ClassVar[int]
    trays: _containers.RepeatedCompositeFieldContainer[Tray]
    spares: int
    log: _containers.RepeatedCompositeFieldContainer[CustodyEntry]
    withdrawn: _containers.RepeatedCompositeFieldContainer[Tray]
    def __init__(self, trays: _Optional[_Iterable[_Union[Tray, _Mapping]]] = ..., spares: _Optional[int] = ..., log: _Optional[_Iterable[_Union[CustodyEntry, _Mapping]]] = ..., withdrawn: _Optional[_Iterable[_Union[Tray, _Mapping]]] = ...) -> None: ...

class LogCustodyRequest(_message.Message):
    __slots__ = ("event_id", "session", "entry_id", "step", "tray_ids", "note")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    ENTRY_ID_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    TRAY_IDS_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    entry_id: str
    step: CustodyStep
    tray_ids: _containers.RepeatedScalarFieldContainer[str]
    note: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., entry_id: _Optional[str] = ..., step: _Optional[_Union[CustodyStep, str]] = ..., tray_ids: _Optional[_Iterable[str]] = ..., note: _Optional[str] = ...) -> None: ...

class LogCustodyResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
