"""A meet's settings, reports and views, to and from protobuf. Fields have the same names on both sides."""

from collections.abc import Iterable
from typing import Any

from evenhand_proto.v1 import contest_reports_pb2 as reports
from evenhand_proto.v1 import contest_settings_pb2, contest_views_pb2
from evenhand_proto.v1.commands_pb2 import CommandKind
from evenhand_proto.v1.contest_records_pb2 import LadderEntrant
from evenhand_rules.meet.contest import Departure, Field, require_choice
from evenhand_rules.meet.dou_dizhu import DouDizhuDraw, DouDizhuGame
from evenhand_rules.meet.entrants import Entrant
from evenhand_rules.meet.formats import ContestSettings
from evenhand_rules.meet.freeze_out import KINDS, ChipCount, ChipRace, ClockCommand, Command
from evenhand_rules.meet.knockout import KnockoutGame
from evenhand_rules.meet.qualifier import QualifierGame, Score
from evenhand_wire.by_name import MessageT as MessageT
from evenhand_wire.by_name import enum_words, read_message
from evenhand_wire.by_name import field_to_wire as field_to_wire
from evenhand_wire.by_name import to_wire as to_wire

# By the field of `Report` that holds each.
REPORTS: dict[str, type] = {
    "departure": Departure,
    "qualifier_game": QualifierGame,
    "command": Command,
    "clock": ClockCommand,
    "race": ChipRace,
    "count": ChipCount,
    "dou_dizhu_game": DouDizhuGame,
    "draw": DouDizhuDraw,
    "knockout_game": KnockoutGame,
}
_REPORT_FIELDS = {kind: name for name, kind in REPORTS.items()}


def contest_settings_from_wire(message: contest_settings_pb2.ContestSettings) -> ContestSettings:
    """Raises SettingsError."""
    return read_message(ContestSettings, message)


def field_of(setup: contest_views_pb2.ContestSetup) -> Field:
    drawn = tuple(player.player_id for player in setup.players if player.number)
    return Field(drawn, setup.time_zone, setup.rules_edition)


def entrant_from_wire(one: LadderEntrant) -> Entrant:
    return Entrant(one.ladder_id, one.name, one.team, one.id, one.member_number, one.may_play, one.disowned)


def report_to_wire(report_id: str, report: object | None) -> reports.Report:
    if report is None:
        return reports.Report(id=report_id)
    return reports.Report(id=report_id, **field_to_wire(reports.Report, _REPORT_FIELDS[type(report)], report))


def report_from_wire(message: reports.Report) -> Any:
    """None for a report of no kind. Raises Malformed."""
    kind = message.WhichOneof("kind")
    if kind == "qualifier_game":
        game = message.qualifier_game
        return game_from_wire(game.started_at_ms, game.ended_at_ms, game.scores)
    if kind == "command":
        return _command_from_wire(message.command)
    return read_message(REPORTS[kind], getattr(message, kind)) if kind else None


def _command_from_wire(message: reports.FreezeOutCommand) -> Command:
    word = enum_words(CommandKind.DESCRIPTOR).get(message.kind, "")
    require_choice(word, "kind", KINDS)
    return Command(
        KINDS[word],
        message.hand,
        message.step,
        message.seat,
        message.amount,
        tuple(message.cards),
        tuple(message.seats),
        tuple(message.chips),
        tuple(message.absent_seats),
        message.level,
    )


def game_from_wire(started_ms: int, ended_ms: int, scores: Iterable[reports.QualifierScore]) -> QualifierGame:
    """Spelt out for speed, as a qualifier has tens of thousands."""
    read = tuple(Score(score.player_id, score.points, score.name, score.team) for score in scores)
    return QualifierGame(ended_ms, read, started_ms)
