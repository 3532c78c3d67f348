"""Replays a journal that cannot be trusted, such as an exported one, by deciding each record again."""

from collections.abc import Iterable

from evenhand_proto.v1.play_control_pb2 import OpenPlayRequest
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.reveals_pb2 import RevealCardsResponse
from evenhand_recording.decisions import cards, checks, commands, control, rulings
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.phones import actions
from evenhand_recording.phones.recheck import check_command
from evenhand_recording.state import Play
from evenhand_runtime.errors import Conflict, Refusal


class BadRecord(ValueError):
    """`position` counts from 1. `table` and `deal` are 0 where the record names none."""

    def __init__(self, position: int, record: PlayRecord, cause: str) -> None:
        self.position, self.table = position, record.table
        self.deal = record.command.deal or record.revealed.deal or record.ruling.deal or record.released
        place = {"record": position, "table": self.table, "deal": self.deal}
        super().__init__(
            ", ".join(f"{name} {number}" for name, number in place.items() if number) + f": {cause}"
        )


def recheck(records: Iterable[PlayRecord]) -> Play:
    """The session that the records make, or `BadRecord` for the first that recording would not have written.

    The cards are taken as given: compare each hand's `board` and `holes` with the deal's.
    """
    play = Play()
    for position, record in enumerate(records, 1):
        try:
            _check(play, record)
            play.apply(record)
        except Refusal as refusal:
            raise BadRecord(position, record, refusal.message) from None
        except (ValueError, LookupError, AttributeError) as error:
            raise BadRecord(position, record, f"it does not fit the records before it ({error})") from None
    return play


def _check(play: Play, record: PlayRecord) -> None:
    change = record.WhichOneof("change")
    if change == "released":
        is_next = record.released == play.released + 1 <= play.rules.deals
        if not (is_next and all(play.has_finished(table, record.released) for table in play.tables.values())):
            raise Conflict(
                "not_released", "The deal is released out of turn, or before every table finished it."
            )
    elif change == "command" and play.rules.phones:
        check_command(play, record.table, record.command, record.stamp)
    elif change == "paper":
        for hand in record.paper.summary.hands:
            checks.require_chips(play, hand.deal, hand.chips, hand.seats, hand.averaged_seats)
    elif (decision := _decide_again(play, record)) and record not in decision.records:
        raise Conflict("not_as_decided", "It repeats or contradicts the records before it.")


def _decide_again(play: Play, record: PlayRecord) -> Decision | None:
    """None for the records that bear on no result."""
    stamp = record.stamp
    match record.WhichOneof("change"):
        case "command":
            commands.check_form(record.command, stamp.role)
            judged = commands.judge(play, record.table, record.command, stamp)
            if judged.set_aside:
                raise judged.set_aside
            return judged.decision
        case "revealed":
            given = RevealCardsResponse(board=record.revealed.board, hole_cards=record.revealed.hole_cards)
            return cards.record_cards(play, record.table, record.revealed.deal, given, stamp)
        case "ruling":
            return rulings.apply_ruling(play, record.ruling, stamp)
        case "decided":
            decided = record.decided
            return control.record_verdict(
                play, decided.deal, decided.out_player_ids, play.feed.version, stamp
            )
        case "absence":
            return actions.set_absence(play, record.absence.player_id, record.absence.absent, stamp)
        case "phase":
            return control.set_phase(play, record.phase, stamp)
        case "opened":
            opened = record.opened
            request = OpenPlayRequest(session=opened.session, rules=opened.rules, seatings=opened.seatings)
            return control.open_play(play, request, stamp)
    return None
