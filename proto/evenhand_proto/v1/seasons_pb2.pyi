from evenhand_proto.v1 import accounts_pb2 as _accounts_pb2
from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import scoring_pb2 as _scoring_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SeasonEventStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SEASON_EVENT_STATUS_UNSPECIFIED: _ClassVar[SeasonEventStatus]
    SEASON_EVENT_STATUS_COUNTED: _ClassVar[SeasonEventStatus]
    SEASON_EVENT_STATUS_UNFINISHED: _ClassVar[SeasonEventStatus]
    SEASON_EVENT_STATUS_AWAITED: _ClassVar[SeasonEventStatus]
    SEASON_EVENT_STATUS_DELETED: _ClassVar[SeasonEventStatus]
SEASON_EVENT_STATUS_UNSPECIFIED: SeasonEventStatus
SEASON_EVENT_STATUS_COUNTED: SeasonEventStatus
SEASON_EVENT_STATUS_UNFINISHED: SeasonEventStatus
SEASON_EVENT_STATUS_AWAITED: SeasonEventStatus
SEASON_EVENT_STATUS_DELETED: SeasonEventStatus

class Season(_message.Message):
    __slots__ = ("season_id", "name", "version", "events", "events_counted", "events_awaited")
    SEASON_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_COUNTED_FIELD_NUMBER: _ClassVar[int]
    EVENTS_AWAITED_FIELD_NUMBER: _ClassVar[int]
    season_id: str
    name: str
    version: int
    events: int
    events_counted: int
    events_awaited: int
    def __init__(self, season_id: _Optional[str] = ..., name: _Optional[str] = ..., version: _Optional[int] = ..., events: _Optional[int] = ..., events_counted: _Optional[int] = ..., events_awaited: _Optional[int] = ...) -> None: ...

class CareerEvent(_message.Message):
    __slots__ = ("event_id", "name", "at_ms", "time_zone", "format", "kind", "rehearsal", "entrants", "by_teams", "withheld")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    ENTRANTS_FIELD_NUMBER: _ClassVar[int]
    BY_TEAMS_FIELD_NUMBER: _ClassVar[int]
    WITHHELD_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    name: str
    at_ms: int
    time_zone: str
    format: str
    kind: _settings_pb2.EventKind
    rehearsal: bool
    entrants: int
    by_teams: bool
    withheld: bool
    def __init__(self, event_id: _Optional[str] = ..., name: _Optional[str] = ..., at_ms: _Optional[int] = ..., time_zone: _Optional[str] = ..., format: _Optional[str] = ..., kind: _Optional[_Union[_settings_pb2.EventKind, str]] = ..., rehearsal: _Optional[bool] = ..., entrants: _Optional[int] = ..., by_teams: _Optional[bool] = ..., withheld: _Optional[bool] = ...) -> None: ...

class SeasonEvent(_message.Message):
    __slots__ = ("event", "weight", "status", "unmatched")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    UNMATCHED_FIELD_NUMBER: _ClassVar[int]
    event: CareerEvent
    weight: float
    status: SeasonEventStatus
    unmatched: int
    def __init__(self, event: _Optional[_Union[CareerEvent, _Mapping]] = ..., weight: _Optional[float] = ..., status: _Optional[_Union[SeasonEventStatus, str]] = ..., unmatched: _Optional[int] = ...) -> None: ...

class SeasonChoice(_message.Message):
    __slots__ = ("event_id", "weight")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    weight: float
    def __init__(self, event_id: _Optional[str] = ..., weight: _Optional[float] = ...) -> None: ...

class RankedMember(_message.Message):
    __slots__ = ("member_id", "number", "name", "club", "hidden")
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CLUB_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    member_id: str
    number: str
    name: str
    club: str
    hidden: bool
    def __init__(self, member_id: _Optional[str] = ..., number: _Optional[str] = ..., name: _Optional[str] = ..., club: _Optional[str] = ..., hidden: _Optional[bool] = ...) -> None: ...

