from evenhand_proto.v1 import accounts_pb2 as _accounts_pb2
from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_settings_pb2 as _contest_settings_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import results_pb2 as _results_pb2
from evenhand_proto.v1 import seating_pb2 as _seating_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from evenhand_proto.v1 import sign_up_settings_pb2 as _sign_up_settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class EventStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EVENT_STATUS_UNSPECIFIED: _ClassVar[EventStatus]
    EVENT_STATUS_PREPARING: _ClassVar[EventStatus]
    EVENT_STATUS_LIVE: _ClassVar[EventStatus]
    EVENT_STATUS_FINISHED: _ClassVar[EventStatus]

class SessionPhase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SESSION_PHASE_UNSPECIFIED: _ClassVar[SessionPhase]
    SESSION_PHASE_PLANNED: _ClassVar[SessionPhase]
    SESSION_PHASE_DRAWN: _ClassVar[SessionPhase]
    SESSION_PHASE_OPENING: _ClassVar[SessionPhase]
    SESSION_PHASE_OPEN: _ClassVar[SessionPhase]
    SESSION_PHASE_PAUSED: _ClassVar[SessionPhase]
    SESSION_PHASE_PROVISIONAL: _ClassVar[SessionPhase]
    SESSION_PHASE_CLOSING: _ClassVar[SessionPhase]
    SESSION_PHASE_CLOSED: _ClassVar[SessionPhase]
    SESSION_PHASE_REOPENING: _ClassVar[SessionPhase]

