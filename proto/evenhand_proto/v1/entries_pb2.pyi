from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class EntryStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ENTRY_STATUS_UNSPECIFIED: _ClassVar[EntryStatus]
    ENTRY_STATUS_PLAYING: _ClassVar[EntryStatus]
    ENTRY_STATUS_RESERVE: _ClassVar[EntryStatus]
    ENTRY_STATUS_WITHDRAWN: _ClassVar[EntryStatus]
    ENTRY_STATUS_NO_SHOW: _ClassVar[EntryStatus]
ENTRY_STATUS_UNSPECIFIED: EntryStatus
ENTRY_STATUS_PLAYING: EntryStatus
ENTRY_STATUS_RESERVE: EntryStatus
ENTRY_STATUS_WITHDRAWN: EntryStatus
ENTRY_STATUS_NO_SHOW: EntryStatus

class Entry(_message.Message):
    __slots__ = ("player_id", "name", "team", "id", "status", "house", "categories", "ladder_id")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    LADDER_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    team: str
    id: str
    status: EntryStatus
    house: bool
    categories: _containers.RepeatedScalarFieldContainer[str]
    ladder_id: str
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., id: _Optional[str] = ..., status: _Optional[_Union[EntryStatus, str]] = ..., house: _Optional[bool] = ..., categories: _Optional[_Iterable[str]] = ..., ladder_id: _Optional[str] = ...) -> None: ...

class Categories(_message.Message):
    __slots__ = ("names",)
    NAMES_FIELD_NUMBER: _ClassVar[int]
    names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, names: _Optional[_Iterable[str]] = ...) -> None: ...

class EntryListLayout(_message.Message):
    __slots__ = ("format", "encoding", "worksheet", "header_row", "columns")
    class Column(_message.Message):
        __slots__ = ("letter", "header", "meaning")
        LETTER_FIELD_NUMBER: _ClassVar[int]
        HEADER_FIELD_NUMBER: _ClassVar[int]
        MEANING_FIELD_NUMBER: _ClassVar[int]
        letter: str
        header: str
        meaning: str
        def __init__(self, letter: _Optional[str] = ..., header: _Optional[str] = ..., meaning: _Optional[str] = ...) -> None: ...
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    ENCODING_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    HEADER_ROW_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    format: str
    encoding: str
    worksheet: str
    header_row: int
    columns: _containers.RepeatedCompositeFieldContainer[EntryListLayout.Column]
    def __init__(self, format: _Optional[str] = ..., encoding: _Optional[str] = ..., worksheet: _Optional[str] = ..., header_row: _Optional[int] = ..., columns: _Optional[_Iterable[_Union[EntryListLayout.Column, _Mapping]]] = ...) -> None: ...

class PreviewEntriesRequest(_message.Message):
    __slots__ = ("event_id", "file", "text", "worksheet", "columns")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    file: _common_pb2.File
    text: str
    worksheet: str
    columns: _common_pb2.ColumnChoice
    def __init__(self, event_id: _Optional[str] = ..., file: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., text: _Optional[str] = ..., worksheet: _Optional[str] = ..., columns: _Optional[_Union[_common_pb2.ColumnChoice, _Mapping]] = ...) -> None: ...

class PreviewEntriesResponse(_message.Message):
    __slots__ = ("entries", "warnings", "problem", "layout")
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[Entry]
    warnings: _containers.RepeatedCompositeFieldContainer[_common_pb2.Problem]
    problem: _common_pb2.Problem
    layout: EntryListLayout
    def __init__(self, entries: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ..., warnings: _Optional[_Iterable[_Union[_common_pb2.Problem, _Mapping]]] = ..., problem: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ..., layout: _Optional[_Union[EntryListLayout, _Mapping]] = ...) -> None: ...

class SetEntriesRequest(_message.Message):
    __slots__ = ("event_id", "entries", "file", "text", "worksheet", "consent", "columns")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    entries: _containers.RepeatedCompositeFieldContainer[Entry]
    file: _common_pb2.File
    text: str
    worksheet: str
    consent: _common_pb2.Consent
    columns: _common_pb2.ColumnChoice
    def __init__(self, event_id: _Optional[str] = ..., entries: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ..., file: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., text: _Optional[str] = ..., worksheet: _Optional[str] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ..., columns: _Optional[_Union[_common_pb2.ColumnChoice, _Mapping]] = ...) -> None: ...

class SetEntriesResponse(_message.Message):
    __slots__ = ("entries",)
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[Entry]
    def __init__(self, entries: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ...) -> None: ...

class ListEntriesRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ListEntriesResponse(_message.Message):
    __slots__ = ("entries", "warnings", "withdrawn_teams")
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    WITHDRAWN_TEAMS_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[Entry]
    warnings: _containers.RepeatedCompositeFieldContainer[_common_pb2.Problem]
    withdrawn_teams: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, entries: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ..., warnings: _Optional[_Iterable[_Union[_common_pb2.Problem, _Mapping]]] = ..., withdrawn_teams: _Optional[_Iterable[str]] = ...) -> None: ...

class AddEntryRequest(_message.Message):
    __slots__ = ("event_id", "request_id", "entry", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    request_id: str
    entry: Entry
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., request_id: _Optional[str] = ..., entry: _Optional[_Union[Entry, _Mapping]] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class AddEntryResponse(_message.Message):
    __slots__ = ("entry",)
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    entry: Entry
    def __init__(self, entry: _Optional[_Union[Entry, _Mapping]] = ...) -> None: ...

class CorrectEntryRequest(_message.Message):
    __slots__ = ("event_id", "player_id", "name", "id", "reason", "team", "whole_team", "consent", "based_on", "categories")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    WHOLE_TEAM_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    BASED_ON_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_id: str
    name: str
    id: str
    reason: str
    team: str
    whole_team: bool
    consent: _common_pb2.Consent
    based_on: Entry
    categories: Categories
    def __init__(self, event_id: _Optional[str] = ..., player_id: _Optional[str] = ..., name: _Optional[str] = ..., id: _Optional[str] = ..., reason: _Optional[str] = ..., team: _Optional[str] = ..., whole_team: _Optional[bool] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ..., based_on: _Optional[_Union[Entry, _Mapping]] = ..., categories: _Optional[_Union[Categories, _Mapping]] = ...) -> None: ...

class CorrectEntryResponse(_message.Message):
    __slots__ = ("entry",)
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    entry: Entry
    def __init__(self, entry: _Optional[_Union[Entry, _Mapping]] = ...) -> None: ...

class WithdrawEntryRequest(_message.Message):
    __slots__ = ("event_id", "player_id", "reason", "no_show", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    NO_SHOW_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_id: str
    reason: str
    no_show: bool
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., player_id: _Optional[str] = ..., reason: _Optional[str] = ..., no_show: _Optional[bool] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class WithdrawEntryResponse(_message.Message):
    __slots__ = ("replacement",)
    REPLACEMENT_FIELD_NUMBER: _ClassVar[int]
    replacement: Entry
    def __init__(self, replacement: _Optional[_Union[Entry, _Mapping]] = ...) -> None: ...

class ReinstateEntryRequest(_message.Message):
    __slots__ = ("event_id", "player_id", "reason", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_id: str
    reason: str
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., player_id: _Optional[str] = ..., reason: _Optional[str] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class ReinstateEntryResponse(_message.Message):
    __slots__ = ("entry",)
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    entry: Entry
    def __init__(self, entry: _Optional[_Union[Entry, _Mapping]] = ...) -> None: ...

class SubstituteEntryRequest(_message.Message):
    __slots__ = ("event_id", "player_id", "reserve_id", "reason")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    RESERVE_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_id: str
    reserve_id: str
    reason: str
    def __init__(self, event_id: _Optional[str] = ..., player_id: _Optional[str] = ..., reserve_id: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class SubstituteEntryResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class WithdrawTeamRequest(_message.Message):
    __slots__ = ("event_id", "team", "reason", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    team: str
    reason: str
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., team: _Optional[str] = ..., reason: _Optional[str] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class WithdrawTeamResponse(_message.Message):
    __slots__ = ("replacement",)
    REPLACEMENT_FIELD_NUMBER: _ClassVar[int]
    replacement: str
    def __init__(self, replacement: _Optional[str] = ...) -> None: ...

class ReinstateTeamRequest(_message.Message):
    __slots__ = ("event_id", "team", "reason", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    team: str
    reason: str
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., team: _Optional[str] = ..., reason: _Optional[str] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class ReinstateTeamResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetNextFieldRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class GetNextFieldResponse(_message.Message):
    __slots__ = ("rules", "player_ids", "teams")
    RULES_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    TEAMS_FIELD_NUMBER: _ClassVar[int]
    rules: _settings_pb2.SessionRules
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    teams: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, rules: _Optional[_Union[_settings_pb2.SessionRules, _Mapping]] = ..., player_ids: _Optional[_Iterable[str]] = ..., teams: _Optional[_Iterable[str]] = ...) -> None: ...
