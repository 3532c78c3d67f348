from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ContestSettings(_message.Message):
    __slots__ = ("discipline", "qualifier", "freeze_out", "dou_dizhu", "knockout", "day")
    DISCIPLINE_FIELD_NUMBER: _ClassVar[int]
    QUALIFIER_FIELD_NUMBER: _ClassVar[int]
    FREEZE_OUT_FIELD_NUMBER: _ClassVar[int]
    DOU_DIZHU_FIELD_NUMBER: _ClassVar[int]
    KNOCKOUT_FIELD_NUMBER: _ClassVar[int]
    DAY_FIELD_NUMBER: _ClassVar[int]
    discipline: str
    qualifier: QualifierSettings
    freeze_out: FreezeOutSettings
    dou_dizhu: DouDizhuSettings
    knockout: KnockoutSettings
    day: FinalDay
    def __init__(self, discipline: _Optional[str] = ..., qualifier: _Optional[_Union[QualifierSettings, _Mapping]] = ..., freeze_out: _Optional[_Union[FreezeOutSettings, _Mapping]] = ..., dou_dizhu: _Optional[_Union[DouDizhuSettings, _Mapping]] = ..., knockout: _Optional[_Union[KnockoutSettings, _Mapping]] = ..., day: _Optional[_Union[FinalDay, _Mapping]] = ...) -> None: ...

class FinalDay(_message.Message):
    __slots__ = ("date", "starts", "rest_minutes", "adjourns", "resumes")
    DATE_FIELD_NUMBER: _ClassVar[int]
    STARTS_FIELD_NUMBER: _ClassVar[int]
    REST_MINUTES_FIELD_NUMBER: _ClassVar[int]
    ADJOURNS_FIELD_NUMBER: _ClassVar[int]
    RESUMES_FIELD_NUMBER: _ClassVar[int]
    date: str
    starts: str
    rest_minutes: int
    adjourns: str
    resumes: str
    def __init__(self, date: _Optional[str] = ..., starts: _Optional[str] = ..., rest_minutes: _Optional[int] = ..., adjourns: _Optional[str] = ..., resumes: _Optional[str] = ...) -> None: ...

class DailyWindow(_message.Message):
    __slots__ = ("opens", "closes")
    OPENS_FIELD_NUMBER: _ClassVar[int]
    CLOSES_FIELD_NUMBER: _ClassVar[int]
    opens: str
    closes: str
    def __init__(self, opens: _Optional[str] = ..., closes: _Optional[str] = ...) -> None: ...

class QualifierSettings(_message.Message):
    __slots__ = ("first_date", "last_date", "working_windows", "holiday_windows", "holidays", "make_up_days", "weekends_are_holidays", "whole_game_inside", "finalists", "online", "entered_only")
    FIRST_DATE_FIELD_NUMBER: _ClassVar[int]
    LAST_DATE_FIELD_NUMBER: _ClassVar[int]
    WORKING_WINDOWS_FIELD_NUMBER: _ClassVar[int]
    HOLIDAY_WINDOWS_FIELD_NUMBER: _ClassVar[int]
    HOLIDAYS_FIELD_NUMBER: _ClassVar[int]
    MAKE_UP_DAYS_FIELD_NUMBER: _ClassVar[int]
    WEEKENDS_ARE_HOLIDAYS_FIELD_NUMBER: _ClassVar[int]
    WHOLE_GAME_INSIDE_FIELD_NUMBER: _ClassVar[int]
    FINALISTS_FIELD_NUMBER: _ClassVar[int]
    ONLINE_FIELD_NUMBER: _ClassVar[int]
    ENTERED_ONLY_FIELD_NUMBER: _ClassVar[int]
    first_date: str
    last_date: str
    working_windows: _containers.RepeatedCompositeFieldContainer[DailyWindow]
    holiday_windows: _containers.RepeatedCompositeFieldContainer[DailyWindow]
    holidays: _containers.RepeatedScalarFieldContainer[str]
    make_up_days: _containers.RepeatedScalarFieldContainer[str]
    weekends_are_holidays: bool
    whole_game_inside: bool
    finalists: int
    online: OnlineSettings
    entered_only: bool
    def __init__(self, first_date: _Optional[str] = ..., last_date: _Optional[str] = ..., working_windows: _Optional[_Iterable[_Union[DailyWindow, _Mapping]]] = ..., holiday_windows: _Optional[_Iterable[_Union[DailyWindow, _Mapping]]] = ..., holidays: _Optional[_Iterable[str]] = ..., make_up_days: _Optional[_Iterable[str]] = ..., weekends_are_holidays: _Optional[bool] = ..., whole_game_inside: _Optional[bool] = ..., finalists: _Optional[int] = ..., online: _Optional[_Union[OnlineSettings, _Mapping]] = ..., entered_only: _Optional[bool] = ...) -> None: ...

