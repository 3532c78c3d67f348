"""The director's floor: each table's progress and flags, and never a card or a chip."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from evenhand_proto.v1 import floor_pb2 as pb
from evenhand_proto.v1 import table_pb2
from evenhand_proto.v1.play_control_pb2 import PlayStatus
from evenhand_recording.decisions.control import obstacle
from evenhand_recording.state import Play, clocks
from evenhand_recording.state.points import wait_reason
from evenhand_recording.state.table import Table

OFFLINE_AFTER_MS = 60_000

# When each role's device was last heard from, by table.
Presence = Mapping[int, Mapping[str, int]]


class Onlooker(NamedTuple):
    is_connected: Callable[[str], bool] = lambda player_id: False
    # E2: a director who plays is told nothing that says how a hand is going.
    plays: bool = False


_DIRECTOR = Onlooker()


def floor(
    play: Play, presence: Presence, now_ms: int, with_resolved: bool, onlooker: Onlooker = _DIRECTOR
) -> pb.GetFloorResponse:
    rules = play.rules
    answer = pb.GetFloorResponse(
        phase=play.phase,
        deals=rules.deals,
        released_through=play.released,
        decided_through=play.decided,
        results_version=play.feed.version,
        lead_limit=rules.lead_limit,
        played_ms=play.played_ms + (max(0, now_ms - play.running_since_ms) if play.running_since_ms else 0),
        planned_ms=rules.planned_minutes * 60_000,
        now_ms=now_ms,
    )
    due = min(rules.deals, answer.played_ms * rules.deals // answer.planned_ms)
    flags = []
    for table in play.tables.values():
        row = _row(play, table, now_ms)
        row.deals_behind = due - row.deals_finished
        for role, seen_at_ms in sorted(presence.get(table.number, {}).items()):
            row.devices.add(role=role, seen_at_ms=seen_at_ms, offline=now_ms - seen_at_ms > OFFLINE_AFTER_MS)
        if rules.phones:
            _add_seats(play, table, row, now_ms, onlooker)
        if onlooker.plays:
            _keep_to_progress(row)
        answer.tables.append(row)
        for number, flag in (table.numbered_flags() if with_resolved else table.open_flags).items():
            resolved = number not in table.open_flags
            flags.append(pb.TableFlag(table=table.number, flag=number, resolved=resolved, **flag._asdict()))
    # What a table types can tell of any deal that it has had.
    for shown in flags if onlooker.plays and play.released < rules.deals else ():
        shown.text = shown.text if shown.kind == pb.FLAG_KIND_SEAL else ""
    answer.flags.extend(sorted(flags, key=lambda flag: flag.raised_at_ms))
    return answer


def _add_seats(play: Play, table: Table, row: pb.FloorTable, now_ms: int, onlooker: Onlooker) -> None:
    hand, slow_seat = clocks.hand_in_play(play, table), None
    if hand and hand.engine and (play.paused_at_ms or now_ms) > clocks.bank_starts_at_ms(play, hand):
        slow_seat = hand.engine.actor
    stays = play.roster.seated(table.number, min(play.first_unopened(table), play.rules.deals))
    stays = play.roster.seated(table.number, hand.deal) if hand and play.rules.match_deals else stays
    for stay in sorted(stays, key=lambda stay: stay.seat):
        row.seats.add(
            seat=stay.seat,
            player_id=stay.player_id,
            name=stay.name,
            house=stay.house,
            connected=stay.house or onlooker.is_connected(stay.player_id),
            absent=stay.player_id in play.absent,
            slow=stay.seat == slow_seat and not onlooker.plays,
        )


def _keep_to_progress(row: pb.FloorTable) -> None:
    row.last_command_at_ms = 0
    if row.wait == table_pb2.WAIT_REASON_THREE_STACKS:  # It would tell of a great loss.
        row.wait, row.waiting_since_ms, row.wait_alert = table_pb2.WAIT_REASON_UNSPECIFIED, 0, False


def _row(play: Play, table: Table, now_ms: int) -> pb.FloorTable:
    deal = play.next_deal(table)
    row = pb.FloorTable(
        table=table.number,
        deal=deal if deal <= play.rules.deals else 0,
        deals_finished=deal - 1,
        last_command_at_ms=table.last_command_at_ms,
        wait=wait_reason(play, table, deal),
        names_checked=table.names_checked,
        players=len(play.roster.seated(table.number, min(deal, play.rules.deals))),
        open_flags=len(table.open_flags),
    )
    if hand := table.hands.get(deal):
        row.status = hand.status
    if row.wait not in (table_pb2.WAIT_REASON_UNSPECIFIED, table_pb2.WAIT_REASON_PAUSED):
        seals = (flag.raised_at_ms for flag in table.open_flags.values() if flag.kind == pb.FLAG_KIND_SEAL)
        row.waiting_since_ms = max(table.finished_at_ms, play.running_since_ms, *seals)
        row.wait_alert = now_ms - row.waiting_since_ms > play.rules.wait_alert_seconds * 1000
    return row


def quiet_tables(play: Play, now_ms: int, after_ms: int) -> int:
    """How many tables could be playing, and have entered nothing for that long."""
    if play.phase != table_pb2.PLAY_PHASE_OPEN:
        return 0
    last_release = play.feed.released_at_ms[-1] if play.released else 0
    quiet = 0
    for table in play.tables.values():
        row = _row(play, table, now_ms)
        # A table between hands may have been waiting for the last release.
        since = max(table.last_command_at_ms, play.running_since_ms, 0 if row.status else last_release)
        quiet += bool(row.deal and not row.wait and now_ms - since > after_ms)
    return quiet


def play_status(play: Play) -> PlayStatus:
    refusal = obstacle(play)
    return PlayStatus(
        phase=play.phase,
        version=play.feed.version,
        released_through=play.released,
        opened_through=max(play.first_unopened(table) for table in play.tables.values()) - 1,
        finished_at_ms=play.feed.released_at_ms[-1] if play.released == play.rules.deals else 0,
        obstacle=refusal.to_problem() if refusal else None,
    )
