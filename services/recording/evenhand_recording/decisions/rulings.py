"""Whether a ruling can be made. A refusal tells the director no more of a hand than the floor does."""

from collections.abc import Callable

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1 import rulings_pb2 as pb
from evenhand_proto.v1 import table_pb2
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_recording.decisions import checks, releases
from evenhand_recording.decisions.control import check_player
from evenhand_recording.decisions.hand_commands import waiting
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.state import Play
from evenhand_recording.state.fold_rulings import deals_of
from evenhand_recording.state.roster import Stay
from evenhand_recording.state.table import Table
from evenhand_rules.hand import Action, Kind
from evenhand_rules.refusals import RuleError
from evenhand_runtime.errors import Conflict, Invalid, NotFound

MAX_ADJUSTMENT = 10**9
MAX_RULINGS = 20_000
_KILLS = {pb.RULING_KIND_KILL_HAND: Kind.KILL, pb.RULING_KIND_EXPOSED_CARD: Kind.EXPOSED}


def _is_repeat(play: Play, ruling: pb.Ruling) -> bool:
    first = play.rulings.get(ruling.id)
    if first is not None and pb.Ruling.FromString(first) != ruling:
        raise Conflict("id_reused", "That id was used for a different ruling.")
    return first is not None


def require_unsealed(play: Play) -> None:
    checks.require_opened(play)
    if play.phase == table_pb2.PLAY_PHASE_SEALED:
        raise Conflict("session_closing", "The session is closing. Rule again once it has closed.")
    if len(play.rulings) + len(play.papers) >= MAX_RULINGS:
        raise Conflict("too_many_rulings", f"A session can have at most {MAX_RULINGS:,} rulings.")


def require_from_directing(ruling: pb.Ruling) -> None:
    """Directing keeps the entry list and the seating, and checks a reserve's team, so these go through it."""
    if ruling.kind == pb.RULING_KIND_REASSIGN_SEAT:
        message = "Move the player with POST /api/v1/events/EVENT/sessions/SESSION/move instead."
        raise Invalid("use_move_player", message)
    if ruling.kind == pb.RULING_KIND_SUBSTITUTE:
        message = "Bring in the reserve with POST /api/v1/events/EVENT/entries/PLAYER/substitute instead."
        raise Invalid("use_substitute_entry", message)
    if ruling.kind in (pb.RULING_KIND_WITHDRAW_TEAM, pb.RULING_KIND_REINSTATE_TEAM):
        message = "Use POST /api/v1/events/EVENT/team-withdrawals, or team-reinstatements, instead."
        raise Invalid("use_team_routes", message)


def apply_ruling(play: Play, ruling: pb.Ruling, stamp: Stamp) -> Decision:
    checks.require_id(ruling.id)
    checks.require_reason(ruling.reason)
    if _is_repeat(play, ruling):
        return Decision()
    check_ruling(play, ruling)
    _check_hand_is_live(play, ruling)
    return releases.with_releases(play, PlayRecord(stamp=stamp, table=ruling.table, ruling=ruling))


def check_ruling(play: Play, ruling: pb.Ruling) -> None:
    require_unsealed(play)
    if ruling.kind not in _CHECKS:
        raise Invalid("bad_kind", "The ruling needs a kind, such as 'foul_deal'.")
    _CHECKS[ruling.kind](play, ruling)


def _table_of(play: Play, ruling: pb.Ruling) -> Table:
    table = checks.require_table(play, ruling.table)
    checks.require_deal(play, ruling.deal)
    return table


def _check_foul(play: Play, ruling: pb.Ruling) -> None:
    table = _table_of(play, ruling)
    if ruling.through_deal and not ruling.deal <= ruling.through_deal <= play.rules.deals:
        least, most = ruling.deal, play.rules.deals
        message = f"The last deal must be from {least} to {most}, not {ruling.through_deal}."
        raise Invalid("no_such_deal", message)
    is_skip = ruling.kind == pb.RULING_KIND_SKIP_DEAL
    if is_skip and all(play.has_finished(table, deal) for deal in deals_of(ruling)):
        raise _finished(ruling)


def _finished(ruling: pb.Ruling) -> Conflict:
    message = f"Table {ruling.table} has finished deal {ruling.deal}. Correct the hand instead."
    return Conflict("hand_finished", message, table=ruling.table, deal=ruling.deal)


