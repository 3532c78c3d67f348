from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import results_pb2 as _results_pb2
from evenhand_proto.v1 import scoring_views_pb2 as _scoring_views_pb2
from evenhand_proto.v1 import seating_pb2 as _seating_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SheetFormat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SHEET_FORMAT_UNSPECIFIED: _ClassVar[SheetFormat]
    SHEET_FORMAT_CSV: _ClassVar[SheetFormat]
    SHEET_FORMAT_XLSX: _ClassVar[SheetFormat]
SHEET_FORMAT_UNSPECIFIED: SheetFormat
SHEET_FORMAT_CSV: SheetFormat
SHEET_FORMAT_XLSX: SheetFormat

class GetStandingsRequest(_message.Message):
    __slots__ = ("event_id", "session", "through_deal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    through_deal: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., through_deal: _Optional[int] = ...) -> None: ...

class GetStandingsResponse(_message.Message):
    __slots__ = ("standings",)
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    standings: _scoring_views_pb2.SessionStandings
    def __init__(self, standings: _Optional[_Union[_scoring_views_pb2.SessionStandings, _Mapping]] = ...) -> None: ...

class GetScorecardsRequest(_message.Message):
    __slots__ = ("event_id", "session", "player_id", "through_deal", "first_table", "last_table")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    FIRST_TABLE_FIELD_NUMBER: _ClassVar[int]
    LAST_TABLE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    player_id: str
    through_deal: int
    first_table: int
    last_table: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., player_id: _Optional[str] = ..., through_deal: _Optional[int] = ..., first_table: _Optional[int] = ..., last_table: _Optional[int] = ...) -> None: ...

class GetScorecardsResponse(_message.Message):
    __slots__ = ("scorecards", "through_deal")
    SCORECARDS_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    scorecards: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.Scorecard]
    through_deal: int
    def __init__(self, scorecards: _Optional[_Iterable[_Union[_scoring_views_pb2.Scorecard, _Mapping]]] = ..., through_deal: _Optional[int] = ...) -> None: ...

class GetCutRequest(_message.Message):
    __slots__ = ("event_id", "session", "at_least_version", "unavailable")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    AT_LEAST_VERSION_FIELD_NUMBER: _ClassVar[int]
    UNAVAILABLE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    at_least_version: int
    unavailable: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., at_least_version: _Optional[int] = ..., unavailable: _Optional[_Iterable[str]] = ...) -> None: ...

class Qualifier(_message.Message):
    __slots__ = ("player_id", "name", "seat", "rank", "margin", "is_replacement", "member_number")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    IS_REPLACEMENT_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    seat: int
    rank: int
    margin: int
    is_replacement: bool
    member_number: str
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., seat: _Optional[int] = ..., rank: _Optional[int] = ..., margin: _Optional[int] = ..., is_replacement: _Optional[bool] = ..., member_number: _Optional[str] = ...) -> None: ...

class GetCutResponse(_message.Message):
    __slots__ = ("qualifiers", "version", "complete")
    QUALIFIERS_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    qualifiers: _containers.RepeatedCompositeFieldContainer[Qualifier]
    version: int
    complete: bool
    def __init__(self, qualifiers: _Optional[_Iterable[_Union[Qualifier, _Mapping]]] = ..., version: _Optional[int] = ..., complete: _Optional[bool] = ...) -> None: ...

class GetPlacesRequest(_message.Message):
    __slots__ = ("event_id", "through_session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    THROUGH_SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    through_session: int
    def __init__(self, event_id: _Optional[str] = ..., through_session: _Optional[int] = ...) -> None: ...

class GetPlacesResponse(_message.Message):
    __slots__ = ("places", "awards", "prize_unit", "complete", "category_awards")
    PLACES_FIELD_NUMBER: _ClassVar[int]
    AWARDS_FIELD_NUMBER: _ClassVar[int]
    PRIZE_UNIT_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_AWARDS_FIELD_NUMBER: _ClassVar[int]
    places: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.FinalPlace]
    awards: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.IndividualAward]
    prize_unit: str
    complete: bool
    category_awards: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.CategoryAward]
    def __init__(self, places: _Optional[_Iterable[_Union[_scoring_views_pb2.FinalPlace, _Mapping]]] = ..., awards: _Optional[_Iterable[_Union[_scoring_views_pb2.IndividualAward, _Mapping]]] = ..., prize_unit: _Optional[str] = ..., complete: _Optional[bool] = ..., category_awards: _Optional[_Iterable[_Union[_scoring_views_pb2.CategoryAward, _Mapping]]] = ...) -> None: ...

class ListDisagreementsRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class ListDisagreementsResponse(_message.Message):
    __slots__ = ("disagreements",)
    DISAGREEMENTS_FIELD_NUMBER: _ClassVar[int]
    disagreements: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.Disagreement]
    def __init__(self, disagreements: _Optional[_Iterable[_Union[_scoring_views_pb2.Disagreement, _Mapping]]] = ...) -> None: ...

class GetVerdictRequest(_message.Message):
    __slots__ = ("event_id", "session", "deal", "version", "fingerprint")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    deal: int
    version: int
    fingerprint: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., deal: _Optional[int] = ..., version: _Optional[int] = ..., fingerprint: _Optional[int] = ...) -> None: ...

class GetVerdictResponse(_message.Message):
    __slots__ = ("out_player_ids", "version")
    OUT_PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    out_player_ids: _containers.RepeatedScalarFieldContainer[str]
    version: int
    def __init__(self, out_player_ids: _Optional[_Iterable[str]] = ..., version: _Optional[int] = ...) -> None: ...

class PreviewResultsRequest(_message.Message):
    __slots__ = ("event_id", "session", "feed")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    FEED_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    feed: _results_pb2.ResultsFeed
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., feed: _Optional[_Union[_results_pb2.ResultsFeed, _Mapping]] = ...) -> None: ...

class PreviewResultsResponse(_message.Message):
    __slots__ = ("changes", "consequences")
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    CONSEQUENCES_FIELD_NUMBER: _ClassVar[int]
    changes: _containers.RepeatedCompositeFieldContainer[_results_pb2.RankChange]
    consequences: _scoring_views_pb2.Consequences
    def __init__(self, changes: _Optional[_Iterable[_Union[_results_pb2.RankChange, _Mapping]]] = ..., consequences: _Optional[_Union[_scoring_views_pb2.Consequences, _Mapping]] = ...) -> None: ...

class DownloadScoreSheetRequest(_message.Message):
    __slots__ = ("event_id", "session", "format", "whole_night")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    WHOLE_NIGHT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    format: SheetFormat
    whole_night: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., format: _Optional[_Union[SheetFormat, str]] = ..., whole_night: _Optional[bool] = ...) -> None: ...

class DownloadScoreSheetResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class DownloadStandingsRequest(_message.Message):
    __slots__ = ("event_id", "session", "whole_night")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    WHOLE_NIGHT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    whole_night: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., whole_night: _Optional[bool] = ...) -> None: ...

class DownloadStandingsResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class DownloadResultsRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class DownloadResultsResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class WriteExportFileRequest(_message.Message):
    __slots__ = ("event_id", "member_numbers", "score_sheet", "standings", "results")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBERS_FIELD_NUMBER: _ClassVar[int]
    SCORE_SHEET_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    member_numbers: _seating_pb2.MemberNumbers
    score_sheet: DownloadScoreSheetRequest
    standings: DownloadStandingsRequest
    results: DownloadResultsRequest
    def __init__(self, event_id: _Optional[str] = ..., member_numbers: _Optional[_Union[_seating_pb2.MemberNumbers, _Mapping]] = ..., score_sheet: _Optional[_Union[DownloadScoreSheetRequest, _Mapping]] = ..., standings: _Optional[_Union[DownloadStandingsRequest, _Mapping]] = ..., results: _Optional[_Union[DownloadResultsRequest, _Mapping]] = ...) -> None: ...

class WriteExportFileResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...
