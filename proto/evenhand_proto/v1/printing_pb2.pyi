from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import reveals_pb2 as _reveals_pb2
from evenhand_proto.v1 import scoring_views_pb2 as _scoring_views_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from evenhand_proto.v1 import statistics_pb2 as _statistics_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DrawHandRecordRequest(_message.Message):
    __slots__ = ("event_id", "federation_id", "event_name", "asked", "rules")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    ASKED_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    federation_id: str
    event_name: str
    asked: _reveals_pb2.PrintHandRecordRequest
    rules: _settings_pb2.SessionRules
    def __init__(self, event_id: _Optional[str] = ..., federation_id: _Optional[str] = ..., event_name: _Optional[str] = ..., asked: _Optional[_Union[_reveals_pb2.PrintHandRecordRequest, _Mapping]] = ..., rules: _Optional[_Union[_settings_pb2.SessionRules, _Mapping]] = ...) -> None: ...

class DrawHandRecordResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class CheckScorecardsRequest(_message.Message):
    __slots__ = ("event_id", "asked")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ASKED_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    asked: _reveals_pb2.PrintScorecardsRequest
    def __init__(self, event_id: _Optional[str] = ..., asked: _Optional[_Union[_reveals_pb2.PrintScorecardsRequest, _Mapping]] = ...) -> None: ...

class CheckScorecardsResponse(_message.Message):
    __slots__ = ("first_table", "last_table")
    FIRST_TABLE_FIELD_NUMBER: _ClassVar[int]
    LAST_TABLE_FIELD_NUMBER: _ClassVar[int]
    first_table: int
    last_table: int
    def __init__(self, first_table: _Optional[int] = ..., last_table: _Optional[int] = ...) -> None: ...

class DrawScorecardsRequest(_message.Message):
    __slots__ = ("event_id", "federation_id", "event_name", "asked", "scorecards", "club_night", "statistics")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    ASKED_FIELD_NUMBER: _ClassVar[int]
    SCORECARDS_FIELD_NUMBER: _ClassVar[int]
    CLUB_NIGHT_FIELD_NUMBER: _ClassVar[int]
    STATISTICS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    federation_id: str
    event_name: str
    asked: _reveals_pb2.PrintScorecardsRequest
    scorecards: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.Scorecard]
    club_night: bool
    statistics: _containers.RepeatedCompositeFieldContainer[_statistics_pb2.PlayerStatistics]
    def __init__(self, event_id: _Optional[str] = ..., federation_id: _Optional[str] = ..., event_name: _Optional[str] = ..., asked: _Optional[_Union[_reveals_pb2.PrintScorecardsRequest, _Mapping]] = ..., scorecards: _Optional[_Iterable[_Union[_scoring_views_pb2.Scorecard, _Mapping]]] = ..., club_night: _Optional[bool] = ..., statistics: _Optional[_Iterable[_Union[_statistics_pb2.PlayerStatistics, _Mapping]]] = ...) -> None: ...

class DrawScorecardsResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class Certificate(_message.Message):
    __slots__ = ("name", "member_number", "team", "place", "shared", "awards")
    class Award(_message.Message):
        __slots__ = ("category", "place")
        CATEGORY_FIELD_NUMBER: _ClassVar[int]
        PLACE_FIELD_NUMBER: _ClassVar[int]
        category: str
        place: int
        def __init__(self, category: _Optional[str] = ..., place: _Optional[int] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    SHARED_FIELD_NUMBER: _ClassVar[int]
    AWARDS_FIELD_NUMBER: _ClassVar[int]
    name: str
    member_number: str
    team: str
    place: int
    shared: bool
    awards: _containers.RepeatedCompositeFieldContainer[Certificate.Award]
    def __init__(self, name: _Optional[str] = ..., member_number: _Optional[str] = ..., team: _Optional[str] = ..., place: _Optional[int] = ..., shared: _Optional[bool] = ..., awards: _Optional[_Iterable[_Union[Certificate.Award, _Mapping]]] = ...) -> None: ...

class DrawCertificatesRequest(_message.Message):
    __slots__ = ("event_id", "federation_id", "event_name", "federation_name", "venue", "date", "rehearsal", "language", "field", "of_teams", "public_url", "certificates")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    FEDERATION_NAME_FIELD_NUMBER: _ClassVar[int]
    VENUE_FIELD_NUMBER: _ClassVar[int]
    DATE_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    OF_TEAMS_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_URL_FIELD_NUMBER: _ClassVar[int]
    CERTIFICATES_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    federation_id: str
    event_name: str
    federation_name: str
    venue: str
    date: str
    rehearsal: bool
    language: str
    field: int
    of_teams: bool
    public_url: str
    certificates: _containers.RepeatedCompositeFieldContainer[Certificate]
    def __init__(self, event_id: _Optional[str] = ..., federation_id: _Optional[str] = ..., event_name: _Optional[str] = ..., federation_name: _Optional[str] = ..., venue: _Optional[str] = ..., date: _Optional[str] = ..., rehearsal: _Optional[bool] = ..., language: _Optional[str] = ..., field: _Optional[int] = ..., of_teams: _Optional[bool] = ..., public_url: _Optional[str] = ..., certificates: _Optional[_Iterable[_Union[Certificate, _Mapping]]] = ...) -> None: ...

class DrawCertificatesResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...
