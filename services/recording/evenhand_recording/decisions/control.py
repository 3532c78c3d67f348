"""The life of a session's play: opening, pauses, verdicts, sealing and closing."""

from collections.abc import Container, Iterable, Sequence

from evenhand_proto.v1 import table_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.play_control_pb2 import OpenPlayRequest
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_recording.decisions import checks, releases
from evenhand_recording.decisions.hand_commands import is_over
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.state import Play
from evenhand_recording.state.roster import Stay, stay_of
from evenhand_recording.state.table import FIRST_EXTRA_FLAG
from evenhand_rules.settings import Scoring, SessionRules, SettingsError
from evenhand_runtime.errors import Conflict, Invalid
from evenhand_wire.settings import session_rules_from_wire

MAX_SESSION = 1000
MAX_TABLES = 2500


def open_play(play: Play, request: OpenPlayRequest, stamp: Stamp, absent: Container[str] = ()) -> Decision:
    """`absent`: who was when the session before ended. In a club night on phones they still are (E3)."""
    try:
        rules = session_rules_from_wire(request.rules)
    except SettingsError as error:
        raise Invalid("bad_setting", str(error), setting=error.setting) from None
    stays = [stay_of(seating, rules.deals) for seating in request.seatings]
    _check_stays(rules, stays)
    if play.number and (_has_begun(play) or (rules, stays) == (play.rules, play.roster.stays)):
        return Decision()
    opened = PlayRecord.Opened(session=request.session, rules=request.rules, seatings=request.seatings)
    decision = releases.with_releases(play, PlayRecord(stamp=stamp, opened=opened))
    mark = [PlayRecord(stamp=stamp, phones_chosen=True)] if rules.phones else []
    own = Stamp(at_ms=stamp.at_ms, actor_id="recording", role="recording")
    absences = [
        PlayRecord(stamp=own, absence=PlayRecord.Absence(player_id=stay.player_id, absent=True))
        for stay in (stays if rules.phones and rules.scoring is Scoring.SEAT_MEANS else ())
        if stay.player_id in absent and stay.player_id not in play.absent
    ]
    return decision._replace(records=[*decision.records, *mark, *absences])


def _has_begun(play: Play) -> bool:
    hands = (hand for table in play.tables.values() for hand in table.hands.values())
    return bool(play.rulings) or any(hand.is_opened or hand.ruled for hand in hands)


def check_player(player: SeatedPlayer, seats: int) -> None:
    if not player.player_id or max(map(len, (player.player_id, player.name, player.team))) > checks.MAX_TEXT:
        raise Invalid(
            "bad_player", f"A player needs an id, and texts of at most {checks.MAX_TEXT} characters."
        )
    if not (1 <= player.table <= MAX_TABLES and 1 <= player.seat <= seats):
        raise Invalid("bad_seat", f"There is no table {player.table}, seat {player.seat}.", seats=seats)


def _check_stays(rules: SessionRules, stays: Sequence[Stay]) -> None:
    if not stays:
        raise Invalid("no_players", "A session needs players.")
    taken: dict[object, int] = {}
    for stay in stays:
        check_player(stay.player(), rules.seats)
        if not 1 <= stay.first_deal <= stay.last_deal <= rules.deals:
            raise Invalid("no_such_deal", f"{stay.name} is seated for deals that the session does not have.")
        deals = (2 << stay.last_deal) - (1 << stay.first_deal)
        for key in (stay.player_id, (stay.table, stay.seat)):
            if taken.get(key, 0) & deals:
                raise Invalid("seated_twice", f"{stay.name} shares a seat, or has two at once.")
            taken[key] = taken.get(key, 0) | deals


def obstacle(play: Play) -> Conflict | None:
    """Why the session cannot be sealed yet."""
    deal = play.released + 1
    for table in play.tables.values() if deal <= play.rules.deals else ():
        if not play.has_finished(table, deal):
            message = f"Table {table.number} has not finished deal {deal}."
            return Conflict("table_unfinished", message, table=table.number, deal=deal)
    for number, deal in sorted(play.awaiting_cards):
        message = f"Deal {deal} at table {number} has yet to be compared with its cards."
        return Conflict("cards_pending", message, table=number, deal=deal)
    for table in play.tables.values():
        for flag in table.open_flags.values():
            if flag.blocks_closing:
                message = f"Deal {flag.deal} at table {table.number} awaits the director's ruling."
                return Conflict("flag_open", message, table=table.number, deal=flag.deal)
    if play.decided < play.released:
        deal = play.decided + 1
        return Conflict("verdict_pending", f"The three-stack rule is not decided for deal {deal}.", deal=deal)
    return None


