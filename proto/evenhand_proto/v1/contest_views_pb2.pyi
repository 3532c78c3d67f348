from evenhand_proto.v1 import commands_pb2 as _commands_pb2
from evenhand_proto.v1 import contest_reports_pb2 as _contest_reports_pb2
from evenhand_proto.v1 import contest_settings_pb2 as _contest_settings_pb2
from evenhand_proto.v1 import reveals_pb2 as _reveals_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ContestPhase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CONTEST_PHASE_UNSPECIFIED: _ClassVar[ContestPhase]
    CONTEST_PHASE_PREPARING: _ClassVar[ContestPhase]
    CONTEST_PHASE_DRAWN: _ClassVar[ContestPhase]
    CONTEST_PHASE_LIVE: _ClassVar[ContestPhase]
    CONTEST_PHASE_FINISHED: _ClassVar[ContestPhase]
CONTEST_PHASE_UNSPECIFIED: ContestPhase
CONTEST_PHASE_PREPARING: ContestPhase
CONTEST_PHASE_DRAWN: ContestPhase
CONTEST_PHASE_LIVE: ContestPhase
CONTEST_PHASE_FINISHED: ContestPhase

class Contestant(_message.Message):
    __slots__ = ("player_id", "name", "team", "number", "tag", "member_number")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    team: str
    number: int
    tag: str
    member_number: str
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., number: _Optional[int] = ..., tag: _Optional[str] = ..., member_number: _Optional[str] = ...) -> None: ...

class ContestPlace(_message.Message):
    __slots__ = ("player_id", "place")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    place: int
    def __init__(self, player_id: _Optional[str] = ..., place: _Optional[int] = ...) -> None: ...

class ContestSetup(_message.Message):
    __slots__ = ("settings", "time_zone", "phase", "players", "seed", "rehearsal", "rules_edition")
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    REHEARSAL_FIELD_NUMBER: _ClassVar[int]
    RULES_EDITION_FIELD_NUMBER: _ClassVar[int]
    settings: _contest_settings_pb2.ContestSettings
    time_zone: str
    phase: ContestPhase
    players: _containers.RepeatedCompositeFieldContainer[Contestant]
    seed: str
    rehearsal: bool
    rules_edition: int
    def __init__(self, settings: _Optional[_Union[_contest_settings_pb2.ContestSettings, _Mapping]] = ..., time_zone: _Optional[str] = ..., phase: _Optional[_Union[ContestPhase, str]] = ..., players: _Optional[_Iterable[_Union[Contestant, _Mapping]]] = ..., seed: _Optional[str] = ..., rehearsal: _Optional[bool] = ..., rules_edition: _Optional[int] = ...) -> None: ...

class ContestView(_message.Message):
    __slots__ = ("version", "setup", "places", "decided", "qualifier", "freeze_out", "dou_dizhu", "knockout", "clock", "corrections")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    SETUP_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    DECIDED_FIELD_NUMBER: _ClassVar[int]
    QUALIFIER_FIELD_NUMBER: _ClassVar[int]
    FREEZE_OUT_FIELD_NUMBER: _ClassVar[int]
    DOU_DIZHU_FIELD_NUMBER: _ClassVar[int]
    KNOCKOUT_FIELD_NUMBER: _ClassVar[int]
    CLOCK_FIELD_NUMBER: _ClassVar[int]
    CORRECTIONS_FIELD_NUMBER: _ClassVar[int]
    version: int
    setup: ContestSetup
    places: _containers.RepeatedCompositeFieldContainer[ContestPlace]
    decided: bool
    qualifier: QualifierView
    freeze_out: FreezeOutView
    dou_dizhu: DouDizhuView
    knockout: KnockoutView
    clock: TournamentClock
    corrections: int
    def __init__(self, version: _Optional[int] = ..., setup: _Optional[_Union[ContestSetup, _Mapping]] = ..., places: _Optional[_Iterable[_Union[ContestPlace, _Mapping]]] = ..., decided: _Optional[bool] = ..., qualifier: _Optional[_Union[QualifierView, _Mapping]] = ..., freeze_out: _Optional[_Union[FreezeOutView, _Mapping]] = ..., dou_dizhu: _Optional[_Union[DouDizhuView, _Mapping]] = ..., knockout: _Optional[_Union[KnockoutView, _Mapping]] = ..., clock: _Optional[_Union[TournamentClock, _Mapping]] = ..., corrections: _Optional[int] = ...) -> None: ...