class SeasonStanding(_message.Message):
    __slots__ = ("rank", "points", "best", "counted", "results", "shared_with", "tie_broken")
    RANK_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    BEST_FIELD_NUMBER: _ClassVar[int]
    COUNTED_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    SHARED_WITH_FIELD_NUMBER: _ClassVar[int]
    TIE_BROKEN_FIELD_NUMBER: _ClassVar[int]
    rank: int
    points: float
    best: float
    counted: _containers.RepeatedScalarFieldContainer[float]
    results: int
    shared_with: int
    tie_broken: bool
    def __init__(self, rank: _Optional[int] = ..., points: _Optional[float] = ..., best: _Optional[float] = ..., counted: _Optional[_Iterable[float]] = ..., results: _Optional[int] = ..., shared_with: _Optional[int] = ..., tie_broken: _Optional[bool] = ...) -> None: ...

class RankingRow(_message.Message):
    __slots__ = ("member", "standing")
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    STANDING_FIELD_NUMBER: _ClassVar[int]
    member: RankedMember
    standing: SeasonStanding
    def __init__(self, member: _Optional[_Union[RankedMember, _Mapping]] = ..., standing: _Optional[_Union[SeasonStanding, _Mapping]] = ...) -> None: ...

class CareerForm(_message.Message):
    __slots__ = ("deals", "mean", "low", "high", "provisional")
    DEALS_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    LOW_FIELD_NUMBER: _ClassVar[int]
    HIGH_FIELD_NUMBER: _ClassVar[int]
    PROVISIONAL_FIELD_NUMBER: _ClassVar[int]
    deals: int
    mean: float
    low: float
    high: float
    provisional: bool
    def __init__(self, deals: _Optional[int] = ..., mean: _Optional[float] = ..., low: _Optional[float] = ..., high: _Optional[float] = ..., provisional: _Optional[bool] = ...) -> None: ...

class CareerResult(_message.Message):
    __slots__ = ("event", "player_id", "place", "sharing", "deals", "form")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    SHARING_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    FORM_FIELD_NUMBER: _ClassVar[int]
    event: CareerEvent
    player_id: str
    place: int
    sharing: int
    deals: int
    form: CareerForm
    def __init__(self, event: _Optional[_Union[CareerEvent, _Mapping]] = ..., player_id: _Optional[str] = ..., place: _Optional[int] = ..., sharing: _Optional[int] = ..., deals: _Optional[int] = ..., form: _Optional[_Union[CareerForm, _Mapping]] = ...) -> None: ...

class Earning(_message.Message):
    __slots__ = ("event_id", "weight", "place_points", "shared_points", "points", "counts")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    PLACE_POINTS_FIELD_NUMBER: _ClassVar[int]
    SHARED_POINTS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    weight: float
    place_points: _containers.RepeatedScalarFieldContainer[float]
    shared_points: float
    points: float
    counts: bool
    def __init__(self, event_id: _Optional[str] = ..., weight: _Optional[float] = ..., place_points: _Optional[_Iterable[float]] = ..., shared_points: _Optional[float] = ..., points: _Optional[float] = ..., counts: _Optional[bool] = ...) -> None: ...

class CareerSeason(_message.Message):
    __slots__ = ("season_id", "name", "standing", "members", "earnings")
    SEASON_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    STANDING_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    EARNINGS_FIELD_NUMBER: _ClassVar[int]
    season_id: str
    name: str
    standing: SeasonStanding
    members: int
    earnings: _containers.RepeatedCompositeFieldContainer[Earning]
    def __init__(self, season_id: _Optional[str] = ..., name: _Optional[str] = ..., standing: _Optional[_Union[SeasonStanding, _Mapping]] = ..., members: _Optional[int] = ..., earnings: _Optional[_Iterable[_Union[Earning, _Mapping]]] = ...) -> None: ...