class GameTerms(_message.Message):
    __slots__ = ("main_seconds", "byo_yomi_seconds", "periods", "move_seconds", "take_backs", "chat")
    MAIN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    BYO_YOMI_SECONDS_FIELD_NUMBER: _ClassVar[int]
    PERIODS_FIELD_NUMBER: _ClassVar[int]
    MOVE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    TAKE_BACKS_FIELD_NUMBER: _ClassVar[int]
    CHAT_FIELD_NUMBER: _ClassVar[int]
    main_seconds: int
    byo_yomi_seconds: int
    periods: int
    move_seconds: int
    take_backs: int
    chat: bool
    def __init__(self, main_seconds: _Optional[int] = ..., byo_yomi_seconds: _Optional[int] = ..., periods: _Optional[int] = ..., move_seconds: _Optional[int] = ..., take_backs: _Optional[int] = ..., chat: _Optional[bool] = ...) -> None: ...

class OnlineSettings(_message.Message):
    __slots__ = ("terms", "games_a_day", "win_points", "draw_points", "terms_seconds", "first_move_seconds", "forgiven_ms", "komi_halves", "marking_seconds", "forbidden_moves", "turn_seconds", "bank_seconds", "time_outs", "base_points", "kitty_face_up", "table_players", "fewest_players", "table_wait_seconds", "orbits", "small_blind", "big_blind", "stack", "next_hand_seconds")
    TERMS_FIELD_NUMBER: _ClassVar[int]
    GAMES_A_DAY_FIELD_NUMBER: _ClassVar[int]
    WIN_POINTS_FIELD_NUMBER: _ClassVar[int]
    DRAW_POINTS_FIELD_NUMBER: _ClassVar[int]
    TERMS_SECONDS_FIELD_NUMBER: _ClassVar[int]
    FIRST_MOVE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    FORGIVEN_MS_FIELD_NUMBER: _ClassVar[int]
    KOMI_HALVES_FIELD_NUMBER: _ClassVar[int]
    MARKING_SECONDS_FIELD_NUMBER: _ClassVar[int]
    FORBIDDEN_MOVES_FIELD_NUMBER: _ClassVar[int]
    TURN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    BANK_SECONDS_FIELD_NUMBER: _ClassVar[int]
    TIME_OUTS_FIELD_NUMBER: _ClassVar[int]
    BASE_POINTS_FIELD_NUMBER: _ClassVar[int]
    KITTY_FACE_UP_FIELD_NUMBER: _ClassVar[int]
    TABLE_PLAYERS_FIELD_NUMBER: _ClassVar[int]
    FEWEST_PLAYERS_FIELD_NUMBER: _ClassVar[int]
    TABLE_WAIT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    ORBITS_FIELD_NUMBER: _ClassVar[int]
    SMALL_BLIND_FIELD_NUMBER: _ClassVar[int]
    BIG_BLIND_FIELD_NUMBER: _ClassVar[int]
    STACK_FIELD_NUMBER: _ClassVar[int]
    NEXT_HAND_SECONDS_FIELD_NUMBER: _ClassVar[int]
    terms: GameTerms
    games_a_day: int
    win_points: int
    draw_points: int
    terms_seconds: int
    first_move_seconds: int
    forgiven_ms: int
    komi_halves: int
    marking_seconds: int
    forbidden_moves: bool
    turn_seconds: int
    bank_seconds: int
    time_outs: int
    base_points: int
    kitty_face_up: bool
    table_players: int
    fewest_players: int
    table_wait_seconds: int
    orbits: int
    small_blind: int
    big_blind: int
    stack: int
    next_hand_seconds: int
    def __init__(self, terms: _Optional[_Union[GameTerms, _Mapping]] = ..., games_a_day: _Optional[int] = ..., win_points: _Optional[int] = ..., draw_points: _Optional[int] = ..., terms_seconds: _Optional[int] = ..., first_move_seconds: _Optional[int] = ..., forgiven_ms: _Optional[int] = ..., komi_halves: _Optional[int] = ..., marking_seconds: _Optional[int] = ..., forbidden_moves: _Optional[bool] = ..., turn_seconds: _Optional[int] = ..., bank_seconds: _Optional[int] = ..., time_outs: _Optional[int] = ..., base_points: _Optional[int] = ..., kitty_face_up: _Optional[bool] = ..., table_players: _Optional[int] = ..., fewest_players: _Optional[int] = ..., table_wait_seconds: _Optional[int] = ..., orbits: _Optional[int] = ..., small_blind: _Optional[int] = ..., big_blind: _Optional[int] = ..., stack: _Optional[int] = ..., next_hand_seconds: _Optional[int] = ...) -> None: ...