class LadderRow(_message.Message):
    __slots__ = ("rank", "player_id", "name", "team", "points", "games", "last_game_at_ms", "member_number")
    RANK_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    LAST_GAME_AT_MS_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    rank: int
    player_id: str
    name: str
    team: str
    points: int
    games: int
    last_game_at_ms: int
    member_number: str
    def __init__(self, rank: _Optional[int] = ..., player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., points: _Optional[int] = ..., games: _Optional[int] = ..., last_game_at_ms: _Optional[int] = ..., member_number: _Optional[str] = ...) -> None: ...

class QualifierView(_message.Message):
    __slots__ = ("ladder", "players", "games_counted", "games_outside")
    LADDER_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    GAMES_COUNTED_FIELD_NUMBER: _ClassVar[int]
    GAMES_OUTSIDE_FIELD_NUMBER: _ClassVar[int]
    ladder: _containers.RepeatedCompositeFieldContainer[LadderRow]
    players: int
    games_counted: int
    games_outside: int
    def __init__(self, ladder: _Optional[_Iterable[_Union[LadderRow, _Mapping]]] = ..., players: _Optional[int] = ..., games_counted: _Optional[int] = ..., games_outside: _Optional[int] = ...) -> None: ...

class ClockPeriod(_message.Message):
    __slots__ = ("level", "is_break", "ends_at_ms")
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    IS_BREAK_FIELD_NUMBER: _ClassVar[int]
    ENDS_AT_MS_FIELD_NUMBER: _ClassVar[int]
    level: int
    is_break: bool
    ends_at_ms: int
    def __init__(self, level: _Optional[int] = ..., is_break: _Optional[bool] = ..., ends_at_ms: _Optional[int] = ...) -> None: ...

class TournamentClock(_message.Message):
    __slots__ = ("started", "running", "stopped_at_ms", "periods")
    STARTED_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    STOPPED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    PERIODS_FIELD_NUMBER: _ClassVar[int]
    started: bool
    running: bool
    stopped_at_ms: int
    periods: _containers.RepeatedCompositeFieldContainer[ClockPeriod]
    def __init__(self, started: _Optional[bool] = ..., running: _Optional[bool] = ..., stopped_at_ms: _Optional[int] = ..., periods: _Optional[_Iterable[_Union[ClockPeriod, _Mapping]]] = ...) -> None: ...

class FreezeOutSeat(_message.Message):
    __slots__ = ("seat", "player_id", "stack", "place", "out_on_hand")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    STACK_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    OUT_ON_HAND_FIELD_NUMBER: _ClassVar[int]
    seat: int
    player_id: str
    stack: int
    place: int
    out_on_hand: int
    def __init__(self, seat: _Optional[int] = ..., player_id: _Optional[str] = ..., stack: _Optional[int] = ..., place: _Optional[int] = ..., out_on_hand: _Optional[int] = ...) -> None: ...

class Positions(_message.Message):
    __slots__ = ("button", "small_blind_seat", "big_blind_seat")
    BUTTON_FIELD_NUMBER: _ClassVar[int]
    SMALL_BLIND_SEAT_FIELD_NUMBER: _ClassVar[int]
    BIG_BLIND_SEAT_FIELD_NUMBER: _ClassVar[int]
    button: int
    small_blind_seat: int
    big_blind_seat: int
    def __init__(self, button: _Optional[int] = ..., small_blind_seat: _Optional[int] = ..., big_blind_seat: _Optional[int] = ...) -> None: ...

class FreezeOutHandSeat(_message.Message):
    __slots__ = ("seat", "starting_stack", "stack", "bet", "paid", "live", "shown", "cards")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    STARTING_STACK_FIELD_NUMBER: _ClassVar[int]
    STACK_FIELD_NUMBER: _ClassVar[int]
    BET_FIELD_NUMBER: _ClassVar[int]
    PAID_FIELD_NUMBER: _ClassVar[int]
    LIVE_FIELD_NUMBER: _ClassVar[int]
    SHOWN_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    starting_stack: int
    stack: int
    bet: int
    paid: int
    live: bool
    shown: bool
    cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, seat: _Optional[int] = ..., starting_stack: _Optional[int] = ..., stack: _Optional[int] = ..., bet: _Optional[int] = ..., paid: _Optional[int] = ..., live: _Optional[bool] = ..., shown: _Optional[bool] = ..., cards: _Optional[_Iterable[str]] = ...) -> None: ...

