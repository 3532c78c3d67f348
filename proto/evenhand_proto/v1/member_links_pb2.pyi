from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import events_pb2 as _events_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import sign_ups_pb2 as _sign_ups_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MemberLink(_message.Message):
    __slots__ = ("url", "opened_at_ms", "devices", "in_play_elsewhere")
    URL_FIELD_NUMBER: _ClassVar[int]
    OPENED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    DEVICES_FIELD_NUMBER: _ClassVar[int]
    IN_PLAY_ELSEWHERE_FIELD_NUMBER: _ClassVar[int]
    url: str
    opened_at_ms: int
    devices: int
    in_play_elsewhere: bool
    def __init__(self, url: _Optional[str] = ..., opened_at_ms: _Optional[int] = ..., devices: _Optional[int] = ..., in_play_elsewhere: _Optional[bool] = ...) -> None: ...

class GetMemberLinkRequest(_message.Message):
    __slots__ = ("federation_id", "member_id")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ...) -> None: ...

class GetMemberLinkResponse(_message.Message):
    __slots__ = ("link", "history")
    LINK_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    link: MemberLink
    history: _containers.RepeatedCompositeFieldContainer[_common_pb2.AuditEntry]
    def __init__(self, link: _Optional[_Union[MemberLink, _Mapping]] = ..., history: _Optional[_Iterable[_Union[_common_pb2.AuditEntry, _Mapping]]] = ...) -> None: ...

class ShowMemberLinkRequest(_message.Message):
    __slots__ = ("federation_id", "member_id")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ...) -> None: ...

class ShowMemberLinkResponse(_message.Message):
    __slots__ = ("link",)
    LINK_FIELD_NUMBER: _ClassVar[int]
    link: MemberLink
    def __init__(self, link: _Optional[_Union[MemberLink, _Mapping]] = ...) -> None: ...

class ReplaceMemberLinkRequest(_message.Message):
    __slots__ = ("federation_id", "member_id", "reason")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    member_id: str
    reason: str
    def __init__(self, federation_id: _Optional[str] = ..., member_id: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class ReplaceMemberLinkResponse(_message.Message):
    __slots__ = ("link",)
    LINK_FIELD_NUMBER: _ClassVar[int]
    link: MemberLink
    def __init__(self, link: _Optional[_Union[MemberLink, _Mapping]] = ...) -> None: ...

class ClaimMemberLinkRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class ClaimMemberLinkResponse(_message.Message):
    __slots__ = ("link",)
    LINK_FIELD_NUMBER: _ClassVar[int]
    link: MemberLink
    def __init__(self, link: _Optional[_Union[MemberLink, _Mapping]] = ...) -> None: ...

class OwnEvent(_message.Message):
    __slots__ = ("event", "has_page", "public_url")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    HAS_PAGE_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_URL_FIELD_NUMBER: _ClassVar[int]
    event: _events_pb2.EventSummary
    has_page: bool
    public_url: str
    def __init__(self, event: _Optional[_Union[_events_pb2.EventSummary, _Mapping]] = ..., has_page: _Optional[bool] = ..., public_url: _Optional[str] = ...) -> None: ...

class MemberSignUp(_message.Message):
    __slots__ = ("event", "standing")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    STANDING_FIELD_NUMBER: _ClassVar[int]
    event: _events_pb2.EventSummary
    standing: _sign_ups_pb2.SignUpStanding
    def __init__(self, event: _Optional[_Union[_events_pb2.EventSummary, _Mapping]] = ..., standing: _Optional[_Union[_sign_ups_pb2.SignUpStanding, _Mapping]] = ...) -> None: ...

class MemberPage(_message.Message):
    __slots__ = ("federation_name", "member_id", "number", "name", "club", "hidden", "has_contact", "public_url", "events", "devices", "sign_ups")
    FEDERATION_NAME_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CLUB_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    HAS_CONTACT_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_URL_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    DEVICES_FIELD_NUMBER: _ClassVar[int]
    SIGN_UPS_FIELD_NUMBER: _ClassVar[int]
    federation_name: str
    member_id: str
    number: str
    name: str
    club: str
    hidden: bool
    has_contact: bool
    public_url: str
    events: _containers.RepeatedCompositeFieldContainer[OwnEvent]
    devices: int
    sign_ups: _containers.RepeatedCompositeFieldContainer[MemberSignUp]
    def __init__(self, federation_name: _Optional[str] = ..., member_id: _Optional[str] = ..., number: _Optional[str] = ..., name: _Optional[str] = ..., club: _Optional[str] = ..., hidden: _Optional[bool] = ..., has_contact: _Optional[bool] = ..., public_url: _Optional[str] = ..., events: _Optional[_Iterable[_Union[OwnEvent, _Mapping]]] = ..., devices: _Optional[int] = ..., sign_ups: _Optional[_Iterable[_Union[MemberSignUp, _Mapping]]] = ...) -> None: ...

class OpenMemberPageRequest(_message.Message):
    __slots__ = ("federation_id", "code", "device_id")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    DEVICE_ID_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    code: str
    device_id: str
    def __init__(self, federation_id: _Optional[str] = ..., code: _Optional[str] = ..., device_id: _Optional[str] = ...) -> None: ...

class OpenMemberPageResponse(_message.Message):
    __slots__ = ("page",)
    PAGE_FIELD_NUMBER: _ClassVar[int]
    page: MemberPage
    def __init__(self, page: _Optional[_Union[MemberPage, _Mapping]] = ...) -> None: ...

class FindMemberSeatRequest(_message.Message):
    __slots__ = ("event_id", "code", "device_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    DEVICE_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    device_id: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ..., device_id: _Optional[str] = ...) -> None: ...

class FindMemberSeatResponse(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class JoinAsMemberRequest(_message.Message):
    __slots__ = ("event_id", "code", "member_code", "device_id", "name")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    MEMBER_CODE_FIELD_NUMBER: _ClassVar[int]
    DEVICE_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    member_code: str
    device_id: str
    name: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ..., member_code: _Optional[str] = ..., device_id: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class JoinAsMemberResponse(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class HideOwnNameRequest(_message.Message):
    __slots__ = ("federation_id", "code", "hidden")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    code: str
    hidden: bool
    def __init__(self, federation_id: _Optional[str] = ..., code: _Optional[str] = ..., hidden: _Optional[bool] = ...) -> None: ...

class HideOwnNameResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EraseOwnContactRequest(_message.Message):
    __slots__ = ("federation_id", "code")
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    federation_id: str
    code: str
    def __init__(self, federation_id: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...

class EraseOwnContactResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
