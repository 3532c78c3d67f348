"""A contest's lines in the audit trail: corrections, the director's reports, and each batch of games."""

from typing import Any

from evenhand_proto.json_codec import to_json
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_proto.v1.contest_reports_pb2 import Report
from evenhand_proto.v1.contest_views_pb2 import ContestSetup
from evenhand_rules.meet.logbook import Logbook
from evenhand_wire.contests import report_to_wire

GAMES_RECEIVED = "games_received"


def note(entries: list[AuditEntry], record: ContestRecord, setup: ContestSetup, logbook: Logbook) -> None:
    """Before the logbook takes the record."""
    if record.HasField("report_corrected"):
        correction = record.report_corrected
        before = report_to_wire("", logbook.lines[correction.report.id].report)
        details = {"report": correction.report.id, "before": in_words(before, setup)}
        details |= {"after": in_words(correction.report, setup), "voided": str(len(correction.void_ids))}
        kind = "report_corrected" if correction.report.WhichOneof("kind") else "report_struck"
        entries.append(AuditEntry(stamp=record.stamp, kind=kind, reason=record.reason, details=details))
    elif record.report_made.HasField("qualifier_game"):
        if not entries or (entries[-1].kind, entries[-1].stamp) != (GAMES_RECEIVED, record.stamp):
            entries.append(AuditEntry(stamp=record.stamp, kind=GAMES_RECEIVED, details={"games": "0"}))
        entries[-1].details["games"] = str(int(entries[-1].details["games"]) + 1)
    elif record.stamp.role == "director" or record.report_made.HasField("clock"):
        details = {"report": record.report_made.id, "after": in_words(record.report_made, setup)}
        entries.append(
            AuditEntry(stamp=record.stamp, kind="report_made", reason=record.reason, details=details)
        )


def in_words(report: Report, setup: ContestSetup) -> str:
    """Such as "knockout game: match A, game 1, outcome won, winner Ada B."."""
    names = {player.player_id: player.name for player in setup.players}

    def words(value: Any, name: str = "") -> str:
        if isinstance(value, list):
            return " / ".join(words(item, name) for item in value)
        if isinstance(value, dict):
            said = ((key, words(inner, key)) for key, inner in value.items() if inner)
            return ", ".join(f"{key.replace('_id', '').replace('_', ' ')} {text}" for key, text in said)
        return str(names.get(value, value) if "_id" in name else value)

    kind = report.WhichOneof("kind")
    return f"{kind.replace('_', ' ')}: {words(to_json(getattr(report, kind)))}" if kind else ""