class FreezeOutPot(_message.Message):
    __slots__ = ("amount", "seats")
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    amount: int
    seats: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, amount: _Optional[int] = ..., seats: _Optional[_Iterable[int]] = ...) -> None: ...

class FreezeOutTurn(_message.Message):
    __slots__ = ("seat", "kinds", "to_call", "min_to", "max_to", "all_in_to")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    KINDS_FIELD_NUMBER: _ClassVar[int]
    TO_CALL_FIELD_NUMBER: _ClassVar[int]
    MIN_TO_FIELD_NUMBER: _ClassVar[int]
    MAX_TO_FIELD_NUMBER: _ClassVar[int]
    ALL_IN_TO_FIELD_NUMBER: _ClassVar[int]
    seat: int
    kinds: _containers.RepeatedScalarFieldContainer[_commands_pb2.CommandKind]
    to_call: int
    min_to: int
    max_to: int
    all_in_to: int
    def __init__(self, seat: _Optional[int] = ..., kinds: _Optional[_Iterable[_Union[_commands_pb2.CommandKind, str]]] = ..., to_call: _Optional[int] = ..., min_to: _Optional[int] = ..., max_to: _Optional[int] = ..., all_in_to: _Optional[int] = ...) -> None: ...

class FreezeOutHand(_message.Message):
    __slots__ = ("hand", "level", "smallest_chip", "positions", "phase", "commands", "seats", "board", "pots", "pot", "turn", "to_show", "chips")
    HAND_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SMALLEST_CHIP_FIELD_NUMBER: _ClassVar[int]
    POSITIONS_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    POTS_FIELD_NUMBER: _ClassVar[int]
    POT_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    TO_SHOW_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    hand: int
    level: int
    smallest_chip: int
    positions: Positions
    phase: str
    commands: _containers.RepeatedCompositeFieldContainer[_contest_reports_pb2.FreezeOutCommand]
    seats: _containers.RepeatedCompositeFieldContainer[FreezeOutHandSeat]
    board: _containers.RepeatedScalarFieldContainer[str]
    pots: _containers.RepeatedCompositeFieldContainer[FreezeOutPot]
    pot: int
    turn: FreezeOutTurn
    to_show: _containers.RepeatedScalarFieldContainer[int]
    chips: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, hand: _Optional[int] = ..., level: _Optional[int] = ..., smallest_chip: _Optional[int] = ..., positions: _Optional[_Union[Positions, _Mapping]] = ..., phase: _Optional[str] = ..., commands: _Optional[_Iterable[_Union[_contest_reports_pb2.FreezeOutCommand, _Mapping]]] = ..., seats: _Optional[_Iterable[_Union[FreezeOutHandSeat, _Mapping]]] = ..., board: _Optional[_Iterable[str]] = ..., pots: _Optional[_Iterable[_Union[FreezeOutPot, _Mapping]]] = ..., pot: _Optional[int] = ..., turn: _Optional[_Union[FreezeOutTurn, _Mapping]] = ..., to_show: _Optional[_Iterable[int]] = ..., chips: _Optional[_Iterable[int]] = ...) -> None: ...

class RaceStake(_message.Message):
    __slots__ = ("seat", "odd_chips")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    ODD_CHIPS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    odd_chips: int
    def __init__(self, seat: _Optional[int] = ..., odd_chips: _Optional[int] = ...) -> None: ...

class RacePlan(_message.Message):
    __slots__ = ("level", "new_chip", "stakes", "chips_to_win")
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    NEW_CHIP_FIELD_NUMBER: _ClassVar[int]
    STAKES_FIELD_NUMBER: _ClassVar[int]
    CHIPS_TO_WIN_FIELD_NUMBER: _ClassVar[int]
    level: int
    new_chip: int
    stakes: _containers.RepeatedCompositeFieldContainer[RaceStake]
    chips_to_win: int
    def __init__(self, level: _Optional[int] = ..., new_chip: _Optional[int] = ..., stakes: _Optional[_Iterable[_Union[RaceStake, _Mapping]]] = ..., chips_to_win: _Optional[int] = ...) -> None: ...

