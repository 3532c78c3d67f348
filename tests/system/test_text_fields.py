"""Every text field that is stored, or that can leave the staff, is accounted for here.

A new one fails until it is listed. If people type it, give its form a hint from `web/src/ui/audience.ts`,
and if it can be written during play, add it to `remarks.py`, so that `test_leaks.py` follows it.
"""

from evenhand_dealing import archive as dealing
from evenhand_directing.archive import kinds as directing
from evenhand_proto.routes import all_rpcs
from evenhand_recording import archive as recording
from evenhand_runtime.archive.remarks import REMARK_FIELDS
from evenhand_runtime.caller import DEVICE_ROLES

# By the field's own name: ids, codes, dates and cards, which nobody writes sentences in.
NOT_PROSE = """
    id after head role format form edition code fingerprint content commitment secret secrets seed
    rehearsal_secret draw_secret entry_reinstated pass_barred pass_revoked cards board run_out media_type
    discipline time_zone date first_date last_date holidays make_up_days opens closes starts adjourns resumes
    first_colour second_colour phase stage outcome action match tie_break replica
    salt_set join_refused announcement_removed hole_cards public_url player_pages_url
    MemberLink.url SignUpSummary.url address_group member_number
    GetPublicEventResponse.MembersEntry.key hidden_on_ladder
"""
# An online game's rooms, moves and states, in the rules' own notation.
NOTATION = """
    room waiting_in Room.status Pairing.unscored GameOutcome.reason GameReplay.moves last_move Marking.area
    Marking.dead GoPosition.ko GomokuPosition.forbidden GomokuPosition.winning_line XiangqiPosition.legal
    DouDizhuPosition.calls DouDizhuPosition.hand DouDizhuPosition.hints DouDizhuPosition.kitty
    DouDizhuSeat.hand DouDizhuSeat.last DouDizhuSeat.last_kind HoldemAction.kind HoldemTurn.kinds
"""
# The names and numbers of people, teams, categories and devices, under whatever message.
NAMES = """
number categories name tag team teams withdrawn_teams actor_name federation_name device_name event_name
club category
"""
# Written in order to be published, as their forms say.
ANNOUNCEMENTS = """
    EventDetails.venue EventSummary.venue TimetableItem.title EventDetails.notes prize_unit
    Conditions.approved_by PublicValue.description PublicValue.value
    DealingRecord.value_named DealingRecord.value_entered
"""
# The service's own words about a request, for whoever made it.
REFUSALS = "Problem.message Problem.DetailsEntry.key Problem.DetailsEntry.value"
HARMLESS = set(" ".join([NOT_PROSE, NOTATION, NAMES, ANNOUNCEMENTS, REFUSALS]).split())


def text_fields(messages):
    """Those that could tell of a deal, as Message.field, in these messages and all within them."""
    found, seen, waiting = set(), set(), list(messages)
    while waiting:
        message = waiting.pop()
        if message not in seen:
            seen.add(message)
            waiting += [field.message_type for field in message.fields if field.message_type]
            for field in message.fields:
                name = field.full_name.removeprefix("evenhand.v1.")
                is_listed = HARMLESS & {name, field.name} or field.name.endswith(("_id", "_ids"))
                if field.type == field.TYPE_STRING and not is_listed:
                    found.add(name)
    return found


def answers_to(*roles):
    return [rpc.response_type.DESCRIPTOR for rpc in all_rpcs().values() if rpc.allow.intersection(roles)]


def test_the_public_site_is_given_only_the_remarks_that_it_holds_back():
    # Playing leaves a game's chat out: see tests/playing/test_games.py.
    given = text_fields(answers_to("display"))
    assert given == {"TotalAdjustment.reason", "SetReplacement.reason", "ChatLine.text"}


def test_a_table_is_given_only_what_it_wrote_itself():
    assert text_fields(answers_to(*DEVICE_ROLES - {"player"})) == {"Command.text"}


def test_a_player_is_given_only_their_own_protests_and_chat_and_what_is_announced_to_all():
    given = text_fields(answers_to("player"))
    assert given == {"Command.text", "Protest.text", "Protest.decision", "Announcement.text", "ChatLine.text"}


def test_an_export_made_in_play_knows_every_stored_remark():
    records = [
        kind.record_type.DESCRIPTOR for owner in (directing, recording, dealing) for kind in owner.KINDS
    ]
    unknown = {name for name in text_fields(records) if name.rpartition(".")[2] not in REMARK_FIELDS}
    assert unknown == set()
