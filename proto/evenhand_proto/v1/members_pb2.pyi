from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import entries_pb2 as _entries_pb2
from evenhand_proto.v1 import events_pb2 as _events_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import sheets_pb2 as _sheets_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Member(_message.Message):
    __slots__ = ("member_id", "number", "name", "club", "categories", "hidden", "merged_into", "erased_at_ms", "events")
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CLUB_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    MERGED_INTO_FIELD_NUMBER: _ClassVar[int]
    ERASED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    member_id: str
    number: str
    name: str
    club: str
    categories: _containers.RepeatedScalarFieldContainer[str]
    hidden: bool
    merged_into: str
    erased_at_ms: int
    events: int
    def __init__(self, member_id: _Optional[str] = ..., number: _Optional[str] = ..., name: _Optional[str] = ..., club: _Optional[str] = ..., categories: _Optional[_Iterable[str]] = ..., hidden: _Optional[bool] = ..., merged_into: _Optional[str] = ..., erased_at_ms: _Optional[int] = ..., events: _Optional[int] = ...) -> None: ...

class Contact(_message.Message):
    __slots__ = ("email", "phone")
    EMAIL_FIELD_NUMBER: _ClassVar[int]
    PHONE_FIELD_NUMBER: _ClassVar[int]
    email: str
    phone: str
    def __init__(self, email: _Optional[str] = ..., phone: _Optional[str] = ...) -> None: ...

class ListMembersRequest(_message.Message):
    __slots__ = ("federation_id", "query", "offset", "limit")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    query: str
    offset: int
    limit: int
    def __init__(self, federation_id: _Optional[str] = ..., query: _Optional[str] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class ListMembersResponse(_message.Message):
    __slots__ = ("members", "total", "register_size")
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    REGISTER_SIZE_FIELD_NUMBER: _ClassVar[int]
    members: _containers.RepeatedCompositeFieldContainer[Member]
    total: int
    register_size: int
    def __init__(self, members: _Optional[_Iterable[_Union[Member, _Mapping]]] = ..., total: _Optional[int] = ..., register_size: _Optional[int] = ...) -> None: ...

class MemberEvent(_message.Message):
    __slots__ = ("event", "player_id", "member_id")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    event: _events_pb2.EventSummary
    player_id: str
    member_id: str
    def __init__(self, event: _Optional[_Union[_events_pb2.EventSummary, _Mapping]] = ..., player_id: _Optional[str] = ..., member_id: _Optional[str] = ...) -> None: ...

class GetMemberRequest(_message.Message):
    __slots__ = ("federation_id", "member_id")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ...) -> None: ...

class GetMemberResponse(_message.Message):
    __slots__ = ("member", "duplicates", "events", "namesakes")
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    DUPLICATES_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    NAMESAKES_FIELD_NUMBER: _ClassVar[int]
    member: Member
    duplicates: _containers.RepeatedCompositeFieldContainer[Member]
    events: _containers.RepeatedCompositeFieldContainer[MemberEvent]
    namesakes: _containers.RepeatedCompositeFieldContainer[Member]
    def __init__(self, member: _Optional[_Union[Member, _Mapping]] = ..., duplicates: _Optional[_Iterable[_Union[Member, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[MemberEvent, _Mapping]]] = ..., namesakes: _Optional[_Iterable[_Union[Member, _Mapping]]] = ...) -> None: ...

class AddMemberRequest(_message.Message):
    __slots__ = ("federation_id", "request_id", "member")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    request_id: str
    member: Member
    def __init__(self, federation_id: _Optional[str] = ..., request_id: _Optional[str] = ..., member: _Optional[_Union[Member, _Mapping]] = ...) -> None: ...

class AddMemberResponse(_message.Message):
    __slots__ = ("member",)
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    member: Member
    def __init__(self, member: _Optional[_Union[Member, _Mapping]] = ...) -> None: ...

class UpdateMemberRequest(_message.Message):
    __slots__ = ("federation_id", "member_id", "number", "name", "club", "categories", "hidden")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CLUB_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    number: str
    name: str
    club: str
    categories: _entries_pb2.Categories
    hidden: bool
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ..., number: _Optional[str] = ..., name: _Optional[str] = ..., club: _Optional[str] = ..., categories: _Optional[_Union[_entries_pb2.Categories, _Mapping]] = ..., hidden: _Optional[bool] = ...) -> None: ...

