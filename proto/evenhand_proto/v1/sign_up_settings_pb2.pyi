from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SignUpSettings(_message.Message):
    __slots__ = ("enabled", "opens_at_ms", "closes_at_ms", "limit", "waiting_list", "needs_approval", "members_only", "categories")
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    OPENS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    CLOSES_AT_MS_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    WAITING_LIST_FIELD_NUMBER: _ClassVar[int]
    NEEDS_APPROVAL_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_ONLY_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    enabled: bool
    opens_at_ms: int
    closes_at_ms: int
    limit: int
    waiting_list: bool
    needs_approval: bool
    members_only: bool
    categories: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, enabled: _Optional[bool] = ..., opens_at_ms: _Optional[int] = ..., closes_at_ms: _Optional[int] = ..., limit: _Optional[int] = ..., waiting_list: _Optional[bool] = ..., needs_approval: _Optional[bool] = ..., members_only: _Optional[bool] = ..., categories: _Optional[_Iterable[str]] = ...) -> None: ...

class SignUpSummary(_message.Message):
    __slots__ = ("settings", "over", "places_left", "waiting", "url")
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    OVER_FIELD_NUMBER: _ClassVar[int]
    PLACES_LEFT_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    settings: SignUpSettings
    over: bool
    places_left: int
    waiting: int
    url: str
    def __init__(self, settings: _Optional[_Union[SignUpSettings, _Mapping]] = ..., over: _Optional[bool] = ..., places_left: _Optional[int] = ..., waiting: _Optional[int] = ..., url: _Optional[str] = ...) -> None: ...
