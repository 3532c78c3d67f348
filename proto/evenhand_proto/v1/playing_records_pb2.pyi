from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_settings_pb2 as _contest_settings_pb2
from evenhand_proto.v1 import game_views_pb2 as _game_views_pb2
from evenhand_proto.v1 import games_pb2 as _games_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GameRuling(_message.Message):
    __slots__ = ("number", "points")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    number: int
    points: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, number: _Optional[int] = ..., points: _Optional[_Iterable[int]] = ...) -> None: ...

class LobbyRecord(_message.Message):
    __slots__ = ("stamp", "reason", "game_asked_for", "waiting_ended", "game_paired", "game_ended", "game_counted", "game_ruled", "bar_set", "game_reported", "report_closed")
    class Asked(_message.Message):
        __slots__ = ("player", "room")
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        ROOM_FIELD_NUMBER: _ClassVar[int]
        player: _game_views_pb2.GamePlayer
        room: str
        def __init__(self, player: _Optional[_Union[_game_views_pb2.GamePlayer, _Mapping]] = ..., room: _Optional[str] = ...) -> None: ...
    class Paired(_message.Message):
        __slots__ = ("pairing", "date")
        PAIRING_FIELD_NUMBER: _ClassVar[int]
        DATE_FIELD_NUMBER: _ClassVar[int]
        pairing: _game_views_pb2.Pairing
        date: str
        def __init__(self, pairing: _Optional[_Union[_game_views_pb2.Pairing, _Mapping]] = ..., date: _Optional[str] = ...) -> None: ...
    class Ended(_message.Message):
        __slots__ = ("game_id", "outcome", "moves", "at_fault")
        GAME_ID_FIELD_NUMBER: _ClassVar[int]
        OUTCOME_FIELD_NUMBER: _ClassVar[int]
        MOVES_FIELD_NUMBER: _ClassVar[int]
        AT_FAULT_FIELD_NUMBER: _ClassVar[int]
        game_id: str
        outcome: _game_views_pb2.GameOutcome
        moves: int
        at_fault: _containers.RepeatedScalarFieldContainer[int]
        def __init__(self, game_id: _Optional[str] = ..., outcome: _Optional[_Union[_game_views_pb2.GameOutcome, _Mapping]] = ..., moves: _Optional[int] = ..., at_fault: _Optional[_Iterable[int]] = ...) -> None: ...
    class Counted(_message.Message):
        __slots__ = ("game_id", "rulings", "receipt")
        GAME_ID_FIELD_NUMBER: _ClassVar[int]
        RULINGS_FIELD_NUMBER: _ClassVar[int]
        RECEIPT_FIELD_NUMBER: _ClassVar[int]
        game_id: str
        rulings: int
        receipt: _game_views_pb2.LadderReceipt
        def __init__(self, game_id: _Optional[str] = ..., rulings: _Optional[int] = ..., receipt: _Optional[_Union[_game_views_pb2.LadderReceipt, _Mapping]] = ...) -> None: ...
    class Ruled(_message.Message):
        __slots__ = ("game_id", "ruling")
        GAME_ID_FIELD_NUMBER: _ClassVar[int]
        RULING_FIELD_NUMBER: _ClassVar[int]
        game_id: str
        ruling: GameRuling
        def __init__(self, game_id: _Optional[str] = ..., ruling: _Optional[_Union[GameRuling, _Mapping]] = ...) -> None: ...
    class Bar(_message.Message):
        __slots__ = ("player", "barred")
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        BARRED_FIELD_NUMBER: _ClassVar[int]
        player: _game_views_pb2.GamePlayer
        barred: bool
        def __init__(self, player: _Optional[_Union[_game_views_pb2.GamePlayer, _Mapping]] = ..., barred: _Optional[bool] = ...) -> None: ...
    class Reported(_message.Message):
        __slots__ = ("game_id", "player_id", "text")
        GAME_ID_FIELD_NUMBER: _ClassVar[int]
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        game_id: str
        player_id: str
        text: str
        def __init__(self, game_id: _Optional[str] = ..., player_id: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    GAME_ASKED_FOR_FIELD_NUMBER: _ClassVar[int]
    WAITING_ENDED_FIELD_NUMBER: _ClassVar[int]
    GAME_PAIRED_FIELD_NUMBER: _ClassVar[int]
    GAME_ENDED_FIELD_NUMBER: _ClassVar[int]
    GAME_COUNTED_FIELD_NUMBER: _ClassVar[int]
    GAME_RULED_FIELD_NUMBER: _ClassVar[int]
    BAR_SET_FIELD_NUMBER: _ClassVar[int]
    GAME_REPORTED_FIELD_NUMBER: _ClassVar[int]
    REPORT_CLOSED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    reason: str
    game_asked_for: LobbyRecord.Asked
    waiting_ended: str
    game_paired: LobbyRecord.Paired
    game_ended: LobbyRecord.Ended
    game_counted: LobbyRecord.Counted
    game_ruled: LobbyRecord.Ruled
    bar_set: LobbyRecord.Bar
    game_reported: LobbyRecord.Reported
    report_closed: int
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., reason: _Optional[str] = ..., game_asked_for: _Optional[_Union[LobbyRecord.Asked, _Mapping]] = ..., waiting_ended: _Optional[str] = ..., game_paired: _Optional[_Union[LobbyRecord.Paired, _Mapping]] = ..., game_ended: _Optional[_Union[LobbyRecord.Ended, _Mapping]] = ..., game_counted: _Optional[_Union[LobbyRecord.Counted, _Mapping]] = ..., game_ruled: _Optional[_Union[LobbyRecord.Ruled, _Mapping]] = ..., bar_set: _Optional[_Union[LobbyRecord.Bar, _Mapping]] = ..., game_reported: _Optional[_Union[LobbyRecord.Reported, _Mapping]] = ..., report_closed: _Optional[int] = ...) -> None: ...