def _check_kill(play: Play, ruling: pb.Ruling) -> None:
    hand = _table_of(play, ruling).hands.get(ruling.deal)
    is_kill = ruling.kind == pb.RULING_KIND_KILL_HAND
    checks.require_seats(play, [ruling.seat])
    if hand and hand.result:
        if is_kill:
            raise _finished(ruling)
        if ruling.seat not in hand.result.played:
            raise Conflict("seat_has_no_result", f"Seat {ruling.seat} is empty or gets the average.")
    elif hand is None or hand.engine is None:
        raise Conflict("hand_not_open", f"Deal {ruling.deal} has not been opened.", deal=ruling.deal)
    elif hand.progress == commands.HAND_STATUS_PROPOSED:
        raise Conflict("result_proposed", "The result is proposed. Have it undone or confirmed first.")


def _check_hand_is_live(play: Play, ruling: pb.Ruling) -> None:
    """Left out of previews, which could otherwise be used to learn who has folded."""
    if ruling.kind in _KILLS and (hand := play.tables[ruling.table].hands[ruling.deal]).result is None:
        assert hand.engine
        try:
            hand.engine.check(Action(_KILLS[ruling.kind], ruling.seat))
        except RuleError:
            raise Conflict("hand_not_live", f"Seat {ruling.seat} has no hand that can be killed.") from None


def _check_result(play: Play, ruling: pb.Ruling) -> None:
    table = _table_of(play, ruling)
    finished = play.has_finished(table, ruling.deal)
    if ruling.kind == pb.RULING_KIND_BARE_RESULT and finished:
        raise _finished(ruling)
    if ruling.kind == pb.RULING_KIND_CORRECT_HAND and not finished:
        message = f"Table {ruling.table} has not finished deal {ruling.deal}. Enter a bare result instead."
        raise Conflict("hand_not_finished", message, table=ruling.table, deal=ruling.deal)
    seats = play.roster.seats_taken(ruling.table, ruling.deal)
    checks.require_seats(play, ruling.averaged_seats)
    for seat in set(ruling.averaged_seats) - set(seats):
        raise Conflict("seat_empty", f"Seat {seat} is empty.", seat=seat)
    checks.require_chips(play, ruling.deal, ruling.chips, seats, ruling.averaged_seats)


def _stays_of(play: Play, ruling: pb.Ruling) -> list[Stay]:
    if stays := play.roster.stays_of(ruling.player_id):
        return stays
    raise NotFound("no_such_player", f"That player is not in session {play.number}.")


def _check_adjustment(play: Play, ruling: pb.Ruling) -> None:
    _stays_of(play, ruling)
    if not 0 < abs(ruling.amount) <= MAX_ADJUSTMENT:
        raise Invalid("bad_amount", f"An adjustment is not 0, and at most {MAX_ADJUSTMENT:,} either way.")


def _require_not_closed(play: Play) -> None:
    if play.phase == table_pb2.PLAY_PHASE_CLOSED:
        raise Conflict("session_over", "The session has closed: only its scores can still be corrected.")


def _check_exit(play: Play, ruling: pb.Ruling) -> None:
    name = _stays_of(play, ruling)[0].name
    if ruling.kind == pb.RULING_KIND_LET_STAND:
        return
    _require_not_closed(play)
    is_out = ruling.player_id in play.roster.exits
    if ruling.kind == pb.RULING_KIND_REINSTATE and not is_out:
        raise Conflict("player_not_out", f"{name} is not out.", player=name)
    if ruling.kind != pb.RULING_KIND_REINSTATE and is_out:
        raise Conflict("player_already_out", f"{name} is already out.", player=name)


def _check_team_exit(play: Play, ruling: pb.Ruling) -> None:
    _require_not_closed(play)
    team = ruling.team
    if not (play.rules.scoring.by_teams and any(stay.team == team for stay in play.roster.stays)):
        raise NotFound("team_not_found", f"That team does not play in session {play.number}.")
    is_out = team in play.feed.withdrawn_teams
    if ruling.kind == pb.RULING_KIND_REINSTATE_TEAM and not is_out:
        raise Conflict("player_not_out", f"{team} is not out.", player=team)
    if ruling.kind == pb.RULING_KIND_WITHDRAW_TEAM and is_out:
        raise Conflict("player_already_out", f"{team} is already out.", player=team)


