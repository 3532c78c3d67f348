from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import own_results_pb2 as _own_results_pb2
from evenhand_proto.v1 import reveals_pb2 as _reveals_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Sureness(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SURENESS_UNSPECIFIED: _ClassVar[Sureness]
    SURENESS_COULD_BE_CHANCE: _ClassVar[Sureness]
    SURENESS_LEANING: _ClassVar[Sureness]
    SURENESS_CLEAR: _ClassVar[Sureness]
SURENESS_UNSPECIFIED: Sureness
SURENESS_COULD_BE_CHANCE: Sureness
SURENESS_LEANING: Sureness
SURENESS_CLEAR: Sureness

class MarginEstimate(_message.Message):
    __slots__ = ("deals", "margin", "low", "high", "sureness")
    DEALS_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    LOW_FIELD_NUMBER: _ClassVar[int]
    HIGH_FIELD_NUMBER: _ClassVar[int]
    SURENESS_FIELD_NUMBER: _ClassVar[int]
    deals: int
    margin: int
    low: int
    high: int
    sureness: Sureness
    def __init__(self, deals: _Optional[int] = ..., margin: _Optional[int] = ..., low: _Optional[int] = ..., high: _Optional[int] = ..., sureness: _Optional[_Union[Sureness, str]] = ...) -> None: ...

class Luck(_message.Message):
    __slots__ = ("chips", "all_ins", "uncounted")
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    ALL_INS_FIELD_NUMBER: _ClassVar[int]
    UNCOUNTED_FIELD_NUMBER: _ClassVar[int]
    chips: float
    all_ins: int
    uncounted: int
    def __init__(self, chips: _Optional[float] = ..., all_ins: _Optional[int] = ..., uncounted: _Optional[int] = ...) -> None: ...

class AllIn(_message.Message):
    __slots__ = ("session", "deal", "table", "seat", "board", "run_out", "hands", "share", "result", "expected", "luck")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    RUN_OUT_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    SHARE_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_FIELD_NUMBER: _ClassVar[int]
    LUCK_FIELD_NUMBER: _ClassVar[int]
    session: int
    deal: int
    table: int
    seat: int
    board: _containers.RepeatedScalarFieldContainer[str]
    run_out: _containers.RepeatedScalarFieldContainer[str]
    hands: _containers.RepeatedCompositeFieldContainer[_reveals_pb2.HoleCards]
    share: float
    result: int
    expected: float
    luck: float
    def __init__(self, session: _Optional[int] = ..., deal: _Optional[int] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ..., board: _Optional[_Iterable[str]] = ..., run_out: _Optional[_Iterable[str]] = ..., hands: _Optional[_Iterable[_Union[_reveals_pb2.HoleCards, _Mapping]]] = ..., share: _Optional[float] = ..., result: _Optional[int] = ..., expected: _Optional[float] = ..., luck: _Optional[float] = ...) -> None: ...

class SeatPlay(_message.Message):
    __slots__ = ("known", "entered", "raised", "showdown", "all_in", "folded_on")
    KNOWN_FIELD_NUMBER: _ClassVar[int]
    ENTERED_FIELD_NUMBER: _ClassVar[int]
    RAISED_FIELD_NUMBER: _ClassVar[int]
    SHOWDOWN_FIELD_NUMBER: _ClassVar[int]
    ALL_IN_FIELD_NUMBER: _ClassVar[int]
    FOLDED_ON_FIELD_NUMBER: _ClassVar[int]
    known: bool
    entered: bool
    raised: bool
    showdown: bool
    all_in: bool
    folded_on: int
    def __init__(self, known: _Optional[bool] = ..., entered: _Optional[bool] = ..., raised: _Optional[bool] = ..., showdown: _Optional[bool] = ..., all_in: _Optional[bool] = ..., folded_on: _Optional[int] = ...) -> None: ...

class OtherPlay(_message.Message):
    __slots__ = ("result", "play")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    result: _own_results_pb2.SeatResult
    play: SeatPlay
    def __init__(self, result: _Optional[_Union[_own_results_pb2.SeatResult, _Mapping]] = ..., play: _Optional[_Union[SeatPlay, _Mapping]] = ...) -> None: ...

class PlayCounts(_message.Message):
    __slots__ = ("hands", "entered", "raised", "showdowns")
    HANDS_FIELD_NUMBER: _ClassVar[int]
    ENTERED_FIELD_NUMBER: _ClassVar[int]
    RAISED_FIELD_NUMBER: _ClassVar[int]
    SHOWDOWNS_FIELD_NUMBER: _ClassVar[int]
    hands: int
    entered: int
    raised: int
    showdowns: int
    def __init__(self, hands: _Optional[int] = ..., entered: _Optional[int] = ..., raised: _Optional[int] = ..., showdowns: _Optional[int] = ...) -> None: ...

class KeyDeal(_message.Message):
    __slots__ = ("session", "deal", "table", "seat", "result", "seat_mean", "margin", "play", "luck", "others", "others_count", "others_counts")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    SEAT_MEAN_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    LUCK_FIELD_NUMBER: _ClassVar[int]
    OTHERS_FIELD_NUMBER: _ClassVar[int]
    OTHERS_COUNT_FIELD_NUMBER: _ClassVar[int]
    OTHERS_COUNTS_FIELD_NUMBER: _ClassVar[int]
    session: int
    deal: int
    table: int
    seat: int
    result: int
    seat_mean: float
    margin: float
    play: SeatPlay
    luck: float
    others: _containers.RepeatedCompositeFieldContainer[OtherPlay]
    others_count: int
    others_counts: PlayCounts
    def __init__(self, session: _Optional[int] = ..., deal: _Optional[int] = ..., table: _Optional[int] = ..., seat: _Optional[int] = ..., result: _Optional[int] = ..., seat_mean: _Optional[float] = ..., margin: _Optional[float] = ..., play: _Optional[_Union[SeatPlay, _Mapping]] = ..., luck: _Optional[float] = ..., others: _Optional[_Iterable[_Union[OtherPlay, _Mapping]]] = ..., others_count: _Optional[int] = ..., others_counts: _Optional[_Union[PlayCounts, _Mapping]] = ...) -> None: ...

class PlayerStatistics(_message.Message):
    __slots__ = ("player_id", "luck", "margin", "all_ins", "key_deals", "counts", "others_counts")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    LUCK_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    ALL_INS_FIELD_NUMBER: _ClassVar[int]
    KEY_DEALS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    OTHERS_COUNTS_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    luck: Luck
    margin: MarginEstimate
    all_ins: _containers.RepeatedCompositeFieldContainer[AllIn]
    key_deals: _containers.RepeatedCompositeFieldContainer[KeyDeal]
    counts: PlayCounts
    others_counts: PlayCounts
    def __init__(self, player_id: _Optional[str] = ..., luck: _Optional[_Union[Luck, _Mapping]] = ..., margin: _Optional[_Union[MarginEstimate, _Mapping]] = ..., all_ins: _Optional[_Iterable[_Union[AllIn, _Mapping]]] = ..., key_deals: _Optional[_Iterable[_Union[KeyDeal, _Mapping]]] = ..., counts: _Optional[_Union[PlayCounts, _Mapping]] = ..., others_counts: _Optional[_Union[PlayCounts, _Mapping]] = ...) -> None: ...

class GetSessionStatisticsRequest(_message.Message):
    __slots__ = ("event_id", "session", "through_deal", "without_hole_cards")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    WITHOUT_HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    through_deal: int
    without_hole_cards: bool
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., through_deal: _Optional[int] = ..., without_hole_cards: _Optional[bool] = ...) -> None: ...

