"""The directors' decisions on a meet's online games, as lines of its audit trail."""

from evenhand_playing.lobby.state import LobbyState
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.game_views_pb2 import Pairing
from evenhand_proto.v1.playing_records_pb2 import LobbyRecord


def audit_trail(state: LobbyState) -> list[AuditEntry]:
    """It may run beside the lobby's fold, as it reads only what never changes once it is there."""
    entries = []
    for record in list(state.decisions):
        kind, details = _described(state, record)
        entries.append(AuditEntry(stamp=record.stamp, reason=record.reason, kind=kind, details=details))
    return entries


def _described(state: LobbyState, record: LobbyRecord) -> tuple[str, dict[str, str]]:
    if record.HasField("bar_set"):
        player = record.bar_set.player
        kind = "player_barred" if record.bar_set.barred else "bar_lifted"
        return kind, {"player": player.name, "player_id": player.player_id}
    if record.HasField("game_ruled"):
        game = _game(state.summary(record.game_ruled.game_id).pairing)
        if points := record.game_ruled.ruling.points:
            return "game_decided", game | {"game_points": " / ".join(map(str, points))}
        return "game_voided", game
    report = state.reports[record.report_closed - 1].made.game_reported
    pairing = state.summary(report.game_id).pairing
    by = next(player.name for player in pairing.players if player.player_id == report.player_id)
    return "game_report_closed", _game(pairing) | {"reported_by": by}


def _game(pairing: Pairing) -> dict[str, str]:
    return {
        "game_id": pairing.game_id,
        "discipline": pairing.room,
        "game_players": " / ".join(player.name for player in pairing.players),
        "paired_at_ms": str(pairing.paired_at_ms),
    }