class UpdateMemberResponse(_message.Message):
    __slots__ = ("member",)
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    member: Member
    def __init__(self, member: _Optional[_Union[Member, _Mapping]] = ...) -> None: ...

class RemoveMemberRequest(_message.Message):
    __slots__ = ("federation_id", "member_id")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ...) -> None: ...

class RemoveMemberResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LoadMembersRequest(_message.Message):
    __slots__ = ("federation_id", "file", "text", "worksheet", "columns", "preview", "rename")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    PREVIEW_FIELD_NUMBER: _ClassVar[int]
    RENAME_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    file: _common_pb2.File
    text: str
    worksheet: str
    columns: _common_pb2.ColumnChoice
    preview: bool
    rename: bool
    def __init__(self, federation_id: _Optional[str] = ..., file: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., text: _Optional[str] = ..., worksheet: _Optional[str] = ..., columns: _Optional[_Union[_common_pb2.ColumnChoice, _Mapping]] = ..., preview: _Optional[bool] = ..., rename: _Optional[bool] = ...) -> None: ...

class LoadMembersResponse(_message.Message):
    __slots__ = ("added", "updated", "unchanged", "other_name", "with_contact", "erased_contact", "additions", "updates", "other_names", "warnings", "layout")
    class Change(_message.Message):
        __slots__ = ("row", "before", "after")
        ROW_FIELD_NUMBER: _ClassVar[int]
        BEFORE_FIELD_NUMBER: _ClassVar[int]
        AFTER_FIELD_NUMBER: _ClassVar[int]
        row: int
        before: Member
        after: Member
        def __init__(self, row: _Optional[int] = ..., before: _Optional[_Union[Member, _Mapping]] = ..., after: _Optional[_Union[Member, _Mapping]] = ...) -> None: ...
    ADDED_FIELD_NUMBER: _ClassVar[int]
    UPDATED_FIELD_NUMBER: _ClassVar[int]
    UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    OTHER_NAME_FIELD_NUMBER: _ClassVar[int]
    WITH_CONTACT_FIELD_NUMBER: _ClassVar[int]
    ERASED_CONTACT_FIELD_NUMBER: _ClassVar[int]
    ADDITIONS_FIELD_NUMBER: _ClassVar[int]
    UPDATES_FIELD_NUMBER: _ClassVar[int]
    OTHER_NAMES_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    added: int
    updated: int
    unchanged: int
    other_name: int
    with_contact: int
    erased_contact: int
    additions: _containers.RepeatedCompositeFieldContainer[LoadMembersResponse.Change]
    updates: _containers.RepeatedCompositeFieldContainer[LoadMembersResponse.Change]
    other_names: _containers.RepeatedCompositeFieldContainer[LoadMembersResponse.Change]
    warnings: _containers.RepeatedCompositeFieldContainer[_common_pb2.Problem]
    layout: _entries_pb2.EntryListLayout
    def __init__(self, added: _Optional[int] = ..., updated: _Optional[int] = ..., unchanged: _Optional[int] = ..., other_name: _Optional[int] = ..., with_contact: _Optional[int] = ..., erased_contact: _Optional[int] = ..., additions: _Optional[_Iterable[_Union[LoadMembersResponse.Change, _Mapping]]] = ..., updates: _Optional[_Iterable[_Union[LoadMembersResponse.Change, _Mapping]]] = ..., other_names: _Optional[_Iterable[_Union[LoadMembersResponse.Change, _Mapping]]] = ..., warnings: _Optional[_Iterable[_Union[_common_pb2.Problem, _Mapping]]] = ..., layout: _Optional[_Union[_entries_pb2.EntryListLayout, _Mapping]] = ...) -> None: ...

