from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_records_pb2 as _contest_records_pb2
from evenhand_proto.v1 import contest_reports_pb2 as _contest_reports_pb2
from evenhand_proto.v1 import contest_views_pb2 as _contest_views_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ChangeEntrantsRequest(_message.Message):
    __slots__ = ("event_id", "changes", "since_version", "is_whole_list")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    SINCE_VERSION_FIELD_NUMBER: _ClassVar[int]
    IS_WHOLE_LIST_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    changes: _contest_records_pb2.EntrantChanges
    since_version: int
    is_whole_list: bool
    def __init__(self, event_id: _Optional[str] = ..., changes: _Optional[_Union[_contest_records_pb2.EntrantChanges, _Mapping]] = ..., since_version: _Optional[int] = ..., is_whole_list: _Optional[bool] = ...) -> None: ...

class ChangeEntrantsResponse(_message.Message):
    __slots__ = ("meet_version", "has_finished")
    MEET_VERSION_FIELD_NUMBER: _ClassVar[int]
    HAS_FINISHED_FIELD_NUMBER: _ClassVar[int]
    meet_version: int
    has_finished: bool
    def __init__(self, meet_version: _Optional[int] = ..., has_finished: _Optional[bool] = ...) -> None: ...

class GetContestRequest(_message.Message):
    __slots__ = ("event_id", "version", "wait_seconds")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    WAIT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    version: int
    wait_seconds: int
    def __init__(self, event_id: _Optional[str] = ..., version: _Optional[int] = ..., wait_seconds: _Optional[int] = ...) -> None: ...

class GetContestResponse(_message.Message):
    __slots__ = ("view", "now_ms")
    VIEW_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    view: _contest_views_pb2.ContestView
    now_ms: int
    def __init__(self, view: _Optional[_Union[_contest_views_pb2.ContestView, _Mapping]] = ..., now_ms: _Optional[int] = ...) -> None: ...

class SubmitReportRequest(_message.Message):
    __slots__ = ("event_id", "report", "reason")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    REPORT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    report: _contest_reports_pb2.Report
    reason: str
    def __init__(self, event_id: _Optional[str] = ..., report: _Optional[_Union[_contest_reports_pb2.Report, _Mapping]] = ..., reason: _Optional[str] = ...) -> None: ...

class SubmitReportResponse(_message.Message):
    __slots__ = ("view", "now_ms")
    VIEW_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    view: _contest_views_pb2.ContestView
    now_ms: int
    def __init__(self, view: _Optional[_Union[_contest_views_pb2.ContestView, _Mapping]] = ..., now_ms: _Optional[int] = ...) -> None: ...

class ListedReport(_message.Message):
    __slots__ = ("report", "stamp", "status", "reason", "revision")
    REPORT_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    report: _contest_reports_pb2.Report
    stamp: _common_pb2.Stamp
    status: str
    reason: str
    revision: int
    def __init__(self, report: _Optional[_Union[_contest_reports_pb2.Report, _Mapping]] = ..., stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., status: _Optional[str] = ..., reason: _Optional[str] = ..., revision: _Optional[int] = ...) -> None: ...

class CorrectReportRequest(_message.Message):
    __slots__ = ("event_id", "request_id", "report", "reason", "void_ids", "revision")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    REPORT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    VOID_IDS_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    request_id: str
    report: _contest_reports_pb2.Report
    reason: str
    void_ids: _containers.RepeatedScalarFieldContainer[str]
    revision: int
    def __init__(self, event_id: _Optional[str] = ..., request_id: _Optional[str] = ..., report: _Optional[_Union[_contest_reports_pb2.Report, _Mapping]] = ..., reason: _Optional[str] = ..., void_ids: _Optional[_Iterable[str]] = ..., revision: _Optional[int] = ...) -> None: ...

