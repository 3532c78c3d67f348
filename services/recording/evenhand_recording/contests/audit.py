"""A contest's lines in the audit trail: corrections, the director's reports, and each batch of games."""

from itertools import takewhile
from typing import Any

from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_proto.v1.contest_reports_pb2 import Report
from evenhand_proto.v1.contest_views_pb2 import ContestSetup
from evenhand_rules.meet.logbook import Logbook
from evenhand_rules.meet.names import with_tag
from evenhand_wire.contests import report_to_wire

GAMES_RECEIVED, GAMES_RELOADED = "games_received", "games_reloaded"


def note(entries: list[AuditEntry], record: ContestRecord, setup: ContestSetup, logbook: Logbook) -> None:
    """Before the logbook takes the record."""
    if record.report_corrected.reloaded:
        _count_game(entries, GAMES_RELOADED, record)
    elif record.HasField("report_corrected"):
        correction = record.report_corrected
        before = report_to_wire("", logbook.lines[correction.report.id].report)
        details = {"report": correction.report.id, "before": in_words(before, setup)}
        details |= {"after": in_words(correction.report, setup), "voided": str(len(correction.void_ids))}
        kind = "report_corrected" if correction.report.WhichOneof("kind") else "report_struck"
        entries.append(AuditEntry(stamp=record.stamp, kind=kind, reason=record.reason, details=details))
    elif record.report_made.HasField("qualifier_game"):
        if record.stamp.role != "playing":  # Those come one by one, and have a list of their own.
            _count_game(entries, GAMES_RECEIVED, record)
    elif record.stamp.role == "director" or record.report_made.HasField("clock"):
        details = {"report": record.report_made.id, "after": in_words(record.report_made, setup)}
        entries.append(
            AuditEntry(stamp=record.stamp, kind="report_made", reason=record.reason, details=details)
        )


def _count_game(entries: list[AuditEntry], kind: str, record: ContestRecord) -> None:
    """A batch has a line for its new games and one for those reloaded, in whatever order they come."""
    batch = takewhile(lambda one: one.stamp == record.stamp and "games" in one.details, reversed(entries))
    if not (line := next((one for one in batch if one.kind == kind), None)):
        line = AuditEntry(stamp=record.stamp, kind=kind, reason=record.reason, details={"games": "0"})
        entries.append(line)
    line.details["games"] = str(int(line.details["games"]) + 1)


def in_words(report: Report, setup: ContestSetup) -> str:
    """Such as "knockout game: match A, game 1, outcome won, winner Ada B."."""
    names = {player.player_id: with_tag(player.name, player.tag) for player in setup.players}

    def words(value: Any, name: str = "") -> str:
        if isinstance(value, list):
            return " / ".join(words(item, name) for item in value)
        if isinstance(value, dict):
            said = ((key, words(inner, key)) for key, inner in value.items() if inner)
            return ", ".join(f"{key.replace('_id', '').replace('_', ' ')} {text}" for key, text in said)
        return str(names.get(value, value) if "_id" in name else value)

    kind = report.WhichOneof("kind")
    return f"{kind.replace('_', ' ')}: {words(to_json(getattr(report, kind)))}" if kind else ""
