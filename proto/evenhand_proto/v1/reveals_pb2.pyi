from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SealVerdict(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SEAL_VERDICT_UNSPECIFIED: _ClassVar[SealVerdict]
    SEAL_VERDICT_RIGHT: _ClassVar[SealVerdict]
    SEAL_VERDICT_UNKNOWN: _ClassVar[SealVerdict]
    SEAL_VERDICT_WRONG_SESSION: _ClassVar[SealVerdict]
    SEAL_VERDICT_WRONG_DEAL: _ClassVar[SealVerdict]
    SEAL_VERDICT_WRONG_TABLE: _ClassVar[SealVerdict]
    SEAL_VERDICT_WRONG_SET: _ClassVar[SealVerdict]
SEAL_VERDICT_UNSPECIFIED: SealVerdict
SEAL_VERDICT_RIGHT: SealVerdict
SEAL_VERDICT_UNKNOWN: SealVerdict
SEAL_VERDICT_WRONG_SESSION: SealVerdict
SEAL_VERDICT_WRONG_DEAL: SealVerdict
SEAL_VERDICT_WRONG_TABLE: SealVerdict
SEAL_VERDICT_WRONG_SET: SealVerdict

class HoleCards(_message.Message):
    __slots__ = ("seat", "cards")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, seat: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ...) -> None: ...

class DealCards(_message.Message):
    __slots__ = ("deal", "button", "board", "hole_cards")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    BUTTON_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    deal: int
    button: int
    board: _containers.RepeatedScalarFieldContainer[str]
    hole_cards: _containers.RepeatedCompositeFieldContainer[HoleCards]
    def __init__(self, deal: _Optional[int] = ..., button: _Optional[int] = ..., board: _Optional[_Iterable[str]] = ..., hole_cards: _Optional[_Iterable[_Union[HoleCards, _Mapping]]] = ...) -> None: ...

class RevealCardsRequest(_message.Message):
    __slots__ = ("event_id", "session", "deal", "board_cards", "seats", "resent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    BOARD_CARDS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    RESENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    deal: int
    board_cards: int
    seats: _containers.RepeatedScalarFieldContainer[int]
    resent: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., deal: _Optional[int] = ..., board_cards: _Optional[int] = ..., seats: _Optional[_Iterable[int]] = ..., resent: _Optional[bool] = ...) -> None: ...

class RevealCardsResponse(_message.Message):
    __slots__ = ("board", "hole_cards", "house_seed")
    BOARD_FIELD_NUMBER: _ClassVar[int]
    HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_SEED_FIELD_NUMBER: _ClassVar[int]
    board: _containers.RepeatedScalarFieldContainer[str]
    hole_cards: _containers.RepeatedCompositeFieldContainer[HoleCards]
    house_seed: bytes
    def __init__(self, board: _Optional[_Iterable[str]] = ..., hole_cards: _Optional[_Iterable[_Union[HoleCards, _Mapping]]] = ..., house_seed: _Optional[bytes] = ...) -> None: ...

class CheckSealRequest(_message.Message):
    __slots__ = ("event_id", "session", "table", "deal", "code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    table: int
    deal: int
    code: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., table: _Optional[int] = ..., deal: _Optional[int] = ..., code: _Optional[str] = ...) -> None: ...

class CheckSealResponse(_message.Message):
    __slots__ = ("verdict",)
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    verdict: SealVerdict
    def __init__(self, verdict: _Optional[_Union[SealVerdict, str]] = ...) -> None: ...

class GetReleasedCardsRequest(_message.Message):
    __slots__ = ("event_id", "session", "after_deal")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    AFTER_DEAL_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    after_deal: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., after_deal: _Optional[int] = ...) -> None: ...

class GetReleasedCardsResponse(_message.Message):
    __slots__ = ("deals",)
    DEALS_FIELD_NUMBER: _ClassVar[int]
    deals: _containers.RepeatedCompositeFieldContainer[DealCards]
    def __init__(self, deals: _Optional[_Iterable[_Union[DealCards, _Mapping]]] = ...) -> None: ...

class PrintHandRecordRequest(_message.Message):
    __slots__ = ("event_id", "session", "language")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    language: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., language: _Optional[str] = ...) -> None: ...

class PrintHandRecordResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class PrintScorecardsRequest(_message.Message):
    __slots__ = ("event_id", "session", "language", "player_id", "first_table", "last_table")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    FIRST_TABLE_FIELD_NUMBER: _ClassVar[int]
    LAST_TABLE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    language: str
    player_id: str
    first_table: int
    last_table: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., language: _Optional[str] = ..., player_id: _Optional[str] = ..., first_table: _Optional[int] = ..., last_table: _Optional[int] = ...) -> None: ...

class PrintScorecardsResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...