class RaceOutcome(_message.Message):
    __slots__ = ("after_hand", "new_chip", "cards", "winner_seats", "saved_seats")
    AFTER_HAND_FIELD_NUMBER: _ClassVar[int]
    NEW_CHIP_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    WINNER_SEATS_FIELD_NUMBER: _ClassVar[int]
    SAVED_SEATS_FIELD_NUMBER: _ClassVar[int]
    after_hand: int
    new_chip: int
    cards: _containers.RepeatedCompositeFieldContainer[_reveals_pb2.HoleCards]
    winner_seats: _containers.RepeatedScalarFieldContainer[int]
    saved_seats: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, after_hand: _Optional[int] = ..., new_chip: _Optional[int] = ..., cards: _Optional[_Iterable[_Union[_reveals_pb2.HoleCards, _Mapping]]] = ..., winner_seats: _Optional[_Iterable[int]] = ..., saved_seats: _Optional[_Iterable[int]] = ...) -> None: ...

class FreezeOutView(_message.Message):
    __slots__ = ("seats", "hand_number", "step", "hand", "last_hand", "positions", "smallest_chip", "next_race", "races", "moved_at_ms")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    HAND_NUMBER_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    LAST_HAND_FIELD_NUMBER: _ClassVar[int]
    POSITIONS_FIELD_NUMBER: _ClassVar[int]
    SMALLEST_CHIP_FIELD_NUMBER: _ClassVar[int]
    NEXT_RACE_FIELD_NUMBER: _ClassVar[int]
    RACES_FIELD_NUMBER: _ClassVar[int]
    MOVED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    seats: _containers.RepeatedCompositeFieldContainer[FreezeOutSeat]
    hand_number: int
    step: int
    hand: FreezeOutHand
    last_hand: FreezeOutHand
    positions: Positions
    smallest_chip: int
    next_race: RacePlan
    races: _containers.RepeatedCompositeFieldContainer[RaceOutcome]
    moved_at_ms: int
    def __init__(self, seats: _Optional[_Iterable[_Union[FreezeOutSeat, _Mapping]]] = ..., hand_number: _Optional[int] = ..., step: _Optional[int] = ..., hand: _Optional[_Union[FreezeOutHand, _Mapping]] = ..., last_hand: _Optional[_Union[FreezeOutHand, _Mapping]] = ..., positions: _Optional[_Union[Positions, _Mapping]] = ..., smallest_chip: _Optional[int] = ..., next_race: _Optional[_Union[RacePlan, _Mapping]] = ..., races: _Optional[_Iterable[_Union[RaceOutcome, _Mapping]]] = ..., moved_at_ms: _Optional[int] = ...) -> None: ...

class DouDizhuResult(_message.Message):
    __slots__ = ("game", "outcome", "landlord_id", "redeals", "points")
    GAME_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    LANDLORD_ID_FIELD_NUMBER: _ClassVar[int]
    REDEALS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    game: int
    outcome: str
    landlord_id: str
    redeals: int
    points: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, game: _Optional[int] = ..., outcome: _Optional[str] = ..., landlord_id: _Optional[str] = ..., redeals: _Optional[int] = ..., points: _Optional[_Iterable[int]] = ...) -> None: ...

class DouDizhuTable(_message.Message):
    __slots__ = ("table", "player_ids", "results", "game", "redeals", "first_bidder_id")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    REDEALS_FIELD_NUMBER: _ClassVar[int]
    FIRST_BIDDER_ID_FIELD_NUMBER: _ClassVar[int]
    table: int
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    results: _containers.RepeatedCompositeFieldContainer[DouDizhuResult]
    game: int
    redeals: int
    first_bidder_id: str
    def __init__(self, table: _Optional[int] = ..., player_ids: _Optional[_Iterable[str]] = ..., results: _Optional[_Iterable[_Union[DouDizhuResult, _Mapping]]] = ..., game: _Optional[int] = ..., redeals: _Optional[int] = ..., first_bidder_id: _Optional[str] = ...) -> None: ...

