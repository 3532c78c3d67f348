from evenhand_proto.v1 import entries_pb2 as _entries_pb2
from evenhand_proto.v1 import events_pb2 as _events_pb2
from evenhand_proto.v1 import member_links_pb2 as _member_links_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import running_pb2 as _running_pb2
from evenhand_proto.v1 import scoring_views_pb2 as _scoring_views_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PlayerStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PLAYER_STATUS_UNSPECIFIED: _ClassVar[PlayerStatus]
    PLAYER_STATUS_WAITING: _ClassVar[PlayerStatus]
    PLAYER_STATUS_REFUSED: _ClassVar[PlayerStatus]
    PLAYER_STATUS_PLAYING: _ClassVar[PlayerStatus]
    PLAYER_STATUS_RESERVE: _ClassVar[PlayerStatus]
    PLAYER_STATUS_LEFT: _ClassVar[PlayerStatus]
    PLAYER_STATUS_CUT: _ClassVar[PlayerStatus]
PLAYER_STATUS_UNSPECIFIED: PlayerStatus
PLAYER_STATUS_WAITING: PlayerStatus
PLAYER_STATUS_REFUSED: PlayerStatus
PLAYER_STATUS_PLAYING: PlayerStatus
PLAYER_STATUS_RESERVE: PlayerStatus
PLAYER_STATUS_LEFT: PlayerStatus
PLAYER_STATUS_CUT: PlayerStatus

class PlayerLink(_message.Message):
    __slots__ = ("player_id", "name", "team", "member_number", "code", "url", "opened_at_ms", "devices", "device_group", "address_group", "directs", "withheld", "member_link")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    OPENED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    DEVICES_FIELD_NUMBER: _ClassVar[int]
    DEVICE_GROUP_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_GROUP_FIELD_NUMBER: _ClassVar[int]
    DIRECTS_FIELD_NUMBER: _ClassVar[int]
    WITHHELD_FIELD_NUMBER: _ClassVar[int]
    MEMBER_LINK_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    team: str
    member_number: str
    code: str
    url: str
    opened_at_ms: int
    devices: int
    device_group: int
    address_group: int
    directs: bool
    withheld: bool
    member_link: _member_links_pb2.MemberLink
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., member_number: _Optional[str] = ..., code: _Optional[str] = ..., url: _Optional[str] = ..., opened_at_ms: _Optional[int] = ..., devices: _Optional[int] = ..., device_group: _Optional[int] = ..., address_group: _Optional[int] = ..., directs: _Optional[bool] = ..., withheld: _Optional[bool] = ..., member_link: _Optional[_Union[_member_links_pb2.MemberLink, _Mapping]] = ...) -> None: ...

class MakePlayerLinksRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class MakePlayerLinksResponse(_message.Message):
    __slots__ = ("links",)
    LINKS_FIELD_NUMBER: _ClassVar[int]
    links: _containers.RepeatedCompositeFieldContainer[PlayerLink]
    def __init__(self, links: _Optional[_Iterable[_Union[PlayerLink, _Mapping]]] = ...) -> None: ...

