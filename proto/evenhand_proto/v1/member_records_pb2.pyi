from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import members_pb2 as _members_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MemberRecord(_message.Message):
    __slots__ = ("stamp", "reason", "members_set", "members_loaded", "member_removed", "member_split", "contact_set", "contact_erased", "members_merged", "entries_matched", "event_deleted")
    class Members(_message.Message):
        __slots__ = ("members",)
        MEMBERS_FIELD_NUMBER: _ClassVar[int]
        members: _containers.RepeatedCompositeFieldContainer[_members_pb2.Member]
        def __init__(self, members: _Optional[_Iterable[_Union[_members_pb2.Member, _Mapping]]] = ...) -> None: ...
    class Merge(_message.Message):
        __slots__ = ("member_id", "duplicate_id")
        MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
        DUPLICATE_ID_FIELD_NUMBER: _ClassVar[int]
        member_id: str
        duplicate_id: str
        def __init__(self, member_id: _Optional[str] = ..., duplicate_id: _Optional[str] = ...) -> None: ...
    class Link(_message.Message):
        __slots__ = ("player_id", "member_id")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        member_id: str
        def __init__(self, player_id: _Optional[str] = ..., member_id: _Optional[str] = ...) -> None: ...
    class Links(_message.Message):
        __slots__ = ("event_id", "links", "automatic", "event_name")
        EVENT_ID_FIELD_NUMBER: _ClassVar[int]
        LINKS_FIELD_NUMBER: _ClassVar[int]
        AUTOMATIC_FIELD_NUMBER: _ClassVar[int]
        EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
        event_id: str
        links: _containers.RepeatedCompositeFieldContainer[MemberRecord.Link]
        automatic: bool
        event_name: str
        def __init__(self, event_id: _Optional[str] = ..., links: _Optional[_Iterable[_Union[MemberRecord.Link, _Mapping]]] = ..., automatic: _Optional[bool] = ..., event_name: _Optional[str] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_SET_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_LOADED_FIELD_NUMBER: _ClassVar[int]
    MEMBER_REMOVED_FIELD_NUMBER: _ClassVar[int]
    MEMBER_SPLIT_FIELD_NUMBER: _ClassVar[int]
    CONTACT_SET_FIELD_NUMBER: _ClassVar[int]
    CONTACT_ERASED_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_MERGED_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_MATCHED_FIELD_NUMBER: _ClassVar[int]
    EVENT_DELETED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    reason: str
    members_set: MemberRecord.Members
    members_loaded: MemberRecord.Members
    member_removed: str
    member_split: str
    contact_set: str
    contact_erased: str
    members_merged: MemberRecord.Merge
    entries_matched: MemberRecord.Links
    event_deleted: str
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., reason: _Optional[str] = ..., members_set: _Optional[_Union[MemberRecord.Members, _Mapping]] = ..., members_loaded: _Optional[_Union[MemberRecord.Members, _Mapping]] = ..., member_removed: _Optional[str] = ..., member_split: _Optional[str] = ..., contact_set: _Optional[str] = ..., contact_erased: _Optional[str] = ..., members_merged: _Optional[_Union[MemberRecord.Merge, _Mapping]] = ..., entries_matched: _Optional[_Union[MemberRecord.Links, _Mapping]] = ..., event_deleted: _Optional[str] = ...) -> None: ...
