from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import results_pb2 as _results_pb2
from evenhand_proto.v1 import scoring_views_pb2 as _scoring_views_pb2
from evenhand_proto.v1 import seating_pb2 as _seating_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RulingKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    RULING_KIND_UNSPECIFIED: _ClassVar[RulingKind]
    RULING_KIND_FOUL_DEAL: _ClassVar[RulingKind]
    RULING_KIND_SKIP_DEAL: _ClassVar[RulingKind]
    RULING_KIND_EXPOSED_CARD: _ClassVar[RulingKind]
    RULING_KIND_KILL_HAND: _ClassVar[RulingKind]
    RULING_KIND_CORRECT_HAND: _ClassVar[RulingKind]
    RULING_KIND_BARE_RESULT: _ClassVar[RulingKind]
    RULING_KIND_ADJUST_TOTAL: _ClassVar[RulingKind]
    RULING_KIND_WITHDRAW: _ClassVar[RulingKind]
    RULING_KIND_LET_STAND: _ClassVar[RulingKind]
    RULING_KIND_PUT_OUT: _ClassVar[RulingKind]
    RULING_KIND_REINSTATE: _ClassVar[RulingKind]
    RULING_KIND_REASSIGN_SEAT: _ClassVar[RulingKind]
    RULING_KIND_SUBSTITUTE: _ClassVar[RulingKind]
    RULING_KIND_END_WAIT: _ClassVar[RulingKind]
    RULING_KIND_SET_LEAD_LIMIT: _ClassVar[RulingKind]
    RULING_KIND_WITHDRAW_TEAM: _ClassVar[RulingKind]
    RULING_KIND_REINSTATE_TEAM: _ClassVar[RulingKind]

class PaperVerdict(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PAPER_VERDICT_UNSPECIFIED: _ClassVar[PaperVerdict]
    PAPER_VERDICT_NEW: _ClassVar[PaperVerdict]
    PAPER_VERDICT_AGREES: _ClassVar[PaperVerdict]
    PAPER_VERDICT_DIFFERS: _ClassVar[PaperVerdict]
    PAPER_VERDICT_RECORDED: _ClassVar[PaperVerdict]
RULING_KIND_UNSPECIFIED: RulingKind
RULING_KIND_FOUL_DEAL: RulingKind
RULING_KIND_SKIP_DEAL: RulingKind
RULING_KIND_EXPOSED_CARD: RulingKind
RULING_KIND_KILL_HAND: RulingKind
RULING_KIND_CORRECT_HAND: RulingKind
RULING_KIND_BARE_RESULT: RulingKind
RULING_KIND_ADJUST_TOTAL: RulingKind
RULING_KIND_WITHDRAW: RulingKind
RULING_KIND_LET_STAND: RulingKind
RULING_KIND_PUT_OUT: RulingKind
RULING_KIND_REINSTATE: RulingKind
RULING_KIND_REASSIGN_SEAT: RulingKind
RULING_KIND_SUBSTITUTE: RulingKind
RULING_KIND_END_WAIT: RulingKind
RULING_KIND_SET_LEAD_LIMIT: RulingKind
RULING_KIND_WITHDRAW_TEAM: RulingKind
RULING_KIND_REINSTATE_TEAM: RulingKind
PAPER_VERDICT_UNSPECIFIED: PaperVerdict
PAPER_VERDICT_NEW: PaperVerdict
PAPER_VERDICT_AGREES: PaperVerdict
PAPER_VERDICT_DIFFERS: PaperVerdict
PAPER_VERDICT_RECORDED: PaperVerdict

class Ruling(_message.Message):
    __slots__ = ("id", "kind", "reason", "table", "deal", "through_deal", "seat", "player_id", "amount", "chips", "averaged_seats", "player", "lead_limit", "team")
    ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    THROUGH_DEAL_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    AVERAGED_SEATS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    LEAD_LIMIT_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    id: str
    kind: RulingKind
    reason: str
    table: int
    deal: int
    through_deal: int
    seat: int
    player_id: str
    amount: int
    chips: _containers.RepeatedScalarFieldContainer[int]
    averaged_seats: _containers.RepeatedScalarFieldContainer[int]
    player: _seating_pb2.SeatedPlayer
    lead_limit: int
    team: str
    def __init__(self, id: _Optional[str] = ..., kind: _Optional[_Union[RulingKind, str]] = ..., reason: _Optional[str] = ..., table: _Optional[int] = ..., deal: _Optional[int] = ..., through_deal: _Optional[int] = ..., seat: _Optional[int] = ..., player_id: _Optional[str] = ..., amount: _Optional[int] = ..., chips: _Optional[_Iterable[int]] = ..., averaged_seats: _Optional[_Iterable[int]] = ..., player: _Optional[_Union[_seating_pb2.SeatedPlayer, _Mapping]] = ..., lead_limit: _Optional[int] = ..., team: _Optional[str] = ...) -> None: ...

class RulingEffect(_message.Message):
    __slots__ = ("changes", "touches_unreleased", "consequences")
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    TOUCHES_UNRELEASED_FIELD_NUMBER: _ClassVar[int]
    CONSEQUENCES_FIELD_NUMBER: _ClassVar[int]
    changes: _containers.RepeatedCompositeFieldContainer[_results_pb2.RankChange]
    touches_unreleased: bool
    consequences: _scoring_views_pb2.Consequences
    def __init__(self, changes: _Optional[_Iterable[_Union[_results_pb2.RankChange, _Mapping]]] = ..., touches_unreleased: _Optional[bool] = ..., consequences: _Optional[_Union[_scoring_views_pb2.Consequences, _Mapping]] = ...) -> None: ...

class PreviewRulingRequest(_message.Message):
    __slots__ = ("event_id", "session", "ruling")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    RULING_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    ruling: Ruling
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., ruling: _Optional[_Union[Ruling, _Mapping]] = ...) -> None: ...

