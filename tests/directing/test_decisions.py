"""The pure state and decisions, with the clock in the test's hands."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evenhand_directing import limits
from evenhand_directing.access import decisions
from evenhand_directing.access.directory import Account, Directory
from evenhand_directing.access.sign_ins import SignIns
from evenhand_directing.events import choices, entry_changes
from evenhand_directing.events.audit import own_entries
from evenhand_directing.events.entry_lists import checked_list
from evenhand_directing.events.state import EventState
from evenhand_directing.passes import state as passes
from evenhand_directing.running import draws, plan, reseating, steps
from evenhand_directing.running.following import follow_play
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord, SignInRecord
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.events_pb2 import CreateEventRequest
from evenhand_proto.v1.results_pb2 import ResultsFeed
from evenhand_runtime.errors import Refusal
from tests.directing.cups import players, refused, teams

TEN_MINUTES = 600_000


def take(state, records, at_ms=1):
    for record in records:
        record.stamp.at_ms = at_ms
        state.apply(record)
    return records


def entered(entries, preset="club"):
    state = EventState()
    records = take(state, choices.creation(CreateEventRequest(details={"name": "Cup"}, preset=preset)))
    records += take(
        state, entry_changes.set_list(state, checked_list(entries, entry_changes.team_size(state)))
    )
    return state, records


def draw(state):
    return (
        [] if state.sessions else [EventRecord(session=1, seats_drawn=draws.fill_urn(state, 1).draw("seed"))]
    )


@pytest.fixture
def in_play():
    state, _ = entered(players(6))
    take(state, draw(state))
    take(state, [*steps.start(state, 1), EventRecord(session=1, session_opened=True)])
    return state


def test_c11_results_are_provisional_for_ten_minutes_which_can_only_be_shortened(in_play):
    with refused("results_not_announced"):
        steps.finish(in_play, 1, 0)
    take(in_play, steps.announce(in_play, 1, None, 0))
    assert steps.announce(in_play, 1, None, 5000) == steps.announce(in_play, 1, 3600, 5000) == []
    with refused("results_provisional"):
        steps.finish(in_play, 1, TEN_MINUTES - 1)
    assert steps.finish(in_play, 1, TEN_MINUTES)
    take(in_play, steps.announce(in_play, 1, 60, 5000))
    assert steps.finish(in_play, 1, 65_000)


def test_a_move_and_a_substitute_that_only_recording_took_are_followed():
    state, _ = entered(teams(6, 7), "team_cup")
    take(state, draw(state))
    take(state, [*steps.start(state, 1), EventRecord(session=1, session_opened=True)])
    session = state.sessions[1]
    feed = ResultsFeed(seatings=plan.seatings(state, session))
    for stay in feed.seatings:
        stay.player.player_id = {"p1": "p7", "p2": "p3", "p3": "p2"}.get(key := stay.player.player_id, key)
    take(state, follow_play(state, session, feed))
    assert {(place.player_id, place.table, place.seat) for place in session.places} == {
        (stay.player.player_id, stay.player.table, stay.player.seat) for stay in feed.seatings
    }
    assert state.roster.teams()["Team 1"] == ["p7", "p2", "p3", "p4", "p5", "p6"]
    assert follow_play(state, session, feed) == []


def test_pauses_are_summed_for_the_clock(in_play):
    take(in_play, steps.pause(in_play, 1, 0, ""), at_ms=1000)
    take(in_play, steps.pause(in_play, 1, 9000, ""), at_ms=2000)
    assert plan.planned_session(in_play, 1).restart_at_ms == 9000
    take(in_play, steps.resume(in_play, 1), at_ms=5000)
    session = plan.planned_session(in_play, 1)
    assert (session.paused_ms, session.paused_at_ms, session.restart_at_ms) == (4000, 0, 0)


def change(state, kind, first, second, request_id):
    one, other = f"p{first}", f"p{second}"
    match kind:
        case "draw":
            return draw(state)
        case "add":
            entry = Entry(name="Late", team=f"Team {first % 5}", status=1 + second % 2)
            return entry_changes.add(state, entry, request_id)
        case "withdraw":
            return entry_changes.withdraw(state, EventRecord.Withdrawal(player_id=one), "", None)[0]
        case "reinstate":
            return entry_changes.reinstate(state, one, "")[0]
        case "substitute":
            return entry_changes.substitute(state, one, other, "")[0]
    wanted = EventRecord.Place(player_id=one, table=1 + second % 3, seat=1 + second % 4)
    return reseating.move(state, 1, wanted, "")[0]


KINDS = st.sampled_from(["draw", "add", "withdraw", "reinstate", "substitute", "move"])


@settings(max_examples=100)
@given(
    st.booleans(), st.lists(st.tuples(KINDS, st.integers(1, 14), st.integers(1, 16)), min_size=8, max_size=30)
)
def test_any_changes_before_play_leave_a_sound_seating_and_repeat_harmlessly(by_teams, changes):
    state, journal = entered(teams(3, 4), "team_cup") if by_teams else entered(players(11))
    for request_id, wanted in enumerate([("draw", 0, 0), *changes]):
        try:
            journal += take(state, change(state, *wanted, str(request_id)))
        except Refusal:
            continue
        assert change(state, *wanted, str(request_id)) == []
        if not state.sessions:
            continue
        seated = plan.session_seating(state, state.sessions[1]).players
        ids = {player.player_id for player in seated}
        assert len(ids) == len({(player.table, player.seat) for player in seated}) == len(seated)
        if by_teams:
            assert ids <= set(state.roster.playing())
            assert (
                len({(p.team, p.table) for p in seated})
                == len({(p.team, p.seat) for p in seated})
                == len(ids)
            )
        else:
            assert ids == set(state.roster.playing())
    assert len(own_entries(journal)) == len(journal) - 4


def test_an_invitation_expires():
    directory = Directory()
    take(directory, decisions.create_federation(directory, "f", "Federation"))
    take(
        directory,
        decisions.invite(
            directory, DirectoryRecord.AccountMade(account_id="a", federation_id="f"), b"link", 0
        ),
    )
    assert decisions.invited_account(directory, b"link", limits.INVITATION_MS - 1).account_id == "a"
    with refused("link_refused"):
        decisions.invited_account(directory, b"link", limits.INVITATION_MS)


def test_a_sign_in_ends_when_it_expires_or_is_the_oldest_of_too_many():
    sign_ins, account = SignIns(), Account("a", "f", "Ann", operator=False, admin=False)
    for number in range(limits.SIGN_INS_AN_ACCOUNT + 1):
        sign_ins.apply(SignInRecord(credential_hash=bytes([number]), expires_at_ms=10))
    assert [sign_ins.admits(account, bytes([number]), 9) for number in (0, 1)] == [False, True]
    assert not sign_ins.admits(account, bytes([1]), 10)


def test_a_code_that_has_joined_too_many_devices_works_again_once_replaced():
    state, new_code = passes.Passes(), map(str, itertools.count()).__next__
    take(state, passes.make_codes(state, 1, new_code))
    for number in range(limits.PASSES_A_CODE):
        take(state, passes.join(state, "0", str(number), "", bytes([number])))
    with refused("limit_reached"):
        passes.join(state, "0", "more", "", b"more")
    take(state, passes.replace_code(state, "0", new_code))
    assert passes.join(state, state.codes[1, "recorder"], "more", "", b"more")
