from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PrintCertificatesRequest(_message.Message):
    __slots__ = ("event_id", "language", "player_id", "winners_only")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    WINNERS_ONLY_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    language: str
    player_id: str
    winners_only: bool
    def __init__(self, event_id: _Optional[str] = ..., language: _Optional[str] = ..., player_id: _Optional[str] = ..., winners_only: _Optional[bool] = ...) -> None: ...

class PrintCertificatesResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class PrintOwnCertificateRequest(_message.Message):
    __slots__ = ("event_id", "language")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    language: str
    def __init__(self, event_id: _Optional[str] = ..., language: _Optional[str] = ...) -> None: ...

class PrintOwnCertificateResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...
