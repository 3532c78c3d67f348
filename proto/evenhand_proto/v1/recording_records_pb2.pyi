from evenhand_proto.v1 import commands_pb2 as _commands_pb2
from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import results_pb2 as _results_pb2
from evenhand_proto.v1 import reveals_pb2 as _reveals_pb2
from evenhand_proto.v1 import rulings_pb2 as _rulings_pb2
from evenhand_proto.v1 import settings_pb2 as _settings_pb2
from evenhand_proto.v1 import table_pb2 as _table_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PlayRecord(_message.Message):
    __slots__ = ("stamp", "table", "command", "revealed", "released", "decided", "opened", "phase", "ruling", "paper", "set_aside", "seal_refused", "resolved", "inspected", "options", "renamed", "pass_barred", "absence", "clocks_stood", "phones_chosen")
    class Opened(_message.Message):
        __slots__ = ("session", "rules", "seatings")
        SESSION_FIELD_NUMBER: _ClassVar[int]
        RULES_FIELD_NUMBER: _ClassVar[int]
        SEATINGS_FIELD_NUMBER: _ClassVar[int]
        session: int
        rules: _settings_pb2.SessionRules
        seatings: _containers.RepeatedCompositeFieldContainer[_results_pb2.Seating]
        def __init__(self, session: _Optional[int] = ..., rules: _Optional[_Union[_settings_pb2.SessionRules, _Mapping]] = ..., seatings: _Optional[_Iterable[_Union[_results_pb2.Seating, _Mapping]]] = ...) -> None: ...
    class SetAside(_message.Message):
        __slots__ = ("command", "problem", "flags_its_deal")
        COMMAND_FIELD_NUMBER: _ClassVar[int]
        PROBLEM_FIELD_NUMBER: _ClassVar[int]
        FLAGS_ITS_DEAL_FIELD_NUMBER: _ClassVar[int]
        command: _commands_pb2.Command
        problem: _common_pb2.Problem
        flags_its_deal: bool
        def __init__(self, command: _Optional[_Union[_commands_pb2.Command, _Mapping]] = ..., problem: _Optional[_Union[_common_pb2.Problem, _Mapping]] = ..., flags_its_deal: _Optional[bool] = ...) -> None: ...
    class Revealed(_message.Message):
        __slots__ = ("deal", "board", "hole_cards")
        DEAL_FIELD_NUMBER: _ClassVar[int]
        BOARD_FIELD_NUMBER: _ClassVar[int]
        HOLE_CARDS_FIELD_NUMBER: _ClassVar[int]
        deal: int
        board: _containers.RepeatedScalarFieldContainer[str]
        hole_cards: _containers.RepeatedCompositeFieldContainer[_reveals_pb2.HoleCards]
        def __init__(self, deal: _Optional[int] = ..., board: _Optional[_Iterable[str]] = ..., hole_cards: _Optional[_Iterable[_Union[_reveals_pb2.HoleCards, _Mapping]]] = ...) -> None: ...
    class SealRefused(_message.Message):
        __slots__ = ("deal", "verdict")
        DEAL_FIELD_NUMBER: _ClassVar[int]
        VERDICT_FIELD_NUMBER: _ClassVar[int]
        deal: int
        verdict: _reveals_pb2.SealVerdict
        def __init__(self, deal: _Optional[int] = ..., verdict: _Optional[_Union[_reveals_pb2.SealVerdict, str]] = ...) -> None: ...
    class Decided(_message.Message):
        __slots__ = ("deal", "out_player_ids")
        DEAL_FIELD_NUMBER: _ClassVar[int]
        OUT_PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
        deal: int
        out_player_ids: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, deal: _Optional[int] = ..., out_player_ids: _Optional[_Iterable[str]] = ...) -> None: ...
    class Paper(_message.Message):
        __slots__ = ("id", "reason", "summary", "stop_at_three_stacks")
        ID_FIELD_NUMBER: _ClassVar[int]
        REASON_FIELD_NUMBER: _ClassVar[int]
        SUMMARY_FIELD_NUMBER: _ClassVar[int]
        STOP_AT_THREE_STACKS_FIELD_NUMBER: _ClassVar[int]
        id: str
        reason: str
        summary: _rulings_pb2.PaperSummary
        stop_at_three_stacks: bool
        def __init__(self, id: _Optional[str] = ..., reason: _Optional[str] = ..., summary: _Optional[_Union[_rulings_pb2.PaperSummary, _Mapping]] = ..., stop_at_three_stacks: _Optional[bool] = ...) -> None: ...
    class Resolved(_message.Message):
        __slots__ = ("flag", "reason")
        FLAG_FIELD_NUMBER: _ClassVar[int]
        REASON_FIELD_NUMBER: _ClassVar[int]
        flag: int
        reason: str
        def __init__(self, flag: _Optional[int] = ..., reason: _Optional[str] = ...) -> None: ...
    class Inspected(_message.Message):
        __slots__ = ("deal", "reason", "by_paper_preview", "resolves_extra_flag")
        DEAL_FIELD_NUMBER: _ClassVar[int]
        REASON_FIELD_NUMBER: _ClassVar[int]
        BY_PAPER_PREVIEW_FIELD_NUMBER: _ClassVar[int]
        RESOLVES_EXTRA_FLAG_FIELD_NUMBER: _ClassVar[int]
        deal: int
        reason: str
        by_paper_preview: bool
        resolves_extra_flag: int
        def __init__(self, deal: _Optional[int] = ..., reason: _Optional[str] = ..., by_paper_preview: _Optional[bool] = ..., resolves_extra_flag: _Optional[int] = ...) -> None: ...
    class Options(_message.Message):
        __slots__ = ("recorder_may_confirm", "tables_see_results", "players_may_confirm")
        RECORDER_MAY_CONFIRM_FIELD_NUMBER: _ClassVar[int]
        TABLES_SEE_RESULTS_FIELD_NUMBER: _ClassVar[int]
        PLAYERS_MAY_CONFIRM_FIELD_NUMBER: _ClassVar[int]
        recorder_may_confirm: bool
        tables_see_results: bool
        players_may_confirm: bool
        def __init__(self, recorder_may_confirm: _Optional[bool] = ..., tables_see_results: _Optional[bool] = ..., players_may_confirm: _Optional[bool] = ...) -> None: ...
    class Renamed(_message.Message):
        __slots__ = ("player_id", "name", "team")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        TEAM_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        name: str
        team: str
        def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ...) -> None: ...
    class Absence(_message.Message):
        __slots__ = ("player_id", "absent")
        PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
        ABSENT_FIELD_NUMBER: _ClassVar[int]
        player_id: str
        absent: bool
        def __init__(self, player_id: _Optional[str] = ..., absent: _Optional[bool] = ...) -> None: ...
    class ClocksStood(_message.Message):
        __slots__ = ("from_ms", "until_ms")
        FROM_MS_FIELD_NUMBER: _ClassVar[int]
        UNTIL_MS_FIELD_NUMBER: _ClassVar[int]
        from_ms: int
        until_ms: int
        def __init__(self, from_ms: _Optional[int] = ..., until_ms: _Optional[int] = ...) -> None: ...
    STAMP_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    REVEALED_FIELD_NUMBER: _ClassVar[int]
    RELEASED_FIELD_NUMBER: _ClassVar[int]
    DECIDED_FIELD_NUMBER: _ClassVar[int]
    OPENED_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    RULING_FIELD_NUMBER: _ClassVar[int]
    PAPER_FIELD_NUMBER: _ClassVar[int]
    SET_ASIDE_FIELD_NUMBER: _ClassVar[int]
    SEAL_REFUSED_FIELD_NUMBER: _ClassVar[int]
    RESOLVED_FIELD_NUMBER: _ClassVar[int]
    INSPECTED_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    RENAMED_FIELD_NUMBER: _ClassVar[int]
    PASS_BARRED_FIELD_NUMBER: _ClassVar[int]
    ABSENCE_FIELD_NUMBER: _ClassVar[int]
    CLOCKS_STOOD_FIELD_NUMBER: _ClassVar[int]
    PHONES_CHOSEN_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    table: int
    command: _commands_pb2.Command
    revealed: PlayRecord.Revealed
    released: int
    decided: PlayRecord.Decided
    opened: PlayRecord.Opened
    phase: _table_pb2.PlayPhase
    ruling: _rulings_pb2.Ruling
    paper: PlayRecord.Paper
    set_aside: PlayRecord.SetAside
    seal_refused: PlayRecord.SealRefused
    resolved: PlayRecord.Resolved
    inspected: PlayRecord.Inspected
    options: PlayRecord.Options
    renamed: PlayRecord.Renamed
    pass_barred: str
    absence: PlayRecord.Absence
    clocks_stood: PlayRecord.ClocksStood
    phones_chosen: bool
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., table: _Optional[int] = ..., command: _Optional[_Union[_commands_pb2.Command, _Mapping]] = ..., revealed: _Optional[_Union[PlayRecord.Revealed, _Mapping]] = ..., released: _Optional[int] = ..., decided: _Optional[_Union[PlayRecord.Decided, _Mapping]] = ..., opened: _Optional[_Union[PlayRecord.Opened, _Mapping]] = ..., phase: _Optional[_Union[_table_pb2.PlayPhase, str]] = ..., ruling: _Optional[_Union[_rulings_pb2.Ruling, _Mapping]] = ..., paper: _Optional[_Union[PlayRecord.Paper, _Mapping]] = ..., set_aside: _Optional[_Union[PlayRecord.SetAside, _Mapping]] = ..., seal_refused: _Optional[_Union[PlayRecord.SealRefused, _Mapping]] = ..., resolved: _Optional[_Union[PlayRecord.Resolved, _Mapping]] = ..., inspected: _Optional[_Union[PlayRecord.Inspected, _Mapping]] = ..., options: _Optional[_Union[PlayRecord.Options, _Mapping]] = ..., renamed: _Optional[_Union[PlayRecord.Renamed, _Mapping]] = ..., pass_barred: _Optional[str] = ..., absence: _Optional[_Union[PlayRecord.Absence, _Mapping]] = ..., clocks_stood: _Optional[_Union[PlayRecord.ClocksStood, _Mapping]] = ..., phones_chosen: _Optional[bool] = ...) -> None: ...

class SessionListRecord(_message.Message):
    __slots__ = ("stamp", "opened", "closed", "pass_barred")
    STAMP_FIELD_NUMBER: _ClassVar[int]
    OPENED_FIELD_NUMBER: _ClassVar[int]
    CLOSED_FIELD_NUMBER: _ClassVar[int]
    PASS_BARRED_FIELD_NUMBER: _ClassVar[int]
    stamp: _common_pb2.Stamp
    opened: int
    closed: int
    pass_barred: str
    def __init__(self, stamp: _Optional[_Union[_common_pb2.Stamp, _Mapping]] = ..., opened: _Optional[int] = ..., closed: _Optional[int] = ..., pass_barred: _Optional[str] = ...) -> None: ...