class HallScreen(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    HALL_SCREEN_UNSPECIFIED: _ClassVar[HallScreen]
    HALL_SCREEN_PROGRESS: _ClassVar[HallScreen]
    HALL_SCREEN_STANDINGS: _ClassVar[HallScreen]
EVENT_STATUS_UNSPECIFIED: EventStatus
EVENT_STATUS_PREPARING: EventStatus
EVENT_STATUS_LIVE: EventStatus
EVENT_STATUS_FINISHED: EventStatus
SESSION_PHASE_UNSPECIFIED: SessionPhase
SESSION_PHASE_PLANNED: SessionPhase
SESSION_PHASE_DRAWN: SessionPhase
SESSION_PHASE_OPENING: SessionPhase
SESSION_PHASE_OPEN: SessionPhase
SESSION_PHASE_PAUSED: SessionPhase
SESSION_PHASE_PROVISIONAL: SessionPhase
SESSION_PHASE_CLOSING: SessionPhase
SESSION_PHASE_CLOSED: SessionPhase
SESSION_PHASE_REOPENING: SessionPhase
HALL_SCREEN_UNSPECIFIED: HallScreen
HALL_SCREEN_PROGRESS: HallScreen
HALL_SCREEN_STANDINGS: HallScreen

class Publication(_message.Message):
    __slots__ = ("delay_minutes", "delay_deals", "hide_scoreboard", "private", "broadcast_hole_cards", "hall_screen")
    DELAY_MINUTES_FIELD_NUMBER: _ClassVar[int]
    DELAY_DEALS_FIELD_NUMBER: _ClassVar[int]
    HIDE_SCOREBOARD_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    BROADCAST_HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    HALL_SCREEN_FIELD_NUMBER: _ClassVar[int]
    delay_minutes: int
    delay_deals: int
    hide_scoreboard: bool
    private: bool
    broadcast_hole_cards: bool
    hall_screen: HallScreen
    def __init__(self, delay_minutes: _Optional[int] = ..., delay_deals: _Optional[int] = ..., hide_scoreboard: _Optional[bool] = ..., private: _Optional[bool] = ..., broadcast_hole_cards: _Optional[bool] = ..., hall_screen: _Optional[_Union[HallScreen, str]] = ...) -> None: ...

class TimetableItem(_message.Message):
    __slots__ = ("session", "title", "starts_at_ms")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    STARTS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    session: int
    title: str
    starts_at_ms: int
    def __init__(self, session: _Optional[int] = ..., title: _Optional[str] = ..., starts_at_ms: _Optional[int] = ...) -> None: ...

class EventDetails(_message.Message):
    __slots__ = ("name", "venue", "time_zone", "timetable", "notes")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VENUE_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    TIMETABLE_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    name: str
    venue: str
    time_zone: str
    timetable: _containers.RepeatedCompositeFieldContainer[TimetableItem]
    notes: str
    def __init__(self, name: _Optional[str] = ..., venue: _Optional[str] = ..., time_zone: _Optional[str] = ..., timetable: _Optional[_Iterable[_Union[TimetableItem, _Mapping]]] = ..., notes: _Optional[str] = ...) -> None: ...

class EventSession(_message.Message):
    __slots__ = ("session", "phase", "rules", "players", "tables", "starts_at_ms", "opened_at_ms", "paused_at_ms", "restart_at_ms", "paused_ms", "provisional_until_ms", "closed_at_ms")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    STARTS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    OPENED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    PAUSED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    RESTART_AT_MS_FIELD_NUMBER: _ClassVar[int]
    PAUSED_MS_FIELD_NUMBER: _ClassVar[int]
    PROVISIONAL_UNTIL_MS_FIELD_NUMBER: _ClassVar[int]
    CLOSED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    session: int
    phase: SessionPhase
    rules: _settings_pb2.SessionRules
    players: int
    tables: int
    starts_at_ms: int
    opened_at_ms: int
    paused_at_ms: int
    restart_at_ms: int
    paused_ms: int
    provisional_until_ms: int
    closed_at_ms: int
    def __init__(self, session: _Optional[int] = ..., phase: _Optional[_Union[SessionPhase, str]] = ..., rules: _Optional[_Union[_settings_pb2.SessionRules, _Mapping]] = ..., players: _Optional[int] = ..., tables: _Optional[int] = ..., starts_at_ms: _Optional[int] = ..., opened_at_ms: _Optional[int] = ..., paused_at_ms: _Optional[int] = ..., restart_at_ms: _Optional[int] = ..., paused_ms: _Optional[int] = ..., provisional_until_ms: _Optional[int] = ..., closed_at_ms: _Optional[int] = ...) -> None: ...

class Event(_message.Message):
    __slots__ = ("event_id", "federation_id", "federation_name", "format", "meet_id", "rehearsal", "status", "details", "settings", "publication", "sessions", "players", "expected_entries", "version", "contest")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    FEDERATION_NAME_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    MEET_ID_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    PUBLICATION_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_ENTRIES_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    CONTEST_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    federation_id: str
    federation_name: str
    format: str
    meet_id: str
    rehearsal: bool
    status: EventStatus
    details: EventDetails
    settings: _settings_pb2.EventSettings
    publication: Publication
    sessions: _containers.RepeatedCompositeFieldContainer[EventSession]
    players: int
    expected_entries: int
    version: int
    contest: _contest_settings_pb2.ContestSettings
    def __init__(self, event_id: _Optional[str] = ..., federation_id: _Optional[str] = ..., federation_name: _Optional[str] = ..., format: _Optional[str] = ..., meet_id: _Optional[str] = ..., rehearsal: _Optional[bool] = ..., status: _Optional[_Union[EventStatus, str]] = ..., details: _Optional[_Union[EventDetails, _Mapping]] = ..., settings: _Optional[_Union[_settings_pb2.EventSettings, _Mapping]] = ..., publication: _Optional[_Union[Publication, _Mapping]] = ..., sessions: _Optional[_Iterable[_Union[EventSession, _Mapping]]] = ..., players: _Optional[int] = ..., expected_entries: _Optional[int] = ..., version: _Optional[int] = ..., contest: _Optional[_Union[_contest_settings_pb2.ContestSettings, _Mapping]] = ...) -> None: ...

class EventSummary(_message.Message):
    __slots__ = ("event_id", "name", "venue", "format", "kind", "meet_id", "rehearsal", "private", "status", "players", "sessions", "session", "phase", "created_at_ms", "starts_at_ms", "time_zone", "discipline", "sign_up")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VENUE_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    MEET_ID_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    STARTS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    DISCIPLINE_FIELD_NUMBER: _ClassVar[int]
    SIGN_UP_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    name: str
    venue: str
    format: str
    kind: _settings_pb2.EventKind
    meet_id: str
    rehearsal: bool
    private: bool
    status: EventStatus
    players: int
    sessions: int
    session: int
    phase: SessionPhase
    created_at_ms: int
    starts_at_ms: int
    time_zone: str
    discipline: str
    sign_up: _sign_up_settings_pb2.SignUpSummary
    def __init__(self, event_id: _Optional[str] = ..., name: _Optional[str] = ..., venue: _Optional[str] = ..., format: _Optional[str] = ..., kind: _Optional[_Union[_settings_pb2.EventKind, str]] = ..., meet_id: _Optional[str] = ..., rehearsal: _Optional[bool] = ..., private: _Optional[bool] = ..., status: _Optional[_Union[EventStatus, str]] = ..., players: _Optional[int] = ..., sessions: _Optional[int] = ..., session: _Optional[int] = ..., phase: _Optional[_Union[SessionPhase, str]] = ..., created_at_ms: _Optional[int] = ..., starts_at_ms: _Optional[int] = ..., time_zone: _Optional[str] = ..., discipline: _Optional[str] = ..., sign_up: _Optional[_Union[_sign_up_settings_pb2.SignUpSummary, _Mapping]] = ...) -> None: ...

class Conditions(_message.Message):
    __slots__ = ("details", "settings", "publication", "sessions", "approved", "approved_by", "edition", "contest")
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    PUBLICATION_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    APPROVED_FIELD_NUMBER: _ClassVar[int]
    APPROVED_BY_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    CONTEST_FIELD_NUMBER: _ClassVar[int]
    details: EventDetails
    settings: _settings_pb2.EventSettings
    publication: Publication
    sessions: _containers.RepeatedCompositeFieldContainer[EventSession]
    approved: _common_pb2.Stamp
    approved_by: str
    edition: int
    contest: _contest_settings_pb2.ContestSettings
    def __init__(self, details: _Optional[_Union[EventDetails, _Mapping]] = ..., settings: _Optional[_Union[_settings_pb2.EventSettings, _Mapping]] = ..., publication: _Optional[_Union[Publication, _Mapping]] = ..., sessions: _Optional[_Iterable[_Union[EventSession, _Mapping]]] = ..., approved: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., approved_by: _Optional[str] = ..., edition: _Optional[int] = ..., contest: _Optional[_Union[_contest_settings_pb2.ContestSettings, _Mapping]] = ...) -> None: ...

class SessionSeating(_message.Message):
    __slots__ = ("session", "players", "seed", "matches")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    session: int
    players: _containers.RepeatedCompositeFieldContainer[_seating_pb2.SeatedPlayer]
    seed: str
    matches: _containers.RepeatedCompositeFieldContainer[_results_pb2.Seating]
    def __init__(self, session: _Optional[int] = ..., players: _Optional[_Iterable[_Union[_seating_pb2.SeatedPlayer, _Mapping]]] = ..., seed: _Optional[str] = ..., matches: _Optional[_Iterable[_Union[_results_pb2.Seating, _Mapping]]] = ...) -> None: ...

class Preset(_message.Message):
    __slots__ = ("name", "settings")
    NAME_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    name: str
    settings: _settings_pb2.EventSettings
    def __init__(self, name: _Optional[str] = ..., settings: _Optional[_Union[_settings_pb2.EventSettings, _Mapping]] = ...) -> None: ...

class ListPresetsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListPresetsResponse(_message.Message):
    __slots__ = ("presets",)
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    presets: _containers.RepeatedCompositeFieldContainer[Preset]
    def __init__(self, presets: _Optional[_Iterable[_Union[Preset, _Mapping]]] = ...) -> None: ...

class CreateEventRequest(_message.Message):
    __slots__ = ("federation_id", "request_id", "details", "preset", "settings", "publication", "rehearsal", "rehearsal_secret", "expected_entries", "format", "copy_of")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    PRESET_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    PUBLICATION_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_SECRET_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_ENTRIES_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    COPY_OF_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    request_id: str
    details: EventDetails
    preset: str
    settings: _settings_pb2.EventSettings
    publication: Publication
    rehearsal: bool
    rehearsal_secret: str
    expected_entries: int
    format: str
    copy_of: str
    def __init__(self, federation_id: _Optional[str] = ..., request_id: _Optional[str] = ..., details: _Optional[_Union[EventDetails, _Mapping]] = ..., preset: _Optional[str] = ..., settings: _Optional[_Union[_settings_pb2.EventSettings, _Mapping]] = ..., publication: _Optional[_Union[Publication, _Mapping]] = ..., rehearsal: _Optional[bool] = ..., rehearsal_secret: _Optional[str] = ..., expected_entries: _Optional[int] = ..., format: _Optional[str] = ..., copy_of: _Optional[str] = ...) -> None: ...

class CreateEventResponse(_message.Message):
    __slots__ = ("event",)
    EVENT_FIELD_NUMBER: _ClassVar[int]
    event: Event
    def __init__(self, event: _Optional[_Union[Event, _Mapping]] = ...) -> None: ...

class ListEventsRequest(_message.Message):
    __slots__ = ("federation_id",)
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    def __init__(self, federation_id: _Optional[str] = ...) -> None: ...

class ListedEvent(_message.Message):
    __slots__ = ("event", "roles")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    ROLES_FIELD_NUMBER: _ClassVar[int]
    event: EventSummary
    roles: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, event: _Optional[_Union[EventSummary, _Mapping]] = ..., roles: _Optional[_Iterable[str]] = ...) -> None: ...

