from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class LimitUsage(_message.Message):
    __slots__ = ("limit", "per_second", "burst", "keys", "uses")
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PER_SECOND_FIELD_NUMBER: _ClassVar[int]
    BURST_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    USES_FIELD_NUMBER: _ClassVar[int]
    limit: str
    per_second: float
    burst: float
    keys: _containers.RepeatedScalarFieldContainer[str]
    uses: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, limit: _Optional[str] = ..., per_second: _Optional[float] = ..., burst: _Optional[float] = ..., keys: _Optional[_Iterable[str]] = ..., uses: _Optional[_Iterable[float]] = ...) -> None: ...

class LimitBalance(_message.Message):
    __slots__ = ("tokens",)
    TOKENS_FIELD_NUMBER: _ClassVar[int]
    tokens: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, tokens: _Optional[_Iterable[float]] = ...) -> None: ...

class ReportUsageRequest(_message.Message):
    __slots__ = ("usages",)
    USAGES_FIELD_NUMBER: _ClassVar[int]
    usages: _containers.RepeatedCompositeFieldContainer[LimitUsage]
    def __init__(self, usages: _Optional[_Iterable[_Union[LimitUsage, _Mapping]]] = ...) -> None: ...

class ReportUsageResponse(_message.Message):
    __slots__ = ("balances",)
    BALANCES_FIELD_NUMBER: _ClassVar[int]
    balances: _containers.RepeatedCompositeFieldContainer[LimitBalance]
    def __init__(self, balances: _Optional[_Iterable[_Union[LimitBalance, _Mapping]]] = ...) -> None: ...
