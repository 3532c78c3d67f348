from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import contest_settings_pb2 as _contest_settings_pb2
from evenhand_proto.v1 import dou_dizhu_position_pb2 as _dou_dizhu_position_pb2
from evenhand_proto.v1 import holdem_position_pb2 as _holdem_position_pb2
from evenhand_proto.v1 import stone_positions_pb2 as _stone_positions_pb2
from evenhand_proto.v1 import xiangqi_position_pb2 as _xiangqi_position_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GameStage(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GAME_STAGE_UNSPECIFIED: _ClassVar[GameStage]
    GAME_STAGE_TERMS: _ClassVar[GameStage]
    GAME_STAGE_PLAY: _ClassVar[GameStage]
    GAME_STAGE_MARKING: _ClassVar[GameStage]
    GAME_STAGE_OVER: _ClassVar[GameStage]
GAME_STAGE_UNSPECIFIED: GameStage
GAME_STAGE_TERMS: GameStage
GAME_STAGE_PLAY: GameStage
GAME_STAGE_MARKING: GameStage
GAME_STAGE_OVER: GameStage

class GamePosition(_message.Message):
    __slots__ = ("go", "gomoku", "xiangqi", "dou_dizhu", "holdem")
    GO_FIELD_NUMBER: _ClassVar[int]
    GOMOKU_FIELD_NUMBER: _ClassVar[int]
    XIANGQI_FIELD_NUMBER: _ClassVar[int]
    DOU_DIZHU_FIELD_NUMBER: _ClassVar[int]
    HOLDEM_FIELD_NUMBER: _ClassVar[int]
    go: _stone_positions_pb2.GoPosition
    gomoku: _stone_positions_pb2.GomokuPosition
    xiangqi: _xiangqi_position_pb2.XiangqiPosition
    dou_dizhu: _dou_dizhu_position_pb2.DouDizhuPosition
    holdem: _holdem_position_pb2.HoldemPosition
    def __init__(self, go: _Optional[_Union[_stone_positions_pb2.GoPosition, _Mapping]] = ..., gomoku: _Optional[_Union[_stone_positions_pb2.GomokuPosition, _Mapping]] = ..., xiangqi: _Optional[_Union[_xiangqi_position_pb2.XiangqiPosition, _Mapping]] = ..., dou_dizhu: _Optional[_Union[_dou_dizhu_position_pb2.DouDizhuPosition, _Mapping]] = ..., holdem: _Optional[_Union[_holdem_position_pb2.HoldemPosition, _Mapping]] = ...) -> None: ...

class GamePlayer(_message.Message):
    __slots__ = ("player_id", "name", "team", "house", "ladder_id")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    HOUSE_FIELD_NUMBER: _ClassVar[int]
    LADDER_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    team: str
    house: bool
    ladder_id: str
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., house: _Optional[bool] = ..., ladder_id: _Optional[str] = ...) -> None: ...

class Pairing(_message.Message):
    __slots__ = ("game_id", "room", "players", "paired_at_ms", "unscored", "settings")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    PAIRED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    UNSCORED_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    room: str
    players: _containers.RepeatedCompositeFieldContainer[GamePlayer]
    paired_at_ms: int
    unscored: str
    settings: _contest_settings_pb2.OnlineSettings
    def __init__(self, game_id: _Optional[str] = ..., room: _Optional[str] = ..., players: _Optional[_Iterable[_Union[GamePlayer, _Mapping]]] = ..., paired_at_ms: _Optional[int] = ..., unscored: _Optional[str] = ..., settings: _Optional[_Union[_contest_settings_pb2.OnlineSettings, _Mapping]] = ...) -> None: ...

class GameOutcome(_message.Message):
    __slots__ = ("reason", "winners", "points", "ended_at_ms", "black_lead_halves", "rulings")
    REASON_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    BLACK_LEAD_HALVES_FIELD_NUMBER: _ClassVar[int]
    RULINGS_FIELD_NUMBER: _ClassVar[int]
    reason: str
    winners: _containers.RepeatedScalarFieldContainer[int]
    points: _containers.RepeatedScalarFieldContainer[int]
    ended_at_ms: int
    black_lead_halves: int
    rulings: int
    def __init__(self, reason: _Optional[str] = ..., winners: _Optional[_Iterable[int]] = ..., points: _Optional[_Iterable[int]] = ..., ended_at_ms: _Optional[int] = ..., black_lead_halves: _Optional[int] = ..., rulings: _Optional[int] = ...) -> None: ...

class LadderMove(_message.Message):
    __slots__ = ("rank_before", "rank", "points")
    RANK_BEFORE_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    rank_before: int
    rank: int
    points: int
    def __init__(self, rank_before: _Optional[int] = ..., rank: _Optional[int] = ..., points: _Optional[int] = ...) -> None: ...

class LadderReceipt(_message.Message):
    __slots__ = ("ranks", "outside")
    RANKS_FIELD_NUMBER: _ClassVar[int]
    OUTSIDE_FIELD_NUMBER: _ClassVar[int]
    ranks: _containers.RepeatedCompositeFieldContainer[LadderMove]
    outside: _common_pb2.Problem
    def __init__(self, ranks: _Optional[_Iterable[_Union[LadderMove, _Mapping]]] = ..., outside: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ...) -> None: ...