class ListEventsResponse(_message.Message):
    __slots__ = ("events",)
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[ListedEvent]
    def __init__(self, events: _Optional[_Iterable[_Union[ListedEvent, _Mapping]]] = ...) -> None: ...

class GetEventRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetEventResponse(_message.Message):
    __slots__ = ("event",)
    EVENT_FIELD_NUMBER: _ClassVar[int]
    event: Event
    def __init__(self, event: _Optional[_Union[Event, _Mapping]] = ...) -> None: ...

class UpdateEventRequest(_message.Message):
    __slots__ = ("event_id", "details", "settings", "publication", "expected_entries", "reason", "based_on", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    PUBLICATION_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_ENTRIES_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    BASED_ON_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    details: EventDetails
    settings: _settings_pb2.EventSettings
    publication: Publication
    expected_entries: int
    reason: str
    based_on: Event
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., details: _Optional[_Union[EventDetails, _Mapping]] = ..., settings: _Optional[_Union[_settings_pb2.EventSettings, _Mapping]] = ..., publication: _Optional[_Union[Publication, _Mapping]] = ..., expected_entries: _Optional[int] = ..., reason: _Optional[str] = ..., based_on: _Optional[_Union[Event, _Mapping]] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class UpdateEventResponse(_message.Message):
    __slots__ = ("event",)
    EVENT_FIELD_NUMBER: _ClassVar[int]
    event: Event
    def __init__(self, event: _Optional[_Union[Event, _Mapping]] = ...) -> None: ...

class ApproveConditionsRequest(_message.Message):
    __slots__ = ("event_id", "approved_by", "draft")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    APPROVED_BY_FIELD_NUMBER: _ClassVar[int]
    DRAFT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    approved_by: str
    draft: Conditions
    def __init__(self, event_id: _Optional[str] = ..., approved_by: _Optional[str] = ..., draft: _Optional[_Union[Conditions, _Mapping]] = ...) -> None: ...

class ApproveConditionsResponse(_message.Message):
    __slots__ = ("conditions",)
    CONDITIONS_FIELD_NUMBER: _ClassVar[int]
    conditions: Conditions
    def __init__(self, conditions: _Optional[_Union[Conditions, _Mapping]] = ...) -> None: ...

class GetConditionsRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetConditionsResponse(_message.Message):
    __slots__ = ("draft", "published", "changed")
    DRAFT_FIELD_NUMBER: _ClassVar[int]
    PUBLISHED_FIELD_NUMBER: _ClassVar[int]
    CHANGED_FIELD_NUMBER: _ClassVar[int]
    draft: Conditions
    published: Conditions
    changed: bool
    def __init__(self, draft: _Optional[_Union[Conditions, _Mapping]] = ..., published: _Optional[_Union[Conditions, _Mapping]] = ..., changed: _Optional[bool] = ...) -> None: ...

class GetAuditTrailRequest(_message.Message):
    __slots__ = ("event_id", "session", "offset", "limit")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    offset: int
    limit: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class GetAuditTrailResponse(_message.Message):
    __slots__ = ("entries", "total", "missing")
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    total: int
    missing: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, entries: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ..., total: _Optional[int] = ..., missing: _Optional[_Iterable[str]] = ...) -> None: ...

class ListPublicFederationsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListPublicFederationsResponse(_message.Message):
    __slots__ = ("federations",)
    FEDERATIONS_FIELD_NUMBER: _ClassVar[int]
    federations: _containers.RepeatedCompositeFieldContainer[_accounts_pb2.Federation]
    def __init__(self, federations: _Optional[_Iterable[_Union[_accounts_pb2.Federation, _Mapping]]] = ...) -> None: ...

class ListPublicEventsRequest(_message.Message):
    __slots__ = ("federation_id",)
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    def __init__(self, federation_id: _Optional[str] = ...) -> None: ...

class ListPublicEventsResponse(_message.Message):
    __slots__ = ("federation", "events")
    FEDERATION_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    federation: _accounts_pb2.Federation
    events: _containers.RepeatedCompositeFieldContainer[EventSummary]
    def __init__(self, federation: _Optional[_Union[_accounts_pb2.Federation, _Mapping]] = ..., events: _Optional[_Iterable[_Union[EventSummary, _Mapping]]] = ...) -> None: ...

class GetPublicEventRequest(_message.Message):
    __slots__ = ("event_id", "known_version", "ladder")
    class LadderEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    KNOWN_VERSION_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    known_version: int
    ladder: _containers.ScalarMap[str, str]
    def __init__(self, event_id: _Optional[str] = ..., known_version: _Optional[int] = ..., ladder: _Optional[_Mapping[str, str]] = ...) -> None: ...