class FreezeOutLevel(_message.Message):
    __slots__ = ("small_blind", "big_blind", "ante", "big_blind_ante", "smallest_chip", "minutes", "break_minutes")
    SMALL_BLIND_FIELD_NUMBER: _ClassVar[int]
    BIG_BLIND_FIELD_NUMBER: _ClassVar[int]
    ANTE_FIELD_NUMBER: _ClassVar[int]
    BIG_BLIND_ANTE_FIELD_NUMBER: _ClassVar[int]
    SMALLEST_CHIP_FIELD_NUMBER: _ClassVar[int]
    MINUTES_FIELD_NUMBER: _ClassVar[int]
    BREAK_MINUTES_FIELD_NUMBER: _ClassVar[int]
    small_blind: int
    big_blind: int
    ante: int
    big_blind_ante: int
    smallest_chip: int
    minutes: int
    break_minutes: int
    def __init__(self, small_blind: _Optional[int] = ..., big_blind: _Optional[int] = ..., ante: _Optional[int] = ..., big_blind_ante: _Optional[int] = ..., smallest_chip: _Optional[int] = ..., minutes: _Optional[int] = ..., break_minutes: _Optional[int] = ...) -> None: ...

class FreezeOutSettings(_message.Message):
    __slots__ = ("stack", "betting", "levels", "action_seconds")
    STACK_FIELD_NUMBER: _ClassVar[int]
    BETTING_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    ACTION_SECONDS_FIELD_NUMBER: _ClassVar[int]
    stack: int
    betting: _settings_pb2.Betting
    levels: _containers.RepeatedCompositeFieldContainer[FreezeOutLevel]
    action_seconds: int
    def __init__(self, stack: _Optional[int] = ..., betting: _Optional[_Union[_settings_pb2.Betting, str]] = ..., levels: _Optional[_Iterable[_Union[FreezeOutLevel, _Mapping]]] = ..., action_seconds: _Optional[int] = ...) -> None: ...

class DouDizhuSettings(_message.Message):
    __slots__ = ("heats", "heat_games", "medal_games", "redeals", "stake", "first_bid_rotates", "points_carry_on", "game_minutes")
    HEATS_FIELD_NUMBER: _ClassVar[int]
    HEAT_GAMES_FIELD_NUMBER: _ClassVar[int]
    MEDAL_GAMES_FIELD_NUMBER: _ClassVar[int]
    REDEALS_FIELD_NUMBER: _ClassVar[int]
    STAKE_FIELD_NUMBER: _ClassVar[int]
    FIRST_BID_ROTATES_FIELD_NUMBER: _ClassVar[int]
    POINTS_CARRY_ON_FIELD_NUMBER: _ClassVar[int]
    GAME_MINUTES_FIELD_NUMBER: _ClassVar[int]
    heats: int
    heat_games: int
    medal_games: int
    redeals: int
    stake: int
    first_bid_rotates: bool
    points_carry_on: bool
    game_minutes: int
    def __init__(self, heats: _Optional[int] = ..., heat_games: _Optional[int] = ..., medal_games: _Optional[int] = ..., redeals: _Optional[int] = ..., stake: _Optional[int] = ..., first_bid_rotates: _Optional[bool] = ..., points_carry_on: _Optional[bool] = ..., game_minutes: _Optional[int] = ...) -> None: ...

class TimeControl(_message.Message):
    __slots__ = ("minutes", "increment_seconds")
    MINUTES_FIELD_NUMBER: _ClassVar[int]
    INCREMENT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    minutes: int
    increment_seconds: int
    def __init__(self, minutes: _Optional[int] = ..., increment_seconds: _Optional[int] = ...) -> None: ...

class KnockoutSettings(_message.Message):
    __slots__ = ("games", "time", "play_off_time", "play_off_games", "first_colour", "second_colour")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    PLAY_OFF_TIME_FIELD_NUMBER: _ClassVar[int]
    PLAY_OFF_GAMES_FIELD_NUMBER: _ClassVar[int]
    FIRST_COLOUR_FIELD_NUMBER: _ClassVar[int]
    SECOND_COLOUR_FIELD_NUMBER: _ClassVar[int]
    games: int
    time: TimeControl
    play_off_time: TimeControl
    play_off_games: int
    first_colour: str
    second_colour: str
    def __init__(self, games: _Optional[int] = ..., time: _Optional[_Union[TimeControl, _Mapping]] = ..., play_off_time: _Optional[_Union[TimeControl, _Mapping]] = ..., play_off_games: _Optional[int] = ..., first_colour: _Optional[str] = ..., second_colour: _Optional[str] = ...) -> None: ...
