from evenhand_proto.v1 import captain_records_pb2 as _captain_records_pb2
from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_records_pb2 as _contest_records_pb2
from evenhand_proto.v1 import contest_settings_pb2 as _contest_settings_pb2
from evenhand_proto.v1 import entries_pb2 as _entries_pb2
from evenhand_proto.v1 import events_pb2 as _events_pb2
from evenhand_proto.v1 import players_pb2 as _players_pb2
from evenhand_proto.v1 import running_pb2 as _running_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from evenhand_proto.v1 import sign_up_settings_pb2 as _sign_up_settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class EventRecord(_message.Message):
    __slots__ = ("stamp", "reason", "session", "event_owned", "event_created", "details_set", "settings_set", "publication_set", "expected_entries_set", "conditions_approved", "role_granted", "role_removed", "director_plays", "announcement_posted", "announcement_removed", "phones_chosen", "sign_up_set", "entries_set", "entry_added", "entry_corrected", "entry_withdrawn", "entry_substituted", "entry_reinstated", "team_withdrawn", "team_reinstated", "teams_listed", "captains_deadline_set", "line_up_named", "substitution_asked", "substitution_approved", "substitution_declined", "substitution_taken_back", "seats_drawn", "draw_cancelled", "seats_changed", "session_opening", "opening_abandoned", "session_opened", "session_paused", "session_resumed", "results_announced", "protest_lodged", "protest_decided", "session_closing", "closing_abandoned", "cut_recorded", "session_closed", "place_refilled", "session_reopening", "session_reopened", "step_cancelled", "contest_settings_set", "finalists_taken", "contest_drawn", "contest_started", "contest_finished", "contest_reopened", "meet_status_set", "reserves_listed", "house_players_set", "night_held", "night_ended", "play_followed", "members_linked", "rules_edition")
    class Ownership(_message.Message):
        __slots__ = ("federation_id", "meet_id")
        FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
        MEET_ID_FIELD_NUMBER: _ClassVar[int]
        federation_id: str
        meet_id: str
        def __init__(self, federation_id: _Optional[str] = ..., meet_id: _Optional[str] = ...) -> None: ...
    class Creation(_message.Message):
        __slots__ = ("format", "rehearsal", "rehearsal_secret", "draw_secret")
        FORMAT_FIELD_NUMBER: _ClassVar[int]
        REHEARSAL_FIELD_NUMBER: _ClassVar[int]
        REHEARSAL_SECRET_FIELD_NUMBER: _ClassVar[int]
        DRAW_SECRET_FIELD_NUMBER: _ClassVar[int]
        format: str
        rehearsal: bool
        rehearsal_secret: str
        draw_secret: str
        def __init__(self, format: _Optional[str] = ..., rehearsal: _Optional[bool] = ..., rehearsal_secret: _Optional[str] = ..., draw_secret: _Optional[str] = ...) -> None: ...
    class RoleChange(_message.Message):
        __slots__ = ("account_id", "name", "role", "holds_both")
        ACCOUNT_ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        ROLE_FIELD_NUMBER: _ClassVar[int]
        HOLDS_BOTH_FIELD_NUMBER: _ClassVar[int]
        account_id: str
        name: str
        role: str
        holds_both: bool
        def __init__(self, account_id: _Optional[str] = ..., name: _Optional[str] = ..., role: _Optional[str] = ..., holds_both: _Optional[bool] = ...) -> None: ...
    class PlayingDirector(_message.Message):
        __slots__ = ("account_id", "player_id")
        ACCOUNT_ID_FIELD_NUMBER: _ClassVar[int]
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        account_id: str
        player_id: str
        def __init__(self, account_id: _Optional[str] = ..., player_id: _Optional[str] = ...) -> None: ...
    class EntryList(_message.Message):
        __slots__ = ("entries",)
        ENTRIES_FIELD_NUMBER: _ClassVar[int]
        entries: _containers.RepeatedCompositeFieldContainer[_entries_pb2.Entry]
        def __init__(self, entries: _Optional[_Iterable[_Union[_entries_pb2.Entry, _Mapping]]] = ...) -> None: ...
    class Addition(_message.Message):
        __slots__ = ("entry", "request_id")
        ENTRY_FIELD_NUMBER: _ClassVar[int]
        REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
        entry: _entries_pb2.Entry
        request_id: str
        def __init__(self, entry: _Optional[_Union[_entries_pb2.Entry, _Mapping]] = ..., request_id: _Optional[str] = ...) -> None: ...
    class Withdrawal(_message.Message):
        __slots__ = ("player_id", "no_show", "disowned")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        NO_SHOW_FIELD_NUMBER: _ClassVar[int]
        DISOWNED_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        no_show: bool
        disowned: bool
        def __init__(self, player_id: _Optional[str] = ..., no_show: _Optional[bool] = ..., disowned: _Optional[bool] = ...) -> None: ...
    class Substitution(_message.Message):
        __slots__ = ("player_id", "incoming_id")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        INCOMING_ID_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        incoming_id: str
        def __init__(self, player_id: _Optional[str] = ..., incoming_id: _Optional[str] = ...) -> None: ...
    class Place(_message.Message):
        __slots__ = ("player_id", "table", "seat", "first_deal", "last_deal")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        TABLE_FIELD_NUMBER: _ClassVar[int]
        SEAT_FIELD_NUMBER: _ClassVar[int]
        FIRST_DEAL_FIELD_NUMBER: _ClassVar[int]
        LAST_DEAL_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        table: int
        seat: int
        first_deal: int
        last_deal: int
        def __init__(self, player_id: _Optional[str] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ..., first_deal: _Optional[int] = ..., last_deal: _Optional[int] = ...) -> None: ...
    class Draw(_message.Message):
        __slots__ = ("seed", "entrants", "places", "fits_field", "clubs_apart")
        SEED_FIELD_NUMBER: _ClassVar[int]
        ENTRANTS_FIELD_NUMBER: _ClassVar[int]
        PLACES_FIELD_NUMBER: _ClassVar[int]
        FITS_FIELD_FIELD_NUMBER: _ClassVar[int]
        CLUBS_APART_FIELD_NUMBER: _ClassVar[int]
        seed: str
        entrants: int
        places: _containers.RepeatedCompositeFieldContainer[EventRecord.Place]
        fits_field: bool
        clubs_apart: bool
        def __init__(self, seed: _Optional[str] = ..., entrants: _Optional[int] = ..., places: _Optional[_Iterable[_Union[EventRecord.Place, _Mapping]]] = ..., fits_field: _Optional[bool] = ..., clubs_apart: _Optional[bool] = ...) -> None: ...
    class TeamWithdrawal(_message.Message):
        __slots__ = ("team", "player_ids")
        TEAM_FIELD_NUMBER: _ClassVar[int]
        PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
        team: str
        player_ids: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, team: _Optional[str] = ..., player_ids: _Optional[_Iterable[str]] = ...) -> None: ...
    class Reseating(_message.Message):
        __slots__ = ("player_ids", "places")
        PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
        PLACES_FIELD_NUMBER: _ClassVar[int]
        player_ids: _containers.RepeatedScalarFieldContainer[str]
        places: _containers.RepeatedCompositeFieldContainer[EventRecord.Place]
        def __init__(self, player_ids: _Optional[_Iterable[str]] = ..., places: _Optional[_Iterable[_Union[EventRecord.Place, _Mapping]]] = ...) -> None: ...
    class Opening(_message.Message):
        __slots__ = ("rules", "tables", "absent_ids")
        RULES_FIELD_NUMBER: _ClassVar[int]
        TABLES_FIELD_NUMBER: _ClassVar[int]
        ABSENT_IDS_FIELD_NUMBER: _ClassVar[int]
        rules: _settings_pb2.SessionRules
        tables: int
        absent_ids: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, rules: _Optional[_Union[_settings_pb2.SessionRules, _Mapping]] = ..., tables: _Optional[int] = ..., absent_ids: _Optional[_Iterable[str]] = ...) -> None: ...
    class LinkedMember(_message.Message):
        __slots__ = ("player_id", "member_id", "number", "hidden", "categories")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
        NUMBER_FIELD_NUMBER: _ClassVar[int]
        HIDDEN_FIELD_NUMBER: _ClassVar[int]
        CATEGORIES_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        member_id: str
        number: str
        hidden: bool
        categories: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, player_id: _Optional[str] = ..., member_id: _Optional[str] = ..., number: _Optional[str] = ..., hidden: _Optional[bool] = ..., categories: _Optional[_Iterable[str]] = ...) -> None: ...
    class LinkedMembers(_message.Message):
        __slots__ = ("members",)
        MEMBERS_FIELD_NUMBER: _ClassVar[int]
        members: _containers.RepeatedCompositeFieldContainer[EventRecord.LinkedMember]
        def __init__(self, members: _Optional[_Iterable[_Union[EventRecord.LinkedMember, _Mapping]]] = ...) -> None: ...
    class Cut(_message.Message):
        __slots__ = ("results_version", "player_ids", "teams")
        RESULTS_VERSION_FIELD_NUMBER: _ClassVar[int]
        PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
        TEAMS_FIELD_NUMBER: _ClassVar[int]
        results_version: int
        player_ids: _containers.RepeatedScalarFieldContainer[str]
        teams: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, results_version: _Optional[int] = ..., player_ids: _Optional[_Iterable[str]] = ..., teams: _Optional[_Iterable[str]] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    EVENT_OWNED_FIELD_NUMBER: _ClassVar[int]
    EVENT_CREATED_FIELD_NUMBER: _ClassVar[int]
    DETAILS_SET_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_SET_FIELD_NUMBER: _ClassVar[int]
    PUBLICATION_SET_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_ENTRIES_SET_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_APPROVED_FIELD_NUMBER: _ClassVar[int]
    ROLE_GRANTED_FIELD_NUMBER: _ClassVar[int]
    ROLE_REMOVED_FIELD_NUMBER: _ClassVar[int]
    DIRECTOR_PLAYS_FIELD_NUMBER: _ClassVar[int]
    ANNOUNCEMENT_POSTED_FIELD_NUMBER: _ClassVar[int]
    ANNOUNCEMENT_REMOVED_FIELD_NUMBER: _ClassVar[int]
    PHONES_CHOSEN_FIELD_NUMBER: _ClassVar[int]
    SIGN_UP_SET_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_SET_FIELD_NUMBER: _ClassVar[int]
    ENTRY_ADDED_FIELD_NUMBER: _ClassVar[int]
    ENTRY_CORRECTED_FIELD_NUMBER: _ClassVar[int]
    ENTRY_WITHDRAWN_FIELD_NUMBER: _ClassVar[int]
    ENTRY_SUBSTITUTED_FIELD_NUMBER: _ClassVar[int]
    ENTRY_REINSTATED_FIELD_NUMBER: _ClassVar[int]
    TEAM_WITHDRAWN_FIELD_NUMBER: _ClassVar[int]
    TEAM_REINSTATED_FIELD_NUMBER: _ClassVar[int]
    TEAMS_LISTED_FIELD_NUMBER: _ClassVar[int]
    CAPTAINS_DEADLINE_SET_FIELD_NUMBER: _ClassVar[int]
    LINE_UP_NAMED_FIELD_NUMBER: _ClassVar[int]
    SUBSTITUTION_ASKED_FIELD_NUMBER: _ClassVar[int]
    SUBSTITUTION_APPROVED_FIELD_NUMBER: _ClassVar[int]
    SUBSTITUTION_DECLINED_FIELD_NUMBER: _ClassVar[int]
    SUBSTITUTION_TAKEN_BACK_FIELD_NUMBER: _ClassVar[int]
    SEATS_DRAWN_FIELD_NUMBER: _ClassVar[int]
    DRAW_CANCELLED_FIELD_NUMBER: _ClassVar[int]
    SEATS_CHANGED_FIELD_NUMBER: _ClassVar[int]
    SESSION_OPENING_FIELD_NUMBER: _ClassVar[int]
    OPENING_ABANDONED_FIELD_NUMBER: _ClassVar[int]
    SESSION_OPENED_FIELD_NUMBER: _ClassVar[int]
    SESSION_PAUSED_FIELD_NUMBER: _ClassVar[int]
    SESSION_RESUMED_FIELD_NUMBER: _ClassVar[int]
    RESULTS_ANNOUNCED_FIELD_NUMBER: _ClassVar[int]
    PROTEST_LODGED_FIELD_NUMBER: _ClassVar[int]
    PROTEST_DECIDED_FIELD_NUMBER: _ClassVar[int]
    SESSION_CLOSING_FIELD_NUMBER: _ClassVar[int]
    CLOSING_ABANDONED_FIELD_NUMBER: _ClassVar[int]
    CUT_RECORDED_FIELD_NUMBER: _ClassVar[int]
    SESSION_CLOSED_FIELD_NUMBER: _ClassVar[int]
    PLACE_REFILLED_FIELD_NUMBER: _ClassVar[int]
    SESSION_REOPENING_FIELD_NUMBER: _ClassVar[int]
    SESSION_REOPENED_FIELD_NUMBER: _ClassVar[int]
    STEP_CANCELLED_FIELD_NUMBER: _ClassVar[int]
    CONTEST_SETTINGS_SET_FIELD_NUMBER: _ClassVar[int]
    FINALISTS_TAKEN_FIELD_NUMBER: _ClassVar[int]
    CONTEST_DRAWN_FIELD_NUMBER: _ClassVar[int]
    CONTEST_STARTED_FIELD_NUMBER: _ClassVar[int]
    CONTEST_FINISHED_FIELD_NUMBER: _ClassVar[int]
    CONTEST_REOPENED_FIELD_NUMBER: _ClassVar[int]
    MEET_STATUS_SET_FIELD_NUMBER: _ClassVar[int]
    RESERVES_LISTED_FIELD_NUMBER: _ClassVar[int]
    HOUSE_PLAYERS_SET_FIELD_NUMBER: _ClassVar[int]
    NIGHT_HELD_FIELD_NUMBER: _ClassVar[int]
    NIGHT_ENDED_FIELD_NUMBER: _ClassVar[int]
    PLAY_FOLLOWED_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_LINKED_FIELD_NUMBER: _ClassVar[int]
    RULES_EDITION_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    reason: str
    session: int
    event_owned: EventRecord.Ownership
    event_created: EventRecord.Creation
    details_set: _events_pb2.EventDetails
    settings_set: _settings_pb2.EventSettings
    publication_set: _events_pb2.Publication
    expected_entries_set: int
    conditions_approved: _events_pb2.Conditions
    role_granted: EventRecord.RoleChange
    role_removed: EventRecord.RoleChange
    director_plays: EventRecord.PlayingDirector
    announcement_posted: _players_pb2.Announcement
    announcement_removed: str
    phones_chosen: bool
    sign_up_set: _sign_up_settings_pb2.SignUpSettings
    entries_set: EventRecord.EntryList
    entry_added: EventRecord.Addition
    entry_corrected: _entries_pb2.Entry
    entry_withdrawn: EventRecord.Withdrawal
    entry_substituted: EventRecord.Substitution
    entry_reinstated: str
    team_withdrawn: EventRecord.TeamWithdrawal
    team_reinstated: EventRecord.TeamWithdrawal
    teams_listed: _captain_records_pb2.TeamsListed
    captains_deadline_set: int
    line_up_named: _captain_records_pb2.LineUpNamed
    substitution_asked: _captain_records_pb2.SubstitutionAsked
    substitution_approved: int
    substitution_declined: int
    substitution_taken_back: int
    seats_drawn: EventRecord.Draw
    draw_cancelled: bool
    seats_changed: EventRecord.Reseating
    session_opening: EventRecord.Opening
    opening_abandoned: bool
    session_opened: bool
    session_paused: int
    session_resumed: bool
    results_announced: int
    protest_lodged: _running_pb2.Protest
    protest_decided: _running_pb2.Protest
    session_closing: bool
    closing_abandoned: bool
    cut_recorded: EventRecord.Cut
    session_closed: bool
    place_refilled: EventRecord.Substitution
    session_reopening: int
    session_reopened: bool
    step_cancelled: bool
    contest_settings_set: _contest_settings_pb2.ContestSettings
    finalists_taken: _contest_records_pb2.ContestOutcome
    contest_drawn: _contest_records_pb2.ContestDraw
    contest_started: bool
    contest_finished: _contest_records_pb2.ContestOutcome
    contest_reopened: bool
    meet_status_set: _events_pb2.EventStatus
    reserves_listed: EventRecord.EntryList
    house_players_set: int
    night_held: bool
    night_ended: bool
    play_followed: bool
    members_linked: EventRecord.LinkedMembers
    rules_edition: int
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., reason: _Optional[str] = ..., session: _Optional[int] = ..., event_owned: _Optional[_Union[EventRecord.Ownership, _Mapping]] = ..., event_created: _Optional[_Union[EventRecord.Creation, _Mapping]] = ..., details_set: _Optional[_Union[_events_pb2.EventDetails, _Mapping]] = ..., settings_set: _Optional[_Union[_settings_pb2.EventSettings, _Mapping]] = ..., publication_set: _Optional[_Union[_events_pb2.Publication, _Mapping]] = ..., expected_entries_set: _Optional[int] = ..., conditions_approved: _Optional[_Union[_events_pb2.Conditions, _Mapping]] = ..., role_granted: _Optional[_Union[EventRecord.RoleChange, _Mapping]] = ..., role_removed: _Optional[_Union[EventRecord.RoleChange, _Mapping]] = ..., director_plays: _Optional[_Union[EventRecord.PlayingDirector, _Mapping]] = ..., announcement_posted: _Optional[_Union[_players_pb2.Announcement, _Mapping]] = ..., announcement_removed: _Optional[str] = ..., phones_chosen: _Optional[bool] = ..., sign_up_set: _Optional[_Union[_sign_up_settings_pb2.SignUpSettings, _Mapping]] = ..., entries_set: _Optional[_Union[EventRecord.EntryList, _Mapping]] = ..., entry_added: _Optional[_Union[EventRecord.Addition, _Mapping]] = ..., entry_corrected: _Optional[_Union[_entries_pb2.Entry, _Mapping]] = ..., entry_withdrawn: _Optional[_Union[EventRecord.Withdrawal, _Mapping]] = ..., entry_substituted: _Optional[_Union[EventRecord.Substitution, _Mapping]] = ..., entry_reinstated: _Optional[str] = ..., team_withdrawn: _Optional[_Union[EventRecord.TeamWithdrawal, _Mapping]] = ..., team_reinstated: _Optional[_Union[EventRecord.TeamWithdrawal, _Mapping]] = ..., teams_listed: _Optional[_Union[_captain_records_pb2.TeamsListed, _Mapping]] = ..., captains_deadline_set: _Optional[int] = ..., line_up_named: _Optional[_Union[_captain_records_pb2.LineUpNamed, _Mapping]] = ..., substitution_asked: _Optional[_Union[_captain_records_pb2.SubstitutionAsked, _Mapping]] = ..., substitution_approved: _Optional[int] = ..., substitution_declined: _Optional[int] = ..., substitution_taken_back: _Optional[int] = ..., seats_drawn: _Optional[_Union[EventRecord.Draw, _Mapping]] = ..., draw_cancelled: _Optional[bool] = ..., seats_changed: _Optional[_Union[EventRecord.Reseating, _Mapping]] = ..., session_opening: _Optional[_Union[EventRecord.Opening, _Mapping]] = ..., opening_abandoned: _Optional[bool] = ..., session_opened: _Optional[bool] = ..., session_paused: _Optional[int] = ..., session_resumed: _Optional[bool] = ..., results_announced: _Optional[int] = ..., protest_lodged: _Optional[_Union[_running_pb2.Protest, _Mapping]] = ..., protest_decided: _Optional[_Union[_running_pb2.Protest, _Mapping]] = ..., session_closing: _Optional[bool] = ..., closing_abandoned: _Optional[bool] = ..., cut_recorded: _Optional[_Union[EventRecord.Cut, _Mapping]] = ..., session_closed: _Optional[bool] = ..., place_refilled: _Optional[_Union[EventRecord.Substitution, _Mapping]] = ..., session_reopening: _Optional[int] = ..., session_reopened: _Optional[bool] = ..., step_cancelled: _Optional[bool] = ..., contest_settings_set: _Optional[_Union[_contest_settings_pb2.ContestSettings, _Mapping]] = ..., finalists_taken: _Optional[_Union[_contest_records_pb2.ContestOutcome, _Mapping]] = ..., contest_drawn: _Optional[_Union[_contest_records_pb2.ContestDraw, _Mapping]] = ..., contest_started: _Optional[bool] = ..., contest_finished: _Optional[_Union[_contest_records_pb2.ContestOutcome, _Mapping]] = ..., contest_reopened: _Optional[bool] = ..., meet_status_set: _Optional[_Union[_events_pb2.EventStatus, str]] = ..., reserves_listed: _Optional[_Union[EventRecord.EntryList, _Mapping]] = ..., house_players_set: _Optional[int] = ..., night_held: _Optional[bool] = ..., night_ended: _Optional[bool] = ..., play_followed: _Optional[bool] = ..., members_linked: _Optional[_Union[EventRecord.LinkedMembers, _Mapping]] = ..., rules_edition: _Optional[int] = ...) -> None: ...

class EventListing(_message.Message):
    __slots__ = ("summary", "staff", "publication", "matched")
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    STAFF_FIELD_NUMBER: _ClassVar[int]
    PUBLICATION_FIELD_NUMBER: _ClassVar[int]
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    summary: _events_pb2.EventSummary
    staff: _containers.RepeatedCompositeFieldContainer[EventRecord.RoleChange]
    publication: _events_pb2.Publication
    matched: int
    def __init__(self, summary: _Optional[_Union[_events_pb2.EventSummary, _Mapping]] = ..., staff: _Optional[_Iterable[_Union[EventRecord.RoleChange, _Mapping]]] = ..., publication: _Optional[_Union[_events_pb2.Publication, _Mapping]] = ..., matched: _Optional[int] = ...) -> None: ...