class DouDizhuRound(_message.Message):
    __slots__ = ("round", "stage", "games", "tables", "tied_ids", "seed")
    ROUND_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    TIED_IDS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    round: int
    stage: str
    games: int
    tables: _containers.RepeatedCompositeFieldContainer[DouDizhuTable]
    tied_ids: _containers.RepeatedScalarFieldContainer[str]
    seed: str
    def __init__(self, round: _Optional[int] = ..., stage: _Optional[str] = ..., games: _Optional[int] = ..., tables: _Optional[_Iterable[_Union[DouDizhuTable, _Mapping]]] = ..., tied_ids: _Optional[_Iterable[str]] = ..., seed: _Optional[str] = ...) -> None: ...

class DouDizhuStanding(_message.Message):
    __slots__ = ("player_id", "rank", "points", "games", "wins", "landlord_wins", "tie_break", "departed")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    LANDLORD_WINS_FIELD_NUMBER: _ClassVar[int]
    TIE_BREAK_FIELD_NUMBER: _ClassVar[int]
    DEPARTED_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    rank: int
    points: int
    games: int
    wins: int
    landlord_wins: int
    tie_break: str
    departed: bool
    def __init__(self, player_id: _Optional[str] = ..., rank: _Optional[int] = ..., points: _Optional[int] = ..., games: _Optional[int] = ..., wins: _Optional[int] = ..., landlord_wins: _Optional[int] = ..., tie_break: _Optional[str] = ..., departed: _Optional[bool] = ...) -> None: ...

class DouDizhuView(_message.Message):
    __slots__ = ("rounds", "standings", "medal_standings", "draw_due")
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    MEDAL_STANDINGS_FIELD_NUMBER: _ClassVar[int]
    DRAW_DUE_FIELD_NUMBER: _ClassVar[int]
    rounds: _containers.RepeatedCompositeFieldContainer[DouDizhuRound]
    standings: _containers.RepeatedCompositeFieldContainer[DouDizhuStanding]
    medal_standings: _containers.RepeatedCompositeFieldContainer[DouDizhuStanding]
    draw_due: int
    def __init__(self, rounds: _Optional[_Iterable[_Union[DouDizhuRound, _Mapping]]] = ..., standings: _Optional[_Iterable[_Union[DouDizhuStanding, _Mapping]]] = ..., medal_standings: _Optional[_Iterable[_Union[DouDizhuStanding, _Mapping]]] = ..., draw_due: _Optional[int] = ...) -> None: ...

class KnockoutPairing(_message.Message):
    __slots__ = ("game", "first_id", "second_id", "time", "play_off", "outcome", "winner_id")
    GAME_FIELD_NUMBER: _ClassVar[int]
    FIRST_ID_FIELD_NUMBER: _ClassVar[int]
    SECOND_ID_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    PLAY_OFF_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    WINNER_ID_FIELD_NUMBER: _ClassVar[int]
    game: int
    first_id: str
    second_id: str
    time: _contest_settings_pb2.TimeControl
    play_off: bool
    outcome: str
    winner_id: str
    def __init__(self, game: _Optional[int] = ..., first_id: _Optional[str] = ..., second_id: _Optional[str] = ..., time: _Optional[_Union[_contest_settings_pb2.TimeControl, _Mapping]] = ..., play_off: _Optional[bool] = ..., outcome: _Optional[str] = ..., winner_id: _Optional[str] = ...) -> None: ...

class KnockoutMatch(_message.Message):
    __slots__ = ("match", "round", "table", "player_ids", "games", "decided", "winner_id", "walkover")
    MATCH_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    DECIDED_FIELD_NUMBER: _ClassVar[int]
    WINNER_ID_FIELD_NUMBER: _ClassVar[int]
    WALKOVER_FIELD_NUMBER: _ClassVar[int]
    match: str
    round: int
    table: int
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    games: _containers.RepeatedCompositeFieldContainer[KnockoutPairing]
    decided: bool
    winner_id: str
    walkover: bool
    def __init__(self, match: _Optional[str] = ..., round: _Optional[int] = ..., table: _Optional[int] = ..., player_ids: _Optional[_Iterable[str]] = ..., games: _Optional[_Iterable[_Union[KnockoutPairing, _Mapping]]] = ..., decided: _Optional[bool] = ..., winner_id: _Optional[str] = ..., walkover: _Optional[bool] = ...) -> None: ...

class KnockoutView(_message.Message):
    __slots__ = ("matches",)
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[KnockoutMatch]
    def __init__(self, matches: _Optional[_Iterable[_Union[KnockoutMatch, _Mapping]]] = ...) -> None: ...
