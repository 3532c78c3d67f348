from evenhand_proto.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SignUpRecord(_message.Message):
    __slots__ = ("stamp", "signed_up", "queued", "placed", "declined", "withdrawn", "no_show", "cleared", "restored", "approved", "paid", "unpaid", "checked_in", "not_checked_in")
    class Application(_message.Message):
        __slots__ = ("player_id", "code", "name", "team", "member_number", "member_id", "categories", "conditions_edition", "address_group")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        CODE_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        TEAM_FIELD_NUMBER: _ClassVar[int]
        MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
        MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
        CATEGORIES_FIELD_NUMBER: _ClassVar[int]
        CONDITIONS_EDITION_FIELD_NUMBER: _ClassVar[int]
        ADDRESS_GROUP_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        code: str
        name: str
        team: str
        member_number: str
        member_id: str
        categories: _containers.RepeatedScalarFieldContainer[str]
        conditions_edition: int
        address_group: str
        def __init__(self, player_id: _Optional[str] = ..., code: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., member_number: _Optional[str] = ..., member_id: _Optional[str] = ..., categories: _Optional[_Iterable[str]] = ..., conditions_edition: _Optional[int] = ..., address_group: _Optional[str] = ...) -> None: ...
    class Players(_message.Message):
        __slots__ = ("player_ids",)
        PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
        player_ids: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, player_ids: _Optional[_Iterable[str]] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    SIGNED_UP_FIELD_NUMBER: _ClassVar[int]
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    PLACED_FIELD_NUMBER: _ClassVar[int]
    DECLINED_FIELD_NUMBER: _ClassVar[int]
    WITHDRAWN_FIELD_NUMBER: _ClassVar[int]
    NO_SHOW_FIELD_NUMBER: _ClassVar[int]
    CLEARED_FIELD_NUMBER: _ClassVar[int]
    RESTORED_FIELD_NUMBER: _ClassVar[int]
    APPROVED_FIELD_NUMBER: _ClassVar[int]
    PAID_FIELD_NUMBER: _ClassVar[int]
    UNPAID_FIELD_NUMBER: _ClassVar[int]
    CHECKED_IN_FIELD_NUMBER: _ClassVar[int]
    NOT_CHECKED_IN_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    signed_up: SignUpRecord.Application
    queued: SignUpRecord.Players
    placed: SignUpRecord.Players
    declined: SignUpRecord.Players
    withdrawn: SignUpRecord.Players
    no_show: SignUpRecord.Players
    cleared: SignUpRecord.Players
    restored: SignUpRecord.Players
    approved: SignUpRecord.Players
    paid: SignUpRecord.Players
    unpaid: SignUpRecord.Players
    checked_in: SignUpRecord.Players
    not_checked_in: SignUpRecord.Players
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., signed_up: _Optional[_Union[SignUpRecord.Application, _Mapping]] = ..., queued: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., placed: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., declined: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., withdrawn: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., no_show: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., cleared: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., restored: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., approved: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., paid: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., unpaid: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., checked_in: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ..., not_checked_in: _Optional[_Union[SignUpRecord.Players, _Mapping]] = ...) -> None: ...