class Career(_message.Message):
    __slots__ = ("member", "results", "seasons", "form")
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    SEASONS_FIELD_NUMBER: _ClassVar[int]
    FORM_FIELD_NUMBER: _ClassVar[int]
    member: RankedMember
    results: _containers.RepeatedCompositeFieldContainer[CareerResult]
    seasons: _containers.RepeatedCompositeFieldContainer[CareerSeason]
    form: CareerForm
    def __init__(self, member: _Optional[_Union[RankedMember, _Mapping]] = ..., results: _Optional[_Iterable[_Union[CareerResult, _Mapping]]] = ..., seasons: _Optional[_Iterable[_Union[CareerSeason, _Mapping]]] = ..., form: _Optional[_Union[CareerForm, _Mapping]] = ...) -> None: ...

class SeasonChange(_message.Message):
    __slots__ = ("stamp", "kind", "season_id", "name", "former_name", "weightings", "events_changed")
    class Weighting(_message.Message):
        __slots__ = ("event_name", "before", "after")
        EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
        BEFORE_FIELD_NUMBER: _ClassVar[int]
        AFTER_FIELD_NUMBER: _ClassVar[int]
        event_name: str
        before: float
        after: float
        def __init__(self, event_name: _Optional[str] = ..., before: _Optional[float] = ..., after: _Optional[float] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    SEASON_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    FORMER_NAME_FIELD_NUMBER: _ClassVar[int]
    WEIGHTINGS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_CHANGED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    kind: str
    season_id: str
    name: str
    former_name: str
    weightings: _containers.RepeatedCompositeFieldContainer[SeasonChange.Weighting]
    events_changed: int
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., kind: _Optional[str] = ..., season_id: _Optional[str] = ..., name: _Optional[str] = ..., former_name: _Optional[str] = ..., weightings: _Optional[_Iterable[_Union[SeasonChange.Weighting, _Mapping]]] = ..., events_changed: _Optional[int] = ...) -> None: ...

class ListSeasonsRequest(_message.Message):
    __slots__ = ("federation_id", "public_only")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_ONLY_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    public_only: bool
    def __init__(self, federation_id: _Optional[str] = ..., public_only: _Optional[bool] = ...) -> None: ...

class ListSeasonsResponse(_message.Message):
    __slots__ = ("federation", "seasons", "edition")
    FEDERATION_FIELD_NUMBER: _ClassVar[int]
    SEASONS_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    federation: _accounts_pb2.Federation
    seasons: _containers.RepeatedCompositeFieldContainer[Season]
    edition: str
    def __init__(self, federation: _Optional[_Union[_accounts_pb2.Federation, _Mapping]] = ..., seasons: _Optional[_Iterable[_Union[Season, _Mapping]]] = ..., edition: _Optional[str] = ...) -> None: ...

class GetSeasonRequest(_message.Message):
    __slots__ = ("federation_id", "season_id", "public_only", "edition")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    SEASON_ID_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_ONLY_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    season_id: str
    public_only: bool
    edition: str
    def __init__(self, federation_id: _Optional[str] = ..., season_id: _Optional[str] = ..., public_only: _Optional[bool] = ..., edition: _Optional[str] = ...) -> None: ...

class GetSeasonResponse(_message.Message):
    __slots__ = ("season", "events")
    SEASON_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    season: Season
    events: _containers.RepeatedCompositeFieldContainer[SeasonEvent]
    def __init__(self, season: _Optional[_Union[Season, _Mapping]] = ..., events: _Optional[_Iterable[_Union[SeasonEvent, _Mapping]]] = ...) -> None: ...

class CreateSeasonRequest(_message.Message):
    __slots__ = ("federation_id", "request_id", "name", "events")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    request_id: str
    name: str
    events: _containers.RepeatedCompositeFieldContainer[SeasonChoice]
    def __init__(self, federation_id: _Optional[str] = ..., request_id: _Optional[str] = ..., name: _Optional[str] = ..., events: _Optional[_Iterable[_Union[SeasonChoice, _Mapping]]] = ...) -> None: ...

class CreateSeasonResponse(_message.Message):
    __slots__ = ("season",)
    SEASON_FIELD_NUMBER: _ClassVar[int]
    season: Season
    def __init__(self, season: _Optional[_Union[Season, _Mapping]] = ...) -> None: ...

