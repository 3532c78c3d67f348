from evenhand_proto.v1 import commands_pb2 as _commands_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import reveals_pb2 as _reveals_pb2
from evenhand_proto.v1 import seating_pb2 as _seating_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CellKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CELL_KIND_UNSPECIFIED: _ClassVar[CellKind]
    CELL_KIND_CHIPS: _ClassVar[CellKind]
    CELL_KIND_AVERAGE: _ClassVar[CellKind]
    CELL_KIND_OUT: _ClassVar[CellKind]

class ExitReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EXIT_REASON_UNSPECIFIED: _ClassVar[ExitReason]
    EXIT_REASON_THREE_STACKS: _ClassVar[ExitReason]
    EXIT_REASON_WITHDRAWN: _ClassVar[ExitReason]
CELL_KIND_UNSPECIFIED: CellKind
CELL_KIND_CHIPS: CellKind
CELL_KIND_AVERAGE: CellKind
CELL_KIND_OUT: CellKind
EXIT_REASON_UNSPECIFIED: ExitReason
EXIT_REASON_THREE_STACKS: ExitReason
EXIT_REASON_WITHDRAWN: ExitReason

class Seating(_message.Message):
    __slots__ = ("player", "first_deal", "last_deal")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    FIRST_DEAL_FIELD_NUMBER: _ClassVar[int]
    LAST_DEAL_FIELD_NUMBER: _ClassVar[int]
    player: _seating_pb2.SeatedPlayer
    first_deal: int
    last_deal: int
    def __init__(self, player: _Optional[_Union[_seating_pb2.SeatedPlayer, _Mapping]] = ..., first_deal: _Optional[int] = ..., last_deal: _Optional[int] = ...) -> None: ...

class DealResults(_message.Message):
    __slots__ = ("deal", "released_at_ms", "version", "kinds", "chips")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    RELEASED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    KINDS_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    deal: int
    released_at_ms: int
    version: int
    kinds: _containers.RepeatedScalarFieldContainer[CellKind]
    chips: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, deal: _Optional[int] = ..., released_at_ms: _Optional[int] = ..., version: _Optional[int] = ..., kinds: _Optional[_Iterable[_Union[CellKind, str]]] = ..., chips: _Optional[_Iterable[int]] = ...) -> None: ...

class PlayerExit(_message.Message):
    __slots__ = ("player_id", "reason", "decided_on_deal", "out_after")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    DECIDED_ON_DEAL_FIELD_NUMBER: _ClassVar[int]
    OUT_AFTER_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    reason: ExitReason
    decided_on_deal: int
    out_after: int
    def __init__(self, player_id: _Optional[str] = ..., reason: _Optional[_Union[ExitReason, str]] = ..., decided_on_deal: _Optional[int] = ..., out_after: _Optional[int] = ...) -> None: ...

class TotalAdjustment(_message.Message):
    __slots__ = ("player_id", "amount", "reason", "after_deal", "at_ms")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    AFTER_DEAL_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    amount: int
    reason: str
    after_deal: int
    at_ms: int
    def __init__(self, player_id: _Optional[str] = ..., amount: _Optional[int] = ..., reason: _Optional[str] = ..., after_deal: _Optional[int] = ..., at_ms: _Optional[int] = ...) -> None: ...

class ResultsFeed(_message.Message):
    __slots__ = ("session", "version", "complete", "rules", "seatings", "deals", "released_through", "decided_through", "exits", "adjustments", "settled_player_ids", "fingerprint", "withdrawn_teams")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    SEATINGS_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    RELEASED_THROUGH_FIELD_NUMBER: _ClassVar[int]
    DECIDED_THROUGH_FIELD_NUMBER: _ClassVar[int]
    EXITS_FIELD_NUMBER: _ClassVar[int]
    ADJUSTMENTS_FIELD_NUMBER: _ClassVar[int]
    SETTLED_PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    WITHDRAWN_TEAMS_FIELD_NUMBER: _ClassVar[int]
    session: int
    version: int
    complete: bool
    rules: _settings_pb2.SessionRules
    seatings: _containers.RepeatedCompositeFieldContainer[Seating]
    deals: _containers.RepeatedCompositeFieldContainer[DealResults]
    released_through: int
    decided_through: int
    exits: _containers.RepeatedCompositeFieldContainer[PlayerExit]
    adjustments: _containers.RepeatedCompositeFieldContainer[TotalAdjustment]
    settled_player_ids: _containers.RepeatedScalarFieldContainer[str]
    fingerprint: int
    withdrawn_teams: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, session: _Optional[int] = ..., version: _Optional[int] = ..., complete: _Optional[bool] = ..., rules: _Optional[_Union[_settings_pb2.SessionRules, _Mapping]] = ..., seatings: _Optional[_Iterable[_Union[Seating, _Mapping]]] = ..., deals: _Optional[_Iterable[_Union[DealResults, _Mapping]]] = ..., released_through: _Optional[int] = ..., decided_through: _Optional[int] = ..., exits: _Optional[_Iterable[_Union[PlayerExit, _Mapping]]] = ..., adjustments: _Optional[_Iterable[_Union[TotalAdjustment, _Mapping]]] = ..., settled_player_ids: _Optional[_Iterable[str]] = ..., fingerprint: _Optional[int] = ..., withdrawn_teams: _Optional[_Iterable[str]] = ...) -> None: ...