class SampleMemberFileRequest(_message.Message):
    __slots__ = ("federation_id", "file", "text", "worksheet")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    file: _common_pb2.File
    text: str
    worksheet: str
    def __init__(self, federation_id: _Optional[str] = ..., file: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., text: _Optional[str] = ..., worksheet: _Optional[str] = ...) -> None: ...

class SampleMemberFileResponse(_message.Message):
    __slots__ = ("sample",)
    SAMPLE_FIELD_NUMBER: _ClassVar[int]
    sample: _sheets_pb2.SampleSheetResponse
    def __init__(self, sample: _Optional[_Union[_sheets_pb2.SampleSheetResponse, _Mapping]] = ...) -> None: ...

class DownloadMembersRequest(_message.Message):
    __slots__ = ("federation_id",)
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    def __init__(self, federation_id: _Optional[str] = ...) -> None: ...

class DownloadMembersResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class GetContactRequest(_message.Message):
    __slots__ = ("federation_id", "member_id")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ...) -> None: ...

class GetContactResponse(_message.Message):
    __slots__ = ("contact",)
    CONTACT_FIELD_NUMBER: _ClassVar[int]
    contact: Contact
    def __init__(self, contact: _Optional[_Union[Contact, _Mapping]] = ...) -> None: ...

class SetContactRequest(_message.Message):
    __slots__ = ("federation_id", "member_id", "contact")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    CONTACT_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    contact: Contact
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ..., contact: _Optional[_Union[Contact, _Mapping]] = ...) -> None: ...

class SetContactResponse(_message.Message):
    __slots__ = ("contact",)
    CONTACT_FIELD_NUMBER: _ClassVar[int]
    contact: Contact
    def __init__(self, contact: _Optional[_Union[Contact, _Mapping]] = ...) -> None: ...

class EraseContactRequest(_message.Message):
    __slots__ = ("federation_id", "member_id")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ...) -> None: ...

class EraseContactResponse(_message.Message):
    __slots__ = ("member",)
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    member: Member
    def __init__(self, member: _Optional[_Union[Member, _Mapping]] = ...) -> None: ...

class MergeMembersRequest(_message.Message):
    __slots__ = ("federation_id", "member_id", "duplicate_id", "reason")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    DUPLICATE_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    duplicate_id: str
    reason: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ..., duplicate_id: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class MergeMembersResponse(_message.Message):
    __slots__ = ("member",)
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    member: Member
    def __init__(self, member: _Optional[_Union[Member, _Mapping]] = ...) -> None: ...

class SplitMemberRequest(_message.Message):
    __slots__ = ("federation_id", "member_id", "reason")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    reason: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class SplitMemberResponse(_message.Message):
    __slots__ = ("member",)
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    member: Member
    def __init__(self, member: _Optional[_Union[Member, _Mapping]] = ...) -> None: ...

class ReviewRegisterRequest(_message.Message):
    __slots__ = ("federation_id",)
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    def __init__(self, federation_id: _Optional[str] = ...) -> None: ...