class UpdateSeasonRequest(_message.Message):
    __slots__ = ("federation_id", "season_id", "name", "events", "based_on_version")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    SEASON_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BASED_ON_VERSION_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    season_id: str
    name: str
    events: _containers.RepeatedCompositeFieldContainer[SeasonChoice]
    based_on_version: int
    def __init__(self, federation_id: _Optional[str] = ..., season_id: _Optional[str] = ..., name: _Optional[str] = ..., events: _Optional[_Iterable[_Union[SeasonChoice, _Mapping]]] = ..., based_on_version: _Optional[int] = ...) -> None: ...

class UpdateSeasonResponse(_message.Message):
    __slots__ = ("season",)
    SEASON_FIELD_NUMBER: _ClassVar[int]
    season: Season
    def __init__(self, season: _Optional[_Union[Season, _Mapping]] = ...) -> None: ...

class RemoveSeasonRequest(_message.Message):
    __slots__ = ("federation_id", "season_id")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    SEASON_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    season_id: str
    def __init__(self, federation_id: _Optional[str] = ..., season_id: _Optional[str] = ...) -> None: ...

class RemoveSeasonResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListSeasonHistoryRequest(_message.Message):
    __slots__ = ("federation_id",)
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    def __init__(self, federation_id: _Optional[str] = ...) -> None: ...

class ListSeasonHistoryResponse(_message.Message):
    __slots__ = ("changes",)
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    changes: _containers.RepeatedCompositeFieldContainer[SeasonChange]
    def __init__(self, changes: _Optional[_Iterable[_Union[SeasonChange, _Mapping]]] = ...) -> None: ...

class GetSeasonRankingRequest(_message.Message):
    __slots__ = ("federation_id", "season_id", "public_only", "edition", "query", "offset", "limit")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    SEASON_ID_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_ONLY_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    season_id: str
    public_only: bool
    edition: str
    query: str
    offset: int
    limit: int
    def __init__(self, federation_id: _Optional[str] = ..., season_id: _Optional[str] = ..., public_only: _Optional[bool] = ..., edition: _Optional[str] = ..., query: _Optional[str] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class GetSeasonRankingResponse(_message.Message):
    __slots__ = ("season", "rows", "members", "found")
    SEASON_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    FOUND_FIELD_NUMBER: _ClassVar[int]
    season: Season
    rows: _containers.RepeatedCompositeFieldContainer[RankingRow]
    members: int
    found: int
    def __init__(self, season: _Optional[_Union[Season, _Mapping]] = ..., rows: _Optional[_Iterable[_Union[RankingRow, _Mapping]]] = ..., members: _Optional[int] = ..., found: _Optional[int] = ...) -> None: ...

class DownloadSeasonRankingRequest(_message.Message):
    __slots__ = ("federation_id", "season_id", "public_only", "edition", "format")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    SEASON_ID_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_ONLY_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    season_id: str
    public_only: bool
    edition: str
    format: _scoring_pb2.SheetFormat
    def __init__(self, federation_id: _Optional[str] = ..., season_id: _Optional[str] = ..., public_only: _Optional[bool] = ..., edition: _Optional[str] = ..., format: _Optional[_Union[_scoring_pb2.SheetFormat, str]] = ...) -> None: ...

class DownloadSeasonRankingResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class GetCareerRequest(_message.Message):
    __slots__ = ("federation_id", "member_id", "public_only", "edition")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_ONLY_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    public_only: bool
    edition: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ..., public_only: _Optional[bool] = ..., edition: _Optional[str] = ...) -> None: ...

class GetCareerResponse(_message.Message):
    __slots__ = ("career",)
    CAREER_FIELD_NUMBER: _ClassVar[int]
    career: Career
    def __init__(self, career: _Optional[_Union[Career, _Mapping]] = ...) -> None: ...

class UpdateOutcomeRequest(_message.Message):
    __slots__ = ("event_id", "is_wanted")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    IS_WANTED_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    is_wanted: bool
    def __init__(self, event_id: _Optional[str] = ..., is_wanted: _Optional[bool] = ...) -> None: ...

class UpdateOutcomeResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