class PublicMember(_message.Message):
    __slots__ = ("hidden", "member_id", "number")
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    hidden: bool
    member_id: str
    number: str
    def __init__(self, hidden: _Optional[bool] = ..., member_id: _Optional[str] = ..., number: _Optional[str] = ...) -> None: ...

class GetPublicEventResponse(_message.Message):
    __slots__ = ("unchanged", "event", "seatings", "conditions", "scoring_terms_pending", "player_pages_url", "present", "members", "hidden_on_ladder", "sign_up")
    class MembersEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: PublicMember
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[PublicMember, _Mapping]] = ...) -> None: ...
    UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    SEATINGS_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_FIELD_NUMBER: _ClassVar[int]
    SCORING_TERMS_PENDING_FIELD_NUMBER: _ClassVar[int]
    PLAYER_PAGES_URL_FIELD_NUMBER: _ClassVar[int]
    PRESENT_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_ON_LADDER_FIELD_NUMBER: _ClassVar[int]
    SIGN_UP_FIELD_NUMBER: _ClassVar[int]
    unchanged: bool
    event: Event
    seatings: _containers.RepeatedCompositeFieldContainer[SessionSeating]
    conditions: Conditions
    scoring_terms_pending: bool
    player_pages_url: str
    present: _containers.RepeatedCompositeFieldContainer[_seating_pb2.SeatedPlayer]
    members: _containers.MessageMap[str, PublicMember]
    hidden_on_ladder: _containers.RepeatedScalarFieldContainer[str]
    sign_up: _sign_up_settings_pb2.SignUpSummary
    def __init__(self, unchanged: _Optional[bool] = ..., event: _Optional[_Union[Event, _Mapping]] = ..., seatings: _Optional[_Iterable[_Union[SessionSeating, _Mapping]]] = ..., conditions: _Optional[_Union[Conditions, _Mapping]] = ..., scoring_terms_pending: _Optional[bool] = ..., player_pages_url: _Optional[str] = ..., present: _Optional[_Iterable[_Union[_seating_pb2.SeatedPlayer, _Mapping]]] = ..., members: _Optional[_Mapping[str, PublicMember]] = ..., hidden_on_ladder: _Optional[_Iterable[str]] = ..., sign_up: _Optional[_Union[_sign_up_settings_pb2.SignUpSummary, _Mapping]] = ...) -> None: ...

class GetPublicVersionsRequest(_message.Message):
    __slots__ = ("event_ids",)
    EVENT_IDS_FIELD_NUMBER: _ClassVar[int]
    event_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, event_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class GetPublicVersionsResponse(_message.Message):
    __slots__ = ("versions",)
    VERSIONS_FIELD_NUMBER: _ClassVar[int]
    versions: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, versions: _Optional[_Iterable[int]] = ...) -> None: ...