class GetResultsRequest(_message.Message):
    __slots__ = ("event_id", "session", "after_version", "fingerprint")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    AFTER_VERSION_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    after_version: int
    fingerprint: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., after_version: _Optional[int] = ..., fingerprint: _Optional[int] = ...) -> None: ...

class GetResultsResponse(_message.Message):
    __slots__ = ("feed",)
    FEED_FIELD_NUMBER: _ClassVar[int]
    feed: ResultsFeed
    def __init__(self, feed: _Optional[_Union[ResultsFeed, _Mapping]] = ...) -> None: ...

class OpenSessionVersion(_message.Message):
    __slots__ = ("event_id", "session", "version")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    version: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., version: _Optional[int] = ...) -> None: ...

class ListOpenSessionsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListOpenSessionsResponse(_message.Message):
    __slots__ = ("sessions",)
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    sessions: _containers.RepeatedCompositeFieldContainer[OpenSessionVersion]
    def __init__(self, sessions: _Optional[_Iterable[_Union[OpenSessionVersion, _Mapping]]] = ...) -> None: ...

class GetResultsVersionsRequest(_message.Message):
    __slots__ = ("sessions", "event_id")
    class Session(_message.Message):
        __slots__ = ("event_id", "session")
        EVENT_ID_FIELD_NUMBER: _ClassVar[int]
        SESSION_FIELD_NUMBER: _ClassVar[int]
        event_id: str
        session: int
        def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    sessions: _containers.RepeatedCompositeFieldContainer[GetResultsVersionsRequest.Session]
    event_id: str
    def __init__(self, sessions: _Optional[_Iterable[_Union[GetResultsVersionsRequest.Session, _Mapping]]] = ..., event_id: _Optional[str] = ...) -> None: ...

class GetResultsVersionsResponse(_message.Message):
    __slots__ = ("versions", "replica")
    VERSIONS_FIELD_NUMBER: _ClassVar[int]
    REPLICA_FIELD_NUMBER: _ClassVar[int]
    versions: _containers.RepeatedScalarFieldContainer[int]
    replica: str
    def __init__(self, versions: _Optional[_Iterable[int]] = ..., replica: _Optional[str] = ...) -> None: ...

class DealSetup(_message.Message):
    __slots__ = ("deal", "button", "small_blind", "big_blind")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    BUTTON_FIELD_NUMBER: _ClassVar[int]
    SMALL_BLIND_FIELD_NUMBER: _ClassVar[int]
    BIG_BLIND_FIELD_NUMBER: _ClassVar[int]
    deal: int
    button: int
    small_blind: int
    big_blind: int
    def __init__(self, deal: _Optional[int] = ..., button: _Optional[int] = ..., small_blind: _Optional[int] = ..., big_blind: _Optional[int] = ...) -> None: ...

class HandStep(_message.Message):
    __slots__ = ("kind", "street", "seat", "amount", "paid", "all_in", "absent", "timed_out")
    KIND_FIELD_NUMBER: _ClassVar[int]
    STREET_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    PAID_FIELD_NUMBER: _ClassVar[int]
    ALL_IN_FIELD_NUMBER: _ClassVar[int]
    ABSENT_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    kind: _commands_pb2.CommandKind
    street: int
    seat: int
    amount: int
    paid: int
    all_in: bool
    absent: bool
    timed_out: bool
    def __init__(self, kind: _Optional[_Union[_commands_pb2.CommandKind, str]] = ..., street: _Optional[int] = ..., seat: _Optional[int] = ..., amount: _Optional[int] = ..., paid: _Optional[int] = ..., all_in: _Optional[bool] = ..., absent: _Optional[bool] = ..., timed_out: _Optional[bool] = ...) -> None: ...