class ReplacePlayerLinkRequest(_message.Message):
    __slots__ = ("event_id", "player_id", "reason")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_id: str
    reason: str
    def __init__(self, event_id: _Optional[str] = ..., player_id: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class ReplacePlayerLinkResponse(_message.Message):
    __slots__ = ("link",)
    LINK_FIELD_NUMBER: _ClassVar[int]
    link: PlayerLink
    def __init__(self, link: _Optional[_Union[PlayerLink, _Mapping]] = ...) -> None: ...

class OpenPlayerLinkRequest(_message.Message):
    __slots__ = ("event_id", "code", "device_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    DEVICE_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    device_id: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ..., device_id: _Optional[str] = ...) -> None: ...

class OpenPlayerLinkResponse(_message.Message):
    __slots__ = ("credential", "player_id", "name", "event_name")
    CREDENTIAL_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    credential: str
    player_id: str
    name: str
    event_name: str
    def __init__(self, credential: _Optional[str] = ..., player_id: _Optional[str] = ..., name: _Optional[str] = ..., event_name: _Optional[str] = ...) -> None: ...

class PlayAsDirectorRequest(_message.Message):
    __slots__ = ("event_id", "player_id", "name")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_id: str
    name: str
    def __init__(self, event_id: _Optional[str] = ..., player_id: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class PlayAsDirectorResponse(_message.Message):
    __slots__ = ("link",)
    LINK_FIELD_NUMBER: _ClassVar[int]
    link: PlayerLink
    def __init__(self, link: _Optional[_Union[PlayerLink, _Mapping]] = ...) -> None: ...

class ListRevokedPassesRequest(_message.Message):
    __slots__ = ("event_id", "offset")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    offset: int
    def __init__(self, event_id: _Optional[str] = ..., offset: _Optional[int] = ...) -> None: ...

class ListRevokedPassesResponse(_message.Message):
    __slots__ = ("pass_ids", "total")
    PASS_IDS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    pass_ids: _containers.RepeatedScalarFieldContainer[str]
    total: int
    def __init__(self, pass_ids: _Optional[_Iterable[str]] = ..., total: _Optional[int] = ...) -> None: ...

class JoinRequest(_message.Message):
    __slots__ = ("player_id", "name", "asked_at_ms")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ASKED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    asked_at_ms: int
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., asked_at_ms: _Optional[int] = ...) -> None: ...

class Door(_message.Message):
    __slots__ = ("open", "code", "url", "waiting")
    OPEN_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    open: bool
    code: str
    url: str
    waiting: _containers.RepeatedCompositeFieldContainer[JoinRequest]
    def __init__(self, open: _Optional[bool] = ..., code: _Optional[str] = ..., url: _Optional[str] = ..., waiting: _Optional[_Iterable[_Union[JoinRequest, _Mapping]]] = ...) -> None: ...

class GetDoorRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetDoorResponse(_message.Message):
    __slots__ = ("door",)
    DOOR_FIELD_NUMBER: _ClassVar[int]
    door: Door
    def __init__(self, door: _Optional[_Union[Door, _Mapping]] = ...) -> None: ...

class SetDoorRequest(_message.Message):
    __slots__ = ("event_id", "open", "replace_code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    REPLACE_CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    open: bool
    replace_code: bool
    def __init__(self, event_id: _Optional[str] = ..., open: _Optional[bool] = ..., replace_code: _Optional[bool] = ...) -> None: ...

class SetDoorResponse(_message.Message):
    __slots__ = ("door",)
    DOOR_FIELD_NUMBER: _ClassVar[int]
    door: Door
    def __init__(self, door: _Optional[_Union[Door, _Mapping]] = ...) -> None: ...

class AskToJoinRequest(_message.Message):
    __slots__ = ("event_id", "code", "name", "request_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    name: str
    request_id: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ..., name: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class AskToJoinResponse(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class AnswerDoorRequest(_message.Message):
    __slots__ = ("event_id", "admitted_ids", "refused_ids")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ADMITTED_IDS_FIELD_NUMBER: _ClassVar[int]
    REFUSED_IDS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    admitted_ids: _containers.RepeatedScalarFieldContainer[str]
    refused_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, event_id: _Optional[str] = ..., admitted_ids: _Optional[_Iterable[str]] = ..., refused_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class AnswerDoorResponse(_message.Message):
    __slots__ = ("door",)
    DOOR_FIELD_NUMBER: _ClassVar[int]
    door: Door
    def __init__(self, door: _Optional[_Union[Door, _Mapping]] = ...) -> None: ...

class Announcement(_message.Message):
    __slots__ = ("announcement_id", "text", "posted_at_ms")
    ANNOUNCEMENT_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    POSTED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    announcement_id: str
    text: str
    posted_at_ms: int
    def __init__(self, announcement_id: _Optional[str] = ..., text: _Optional[str] = ..., posted_at_ms: _Optional[int] = ...) -> None: ...

class PlayerSession(_message.Message):
    __slots__ = ("session", "phase", "stage", "on_phones", "deals", "table", "seat", "starts_at_ms", "restart_at_ms", "players")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    ON_PHONES_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    STARTS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    RESTART_AT_MS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    session: int
    phase: _events_pb2.SessionPhase
    stage: _settings_pb2.Stage
    on_phones: bool
    deals: int
    table: int
    seat: int
    starts_at_ms: int
    restart_at_ms: int
    players: int
    def __init__(self, session: _Optional[int] = ..., phase: _Optional[_Union[_events_pb2.SessionPhase, str]] = ..., stage: _Optional[_Union[_settings_pb2.Stage, str]] = ..., on_phones: _Optional[bool] = ..., deals: _Optional[int] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ..., starts_at_ms: _Optional[int] = ..., restart_at_ms: _Optional[int] = ..., players: _Optional[int] = ...) -> None: ...

class GetPlayerPageRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetPlayerPageResponse(_message.Message):
    __slots__ = ("event_name", "kind", "event_status", "entry", "status", "sessions", "announcements", "protests", "public_url", "podium", "place", "next_round_at_ms", "now_ms", "member_number", "signed_up", "member_id", "is_meet")
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    EVENT_STATUS_FIELD_NUMBER: _ClassVar[int]
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    ANNOUNCEMENTS_FIELD_NUMBER: _ClassVar[int]
    PROTESTS_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_URL_FIELD_NUMBER: _ClassVar[int]
    PODIUM_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    NEXT_ROUND_AT_MS_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    SIGNED_UP_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    IS_MEET_FIELD_NUMBER: _ClassVar[int]
    event_name: str
    kind: _settings_pb2.EventKind
    event_status: _events_pb2.EventStatus
    entry: _entries_pb2.Entry
    status: PlayerStatus
    sessions: _containers.RepeatedCompositeFieldContainer[PlayerSession]
    announcements: _containers.RepeatedCompositeFieldContainer[Announcement]
    protests: _containers.RepeatedCompositeFieldContainer[_running_pb2.Protest]
    public_url: str
    podium: _containers.RepeatedCompositeFieldContainer[_scoring_views_pb2.FinalPlace]
    place: _scoring_views_pb2.FinalPlace
    next_round_at_ms: int
    now_ms: int
    member_number: str
    signed_up: bool
    member_id: str
    is_meet: bool
    def __init__(self, event_name: _Optional[str] = ..., kind: _Optional[_Union[_settings_pb2.EventKind, str]] = ..., event_status: _Optional[_Union[_events_pb2.EventStatus, str]] = ..., entry: _Optional[_Union[_entries_pb2.Entry, _Mapping]] = ..., status: _Optional[_Union[PlayerStatus, str]] = ..., sessions: _Optional[_Iterable[_Union[PlayerSession, _Mapping]]] = ..., announcements: _Optional[_Iterable[_Union[Announcement, _Mapping]]] = ..., protests: _Optional[_Iterable[_Union[_running_pb2.Protest, _Mapping]]] = ..., public_url: _Optional[str] = ..., podium: _Optional[_Iterable[_Union[_scoring_views_pb2.FinalPlace, _Mapping]]] = ..., place: _Optional[_Union[_scoring_views_pb2.FinalPlace, _Mapping]] = ..., next_round_at_ms: _Optional[int] = ..., now_ms: _Optional[int] = ..., member_number: _Optional[str] = ..., signed_up: _Optional[bool] = ..., member_id: _Optional[str] = ..., is_meet: _Optional[bool] = ...) -> None: ...

class LodgeOwnProtestRequest(_message.Message):
    __slots__ = ("event_id", "session", "request_id", "text", "deal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    request_id: str
    text: str
    deal: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., request_id: _Optional[str] = ..., text: _Optional[str] = ..., deal: _Optional[int] = ...) -> None: ...

class LodgeOwnProtestResponse(_message.Message):
    __slots__ = ("protest",)
    PROTEST_FIELD_NUMBER: _ClassVar[int]
    protest: _running_pb2.Protest
    def __init__(self, protest: _Optional[_Union[_running_pb2.Protest, _Mapping]] = ...) -> None: ...

class SetLeavingRequest(_message.Message):
    __slots__ = ("event_id", "leaving")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    LEAVING_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    leaving: bool
    def __init__(self, event_id: _Optional[str] = ..., leaving: _Optional[bool] = ...) -> None: ...

class SetLeavingResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListAnnouncementsRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ListAnnouncementsResponse(_message.Message):
    __slots__ = ("announcements",)
    ANNOUNCEMENTS_FIELD_NUMBER: _ClassVar[int]
    announcements: _containers.RepeatedCompositeFieldContainer[Announcement]
    def __init__(self, announcements: _Optional[_Iterable[_Union[Announcement, _Mapping]]] = ...) -> None: ...

class PostAnnouncementRequest(_message.Message):
    __slots__ = ("event_id", "request_id", "text")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    request_id: str
    text: str
    def __init__(self, event_id: _Optional[str] = ..., request_id: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class PostAnnouncementResponse(_message.Message):
    __slots__ = ("announcement",)
    ANNOUNCEMENT_FIELD_NUMBER: _ClassVar[int]
    announcement: Announcement
    def __init__(self, announcement: _Optional[_Union[Announcement, _Mapping]] = ...) -> None: ...

class RemoveAnnouncementRequest(_message.Message):
    __slots__ = ("event_id", "announcement_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ANNOUNCEMENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    announcement_id: str
    def __init__(self, event_id: _Optional[str] = ..., announcement_id: _Optional[str] = ...) -> None: ...

class RemoveAnnouncementResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
