from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_records_pb2 as _contest_records_pb2
from evenhand_proto.v1 import contest_settings_pb2 as _contest_settings_pb2
from evenhand_proto.v1 import contest_views_pb2 as _contest_views_pb2
from evenhand_proto.v1 import events_pb2 as _events_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ContestStep(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CONTEST_STEP_UNSPECIFIED: _ClassVar[ContestStep]
    CONTEST_STEP_TAKE_FINALISTS: _ClassVar[ContestStep]
    CONTEST_STEP_DRAW: _ClassVar[ContestStep]
    CONTEST_STEP_START: _ClassVar[ContestStep]
    CONTEST_STEP_FINISH: _ClassVar[ContestStep]
    CONTEST_STEP_REOPEN: _ClassVar[ContestStep]
CONTEST_STEP_UNSPECIFIED: ContestStep
CONTEST_STEP_TAKE_FINALISTS: ContestStep
CONTEST_STEP_DRAW: ContestStep
CONTEST_STEP_START: ContestStep
CONTEST_STEP_FINISH: ContestStep
CONTEST_STEP_REOPEN: ContestStep

class MeetContest(_message.Message):
    __slots__ = ("event", "settings", "phase", "next_step", "finalists_changed", "can_take_finalists")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    NEXT_STEP_FIELD_NUMBER: _ClassVar[int]
    FINALISTS_CHANGED_FIELD_NUMBER: _ClassVar[int]
    CAN_TAKE_FINALISTS_FIELD_NUMBER: _ClassVar[int]
    event: _events_pb2.EventSummary
    settings: _contest_settings_pb2.ContestSettings
    phase: _contest_views_pb2.ContestPhase
    next_step: ContestStep
    finalists_changed: bool
    can_take_finalists: bool
    def __init__(self, event: _Optional[_Union[_events_pb2.EventSummary, _Mapping]] = ..., settings: _Optional[_Union[_contest_settings_pb2.ContestSettings, _Mapping]] = ..., phase: _Optional[_Union[_contest_views_pb2.ContestPhase, str]] = ..., next_step: _Optional[_Union[ContestStep, str]] = ..., finalists_changed: _Optional[bool] = ..., can_take_finalists: _Optional[bool] = ...) -> None: ...

class MeetRound(_message.Message):
    __slots__ = ("event_id", "discipline", "round", "starts_at_ms", "ends_at_ms", "adjourns_at_ms", "resumes_at_ms")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    DISCIPLINE_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    STARTS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    ENDS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    ADJOURNS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    RESUMES_AT_MS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    discipline: str
    round: int
    starts_at_ms: int
    ends_at_ms: int
    adjourns_at_ms: int
    resumes_at_ms: int
    def __init__(self, event_id: _Optional[str] = ..., discipline: _Optional[str] = ..., round: _Optional[int] = ..., starts_at_ms: _Optional[int] = ..., ends_at_ms: _Optional[int] = ..., adjourns_at_ms: _Optional[int] = ..., resumes_at_ms: _Optional[int] = ...) -> None: ...

class Medal(_message.Message):
    __slots__ = ("event_id", "discipline", "place", "name", "team", "tag", "member_number", "hidden", "member_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    DISCIPLINE_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    discipline: str
    place: int
    name: str
    team: str
    tag: str
    member_number: str
    hidden: bool
    member_id: str
    def __init__(self, event_id: _Optional[str] = ..., discipline: _Optional[str] = ..., place: _Optional[int] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., tag: _Optional[str] = ..., member_number: _Optional[str] = ..., hidden: _Optional[bool] = ..., member_id: _Optional[str] = ...) -> None: ...

class MedalRow(_message.Message):
    __slots__ = ("rank", "name", "gold", "silver", "bronze", "tag", "member_number", "hidden")
    RANK_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    GOLD_FIELD_NUMBER: _ClassVar[int]
    SILVER_FIELD_NUMBER: _ClassVar[int]
    BRONZE_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    rank: int
    name: str
    gold: int
    silver: int
    bronze: int
    tag: str
    member_number: str
    hidden: bool
    def __init__(self, rank: _Optional[int] = ..., name: _Optional[str] = ..., gold: _Optional[int] = ..., silver: _Optional[int] = ..., bronze: _Optional[int] = ..., tag: _Optional[str] = ..., member_number: _Optional[str] = ..., hidden: _Optional[bool] = ...) -> None: ...

class Meet(_message.Message):
    __slots__ = ("event", "contests", "timetable", "medals", "medal_table")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    CONTESTS_FIELD_NUMBER: _ClassVar[int]
    TIMETABLE_FIELD_NUMBER: _ClassVar[int]
    MEDALS_FIELD_NUMBER: _ClassVar[int]
    MEDAL_TABLE_FIELD_NUMBER: _ClassVar[int]
    event: _events_pb2.Event
    contests: _containers.RepeatedCompositeFieldContainer[MeetContest]
    timetable: _containers.RepeatedCompositeFieldContainer[MeetRound]
    medals: _containers.RepeatedCompositeFieldContainer[Medal]
    medal_table: _containers.RepeatedCompositeFieldContainer[MedalRow]
    def __init__(self, event: _Optional[_Union[_events_pb2.Event, _Mapping]] = ..., contests: _Optional[_Iterable[_Union[MeetContest, _Mapping]]] = ..., timetable: _Optional[_Iterable[_Union[MeetRound, _Mapping]]] = ..., medals: _Optional[_Iterable[_Union[Medal, _Mapping]]] = ..., medal_table: _Optional[_Iterable[_Union[MedalRow, _Mapping]]] = ...) -> None: ...

class ListContestPresetsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListContestPresetsResponse(_message.Message):
    __slots__ = ("presets",)
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    presets: _containers.RepeatedCompositeFieldContainer[_contest_settings_pb2.ContestSettings]
    def __init__(self, presets: _Optional[_Iterable[_Union[_contest_settings_pb2.ContestSettings, _Mapping]]] = ...) -> None: ...

class ListHolidaysRequest(_message.Message):
    __slots__ = ("country", "time_zone", "first_date", "last_date")
    COUNTRY_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    FIRST_DATE_FIELD_NUMBER: _ClassVar[int]
    LAST_DATE_FIELD_NUMBER: _ClassVar[int]
    country: str
    time_zone: str
    first_date: str
    last_date: str
    def __init__(self, country: _Optional[str] = ..., time_zone: _Optional[str] = ..., first_date: _Optional[str] = ..., last_date: _Optional[str] = ...) -> None: ...

class ListHolidaysResponse(_message.Message):
    __slots__ = ("country", "holidays", "make_up_days", "countries")
    COUNTRY_FIELD_NUMBER: _ClassVar[int]
    HOLIDAYS_FIELD_NUMBER: _ClassVar[int]
    MAKE_UP_DAYS_FIELD_NUMBER: _ClassVar[int]
    COUNTRIES_FIELD_NUMBER: _ClassVar[int]
    country: str
    holidays: _containers.RepeatedScalarFieldContainer[str]
    make_up_days: _containers.RepeatedScalarFieldContainer[str]
    countries: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, country: _Optional[str] = ..., holidays: _Optional[_Iterable[str]] = ..., make_up_days: _Optional[_Iterable[str]] = ..., countries: _Optional[_Iterable[str]] = ...) -> None: ...

class CreateMeetRequest(_message.Message):
    __slots__ = ("federation_id", "request_id", "details", "publication", "contests", "rehearsal", "rehearsal_secret")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    PUBLICATION_FIELD_NUMBER: _ClassVar[int]
    CONTESTS_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_SECRET_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    request_id: str
    details: _events_pb2.EventDetails
    publication: _events_pb2.Publication
    contests: _containers.RepeatedCompositeFieldContainer[_contest_settings_pb2.ContestSettings]
    rehearsal: bool
    rehearsal_secret: str
    def __init__(self, federation_id: _Optional[str] = ..., request_id: _Optional[str] = ..., details: _Optional[_Union[_events_pb2.EventDetails, _Mapping]] = ..., publication: _Optional[_Union[_events_pb2.Publication, _Mapping]] = ..., contests: _Optional[_Iterable[_Union[_contest_settings_pb2.ContestSettings, _Mapping]]] = ..., rehearsal: _Optional[bool] = ..., rehearsal_secret: _Optional[str] = ...) -> None: ...

class CreateMeetResponse(_message.Message):
    __slots__ = ("meet",)
    MEET_FIELD_NUMBER: _ClassVar[int]
    meet: Meet
    def __init__(self, meet: _Optional[_Union[Meet, _Mapping]] = ...) -> None: ...

class GetMeetRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetMeetResponse(_message.Message):
    __slots__ = ("meet",)
    MEET_FIELD_NUMBER: _ClassVar[int]
    meet: Meet
    def __init__(self, meet: _Optional[_Union[Meet, _Mapping]] = ...) -> None: ...

class SetContestSettingsRequest(_message.Message):
    __slots__ = ("event_id", "settings", "reason", "based_on", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    BASED_ON_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    settings: _contest_settings_pb2.ContestSettings
    reason: str
    based_on: _contest_settings_pb2.ContestSettings
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., settings: _Optional[_Union[_contest_settings_pb2.ContestSettings, _Mapping]] = ..., reason: _Optional[str] = ..., based_on: _Optional[_Union[_contest_settings_pb2.ContestSettings, _Mapping]] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class SetContestSettingsResponse(_message.Message):
    __slots__ = ("contest",)
    CONTEST_FIELD_NUMBER: _ClassVar[int]
    contest: MeetContest
    def __init__(self, contest: _Optional[_Union[MeetContest, _Mapping]] = ...) -> None: ...

class StepContestRequest(_message.Message):
    __slots__ = ("event_id", "step", "reason", "player_ids", "replaces", "preview", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    REPLACES_FIELD_NUMBER: _ClassVar[int]
    PREVIEW_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    step: ContestStep
    reason: str
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    replaces: _contest_records_pb2.ContestDraw
    preview: bool
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., step: _Optional[_Union[ContestStep, str]] = ..., reason: _Optional[str] = ..., player_ids: _Optional[_Iterable[str]] = ..., replaces: _Optional[_Union[_contest_records_pb2.ContestDraw, _Mapping]] = ..., preview: _Optional[bool] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class FinalistsPreview(_message.Message):
    __slots__ = ("incoming", "outgoing", "wild_cards", "passed_over", "cancels_draw")
    INCOMING_FIELD_NUMBER: _ClassVar[int]
    OUTGOING_FIELD_NUMBER: _ClassVar[int]
    WILD_CARDS_FIELD_NUMBER: _ClassVar[int]
    PASSED_OVER_FIELD_NUMBER: _ClassVar[int]
    CANCELS_DRAW_FIELD_NUMBER: _ClassVar[int]
    incoming: _containers.RepeatedScalarFieldContainer[str]
    outgoing: _containers.RepeatedScalarFieldContainer[str]
    wild_cards: _containers.RepeatedScalarFieldContainer[str]
    passed_over: _containers.RepeatedScalarFieldContainer[str]
    cancels_draw: bool
    def __init__(self, incoming: _Optional[_Iterable[str]] = ..., outgoing: _Optional[_Iterable[str]] = ..., wild_cards: _Optional[_Iterable[str]] = ..., passed_over: _Optional[_Iterable[str]] = ..., cancels_draw: _Optional[bool] = ...) -> None: ...

class StepContestResponse(_message.Message):
    __slots__ = ("contest", "preview")
    CONTEST_FIELD_NUMBER: _ClassVar[int]
    PREVIEW_FIELD_NUMBER: _ClassVar[int]
    contest: MeetContest
    preview: FinalistsPreview
    def __init__(self, contest: _Optional[_Union[MeetContest, _Mapping]] = ..., preview: _Optional[_Union[FinalistsPreview, _Mapping]] = ...) -> None: ...