def _check_reassignment(play: Play, ruling: pb.Ruling) -> None:
    stays = _stays_of(play, ruling)
    table = checks.require_table(play, ruling.table)
    checks.require_seats(play, [ruling.seat])
    if play.rules.phones and any(table.hands for table in play.tables.values()):
        raise Conflict("seats_fixed", "On phones nobody can change seats once a deal has opened.")
    if play.rules.scoring.by_teams or play.rules.match_deals:
        raise Conflict("players_must_move", "In this session the hands are fouled and the players move.")
    if (stays[0].table, stays[0].seat) == (ruling.table, ruling.seat):
        raise Conflict("same_seat", f"That is {stays[0].name}'s own seat.")
    others = [stay for stay in play.roster.at(ruling.table) if stay.seat == ruling.seat]
    if any((stay.first_deal, stay.last_deal) != (1, play.rules.deals) for stay in stays + others):
        raise Conflict(
            "seat_changed_hands", "Seats cannot be swapped after a substitution. Correct the hands."
        )
    if any(stay.player_id in play.roster.exits for stay in stays + others):
        raise Conflict("player_already_out", "One of the two is out. Reinstate that player first.")
    if not others and max(play.first_unopened(table), play.first_unopened(play.tables[stays[0].table])) > 1:
        raise Conflict("seat_empty", "Hands were played with that seat empty. Correct or foul them instead.")


def _check_substitute(play: Play, ruling: pb.Ruling) -> None:
    _require_not_closed(play)
    player = ruling.player
    check_player(player, play.rules.seats)
    table = checks.require_table(play, player.table)
    if play.rules.match_deals:
        raise Conflict("no_substitutes", "A finalist cannot be replaced once the final has opened.")
    if play.roster.stays_of(player.player_id):
        raise Conflict("seated_twice", f"{player.name} already has a seat in this session.")
    if play.first_unopened(table) > play.rules.deals:
        raise Conflict("no_deals_left", f"Table {player.table} has opened its last deal.")
    if play.rules.phones and play.first_unopened(table) <= play.watched.get(player.player_id, 0):
        raise Conflict("deal_seen", f"{player.name} has watched this table's next deal at another table.")


def _check_end_of_wait(play: Play, ruling: pb.Ruling) -> None:
    _require_not_closed(play)
    table = checks.require_table(play, ruling.table)
    if not play.rules.phones:
        return
    ahead = range(play.released + 2, play.next_deal(table) + 1)
    if play.rules.phones.remote and ahead:
        raise _remote_tables_wait()
    # Its players would be taken from the hands that they are playing.
    if any(map(play.starts_match, ahead)):
        raise waiting(table_pb2.WAIT_REASON_NEW_MATCH)


def _remote_tables_wait() -> Conflict:
    return Conflict(
        "remote_tables_wait", "In a remote event no table opens a deal until the last is released."
    )


def _check_lead_limit(play: Play, ruling: pb.Ruling) -> None:
    _require_not_closed(play)
    if (
        play.rules.phones
        and play.rules.phones.remote
        and (ruling.lead_limit or not ruling.HasField("lead_limit"))
    ):
        raise _remote_tables_wait()
    if not 0 <= ruling.lead_limit <= play.rules.deals:
        raise Invalid("bad_lead_limit", f"The lead limit is from 0 to {play.rules.deals} deals.")


_CHECKS: dict[int, Callable[[Play, pb.Ruling], None]] = {
    pb.RULING_KIND_FOUL_DEAL: _check_foul,
    pb.RULING_KIND_SKIP_DEAL: _check_foul,
    pb.RULING_KIND_EXPOSED_CARD: _check_kill,
    pb.RULING_KIND_KILL_HAND: _check_kill,
    pb.RULING_KIND_CORRECT_HAND: _check_result,
    pb.RULING_KIND_BARE_RESULT: _check_result,
    pb.RULING_KIND_ADJUST_TOTAL: _check_adjustment,
    pb.RULING_KIND_WITHDRAW: _check_exit,
    pb.RULING_KIND_LET_STAND: _check_exit,
    pb.RULING_KIND_PUT_OUT: _check_exit,
    pb.RULING_KIND_REINSTATE: _check_exit,
    pb.RULING_KIND_WITHDRAW_TEAM: _check_team_exit,
    pb.RULING_KIND_REINSTATE_TEAM: _check_team_exit,
    pb.RULING_KIND_REASSIGN_SEAT: _check_reassignment,
    pb.RULING_KIND_SUBSTITUTE: _check_substitute,
    pb.RULING_KIND_END_WAIT: _check_end_of_wait,
    pb.RULING_KIND_SET_LEAD_LIMIT: _check_lead_limit,
}


def preview(play: Play, record: PlayRecord) -> Play:
    """The session with the record but with no further release, which would show unreleased results."""
    if record.ruling.kind in _KILLS and record.ruling.deal > play.released:
        return play
    return play.after(record)