class GameRecord(_message.Message):
    __slots__ = ("at_ms", "game_started", "action_taken", "time_ran_out", "clocks_stopped", "game_ruled", "game_abandoned")
    class Start(_message.Message):
        __slots__ = ("pairing", "secret")
        PAIRING_FIELD_NUMBER: _ClassVar[int]
        SECRET_FIELD_NUMBER: _ClassVar[int]
        pairing: _game_views_pb2.Pairing
        secret: str
        def __init__(self, pairing: _Optional[_Union[_game_views_pb2.Pairing, _Mapping]] = ..., secret: _Optional[str] = ...) -> None: ...
    class Action(_message.Message):
        __slots__ = ("seat", "kind", "text", "terms", "id", "forgiven_ms")
        SEAT_FIELD_NUMBER: _ClassVar[int]
        KIND_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        TERMS_FIELD_NUMBER: _ClassVar[int]
        ID_FIELD_NUMBER: _ClassVar[int]
        FORGIVEN_MS_FIELD_NUMBER: _ClassVar[int]
        seat: int
        kind: _games_pb2.GameActionKind
        text: str
        terms: _contest_settings_pb2.GameTerms
        id: int
        forgiven_ms: int
        def __init__(self, seat: _Optional[int] = ..., kind: _Optional[_Union[_games_pb2.GameActionKind, str]] = ..., text: _Optional[str] = ..., terms: _Optional[_Union[_contest_settings_pb2.GameTerms, _Mapping]] = ..., id: _Optional[int] = ..., forgiven_ms: _Optional[int] = ...) -> None: ...
    class Outage(_message.Message):
        __slots__ = ("from_ms", "until_ms")
        FROM_MS_FIELD_NUMBER: _ClassVar[int]
        UNTIL_MS_FIELD_NUMBER: _ClassVar[int]
        from_ms: int
        until_ms: int
        def __init__(self, from_ms: _Optional[int] = ..., until_ms: _Optional[int] = ...) -> None: ...
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    GAME_STARTED_FIELD_NUMBER: _ClassVar[int]
    ACTION_TAKEN_FIELD_NUMBER: _ClassVar[int]
    TIME_RAN_OUT_FIELD_NUMBER: _ClassVar[int]
    CLOCKS_STOPPED_FIELD_NUMBER: _ClassVar[int]
    GAME_RULED_FIELD_NUMBER: _ClassVar[int]
    GAME_ABANDONED_FIELD_NUMBER: _ClassVar[int]
    at_ms: int
    game_started: GameRecord.Start
    action_taken: GameRecord.Action
    time_ran_out: str
    clocks_stopped: GameRecord.Outage
    game_ruled: GameRuling
    game_abandoned: str
    def __init__(self, at_ms: _Optional[int] = ..., game_started: _Optional[_Union[GameRecord.Start, _Mapping]] = ..., action_taken: _Optional[_Union[GameRecord.Action, _Mapping]] = ..., time_ran_out: _Optional[str] = ..., clocks_stopped: _Optional[_Union[GameRecord.Outage, _Mapping]] = ..., game_ruled: _Optional[_Union[GameRuling, _Mapping]] = ..., game_abandoned: _Optional[str] = ...) -> None: ...
