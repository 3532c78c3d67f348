from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SubstitutionStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SUBSTITUTION_STATUS_UNSPECIFIED: _ClassVar[SubstitutionStatus]
    SUBSTITUTION_STATUS_WAITING: _ClassVar[SubstitutionStatus]
    SUBSTITUTION_STATUS_APPROVED: _ClassVar[SubstitutionStatus]
    SUBSTITUTION_STATUS_DECLINED: _ClassVar[SubstitutionStatus]
    SUBSTITUTION_STATUS_TAKEN_BACK: _ClassVar[SubstitutionStatus]
    SUBSTITUTION_STATUS_LAPSED: _ClassVar[SubstitutionStatus]
SUBSTITUTION_STATUS_UNSPECIFIED: SubstitutionStatus
SUBSTITUTION_STATUS_WAITING: SubstitutionStatus
SUBSTITUTION_STATUS_APPROVED: SubstitutionStatus
SUBSTITUTION_STATUS_DECLINED: SubstitutionStatus
SUBSTITUTION_STATUS_TAKEN_BACK: SubstitutionStatus
SUBSTITUTION_STATUS_LAPSED: SubstitutionStatus

class TeamPlayer(_message.Message):
    __slots__ = ("player_id", "name", "plays", "withdrawn", "table", "seat")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYS_FIELD_NUMBER: _ClassVar[int]
    WITHDRAWN_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    plays: bool
    withdrawn: bool
    table: int
    seat: int
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., plays: _Optional[bool] = ..., withdrawn: _Optional[bool] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ...) -> None: ...

class AskedSubstitution(_message.Message):
    __slots__ = ("number", "team", "leaving", "incoming", "illness", "status", "asked_at_ms", "waits_for_close")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    LEAVING_FIELD_NUMBER: _ClassVar[int]
    INCOMING_FIELD_NUMBER: _ClassVar[int]
    ILLNESS_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    ASKED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    WAITS_FOR_CLOSE_FIELD_NUMBER: _ClassVar[int]
    number: int
    team: str
    leaving: TeamPlayer
    incoming: TeamPlayer
    illness: bool
    status: SubstitutionStatus
    asked_at_ms: int
    waits_for_close: bool
    def __init__(self, number: _Optional[int] = ..., team: _Optional[str] = ..., leaving: _Optional[_Union[TeamPlayer, _Mapping]] = ..., incoming: _Optional[_Union[TeamPlayer, _Mapping]] = ..., illness: _Optional[bool] = ..., status: _Optional[_Union[SubstitutionStatus, str]] = ..., asked_at_ms: _Optional[int] = ..., waits_for_close: _Optional[bool] = ...) -> None: ...

class CaptainLink(_message.Message):
    __slots__ = ("team", "code", "url", "named_at_ms")
    TEAM_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    NAMED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    team: str
    code: str
    url: str
    named_at_ms: int
    def __init__(self, team: _Optional[str] = ..., code: _Optional[str] = ..., url: _Optional[str] = ..., named_at_ms: _Optional[int] = ...) -> None: ...

class Captains(_message.Message):
    __slots__ = ("deadline_ms", "links", "requests")
    DEADLINE_MS_FIELD_NUMBER: _ClassVar[int]
    LINKS_FIELD_NUMBER: _ClassVar[int]
    REQUESTS_FIELD_NUMBER: _ClassVar[int]
    deadline_ms: int
    links: _containers.RepeatedCompositeFieldContainer[CaptainLink]
    requests: _containers.RepeatedCompositeFieldContainer[AskedSubstitution]
    def __init__(self, deadline_ms: _Optional[int] = ..., links: _Optional[_Iterable[_Union[CaptainLink, _Mapping]]] = ..., requests: _Optional[_Iterable[_Union[AskedSubstitution, _Mapping]]] = ...) -> None: ...

class TeamPage(_message.Message):
    __slots__ = ("event_name", "team", "players", "places", "named_at_ms", "deadline_ms", "closed_code", "before_draw", "in_play", "requests")
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    NAMED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_MS_FIELD_NUMBER: _ClassVar[int]
    CLOSED_CODE_FIELD_NUMBER: _ClassVar[int]
    BEFORE_DRAW_FIELD_NUMBER: _ClassVar[int]
    IN_PLAY_FIELD_NUMBER: _ClassVar[int]
    REQUESTS_FIELD_NUMBER: _ClassVar[int]
    event_name: str
    team: str
    players: _containers.RepeatedCompositeFieldContainer[TeamPlayer]
    places: int
    named_at_ms: int
    deadline_ms: int
    closed_code: str
    before_draw: bool
    in_play: bool
    requests: _containers.RepeatedCompositeFieldContainer[AskedSubstitution]
    def __init__(self, event_name: _Optional[str] = ..., team: _Optional[str] = ..., players: _Optional[_Iterable[_Union[TeamPlayer, _Mapping]]] = ..., places: _Optional[int] = ..., named_at_ms: _Optional[int] = ..., deadline_ms: _Optional[int] = ..., closed_code: _Optional[str] = ..., before_draw: _Optional[bool] = ..., in_play: _Optional[bool] = ..., requests: _Optional[_Iterable[_Union[AskedSubstitution, _Mapping]]] = ...) -> None: ...

class GetCaptainsRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetCaptainsResponse(_message.Message):
    __slots__ = ("captains",)
    CAPTAINS_FIELD_NUMBER: _ClassVar[int]
    captains: Captains
    def __init__(self, captains: _Optional[_Union[Captains, _Mapping]] = ...) -> None: ...

class MakeCaptainLinksRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class MakeCaptainLinksResponse(_message.Message):
    __slots__ = ("captains",)
    CAPTAINS_FIELD_NUMBER: _ClassVar[int]
    captains: Captains
    def __init__(self, captains: _Optional[_Union[Captains, _Mapping]] = ...) -> None: ...

class ReplaceCaptainLinkRequest(_message.Message):
    __slots__ = ("event_id", "team", "reason")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    team: str
    reason: str
    def __init__(self, event_id: _Optional[str] = ..., team: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class ReplaceCaptainLinkResponse(_message.Message):
    __slots__ = ("captains",)
    CAPTAINS_FIELD_NUMBER: _ClassVar[int]
    captains: Captains
    def __init__(self, captains: _Optional[_Union[Captains, _Mapping]] = ...) -> None: ...

class SetCaptainsDeadlineRequest(_message.Message):
    __slots__ = ("event_id", "deadline_ms")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_MS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    deadline_ms: int
    def __init__(self, event_id: _Optional[str] = ..., deadline_ms: _Optional[int] = ...) -> None: ...

class SetCaptainsDeadlineResponse(_message.Message):
    __slots__ = ("captains",)
    CAPTAINS_FIELD_NUMBER: _ClassVar[int]
    captains: Captains
    def __init__(self, captains: _Optional[_Union[Captains, _Mapping]] = ...) -> None: ...

class AnswerSubstitutionRequest(_message.Message):
    __slots__ = ("event_id", "number", "approved")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    APPROVED_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    number: int
    approved: bool
    def __init__(self, event_id: _Optional[str] = ..., number: _Optional[int] = ..., approved: _Optional[bool] = ...) -> None: ...

class AnswerSubstitutionResponse(_message.Message):
    __slots__ = ("captains",)
    CAPTAINS_FIELD_NUMBER: _ClassVar[int]
    captains: Captains
    def __init__(self, captains: _Optional[_Union[Captains, _Mapping]] = ...) -> None: ...

class ReadTeamPageRequest(_message.Message):
    __slots__ = ("event_id", "code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...

class ReadTeamPageResponse(_message.Message):
    __slots__ = ("page",)
    PAGE_FIELD_NUMBER: _ClassVar[int]
    page: TeamPage
    def __init__(self, page: _Optional[_Union[TeamPage, _Mapping]] = ...) -> None: ...

class NameLineUpRequest(_message.Message):
    __slots__ = ("event_id", "code", "player_ids")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ..., player_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class NameLineUpResponse(_message.Message):
    __slots__ = ("page",)
    PAGE_FIELD_NUMBER: _ClassVar[int]
    page: TeamPage
    def __init__(self, page: _Optional[_Union[TeamPage, _Mapping]] = ...) -> None: ...

class AskForSubstitutionRequest(_message.Message):
    __slots__ = ("event_id", "code", "player_id", "reserve_id", "illness")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    RESERVE_ID_FIELD_NUMBER: _ClassVar[int]
    ILLNESS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    player_id: str
    reserve_id: str
    illness: bool
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ..., player_id: _Optional[str] = ..., reserve_id: _Optional[str] = ..., illness: _Optional[bool] = ...) -> None: ...

class AskForSubstitutionResponse(_message.Message):
    __slots__ = ("page",)
    PAGE_FIELD_NUMBER: _ClassVar[int]
    page: TeamPage
    def __init__(self, page: _Optional[_Union[TeamPage, _Mapping]] = ...) -> None: ...

class TakeBackSubstitutionRequest(_message.Message):
    __slots__ = ("event_id", "code", "number")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    number: int
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ..., number: _Optional[int] = ...) -> None: ...

class TakeBackSubstitutionResponse(_message.Message):
    __slots__ = ("page",)
    PAGE_FIELD_NUMBER: _ClassVar[int]
    page: TeamPage
    def __init__(self, page: _Optional[_Union[TeamPage, _Mapping]] = ...) -> None: ...
