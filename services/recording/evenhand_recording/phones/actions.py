"""Whether what a player sends is accepted. The seat is never the player's word: it comes from the seating."""

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1 import seats_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_recording.decisions import checks
from evenhand_recording.decisions.commands import require_pass, require_same
from evenhand_recording.decisions.hand_commands import check_for_hand, is_over
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.phones.hand_draft import SERVER_ID, HandDraft
from evenhand_recording.state import Play, kinds
from evenhand_recording.state.places import place_of
from evenhand_recording.state.roster import Stay
from evenhand_recording.state.table import Table
from evenhand_rules.hand.legality import MAX_ENTRIES, TOO_MANY_RAISES
from evenhand_runtime.errors import Conflict, Invalid

MAX_ABSENCES = 100
_SIZED = frozenset({commands.COMMAND_KIND_BET, commands.COMMAND_KIND_RAISE})


def check_form(request: pb.TakeActionRequest) -> None:
    checks.require_id(request.id)
    if request.id.startswith((SERVER_ID, "ruling:")):
        raise Invalid("bad_id", f"An action's id may not start with '{SERVER_ID}' or 'ruling:'.")
    if request.kind not in kinds.TURNS and request.kind != commands.COMMAND_KIND_CALL_DIRECTOR:
        raise Invalid("bad_kind", "A player can fold, check, call, bet, raise, go all_in or call_director.")
    if request.after:
        checks.require_id(request.after)


def _no_seat() -> Conflict:
    return Conflict("not_seated", "You have no seat for that deal.")


def stay_for(play: Play, player_id: str, request: pb.TakeActionRequest) -> Stay:
    checks.require_opened(play)
    if request.kind == commands.COMMAND_KIND_CALL_DIRECTOR:
        stay = place_of(play, player_id)
    else:
        checks.require_deal(play, request.deal)
        stay = next((one for one in play.roster.stays_of(player_id) if one.covers(request.deal)), None)
    if stay is None:
        raise _no_seat()
    return stay


def take_action(play: Play, player_id: str, request: pb.TakeActionRequest, stamp: Stamp) -> Decision:
    require_pass(play, stamp.actor_id)
    stay = stay_for(play, player_id, request)
    table = play.tables[stay.table]
    command = commands.Command(id=request.id, session=play.number, kind=request.kind, seat=stay.seat)
    if request.kind == commands.COMMAND_KIND_CALL_DIRECTOR:
        return _call_director(play, table, command, stamp)
    command.deal, command.after, command.amount = request.deal, request.after, request.amount
    hand = table.hands.get(command.deal)
    if hand and (first := hand.find(command.id)):
        require_same(first.command, command)
        return Decision()
    check_turn(play, table, command)
    draft = HandDraft(play, table, command.deal, stamp.at_ms)
    draft.enter(command, stamp)
    return draft.finish()


def check_turn(play: Play, table: Table, command: commands.Command) -> None:
    if not play.rules.phones:
        raise Conflict("dealt_with_decks", "This session is dealt with decks. Tell the dealer your action.")
    hand = table.hands.get(command.deal)
    if hand and hand.ruled:
        raise Conflict("hand_ruled", f"The director has ruled on deal {hand.deal}.", deal=hand.deal)
    # Without further raises a hand soon ends, so nothing else is ever refused for the hand's length.
    if hand and hand.entry_count >= MAX_ENTRIES and command.kind in _SIZED:
        raise Conflict("too_many_raises", TOO_MANY_RAISES)
    check_for_hand(play, table, command, "player")


def _call_director(play: Play, table: Table, command: commands.Command, stamp: Stamp) -> Decision:
    """A seat has one call open at a time, so only the director's answers let calls add up."""
    if is_over(play):
        raise Conflict("session_over", "The session is over. Find the director in person.")
    if table.is_calling(command.seat) or any(
        hand.note_count and hand.find(command.id) for hand in table.hands.values()
    ):
        return Decision()
    command.deal = min(play.next_deal(table), play.rules.deals)
    if (hand := table.hands.get(command.deal)) and hand.find(command.id):
        raise Conflict("id_reused", "That id was used for a different command of this deal.")
    return Decision([PlayRecord(stamp=stamp, table=table.number, command=command)])


def set_absence(play: Play, player_id: str, absent: bool, stamp: Stamp) -> Decision:
    require_pass(play, stamp.actor_id)
    checks.require_opened(play)
    if not play.rules.phones:
        raise Conflict("dealt_with_decks", "This session is dealt with decks. Tell the recorder.")
    stays = play.roster.stays_of(player_id)
    if not stays or stays[0].house:
        raise Conflict("not_seated", f"That player has no seat in session {play.number}.")
    if absent == (player_id in play.absent):
        return Decision()
    if is_over(play):
        raise Conflict("session_over", "The session is over.")
    if absent and stamp.role == "player" and play.clock(player_id).absences >= MAX_ABSENCES:
        message = f"A player can sit out {MAX_ABSENCES} times in a session. Ask the director."
        raise Conflict("too_many_absences", message, limit=MAX_ABSENCES)
    return Decision([PlayRecord(stamp=stamp, absence=PlayRecord.Absence(player_id=player_id, absent=absent))])