class PreviewRulingResponse(_message.Message):
    __slots__ = ("effect",)
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    effect: RulingEffect
    def __init__(self, effect: _Optional[_Union[RulingEffect, _Mapping]] = ...) -> None: ...

class ApplyRulingRequest(_message.Message):
    __slots__ = ("event_id", "session", "ruling", "on_behalf_of")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    RULING_FIELD_NUMBER: _ClassVar[int]
    ON_BEHALF_OF_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    ruling: Ruling
    on_behalf_of: _common_pb2.Stamp
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., ruling: _Optional[_Union[Ruling, _Mapping]] = ..., on_behalf_of: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ...) -> None: ...

class ApplyRulingResponse(_message.Message):
    __slots__ = ("version",)
    VERSION_FIELD_NUMBER: _ClassVar[int]
    version: int
    def __init__(self, version: _Optional[int] = ...) -> None: ...

class PaperHand(_message.Message):
    __slots__ = ("table", "deal", "chips", "seats", "averaged_seats", "verdict")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    AVERAGED_SEATS_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    table: int
    deal: int
    chips: _containers.RepeatedScalarFieldContainer[int]
    seats: _containers.RepeatedScalarFieldContainer[int]
    averaged_seats: _containers.RepeatedScalarFieldContainer[int]
    verdict: PaperVerdict
    def __init__(self, table: _Optional[int] = ..., deal: _Optional[int] = ..., chips: _Optional[_Iterable[int]] = ..., seats: _Optional[_Iterable[int]] = ..., averaged_seats: _Optional[_Iterable[int]] = ..., verdict: _Optional[_Union[PaperVerdict, str]] = ...) -> None: ...

class PaperSummary(_message.Message):
    __slots__ = ("hands", "exits", "warnings")
    HANDS_FIELD_NUMBER: _ClassVar[int]
    EXITS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    hands: _containers.RepeatedCompositeFieldContainer[PaperHand]
    exits: _containers.RepeatedCompositeFieldContainer[_results_pb2.PlayerExit]
    warnings: _containers.RepeatedCompositeFieldContainer[_common_pb2.Problem]
    def __init__(self, hands: _Optional[_Iterable[_Union[PaperHand, _Mapping]]] = ..., exits: _Optional[_Iterable[_Union[_results_pb2.PlayerExit, _Mapping]]] = ..., warnings: _Optional[_Iterable[_Union[_common_pb2.Problem, _Mapping]]] = ...) -> None: ...

