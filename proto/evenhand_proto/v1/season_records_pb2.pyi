from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import events_pb2 as _events_pb2
from evenhand_proto.v1 import statistics_pb2 as _statistics_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SeasonRecord(_message.Message):
    __slots__ = ("stamp", "season_id", "season_changed", "season_removed")
    class Event(_message.Message):
        __slots__ = ("event_id", "weight", "name")
        EVENT_ID_FIELD_NUMBER: _ClassVar[int]
        WEIGHT_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        event_id: str
        weight: int
        name: str
        def __init__(self, event_id: _Optional[str] = ..., weight: _Optional[int] = ..., name: _Optional[str] = ...) -> None: ...
    class Change(_message.Message):
        __slots__ = ("name", "events")
        NAME_FIELD_NUMBER: _ClassVar[int]
        EVENTS_FIELD_NUMBER: _ClassVar[int]
        name: str
        events: _containers.RepeatedCompositeFieldContainer[SeasonRecord.Event]
        def __init__(self, name: _Optional[str] = ..., events: _Optional[_Iterable[_Union[SeasonRecord.Event, _Mapping]]] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    SEASON_ID_FIELD_NUMBER: _ClassVar[int]
    SEASON_CHANGED_FIELD_NUMBER: _ClassVar[int]
    SEASON_REMOVED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    season_id: str
    season_changed: SeasonRecord.Change
    season_removed: bool
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., season_id: _Optional[str] = ..., season_changed: _Optional[_Union[SeasonRecord.Change, _Mapping]] = ..., season_removed: _Optional[bool] = ...) -> None: ...

class Outcome(_message.Message):
    __slots__ = ("entrants", "by_teams", "player_ids", "places", "forms", "sharing")
    class SharingEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: int
        value: int
        def __init__(self, key: _Optional[int] = ..., value: _Optional[int] = ...) -> None: ...
    ENTRANTS_FIELD_NUMBER: _ClassVar[int]
    BY_TEAMS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    FORMS_FIELD_NUMBER: _ClassVar[int]
    SHARING_FIELD_NUMBER: _ClassVar[int]
    entrants: int
    by_teams: bool
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    places: _containers.RepeatedScalarFieldContainer[int]
    forms: _containers.RepeatedCompositeFieldContainer[_statistics_pb2.FormSums]
    sharing: _containers.ScalarMap[int, int]
    def __init__(self, entrants: _Optional[int] = ..., by_teams: _Optional[bool] = ..., player_ids: _Optional[_Iterable[str]] = ..., places: _Optional[_Iterable[int]] = ..., forms: _Optional[_Iterable[_Union[_statistics_pb2.FormSums, _Mapping]]] = ..., sharing: _Optional[_Mapping[int, int]] = ...) -> None: ...

class OutcomeHead(_message.Message):
    __slots__ = ("digest", "listing_version", "finished_at_ms", "results_versions", "publication")
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    LISTING_VERSION_FIELD_NUMBER: _ClassVar[int]
    FINISHED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    RESULTS_VERSIONS_FIELD_NUMBER: _ClassVar[int]
    PUBLICATION_FIELD_NUMBER: _ClassVar[int]
    digest: bytes
    listing_version: int
    finished_at_ms: int
    results_versions: _containers.RepeatedScalarFieldContainer[int]
    publication: _events_pb2.Publication
    def __init__(self, digest: _Optional[bytes] = ..., listing_version: _Optional[int] = ..., finished_at_ms: _Optional[int] = ..., results_versions: _Optional[_Iterable[int]] = ..., publication: _Optional[_Union[_events_pb2.Publication, _Mapping]] = ...) -> None: ...
