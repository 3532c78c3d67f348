"""Offline queues, takeovers, and history resent to a restored server."""

from contextlib import suppress

import pytest

from evenhand_proto.v1.commands_pb2 import Command
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_recording.decisions import control
from evenhand_recording.recheck import recheck
from evenhand_recording.state.table import FIRST_EXTRA_FLAG
from evenhand_recording.views.released_hands import released_hands
from evenhand_runtime.errors import Conflict
from tests.recording.hall import Hall, Recorder
from tests.recording.refusing import refused


def take_over(old):
    view = old.view()
    new = Recorder(old.hall, old.table, "spare", view.epoch + 1)
    new.deal, new.head = view.deal, view.hand.head
    new.send("claim")
    return new


def resend(device, history):
    for command in history:
        again = Command.FromString(command.SerializeToString())
        again.resent = True
        device.hall.submit(device.table, again, device.device)


@pytest.mark.parametrize(("marked", "flags"), [(1, []), (2, [(1, 1, "mismatch")])])
def test_marked_winners_count_and_are_compared_once_the_cards_come(marked, flags):
    hall = Hall(deals=1)
    hall.at[2].fold_round()
    table, hall.dealing_is_up = hall.at[1], False
    table.offline = True
    table.all_in(1, 2)
    table.finish(seats=[marked])
    with refused("cards_pending"):
        hall.phase("sealed")
    hall.dealing_is_up = True
    hall.give_cards()
    assert (hall.flags(), hall.sheet()[f"t1s{marked}"]) == (flags, [20_200])
    assert released_hands(hall.play, 1, False).hands[0].overruled == bool(flags)
    assert bool(control.obstacle(hall.play)) == bool(flags)


def test_an_offline_table_passes_waits_and_confirms_alone_and_the_director_is_told():
    hall = Hall(recorder_may_confirm=False, lead_limit=0)
    hall.phase("paused")
    hall.at[1].offline = True
    for _ in range(3):
        hall.at[1].fold_round()
    assert (hall.at[1].view().deal, hall.flags()) == (4, [(1, 1, "offline_play")])


def test_both_devices_may_confirm_one_proposal_and_it_counts_once():
    table = Hall().at[1]
    table.fold_round()
    table.dealer("confirm")
    assert table.points() == [0, -100, 100]


def test_a_deal_fouled_while_offline_lets_the_table_go_on_but_needs_the_director():
    hall = Hall()
    table = hall.at[1]
    with refused("director_fouls"):
        table.send("fouled", deal=1)
    table.offline = True
    with refused("not_next_deal"):
        table.send("fouled", deal=2)
    table.send("fouled", deal=1)
    assert table.view().deal == 2
    assert [flag.blocks_closing for flag in hall.floor().flags if flag.deal == 1] == [True]


def test_a_takeover_in_mid_hand_locks_the_old_device_out_and_keeps_its_queue():
    hall = Hall()
    old = hall.at[1]
    old.open()
    old.send("fold", 1)
    new = take_over(old)
    assert (old.view().holds_table, new.view().holds_table) == (False, True)
    for fields in ({}, {"resent": True}, {"epoch": 2}):
        with refused("device_replaced"):
            old.send("all_in", 2, **fields)
    assert hall.submit(1, old.sent[1], old.device).revision
    assert (hall.flags(), len(hall.play.tables[1].set_aside)) == ([(1, 1, "set_aside")], 3)
    new.send("fold", 2)
    assert new.finish() == [0, -100, 100]


def test_a_queue_that_does_not_fit_is_kept_once_and_taken_when_it_does():
    hall = Hall()
    table = hall.at[1]
    early = table.command("open", deal=2, offline=True)
    for _ in range(2):
        with refused("not_next_deal"):
            hall.submit(1, early, table.device)
    assert [record.WhichOneof("change") for record in hall.journal] == ["opened", "set_aside"]
    table.fold_round()
    hall.submit(1, early, table.device)
    assert hall.flags() == []


def test_a_revoked_pass_is_refused():
    hall = Hall()
    hall.commit(control.bar_passes(hall.play, ["laptop"], hall.stamp()))
    with refused("pass_revoked"):
        hall.at[1].open()


def history_with_a_takeover():
    hall = Hall(recorder_may_confirm=False, lead_limit=None)
    old = hall.at[1]
    old.all_in(1, 2)
    old.send("muck", 2)
    old.send("propose")
    old.dealer("confirm")
    hall.rule("foul_deal", table=1, deal=2)
    old.sent.append(hall.play.tables[1].hands[2].entries()[0].command)
    old.open()
    old.send("fold", 3)
    new = take_over(old)
    new.send("fold", 1)
    new.send("propose")
    new.dealer("confirm")
    return hall, old, new