class ReviewRegisterResponse(_message.Message):
    __slots__ = ("namesakes", "events")
    class Namesakes(_message.Message):
        __slots__ = ("members",)
        MEMBERS_FIELD_NUMBER: _ClassVar[int]
        members: _containers.RepeatedCompositeFieldContainer[Member]
        def __init__(self, members: _Optional[_Iterable[_Union[Member, _Mapping]]] = ...) -> None: ...
    class UnmatchedEvent(_message.Message):
        __slots__ = ("event", "unmatched")
        EVENT_FIELD_NUMBER: _ClassVar[int]
        UNMATCHED_FIELD_NUMBER: _ClassVar[int]
        event: _events_pb2.EventSummary
        unmatched: int
        def __init__(self, event: _Optional[_Union[_events_pb2.EventSummary, _Mapping]] = ..., unmatched: _Optional[int] = ...) -> None: ...
    NAMESAKES_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    namesakes: _containers.RepeatedCompositeFieldContainer[ReviewRegisterResponse.Namesakes]
    events: _containers.RepeatedCompositeFieldContainer[ReviewRegisterResponse.UnmatchedEvent]
    def __init__(self, namesakes: _Optional[_Iterable[_Union[ReviewRegisterResponse.Namesakes, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[ReviewRegisterResponse.UnmatchedEvent, _Mapping]]] = ...) -> None: ...

class ListMemberHistoryRequest(_message.Message):
    __slots__ = ("federation_id", "member_id", "offset", "limit")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    offset: int
    limit: int
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class ListMemberHistoryResponse(_message.Message):
    __slots__ = ("entries", "total")
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    total: int
    def __init__(self, entries: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ..., total: _Optional[int] = ...) -> None: ...

class Suggestion(_message.Message):
    __slots__ = ("member", "same_number", "same_name", "same_club")
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    SAME_NUMBER_FIELD_NUMBER: _ClassVar[int]
    SAME_NAME_FIELD_NUMBER: _ClassVar[int]
    SAME_CLUB_FIELD_NUMBER: _ClassVar[int]
    member: Member
    same_number: bool
    same_name: bool
    same_club: bool
    def __init__(self, member: _Optional[_Union[Member, _Mapping]] = ..., same_number: _Optional[bool] = ..., same_name: _Optional[bool] = ..., same_club: _Optional[bool] = ...) -> None: ...

class Match(_message.Message):
    __slots__ = ("entry", "member", "by_number", "suggestions", "unambiguous")
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    BY_NUMBER_FIELD_NUMBER: _ClassVar[int]
    SUGGESTIONS_FIELD_NUMBER: _ClassVar[int]
    UNAMBIGUOUS_FIELD_NUMBER: _ClassVar[int]
    entry: _entries_pb2.Entry
    member: Member
    by_number: bool
    suggestions: _containers.RepeatedCompositeFieldContainer[Suggestion]
    unambiguous: bool
    def __init__(self, entry: _Optional[_Union[_entries_pb2.Entry, _Mapping]] = ..., member: _Optional[_Union[Member, _Mapping]] = ..., by_number: _Optional[bool] = ..., suggestions: _Optional[_Iterable[_Union[Suggestion, _Mapping]]] = ..., unambiguous: _Optional[bool] = ...) -> None: ...

class ListMatchesRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ListMatchesResponse(_message.Message):
    __slots__ = ("matches", "register_size", "imported")
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    REGISTER_SIZE_FIELD_NUMBER: _ClassVar[int]
    IMPORTED_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[Match]
    register_size: int
    imported: bool
    def __init__(self, matches: _Optional[_Iterable[_Union[Match, _Mapping]]] = ..., register_size: _Optional[int] = ..., imported: _Optional[bool] = ...) -> None: ...

class MatchChoice(_message.Message):
    __slots__ = ("player_id", "member_id", "new_member", "unlink")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    NEW_MEMBER_FIELD_NUMBER: _ClassVar[int]
    UNLINK_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    member_id: str
    new_member: bool
    unlink: bool
    def __init__(self, player_id: _Optional[str] = ..., member_id: _Optional[str] = ..., new_member: _Optional[bool] = ..., unlink: _Optional[bool] = ...) -> None: ...

class SetMatchesRequest(_message.Message):
    __slots__ = ("event_id", "choices", "ids_are_numbers")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    IDS_ARE_NUMBERS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    choices: _containers.RepeatedCompositeFieldContainer[MatchChoice]
    ids_are_numbers: bool
    def __init__(self, event_id: _Optional[str] = ..., choices: _Optional[_Iterable[_Union[MatchChoice, _Mapping]]] = ..., ids_are_numbers: _Optional[bool] = ...) -> None: ...

class SetMatchesResponse(_message.Message):
    __slots__ = ("matches",)
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[Match]
    def __init__(self, matches: _Optional[_Iterable[_Union[Match, _Mapping]]] = ...) -> None: ...

class SearchMembersRequest(_message.Message):
    __slots__ = ("event_id", "query")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    query: str
    def __init__(self, event_id: _Optional[str] = ..., query: _Optional[str] = ...) -> None: ...

class SearchMembersResponse(_message.Message):
    __slots__ = ("members",)
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    members: _containers.RepeatedCompositeFieldContainer[Member]
    def __init__(self, members: _Optional[_Iterable[_Union[Member, _Mapping]]] = ...) -> None: ...