def set_phase(play: Play, phase: pb.PlayPhase, stamp: Stamp) -> Decision:
    checks.require_opened(play)
    if phase not in pb.PlayPhase.values() or phase == pb.PLAY_PHASE_UNSPECIFIED:
        raise Invalid("bad_phase", "Name a phase: open, paused, sealed or closed.")
    if phase == play.phase or (phase, play.phase) == (pb.PLAY_PHASE_SEALED, pb.PLAY_PHASE_CLOSED):
        return Decision()
    if phase == pb.PLAY_PHASE_PAUSED and is_over(play):
        raise Conflict("session_over", "The session is over.")
    if phase == pb.PLAY_PHASE_SEALED and (refusal := obstacle(play)):
        raise refusal
    if phase == pb.PLAY_PHASE_CLOSED and play.phase != pb.PLAY_PHASE_SEALED:
        raise Conflict("not_sealed", "A session is sealed before it closes.")
    return Decision([PlayRecord(stamp=stamp, phase=phase)])


def record_verdict(play: Play, deal: int, out: Iterable[str], feed_version: int, stamp: Stamp) -> Decision:
    """Once for each deal, in order, and only if no correction has overtaken the results that it rests on."""
    if deal != play.decided + 1 or deal > play.released or feed_version < play.feed.rewrite_version:
        return Decision()
    leaving = [
        key for key in dict.fromkeys(out) if key not in play.roster.exits and play.roster.stays_of(key)
    ]
    record = PlayRecord(stamp=stamp, decided=PlayRecord.Decided(deal=deal, out_player_ids=leaving))
    if leaving:
        return releases.with_releases(play, record)
    return Decision([record], None, (play.feed.version + 1, play.released))


def set_options(play: Play, options: PlayRecord.Options, stamp: Stamp) -> Decision:
    checks.require_opened(play)
    if all(getattr(options, name) == getattr(play.rules, name) for name in options.DESCRIPTOR.fields_by_name):
        return Decision()
    return Decision([PlayRecord(stamp=stamp, options=options)])


def rename(play: Play, player_id: str, name: str, stamp: Stamp, team: str | None = None) -> Decision:
    checks.require_short(name)
    checks.require_short(team or "")
    if all(stay.name == name and team in (None, stay.team) for stay in play.roster.stays_of(player_id)):
        return Decision()
    record = PlayRecord(stamp=stamp, renamed=PlayRecord.Renamed(player_id=player_id, name=name, team=team))
    return Decision([record], None, (play.feed.version + 1, play.released))


def bar_passes(play: Play, subjects: Iterable[str], stamp: Stamp) -> Decision:
    return Decision([PlayRecord(stamp=stamp, pass_barred=key) for key in sorted(set(subjects) - play.barred)])


def resolve_flag(play: Play, number: int, flag: int, reason: str, stamp: Stamp) -> Decision:
    table = checks.require_table(play, number)
    checks.require_short(reason)
    if flag not in table.numbered_flags():
        raise Invalid("no_such_flag", f"Table {number} has no flag {flag}.")
    if flag not in table.open_flags:
        return Decision()
    if table.open_flags[flag].blocks_closing:
        checks.require_reason(reason)
    if flag >= FIRST_EXTRA_FLAG:
        look = PlayRecord.Inspected(deal=table.open_flags[flag].deal, reason=reason, resolves_extra_flag=flag)
        return Decision([PlayRecord(stamp=stamp, table=number, inspected=look)])
    return Decision(
        [PlayRecord(stamp=stamp, table=number, resolved=PlayRecord.Resolved(flag=flag, reason=reason))]
    )


def log_inspection(play: Play, number: int, deal: int, reason: str, stamp: Stamp) -> Decision:
    checks.require_table(play, number)
    checks.require_reason(reason)
    if deal:
        checks.require_deal(play, deal)
    inspected = PlayRecord.Inspected(deal=deal, reason=reason)
    return Decision([PlayRecord(stamp=stamp, table=number, inspected=inspected)])