def test_the_holder_rebuilds_a_server_restored_to_any_earlier_point():
    hall, old, new = history_with_a_takeover()
    journal, expected = hall.journal, new.view()
    for length in range(1, len(journal)):
        hall.journal = journal
        hall.restore(length)
        resend(new, old.sent + new.sent)
        view = new.view()
        assert (view.marks, view.points, view.epoch) == (expected.marks, expected.points, 2)
        assert view.holds_table
        assert control.obstacle(hall.play).code == "table_unfinished"
        assert not any(flag.blocks_closing for flag in hall.floor().flags)


def test_each_device_may_resend_its_own_part_in_either_order():
    hall, old, new = history_with_a_takeover()
    expected = new.view().marks
    hall.restore(1)
    for command in new.sent:
        with suppress(Conflict):
            resend(new, [command])
    resend(old, old.sent)
    resend(new, new.sent)
    assert new.view().marks == expected
    new.open()
    with refused("device_replaced"):
        old.send("fold", 1, deal=4, after=new.head)


def test_entries_set_aside_on_a_later_deal_raise_a_flag_of_their_own():
    hall = Hall()
    table = hall.at[1]
    for deal in (2, 2, 3):
        with refused("not_next_deal"):
            table.send("open", deal=deal, offline=True)
    assert hall.flags() == [(1, 2, "set_aside"), (1, 3, "set_aside")]


def test_an_earlier_release_agrees_on_the_flags_that_it_knows():
    hall = Hall()
    table = hall.at[1]

    def set_aside(deal):
        with refused("not_next_deal"):
            table.send("open", deal=deal, offline=True)

    def open_flags():
        return {flag.flag: flag.deal for flag in hall.floor().flags}

    def resolve(flag):
        hall.commit(control.resolve_flag(hall.play, 1, flag, "Seen", hall.stamp()))

    for deal in (2, 3, 4):
        set_aside(deal)
    table.send("call_director", deal=1)
    assert open_flags() == {1: 2, FIRST_EXTRA_FLAG: 3, FIRST_EXTRA_FLAG + 1: 4, 2: 1}
    resolve(FIRST_EXTRA_FLAG)
    assert hall.play.audit[-1].kind == "flag_resolved"
    resolve(1)
    assert open_flags() == {FIRST_EXTRA_FLAG + 1: 4, 2: 1}
    set_aside(4)
    resolve(2)
    assert open_flags() == {3: 4}

    # It reads the same journal without the fields that it does not know.
    for record in hall.journal:
        if record.HasField("set_aside"):
            record.set_aside.ClearField("flags_its_deal")
        if record.HasField("inspected"):
            record.inspected.ClearField("resolves_extra_flag")
    hall.restore(len(hall.journal))
    assert open_flags() == {3: 4}


@pytest.mark.parametrize("answer", ["confirm", "dispute"])
def test_the_display_answers_a_result_only_where_the_event_lets_the_players(answer):
    hall = Hall(recorder_may_confirm=False)
    table = hall.at[1]
    table.open()
    for kind, seat in (("fold", 1), ("fold", 2), ("propose", 0)):
        table.send(kind, seat)

    def display(kind, **fields):
        return hall.submit(1, table.command(kind, epoch=0, **fields), "screen", "table_display")

    for fields in ({}, {"offline": True, "after": "other"}):
        with refused("display_only_shows"):
            display(answer, **fields)
    hall.commit(control.set_options(hall.play, PlayRecord.Options(players_may_confirm=True), hall.stamp()))
    for kind in ("undo", "call_director"):
        with refused("recorder_only"):
            display(kind)
    display(answer)
    assert (table.view().deal, hall.flags()) == (2, [(1, 1, "dispute")] if answer == "dispute" else [])
    assert recheck(hall.journal).rules.players_may_confirm


def test_the_table_is_told_of_wrongly_marked_winners_before_and_after_it_confirms():
    hall = Hall()
    table = hall.at[1]
    table.all_in(1, 2)
    for marked, told in ((2, [1]), (1, [])):
        table.send("propose", seats=[marked])
        assert table.view().wrong_winner_deals == told
        table.send("undo")
        assert not table.view().wrong_winner_deals
    table.finish(seats=[2])
    assert (table.view().wrong_winner_deals, hall.at[2].view().wrong_winner_deals) == ([1], [])
    hall.rule("correct_hand", table=1, deal=1, chips=[20_200, -20_000, -200])
    assert not table.view().wrong_winner_deals