class CorrectReportResponse(_message.Message):
    __slots__ = ("applied", "voided", "view")
    APPLIED_FIELD_NUMBER: _ClassVar[int]
    VOIDED_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    applied: bool
    voided: _containers.RepeatedCompositeFieldContainer[ListedReport]
    view: _contest_views_pb2.ContestView
    def __init__(self, applied: _Optional[bool] = ..., voided: _Optional[_Iterable[_Union[ListedReport, _Mapping]]] = ..., view: _Optional[_Union[_contest_views_pb2.ContestView, _Mapping]] = ...) -> None: ...

class ListReportsRequest(_message.Message):
    __slots__ = ("event_id", "offset", "limit", "report_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    REPORT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    offset: int
    limit: int
    report_id: str
    def __init__(self, event_id: _Optional[str] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ..., report_id: _Optional[str] = ...) -> None: ...

class ListReportsResponse(_message.Message):
    __slots__ = ("reports", "total")
    REPORTS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    reports: _containers.RepeatedCompositeFieldContainer[ListedReport]
    total: int
    def __init__(self, reports: _Optional[_Iterable[_Union[ListedReport, _Mapping]]] = ..., total: _Optional[int] = ...) -> None: ...

class SetUpContestRequest(_message.Message):
    __slots__ = ("event_id", "setup", "event_version")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SETUP_FIELD_NUMBER: _ClassVar[int]
    EVENT_VERSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    setup: _contest_views_pb2.ContestSetup
    event_version: int
    def __init__(self, event_id: _Optional[str] = ..., setup: _Optional[_Union[_contest_views_pb2.ContestSetup, _Mapping]] = ..., event_version: _Optional[int] = ...) -> None: ...

class SetUpContestResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetPublicContestRequest(_message.Message):
    __slots__ = ("event_id", "delay_minutes", "edition")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    DELAY_MINUTES_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    delay_minutes: int
    edition: str
    def __init__(self, event_id: _Optional[str] = ..., delay_minutes: _Optional[int] = ..., edition: _Optional[str] = ...) -> None: ...

class GetPublicContestResponse(_message.Message):
    __slots__ = ("edition", "view")
    EDITION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    edition: str
    view: _contest_views_pb2.ContestView
    def __init__(self, edition: _Optional[str] = ..., view: _Optional[_Union[_contest_views_pb2.ContestView, _Mapping]] = ...) -> None: ...

class SubmittedGame(_message.Message):
    __slots__ = ("game_id", "started_at_ms", "ended_at_ms", "scores")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STARTED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    started_at_ms: int
    ended_at_ms: int
    scores: _containers.RepeatedCompositeFieldContainer[_contest_reports_pb2.QualifierScore]
    def __init__(self, game_id: _Optional[str] = ..., started_at_ms: _Optional[int] = ..., ended_at_ms: _Optional[int] = ..., scores: _Optional[_Iterable[_Union[_contest_reports_pb2.QualifierScore, _Mapping]]] = ...) -> None: ...

class GameRemark(_message.Message):
    __slots__ = ("game_id", "problem")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    problem: _common_pb2.Problem
    def __init__(self, game_id: _Optional[str] = ..., problem: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ...) -> None: ...

class GamesReceipt(_message.Message):
    __slots__ = ("counted", "outside", "repeats", "refused", "remarks", "differing", "struck", "reloaded")
    COUNTED_FIELD_NUMBER: _ClassVar[int]
    OUTSIDE_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    REFUSED_FIELD_NUMBER: _ClassVar[int]
    REMARKS_FIELD_NUMBER: _ClassVar[int]
    DIFFERING_FIELD_NUMBER: _ClassVar[int]
    STRUCK_FIELD_NUMBER: _ClassVar[int]
    RELOADED_FIELD_NUMBER: _ClassVar[int]
    counted: int
    outside: int
    repeats: int
    refused: int
    remarks: _containers.RepeatedCompositeFieldContainer[GameRemark]
    differing: int
    struck: int
    reloaded: int
    def __init__(self, counted: _Optional[int] = ..., outside: _Optional[int] = ..., repeats: _Optional[int] = ..., refused: _Optional[int] = ..., remarks: _Optional[_Iterable[_Union[GameRemark, _Mapping]]] = ..., differing: _Optional[int] = ..., struck: _Optional[int] = ..., reloaded: _Optional[int] = ...) -> None: ...

class SubmitGamesRequest(_message.Message):
    __slots__ = ("event_id", "games")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    games: _containers.RepeatedCompositeFieldContainer[SubmittedGame]
    def __init__(self, event_id: _Optional[str] = ..., games: _Optional[_Iterable[_Union[SubmittedGame, _Mapping]]] = ...) -> None: ...

class SubmitGamesResponse(_message.Message):
    __slots__ = ("receipt",)
    RECEIPT_FIELD_NUMBER: _ClassVar[int]
    receipt: GamesReceipt
    def __init__(self, receipt: _Optional[_Union[GamesReceipt, _Mapping]] = ...) -> None: ...

class ImportGamesRequest(_message.Message):
    __slots__ = ("event_id", "file", "worksheet", "preview", "replace", "restore", "reason", "columns")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    PREVIEW_FIELD_NUMBER: _ClassVar[int]
    REPLACE_FIELD_NUMBER: _ClassVar[int]
    RESTORE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    file: _common_pb2.File
    worksheet: str
    preview: bool
    replace: bool
    restore: bool
    reason: str
    columns: _common_pb2.ColumnChoice
    def __init__(self, event_id: _Optional[str] = ..., file: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., worksheet: _Optional[str] = ..., preview: _Optional[bool] = ..., replace: _Optional[bool] = ..., restore: _Optional[bool] = ..., reason: _Optional[str] = ..., columns: _Optional[_Union[_common_pb2.ColumnChoice, _Mapping]] = ...) -> None: ...

class ImportGamesResponse(_message.Message):
    __slots__ = ("receipt", "warnings")
    RECEIPT_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    receipt: GamesReceipt
    warnings: _containers.RepeatedCompositeFieldContainer[_common_pb2.Problem]
    def __init__(self, receipt: _Optional[_Union[GamesReceipt, _Mapping]] = ..., warnings: _Optional[_Iterable[_Union[_common_pb2.Problem, _Mapping]]] = ...) -> None: ...

class ListOutsideGamesRequest(_message.Message):
    __slots__ = ("event_id", "offset", "limit")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    offset: int
    limit: int
    def __init__(self, event_id: _Optional[str] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class OutsideGame(_message.Message):
    __slots__ = ("game_id", "game", "reason")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    game: _contest_reports_pb2.QualifierGame
    reason: _common_pb2.Problem
    def __init__(self, game_id: _Optional[str] = ..., game: _Optional[_Union[_contest_reports_pb2.QualifierGame, _Mapping]] = ..., reason: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ...) -> None: ...

class ListOutsideGamesResponse(_message.Message):
    __slots__ = ("games", "total")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[OutsideGame]
    total: int
    def __init__(self, games: _Optional[_Iterable[_Union[OutsideGame, _Mapping]]] = ..., total: _Optional[int] = ...) -> None: ...

class GetLadderRequest(_message.Message):
    __slots__ = ("event_id", "offset", "limit", "search")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    SEARCH_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    offset: int
    limit: int
    search: str
    def __init__(self, event_id: _Optional[str] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ..., search: _Optional[str] = ...) -> None: ...

class GetLadderResponse(_message.Message):
    __slots__ = ("rows", "total")
    ROWS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    rows: _containers.RepeatedCompositeFieldContainer[_contest_views_pb2.LadderRow]
    total: int
    def __init__(self, rows: _Optional[_Iterable[_Union[_contest_views_pb2.LadderRow, _Mapping]]] = ..., total: _Optional[int] = ...) -> None: ...
