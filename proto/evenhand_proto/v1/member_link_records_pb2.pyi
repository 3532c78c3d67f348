from evenhand_proto.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MemberLinkRecord(_message.Message):
    __slots__ = ("stamp", "reason", "links_made", "links_shown", "link_opened", "link_ended", "link_used")
    class Link(_message.Message):
        __slots__ = ("link_id", "member_id", "code")
        LINK_ID_FIELD_NUMBER: _ClassVar[int]
        MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
        CODE_FIELD_NUMBER: _ClassVar[int]
        link_id: str
        member_id: str
        code: str
        def __init__(self, link_id: _Optional[str] = ..., member_id: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...
    class Made(_message.Message):
        __slots__ = ("links",)
        LINKS_FIELD_NUMBER: _ClassVar[int]
        links: _containers.RepeatedCompositeFieldContainer[MemberLinkRecord.Link]
        def __init__(self, links: _Optional[_Iterable[_Union[MemberLinkRecord.Link, _Mapping]]] = ...) -> None: ...
    class Shown(_message.Message):
        __slots__ = ("event_id", "event_name", "player_ids")
        class PlayerIdsEntry(_message.Message):
            __slots__ = ("key", "value")
            KEY_FIELD_NUMBER: _ClassVar[int]
            VALUE_FIELD_NUMBER: _ClassVar[int]
            key: str
            value: str
            def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
        EVENT_ID_FIELD_NUMBER: _ClassVar[int]
        EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
        PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
        event_id: str
        event_name: str
        player_ids: _containers.ScalarMap[str, str]
        def __init__(self, event_id: _Optional[str] = ..., event_name: _Optional[str] = ..., player_ids: _Optional[_Mapping[str, str]] = ...) -> None: ...
    class Opened(_message.Message):
        __slots__ = ("link_id", "device_hash")
        LINK_ID_FIELD_NUMBER: _ClassVar[int]
        DEVICE_HASH_FIELD_NUMBER: _ClassVar[int]
        link_id: str
        device_hash: bytes
        def __init__(self, link_id: _Optional[str] = ..., device_hash: _Optional[bytes] = ...) -> None: ...
    class Used(_message.Message):
        __slots__ = ("link_id", "event_id")
        LINK_ID_FIELD_NUMBER: _ClassVar[int]
        EVENT_ID_FIELD_NUMBER: _ClassVar[int]
        link_id: str
        event_id: str
        def __init__(self, link_id: _Optional[str] = ..., event_id: _Optional[str] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    LINKS_MADE_FIELD_NUMBER: _ClassVar[int]
    LINKS_SHOWN_FIELD_NUMBER: _ClassVar[int]
    LINK_OPENED_FIELD_NUMBER: _ClassVar[int]
    LINK_ENDED_FIELD_NUMBER: _ClassVar[int]
    LINK_USED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    reason: str
    links_made: MemberLinkRecord.Made
    links_shown: MemberLinkRecord.Shown
    link_opened: MemberLinkRecord.Opened
    link_ended: str
    link_used: MemberLinkRecord.Used
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., reason: _Optional[str] = ..., links_made: _Optional[_Union[MemberLinkRecord.Made, _Mapping]] = ..., links_shown: _Optional[_Union[MemberLinkRecord.Shown, _Mapping]] = ..., link_opened: _Optional[_Union[MemberLinkRecord.Opened, _Mapping]] = ..., link_ended: _Optional[str] = ..., link_used: _Optional[_Union[MemberLinkRecord.Used, _Mapping]] = ...) -> None: ...