class GameSummary(_message.Message):
    __slots__ = ("pairing", "outcome", "ladder", "moves")
    PAIRING_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    pairing: Pairing
    outcome: GameOutcome
    ladder: LadderReceipt
    moves: int
    def __init__(self, pairing: _Optional[_Union[Pairing, _Mapping]] = ..., outcome: _Optional[_Union[GameOutcome, _Mapping]] = ..., ladder: _Optional[_Union[LadderReceipt, _Mapping]] = ..., moves: _Optional[int] = ...) -> None: ...

class SeatClock(_message.Message):
    __slots__ = ("main_ms", "periods", "absent")
    MAIN_MS_FIELD_NUMBER: _ClassVar[int]
    PERIODS_FIELD_NUMBER: _ClassVar[int]
    ABSENT_FIELD_NUMBER: _ClassVar[int]
    main_ms: int
    periods: int
    absent: bool
    def __init__(self, main_ms: _Optional[int] = ..., periods: _Optional[int] = ..., absent: _Optional[bool] = ...) -> None: ...

class Marking(_message.Message):
    __slots__ = ("dead", "area", "areas", "count", "silent_at_ms", "changed_by")
    DEAD_FIELD_NUMBER: _ClassVar[int]
    AREA_FIELD_NUMBER: _ClassVar[int]
    AREAS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    SILENT_AT_MS_FIELD_NUMBER: _ClassVar[int]
    CHANGED_BY_FIELD_NUMBER: _ClassVar[int]
    dead: _containers.RepeatedScalarFieldContainer[str]
    area: str
    areas: _containers.RepeatedScalarFieldContainer[int]
    count: int
    silent_at_ms: _containers.RepeatedScalarFieldContainer[int]
    changed_by: int
    def __init__(self, dead: _Optional[_Iterable[str]] = ..., area: _Optional[str] = ..., areas: _Optional[_Iterable[int]] = ..., count: _Optional[int] = ..., silent_at_ms: _Optional[_Iterable[int]] = ..., changed_by: _Optional[int] = ...) -> None: ...

class ChatLine(_message.Message):
    __slots__ = ("seat", "text", "at_ms")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    text: str
    at_ms: int
    def __init__(self, seat: _Optional[int] = ..., text: _Optional[str] = ..., at_ms: _Optional[int] = ...) -> None: ...

class GameView(_message.Message):
    __slots__ = ("pairing", "stage", "step", "terms", "accepted", "position", "moves", "to_move", "turn_started_at_ms", "deadline_ms", "clocks", "draw_offered_by", "take_back_asked_by", "take_backs_left", "marking", "outcome", "chat", "commitment", "secret", "moved_at_ms")
    PAIRING_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    ACCEPTED_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    TO_MOVE_FIELD_NUMBER: _ClassVar[int]
    TURN_STARTED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_MS_FIELD_NUMBER: _ClassVar[int]
    CLOCKS_FIELD_NUMBER: _ClassVar[int]
    DRAW_OFFERED_BY_FIELD_NUMBER: _ClassVar[int]
    TAKE_BACK_ASKED_BY_FIELD_NUMBER: _ClassVar[int]
    TAKE_BACKS_LEFT_FIELD_NUMBER: _ClassVar[int]
    MARKING_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    CHAT_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    MOVED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    pairing: Pairing
    stage: GameStage
    step: int
    terms: _contest_settings_pb2.GameTerms
    accepted: _containers.RepeatedScalarFieldContainer[int]
    position: GamePosition
    moves: int
    to_move: int
    turn_started_at_ms: int
    deadline_ms: int
    clocks: _containers.RepeatedCompositeFieldContainer[SeatClock]
    draw_offered_by: int
    take_back_asked_by: int
    take_backs_left: _containers.RepeatedScalarFieldContainer[int]
    marking: Marking
    outcome: GameOutcome
    chat: _containers.RepeatedCompositeFieldContainer[ChatLine]
    commitment: str
    secret: str
    moved_at_ms: int
    def __init__(self, pairing: _Optional[_Union[Pairing, _Mapping]] = ..., stage: _Optional[_Union[GameStage, str]] = ..., step: _Optional[int] = ..., terms: _Optional[_Union[_contest_settings_pb2.GameTerms, _Mapping]] = ..., accepted: _Optional[_Iterable[int]] = ..., position: _Optional[_Union[GamePosition, _Mapping]] = ..., moves: _Optional[int] = ..., to_move: _Optional[int] = ..., turn_started_at_ms: _Optional[int] = ..., deadline_ms: _Optional[int] = ..., clocks: _Optional[_Iterable[_Union[SeatClock, _Mapping]]] = ..., draw_offered_by: _Optional[int] = ..., take_back_asked_by: _Optional[int] = ..., take_backs_left: _Optional[_Iterable[int]] = ..., marking: _Optional[_Union[Marking, _Mapping]] = ..., outcome: _Optional[_Union[GameOutcome, _Mapping]] = ..., chat: _Optional[_Iterable[_Union[ChatLine, _Mapping]]] = ..., commitment: _Optional[str] = ..., secret: _Optional[str] = ..., moved_at_ms: _Optional[int] = ...) -> None: ...

class GameReplay(_message.Message):
    __slots__ = ("view", "positions", "moves")
    VIEW_FIELD_NUMBER: _ClassVar[int]
    POSITIONS_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    view: GameView
    positions: _containers.RepeatedCompositeFieldContainer[GamePosition]
    moves: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, view: _Optional[_Union[GameView, _Mapping]] = ..., positions: _Optional[_Iterable[_Union[GamePosition, _Mapping]]] = ..., moves: _Optional[_Iterable[str]] = ...) -> None: ...
