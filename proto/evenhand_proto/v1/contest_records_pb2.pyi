from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_reports_pb2 as _contest_reports_pb2
from evenhand_proto.v1 import contest_views_pb2 as _contest_views_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ContestRecord(_message.Message):
    __slots__ = ("stamp", "reason", "contest_set_up", "report_made", "report_corrected", "entrants_changed")
    class Setup(_message.Message):
        __slots__ = ("setup", "event_version")
        SETUP_FIELD_NUMBER: _ClassVar[int]
        EVENT_VERSION_FIELD_NUMBER: _ClassVar[int]
        setup: _contest_views_pb2.ContestSetup
        event_version: int
        def __init__(self, setup: _Optional[_Union[_contest_views_pb2.ContestSetup, _Mapping]] = ..., event_version: _Optional[int] = ...) -> None: ...
    class Correction(_message.Message):
        __slots__ = ("request_id", "report", "void_ids", "reloaded")
        REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
        REPORT_FIELD_NUMBER: _ClassVar[int]
        VOID_IDS_FIELD_NUMBER: _ClassVar[int]
        RELOADED_FIELD_NUMBER: _ClassVar[int]
        request_id: str
        report: _contest_reports_pb2.Report
        void_ids: _containers.RepeatedScalarFieldContainer[str]
        reloaded: bool
        def __init__(self, request_id: _Optional[str] = ..., report: _Optional[_Union[_contest_reports_pb2.Report, _Mapping]] = ..., void_ids: _Optional[_Iterable[str]] = ..., reloaded: _Optional[bool] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    CONTEST_SET_UP_FIELD_NUMBER: _ClassVar[int]
    REPORT_MADE_FIELD_NUMBER: _ClassVar[int]
    REPORT_CORRECTED_FIELD_NUMBER: _ClassVar[int]
    ENTRANTS_CHANGED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    reason: str
    contest_set_up: ContestRecord.Setup
    report_made: _contest_reports_pb2.Report
    report_corrected: ContestRecord.Correction
    entrants_changed: EntrantChanges
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., reason: _Optional[str] = ..., contest_set_up: _Optional[_Union[ContestRecord.Setup, _Mapping]] = ..., report_made: _Optional[_Union[_contest_reports_pb2.Report, _Mapping]] = ..., report_corrected: _Optional[_Union[ContestRecord.Correction, _Mapping]] = ..., entrants_changed: _Optional[_Union[EntrantChanges, _Mapping]] = ...) -> None: ...

class LadderEntrant(_message.Message):
    __slots__ = ("ladder_id", "name", "team", "id", "member_number", "may_play", "disowned")
    LADDER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    MAY_PLAY_FIELD_NUMBER: _ClassVar[int]
    DISOWNED_FIELD_NUMBER: _ClassVar[int]
    ladder_id: str
    name: str
    team: str
    id: str
    member_number: str
    may_play: bool
    disowned: bool
    def __init__(self, ladder_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., id: _Optional[str] = ..., member_number: _Optional[str] = ..., may_play: _Optional[bool] = ..., disowned: _Optional[bool] = ...) -> None: ...

class EntrantChanges(_message.Message):
    __slots__ = ("entrants", "meet_version")
    ENTRANTS_FIELD_NUMBER: _ClassVar[int]
    MEET_VERSION_FIELD_NUMBER: _ClassVar[int]
    entrants: _containers.RepeatedCompositeFieldContainer[LadderEntrant]
    meet_version: int
    def __init__(self, entrants: _Optional[_Iterable[_Union[LadderEntrant, _Mapping]]] = ..., meet_version: _Optional[int] = ...) -> None: ...

class ContestDraw(_message.Message):
    __slots__ = ("player_ids", "seed")
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    seed: str
    def __init__(self, player_ids: _Optional[_Iterable[str]] = ..., seed: _Optional[str] = ...) -> None: ...

class ContestOutcome(_message.Message):
    __slots__ = ("places",)
    PLACES_FIELD_NUMBER: _ClassVar[int]
    places: _containers.RepeatedCompositeFieldContainer[_contest_views_pb2.ContestPlace]
    def __init__(self, places: _Optional[_Iterable[_Union[_contest_views_pb2.ContestPlace, _Mapping]]] = ...) -> None: ...
