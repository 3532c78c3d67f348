from evenhand_proto.v1 import commands_pb2 as _commands_pb2
from evenhand_proto.v1 import reveals_pb2 as _reveals_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Report(_message.Message):
    __slots__ = ("id", "departure", "qualifier_game", "command", "clock", "race", "count", "dou_dizhu_game", "draw", "knockout_game")
    ID_FIELD_NUMBER: _ClassVar[int]
    DEPARTURE_FIELD_NUMBER: _ClassVar[int]
    QUALIFIER_GAME_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    CLOCK_FIELD_NUMBER: _ClassVar[int]
    RACE_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    DOU_DIZHU_GAME_FIELD_NUMBER: _ClassVar[int]
    DRAW_FIELD_NUMBER: _ClassVar[int]
    KNOCKOUT_GAME_FIELD_NUMBER: _ClassVar[int]
    id: str
    departure: Departure
    qualifier_game: QualifierGame
    command: FreezeOutCommand
    clock: ClockCommand
    race: ChipRace
    count: ChipCount
    dou_dizhu_game: DouDizhuGame
    draw: DouDizhuDraw
    knockout_game: KnockoutGame
    def __init__(self, id: _Optional[str] = ..., departure: _Optional[_Union[Departure, _Mapping]] = ..., qualifier_game: _Optional[_Union[QualifierGame, _Mapping]] = ..., command: _Optional[_Union[FreezeOutCommand, _Mapping]] = ..., clock: _Optional[_Union[ClockCommand, _Mapping]] = ..., race: _Optional[_Union[ChipRace, _Mapping]] = ..., count: _Optional[_Union[ChipCount, _Mapping]] = ..., dou_dizhu_game: _Optional[_Union[DouDizhuGame, _Mapping]] = ..., draw: _Optional[_Union[DouDizhuDraw, _Mapping]] = ..., knockout_game: _Optional[_Union[KnockoutGame, _Mapping]] = ...) -> None: ...

class Departure(_message.Message):
    __slots__ = ("player_id",)
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    def __init__(self, player_id: _Optional[str] = ...) -> None: ...

class QualifierScore(_message.Message):
    __slots__ = ("player_id", "name", "team", "points")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    team: str
    points: int
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., points: _Optional[int] = ...) -> None: ...

class QualifierGame(_message.Message):
    __slots__ = ("started_at_ms", "ended_at_ms", "scores")
    STARTED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    started_at_ms: int
    ended_at_ms: int
    scores: _containers.RepeatedCompositeFieldContainer[QualifierScore]
    def __init__(self, started_at_ms: _Optional[int] = ..., ended_at_ms: _Optional[int] = ..., scores: _Optional[_Iterable[_Union[QualifierScore, _Mapping]]] = ...) -> None: ...

class FreezeOutCommand(_message.Message):
    __slots__ = ("kind", "hand", "step", "seat", "amount", "cards", "seats", "chips", "absent_seats", "level")
    KIND_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    ABSENT_SEATS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    kind: _commands_pb2.CommandKind
    hand: int
    step: int
    seat: int
    amount: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    seats: _containers.RepeatedScalarFieldContainer[int]
    chips: _containers.RepeatedScalarFieldContainer[int]
    absent_seats: _containers.RepeatedScalarFieldContainer[int]
    level: int
    def __init__(self, kind: _Optional[_Union[_commands_pb2.CommandKind, str]] = ..., hand: _Optional[int] = ..., step: _Optional[int] = ..., seat: _Optional[int] = ..., amount: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., seats: _Optional[_Iterable[int]] = ..., chips: _Optional[_Iterable[int]] = ..., absent_seats: _Optional[_Iterable[int]] = ..., level: _Optional[int] = ...) -> None: ...

class ClockCommand(_message.Message):
    __slots__ = ("action", "level", "seconds")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    action: str
    level: int
    seconds: int
    def __init__(self, action: _Optional[str] = ..., level: _Optional[int] = ..., seconds: _Optional[int] = ...) -> None: ...

class ChipRace(_message.Message):
    __slots__ = ("cards", "winner_seats")
    CARDS_FIELD_NUMBER: _ClassVar[int]
    WINNER_SEATS_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedCompositeFieldContainer[_reveals_pb2.HoleCards]
    winner_seats: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, cards: _Optional[_Iterable[_Union[_reveals_pb2.HoleCards, _Mapping]]] = ..., winner_seats: _Optional[_Iterable[int]] = ...) -> None: ...

class ChipCount(_message.Message):
    __slots__ = ("stacks", "replaces")
    STACKS_FIELD_NUMBER: _ClassVar[int]
    REPLACES_FIELD_NUMBER: _ClassVar[int]
    stacks: _containers.RepeatedScalarFieldContainer[int]
    replaces: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, stacks: _Optional[_Iterable[int]] = ..., replaces: _Optional[_Iterable[int]] = ...) -> None: ...

class DouDizhuGame(_message.Message):
    __slots__ = ("round", "table", "game", "outcome", "landlord_id", "player_ids")
    ROUND_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    LANDLORD_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    round: int
    table: int
    game: int
    outcome: str
    landlord_id: str
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, round: _Optional[int] = ..., table: _Optional[int] = ..., game: _Optional[int] = ..., outcome: _Optional[str] = ..., landlord_id: _Optional[str] = ..., player_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class DouDizhuDraw(_message.Message):
    __slots__ = ("round", "player_ids", "seed")
    ROUND_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    round: int
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    seed: str
    def __init__(self, round: _Optional[int] = ..., player_ids: _Optional[_Iterable[str]] = ..., seed: _Optional[str] = ...) -> None: ...

class KnockoutGame(_message.Message):
    __slots__ = ("match", "game", "outcome", "winner_id", "player_ids")
    MATCH_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    WINNER_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    match: str
    game: int
    outcome: str
    winner_id: str
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, match: _Optional[str] = ..., game: _Optional[int] = ..., outcome: _Optional[str] = ..., winner_id: _Optional[str] = ..., player_ids: _Optional[_Iterable[str]] = ...) -> None: ...
