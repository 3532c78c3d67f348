from evenhand_proto.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DirectoryRecord(_message.Message):
    __slots__ = ("stamp", "setup_offered", "federation_named", "account_made", "account_changed", "link_issued", "password_set")
    class FederationNamed(_message.Message):
        __slots__ = ("federation_id", "name")
        FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        federation_id: str
        name: str
        def __init__(self, federation_id: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...
    class AccountMade(_message.Message):
        __slots__ = ("account_id", "federation_id", "name", "operator", "admin")
        ACCOUNT_ID_FIELD_NUMBER: _ClassVar[int]
        FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        OPERATOR_FIELD_NUMBER: _ClassVar[int]
        ADMIN_FIELD_NUMBER: _ClassVar[int]
        account_id: str
        federation_id: str
        name: str
        operator: bool
        admin: bool
        def __init__(self, account_id: _Optional[str] = ..., federation_id: _Optional[str] = ..., name: _Optional[str] = ..., operator: _Optional[bool] = ..., admin: _Optional[bool] = ...) -> None: ...
    class AccountChanged(_message.Message):
        __slots__ = ("account_id", "name", "admin", "disabled")
        ACCOUNT_ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        ADMIN_FIELD_NUMBER: _ClassVar[int]
        DISABLED_FIELD_NUMBER: _ClassVar[int]
        account_id: str
        name: str
        admin: bool
        disabled: bool
        def __init__(self, account_id: _Optional[str] = ..., name: _Optional[str] = ..., admin: _Optional[bool] = ..., disabled: _Optional[bool] = ...) -> None: ...
    class LinkIssued(_message.Message):
        __slots__ = ("account_id", "token_hash", "expires_at_ms")
        ACCOUNT_ID_FIELD_NUMBER: _ClassVar[int]
        TOKEN_HASH_FIELD_NUMBER: _ClassVar[int]
        EXPIRES_AT_MS_FIELD_NUMBER: _ClassVar[int]
        account_id: str
        token_hash: bytes
        expires_at_ms: int
        def __init__(self, account_id: _Optional[str] = ..., token_hash: _Optional[bytes] = ..., expires_at_ms: _Optional[int] = ...) -> None: ...
    class PasswordSet(_message.Message):
        __slots__ = ("account_id", "username", "password_hash", "token_hash")
        ACCOUNT_ID_FIELD_NUMBER: _ClassVar[int]
        USERNAME_FIELD_NUMBER: _ClassVar[int]
        PASSWORD_HASH_FIELD_NUMBER: _ClassVar[int]
        TOKEN_HASH_FIELD_NUMBER: _ClassVar[int]
        account_id: str
        username: str
        password_hash: str
        token_hash: bytes
        def __init__(self, account_id: _Optional[str] = ..., username: _Optional[str] = ..., password_hash: _Optional[str] = ..., token_hash: _Optional[bytes] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    SETUP_OFFERED_FIELD_NUMBER: _ClassVar[int]
    FEDERATION_NAMED_FIELD_NUMBER: _ClassVar[int]
    ACCOUNT_MADE_FIELD_NUMBER: _ClassVar[int]
    ACCOUNT_CHANGED_FIELD_NUMBER: _ClassVar[int]
    LINK_ISSUED_FIELD_NUMBER: _ClassVar[int]
    PASSWORD_SET_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    setup_offered: bytes
    federation_named: DirectoryRecord.FederationNamed
    account_made: DirectoryRecord.AccountMade
    account_changed: DirectoryRecord.AccountChanged
    link_issued: DirectoryRecord.LinkIssued
    password_set: DirectoryRecord.PasswordSet
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., setup_offered: _Optional[bytes] = ..., federation_named: _Optional[_Union[DirectoryRecord.FederationNamed, _Mapping]] = ..., account_made: _Optional[_Union[DirectoryRecord.AccountMade, _Mapping]] = ..., account_changed: _Optional[_Union[DirectoryRecord.AccountChanged, _Mapping]] = ..., link_issued: _Optional[_Union[DirectoryRecord.LinkIssued, _Mapping]] = ..., password_set: _Optional[_Union[DirectoryRecord.PasswordSet, _Mapping]] = ...) -> None: ...

class SignInRecord(_message.Message):
    __slots__ = ("credential_hash", "expires_at_ms", "generation")
    CREDENTIAL_HASH_FIELD_NUMBER: _ClassVar[int]
    EXPIRES_AT_MS_FIELD_NUMBER: _ClassVar[int]
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    credential_hash: bytes
    expires_at_ms: int
    generation: int
    def __init__(self, credential_hash: _Optional[bytes] = ..., expires_at_ms: _Optional[int] = ..., generation: _Optional[int] = ...) -> None: ...

class PassRecord(_message.Message):
    __slots__ = ("stamp", "reason", "codes_made", "device_joined", "pass_revoked", "salt_set", "links_made", "link_opened", "door_set", "join_asked", "join_refused", "captain_links_made", "member_link_used")
    class Code(_message.Message):
        __slots__ = ("table", "role", "code")
        TABLE_FIELD_NUMBER: _ClassVar[int]
        ROLE_FIELD_NUMBER: _ClassVar[int]
        CODE_FIELD_NUMBER: _ClassVar[int]
        table: int
        role: str
        code: str
        def __init__(self, table: _Optional[int] = ..., role: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...
    class CodesMade(_message.Message):
        __slots__ = ("codes",)
        CODES_FIELD_NUMBER: _ClassVar[int]
        codes: _containers.RepeatedCompositeFieldContainer[PassRecord.Code]
        def __init__(self, codes: _Optional[_Iterable[_Union[PassRecord.Code, _Mapping]]] = ...) -> None: ...
    class DeviceJoined(_message.Message):
        __slots__ = ("pass_id", "table", "role", "device_name", "credential_hash")
        PASS_ID_FIELD_NUMBER: _ClassVar[int]
        TABLE_FIELD_NUMBER: _ClassVar[int]
        ROLE_FIELD_NUMBER: _ClassVar[int]
        DEVICE_NAME_FIELD_NUMBER: _ClassVar[int]
        CREDENTIAL_HASH_FIELD_NUMBER: _ClassVar[int]
        pass_id: str
        table: int
        role: str
        device_name: str
        credential_hash: bytes
        def __init__(self, pass_id: _Optional[str] = ..., table: _Optional[int] = ..., role: _Optional[str] = ..., device_name: _Optional[str] = ..., credential_hash: _Optional[bytes] = ...) -> None: ...
    class Link(_message.Message):
        __slots__ = ("player_id", "code", "name")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        CODE_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        code: str
        name: str
        def __init__(self, player_id: _Optional[str] = ..., code: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...
    class LinksMade(_message.Message):
        __slots__ = ("links",)
        LINKS_FIELD_NUMBER: _ClassVar[int]
        links: _containers.RepeatedCompositeFieldContainer[PassRecord.Link]
        def __init__(self, links: _Optional[_Iterable[_Union[PassRecord.Link, _Mapping]]] = ...) -> None: ...
    class LinkOpened(_message.Message):
        __slots__ = ("player_id", "pass_id", "credential_hash", "device_hash", "address_hash", "member_link_id")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        PASS_ID_FIELD_NUMBER: _ClassVar[int]
        CREDENTIAL_HASH_FIELD_NUMBER: _ClassVar[int]
        DEVICE_HASH_FIELD_NUMBER: _ClassVar[int]
        ADDRESS_HASH_FIELD_NUMBER: _ClassVar[int]
        MEMBER_LINK_ID_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        pass_id: str
        credential_hash: bytes
        device_hash: bytes
        address_hash: bytes
        member_link_id: str
        def __init__(self, player_id: _Optional[str] = ..., pass_id: _Optional[str] = ..., credential_hash: _Optional[bytes] = ..., device_hash: _Optional[bytes] = ..., address_hash: _Optional[bytes] = ..., member_link_id: _Optional[str] = ...) -> None: ...
    class DoorSet(_message.Message):
        __slots__ = ("open", "code")
        OPEN_FIELD_NUMBER: _ClassVar[int]
        CODE_FIELD_NUMBER: _ClassVar[int]
        open: bool
        code: str
        def __init__(self, open: _Optional[bool] = ..., code: _Optional[str] = ...) -> None: ...
    class JoinAsked(_message.Message):
        __slots__ = ("link", "name", "request_hash")
        LINK_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        REQUEST_HASH_FIELD_NUMBER: _ClassVar[int]
        link: PassRecord.Link
        name: str
        request_hash: bytes
        def __init__(self, link: _Optional[_Union[PassRecord.Link, _Mapping]] = ..., name: _Optional[str] = ..., request_hash: _Optional[bytes] = ...) -> None: ...
    class MemberLinkUsed(_message.Message):
        __slots__ = ("player_id", "link_id", "at_door")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        LINK_ID_FIELD_NUMBER: _ClassVar[int]
        AT_DOOR_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        link_id: str
        at_door: bool
        def __init__(self, player_id: _Optional[str] = ..., link_id: _Optional[str] = ..., at_door: _Optional[bool] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    CODES_MADE_FIELD_NUMBER: _ClassVar[int]
    DEVICE_JOINED_FIELD_NUMBER: _ClassVar[int]
    PASS_REVOKED_FIELD_NUMBER: _ClassVar[int]
    SALT_SET_FIELD_NUMBER: _ClassVar[int]
    LINKS_MADE_FIELD_NUMBER: _ClassVar[int]
    LINK_OPENED_FIELD_NUMBER: _ClassVar[int]
    DOOR_SET_FIELD_NUMBER: _ClassVar[int]
    JOIN_ASKED_FIELD_NUMBER: _ClassVar[int]
    JOIN_REFUSED_FIELD_NUMBER: _ClassVar[int]
    CAPTAIN_LINKS_MADE_FIELD_NUMBER: _ClassVar[int]
    MEMBER_LINK_USED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    reason: str
    codes_made: PassRecord.CodesMade
    device_joined: PassRecord.DeviceJoined
    pass_revoked: str
    salt_set: str
    links_made: PassRecord.LinksMade
    link_opened: PassRecord.LinkOpened
    door_set: PassRecord.DoorSet
    join_asked: PassRecord.JoinAsked
    join_refused: str
    captain_links_made: PassRecord.LinksMade
    member_link_used: PassRecord.MemberLinkUsed
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., reason: _Optional[str] = ..., codes_made: _Optional[_Union[PassRecord.CodesMade, _Mapping]] = ..., device_joined: _Optional[_Union[PassRecord.DeviceJoined, _Mapping]] = ..., pass_revoked: _Optional[str] = ..., salt_set: _Optional[str] = ..., links_made: _Optional[_Union[PassRecord.LinksMade, _Mapping]] = ..., link_opened: _Optional[_Union[PassRecord.LinkOpened, _Mapping]] = ..., door_set: _Optional[_Union[PassRecord.DoorSet, _Mapping]] = ..., join_asked: _Optional[_Union[PassRecord.JoinAsked, _Mapping]] = ..., join_refused: _Optional[str] = ..., captain_links_made: _Optional[_Union[PassRecord.LinksMade, _Mapping]] = ..., member_link_used: _Optional[_Union[PassRecord.MemberLinkUsed, _Mapping]] = ...) -> None: ...