class PreviewPaperRequest(_message.Message):
    __slots__ = ("event_id", "session", "sheet", "only_table", "stop_at_three_stacks", "look_reason", "columns", "worksheet")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SHEET_FIELD_NUMBER: _ClassVar[int]
    ONLY_TABLE_FIELD_NUMBER: _ClassVar[int]
    STOP_AT_THREE_STACKS_FIELD_NUMBER: _ClassVar[int]
    LOOK_REASON_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    sheet: _common_pb2.File
    only_table: int
    stop_at_three_stacks: bool
    look_reason: str
    columns: _common_pb2.ColumnChoice
    worksheet: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., sheet: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., only_table: _Optional[int] = ..., stop_at_three_stacks: _Optional[bool] = ..., look_reason: _Optional[str] = ..., columns: _Optional[_Union[_common_pb2.ColumnChoice, _Mapping]] = ..., worksheet: _Optional[str] = ...) -> None: ...

class PlayedOn(_message.Message):
    __slots__ = ("player", "deal", "is_certain")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    IS_CERTAIN_FIELD_NUMBER: _ClassVar[int]
    player: _seating_pb2.SeatedPlayer
    deal: int
    is_certain: bool
    def __init__(self, player: _Optional[_Union[_seating_pb2.SeatedPlayer, _Mapping]] = ..., deal: _Optional[int] = ..., is_certain: _Optional[bool] = ...) -> None: ...

class PreviewPaperResponse(_message.Message):
    __slots__ = ("summary", "effect", "leaving", "played_on", "look_shows_more")
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    LEAVING_FIELD_NUMBER: _ClassVar[int]
    PLAYED_ON_FIELD_NUMBER: _ClassVar[int]
    LOOK_SHOWS_MORE_FIELD_NUMBER: _ClassVar[int]
    summary: PaperSummary
    effect: RulingEffect
    leaving: _containers.RepeatedCompositeFieldContainer[_seating_pb2.SeatedPlayer]
    played_on: _containers.RepeatedCompositeFieldContainer[PlayedOn]
    look_shows_more: bool
    def __init__(self, summary: _Optional[_Union[PaperSummary, _Mapping]] = ..., effect: _Optional[_Union[RulingEffect, _Mapping]] = ..., leaving: _Optional[_Iterable[_Union[_seating_pb2.SeatedPlayer, _Mapping]]] = ..., played_on: _Optional[_Iterable[_Union[PlayedOn, _Mapping]]] = ..., look_shows_more: _Optional[bool] = ...) -> None: ...

class ImportPaperRequest(_message.Message):
    __slots__ = ("event_id", "session", "sheet", "id", "reason", "only_table", "stop_at_three_stacks", "columns", "worksheet")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    SHEET_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    ONLY_TABLE_FIELD_NUMBER: _ClassVar[int]
    STOP_AT_THREE_STACKS_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    WORKSHEET_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    session: int
    sheet: _common_pb2.File
    id: str
    reason: str
    only_table: int
    stop_at_three_stacks: bool
    columns: _common_pb2.ColumnChoice
    worksheet: str
    def __init__(self, event_id: _Optional[str] = ..., session: _Optional[int] = ..., sheet: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., id: _Optional[str] = ..., reason: _Optional[str] = ..., only_table: _Optional[int] = ..., stop_at_three_stacks: _Optional[bool] = ..., columns: _Optional[_Union[_common_pb2.ColumnChoice, _Mapping]] = ..., worksheet: _Optional[str] = ...) -> None: ...

class ImportPaperResponse(_message.Message):
    __slots__ = ("summary",)
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    summary: PaperSummary
    def __init__(self, summary: _Optional[_Union[PaperSummary, _Mapping]] = ...) -> None: ...