class GetSessionStatisticsResponse(_message.Message):
    __slots__ = ("players", "through_deal", "luck_withheld")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    LUCK_WITHHELD_FIELD_NUMBER: _ClassVar[int]
    players: _containers.RepeatedCompositeFieldContainer[PlayerStatistics]
    through_deal: int
    luck_withheld: bool
    def __init__(self, players: _Optional[_Iterable[_Union[PlayerStatistics, _Mapping]]] = ..., through_deal: _Optional[int] = ..., luck_withheld: _Optional[bool] = ...) -> None: ...

class GetPlayerStatisticsRequest(_message.Message):
    __slots__ = ("event_id", "session", "player_id", "through_deal", "without_hole_cards", "first_table", "last_table")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    WITHOUT_HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    FIRST_TABLE_FIELD_NUMBER: _ClassVar[int]
    LAST_TABLE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    player_id: str
    through_deal: int
    without_hole_cards: bool
    first_table: int
    last_table: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., player_id: _Optional[str] = ..., through_deal: _Optional[int] = ..., without_hole_cards: _Optional[bool] = ..., first_table: _Optional[int] = ..., last_table: _Optional[int] = ...) -> None: ...

class GetPlayerStatisticsResponse(_message.Message):
    __slots__ = ("players", "through_deal", "luck_withheld")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    LUCK_WITHHELD_FIELD_NUMBER: _ClassVar[int]
    players: _containers.RepeatedCompositeFieldContainer[PlayerStatistics]
    through_deal: int
    luck_withheld: bool
    def __init__(self, players: _Optional[_Iterable[_Union[PlayerStatistics, _Mapping]]] = ..., through_deal: _Optional[int] = ..., luck_withheld: _Optional[bool] = ...) -> None: ...

class GetOwnStatisticsRequest(_message.Message):
    __slots__ = ("event_id", "session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class GetOwnStatisticsResponse(_message.Message):
    __slots__ = ("statistics", "through_deal", "hidden")
    STATISTICS_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    statistics: PlayerStatistics
    through_deal: int
    hidden: bool
    def __init__(self, statistics: _Optional[_Union[PlayerStatistics, _Mapping]] = ..., through_deal: _Optional[int] = ..., hidden: _Optional[bool] = ...) -> None: ...

class FormSums(_message.Message):
    __slots__ = ("deals", "scores", "squares", "cubes", "fourth_powers")
    DEALS_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    SQUARES_FIELD_NUMBER: _ClassVar[int]
    CUBES_FIELD_NUMBER: _ClassVar[int]
    FOURTH_POWERS_FIELD_NUMBER: _ClassVar[int]
    deals: int
    scores: float
    squares: float
    cubes: float
    fourth_powers: float
    def __init__(self, deals: _Optional[int] = ..., scores: _Optional[float] = ..., squares: _Optional[float] = ..., cubes: _Optional[float] = ..., fourth_powers: _Optional[float] = ...) -> None: ...

class GetFormSumsRequest(_message.Message):
    __slots__ = ("event_id", "through_session")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    THROUGH_SESSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    through_session: int
    def __init__(self, event_id: _Optional[str] = ..., through_session: _Optional[int] = ...) -> None: ...

class GetFormSumsResponse(_message.Message):
    __slots__ = ("players", "revision")
    class PlayersEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: FormSums
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[FormSums, _Mapping]] = ...) -> None: ...
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    players: _containers.MessageMap[str, FormSums]
    revision: int
    def __init__(self, players: _Optional[_Mapping[str, FormSums]] = ..., revision: _Optional[int] = ...) -> None: ...