class ReleasedHand(_message.Message):
    __slots__ = ("table", "status", "players", "steps", "board", "shown", "chips", "averaged_seats", "played_out", "overruled", "dealt_seats")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    SHOWN_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    AVERAGED_SEATS_FIELD_NUMBER: _ClassVar[int]
    PLAYED_OUT_FIELD_NUMBER: _ClassVar[int]
    OVERRULED_FIELD_NUMBER: _ClassVar[int]
    DEALT_SEATS_FIELD_NUMBER: _ClassVar[int]
    table: int
    status: _commands_pb2.HandStatus
    players: _containers.RepeatedCompositeFieldContainer[_seating_pb2.SeatedPlayer]
    steps: _containers.RepeatedCompositeFieldContainer[HandStep]
    board: _containers.RepeatedScalarFieldContainer[str]
    shown: _containers.RepeatedCompositeFieldContainer[_reveals_pb2.HoleCards]
    chips: _containers.RepeatedScalarFieldContainer[int]
    averaged_seats: _containers.RepeatedScalarFieldContainer[int]
    played_out: bool
    overruled: bool
    dealt_seats: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, table: _Optional[int] = ..., status: _Optional[_Union[_commands_pb2.HandStatus, str]] = ..., players: _Optional[_Iterable[_Union[_seating_pb2.SeatedPlayer, _Mapping]]] = ..., steps: _Optional[_Iterable[_Union[HandStep, _Mapping]]] = ..., board: _Optional[_Iterable[str]] = ..., shown: _Optional[_Iterable[_Union[_reveals_pb2.HoleCards, _Mapping]]] = ..., chips: _Optional[_Iterable[int]] = ..., averaged_seats: _Optional[_Iterable[int]] = ..., played_out: _Optional[bool] = ..., overruled: _Optional[bool] = ..., dealt_seats: _Optional[_Iterable[int]] = ...) -> None: ...

class ListReleasedHandsRequest(_message.Message):
    __slots__ = ("event_id", "session", "deal", "with_shown_cards")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    WITH_SHOWN_CARDS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    deal: int
    with_shown_cards: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., deal: _Optional[int] = ..., with_shown_cards: _Optional[bool] = ...) -> None: ...

class ListReleasedHandsResponse(_message.Message):
    __slots__ = ("setup", "version", "hands")
    SETUP_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    setup: DealSetup
    version: int
    hands: _containers.RepeatedCompositeFieldContainer[ReleasedHand]
    def __init__(self, setup: _Optional[_Union[DealSetup, _Mapping]] = ..., version: _Optional[int] = ..., hands: _Optional[_Iterable[_Union[ReleasedHand, _Mapping]]] = ...) -> None: ...

class RankChange(_message.Message):
    __slots__ = ("player_id", "name", "seat", "rank_before", "rank_after", "total_before", "total_after", "advances_before", "advances_after", "match_points_before", "match_points_after", "carry_over_before", "carry_over_after", "makes_cut_before", "makes_cut_after")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    RANK_BEFORE_FIELD_NUMBER: _ClassVar[int]
    RANK_AFTER_FIELD_NUMBER: _ClassVar[int]
    TOTAL_BEFORE_FIELD_NUMBER: _ClassVar[int]
    TOTAL_AFTER_FIELD_NUMBER: _ClassVar[int]
    ADVANCES_BEFORE_FIELD_NUMBER: _ClassVar[int]
    ADVANCES_AFTER_FIELD_NUMBER: _ClassVar[int]
    MATCH_POINTS_BEFORE_FIELD_NUMBER: _ClassVar[int]
    MATCH_POINTS_AFTER_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_BEFORE_FIELD_NUMBER: _ClassVar[int]
    CARRY_OVER_AFTER_FIELD_NUMBER: _ClassVar[int]
    MAKES_CUT_BEFORE_FIELD_NUMBER: _ClassVar[int]
    MAKES_CUT_AFTER_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    seat: int
    rank_before: int
    rank_after: int
    total_before: int
    total_after: int
    advances_before: bool
    advances_after: bool
    match_points_before: float
    match_points_after: float
    carry_over_before: int
    carry_over_after: int
    makes_cut_before: bool
    makes_cut_after: bool
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., seat: _Optional[int] = ..., rank_before: _Optional[int] = ..., rank_after: _Optional[int] = ..., total_before: _Optional[int] = ..., total_after: _Optional[int] = ..., advances_before: _Optional[bool] = ..., advances_after: _Optional[bool] = ..., match_points_before: _Optional[float] = ..., match_points_after: _Optional[float] = ..., carry_over_before: _Optional[int] = ..., carry_over_after: _Optional[int] = ..., makes_cut_before: _Optional[bool] = ..., makes_cut_after: _Optional[bool] = ...) -> None: ...
