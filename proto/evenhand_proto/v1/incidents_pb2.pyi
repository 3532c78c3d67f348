from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class IncidentKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    INCIDENT_KIND_UNSPECIFIED: _ClassVar[IncidentKind]
    INCIDENT_KIND_GONE_BACK: _ClassVar[IncidentKind]
    INCIDENT_KIND_RESTORED: _ClassVar[IncidentKind]
    INCIDENT_KIND_DAMAGED: _ClassVar[IncidentKind]
    INCIDENT_KIND_WRONG_KEY: _ClassVar[IncidentKind]
    INCIDENT_KIND_DEALS_PUBLIC: _ClassVar[IncidentKind]
    INCIDENT_KIND_DEALS_RELEASED: _ClassVar[IncidentKind]
    INCIDENT_KIND_KIT_RESTORED: _ClassVar[IncidentKind]
INCIDENT_KIND_UNSPECIFIED: IncidentKind
INCIDENT_KIND_GONE_BACK: IncidentKind
INCIDENT_KIND_RESTORED: IncidentKind
INCIDENT_KIND_DAMAGED: IncidentKind
INCIDENT_KIND_WRONG_KEY: IncidentKind
INCIDENT_KIND_DEALS_PUBLIC: IncidentKind
INCIDENT_KIND_DEALS_RELEASED: IncidentKind
INCIDENT_KIND_KIT_RESTORED: IncidentKind

class Incident(_message.Message):
    __slots__ = ("kind", "event_id", "event_name", "noticed_at_ms", "journal", "session", "deals", "meet_id")
    KIND_FIELD_NUMBER: _ClassVar[int]
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    NOTICED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    JOURNAL_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    MEET_ID_FIELD_NUMBER: _ClassVar[int]
    kind: IncidentKind
    event_id: str
    event_name: str
    noticed_at_ms: int
    journal: str
    session: int
    deals: _containers.RepeatedScalarFieldContainer[int]
    meet_id: str
    def __init__(self, kind: _Optional[_Union[IncidentKind, str]] = ..., event_id: _Optional[str] = ..., event_name: _Optional[str] = ..., noticed_at_ms: _Optional[int] = ..., journal: _Optional[str] = ..., session: _Optional[int] = ..., deals: _Optional[_Iterable[int]] = ..., meet_id: _Optional[str] = ...) -> None: ...

class ListIncidentsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListIncidentsResponse(_message.Message):
    __slots__ = ("incidents",)
    INCIDENTS_FIELD_NUMBER: _ClassVar[int]
    incidents: _containers.RepeatedCompositeFieldContainer[Incident]
    def __init__(self, incidents: _Optional[_Iterable[_Union[Incident, _Mapping]]] = ...) -> None: ...

class DismissIncidentsRequest(_message.Message):
    __slots__ = ("event", "noticed_at_ms", "kind")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    NOTICED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    event: str
    noticed_at_ms: int
    kind: IncidentKind
    def __init__(self, event: _Optional[str] = ..., noticed_at_ms: _Optional[int] = ..., kind: _Optional[_Union[IncidentKind, str]] = ...) -> None: ...

class DismissIncidentsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReportIncidentsRequest(_message.Message):
    __slots__ = ("incidents",)
    INCIDENTS_FIELD_NUMBER: _ClassVar[int]
    incidents: _containers.RepeatedCompositeFieldContainer[Incident]
    def __init__(self, incidents: _Optional[_Iterable[_Union[Incident, _Mapping]]] = ...) -> None: ...

class ReportIncidentsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListPublicDealsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListPublicDealsResponse(_message.Message):
    __slots__ = ("incidents",)
    INCIDENTS_FIELD_NUMBER: _ClassVar[int]
    incidents: _containers.RepeatedCompositeFieldContainer[Incident]
    def __init__(self, incidents: _Optional[_Iterable[_Union[Incident, _Mapping]]] = ...) -> None: ...

class DeclareDealsPublicRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class DeclareDealsPublicResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
