"""What two players settle between them: terms, draws, take-backs, chat and dead stones (O2 to O4)."""

from dataclasses import replace

import pytest

from evenhand_rules.online.match import MOST_SIDE_ACTIONS, Stage
from evenhand_rules.online.settings import Terms
from evenhand_rules.refusals import RuleError
from tests.playing.matches import Table

FRIENDLY = Terms(900, move_seconds=60, take_backs=1, chat=True)


def test_terms_changed_just_before_they_are_accepted_are_not_accepted():
    table = Table("go", agreed=False)
    seen = table.match.step
    table.do(1, "propose", terms=replace(table.match.terms, main_seconds=5))
    table.refuses("game_moved_on", 2, "accept", after=seen)
    table.refuses("not_now", 1, "move", "dd")
    table.do(2, "propose", terms=replace(table.match.terms, main_seconds=300))
    assert table.match.accepted == {2}
    table.do(1, "accept", after=table.match.step, at=20)
    assert (table.match.stage, table.deadline) == (Stage.PLAY, 80)
    assert table.match.clocks()[1].main_ms == 300_000


def test_only_the_terms_of_that_game_can_be_proposed():
    table = Table("go", agreed=False)
    table.refuses("term_fixed", 1, "propose", terms=replace(table.match.terms, take_backs=1))
    table.refuses("terms_missing", 1, "propose")


def test_haggling_does_not_lengthen_the_minute():
    table = Table("xiangqi", agreed=False)
    table.do(1, "propose", terms=FRIENDLY, at=59)
    table.wait()
    assert (table.ending, table.now, table.match.at_fault) == (("no_terms", ()), 61, (2,))


def test_resigning_scores_only_once_both_have_moved():
    early, late = Table("gomoku"), Table("gomoku")
    late.play("hh aa")
    for table in (early, late):
        table.do(1, "resign")
    assert (early.ending, late.ending) == (("called_off", ()), ("resigned", (0, 2)))
    late.refuses("game_over", 2, "resign")


def test_a_draw_offer_stands_until_the_opponent_moves_or_declines():
    table = Table("gomoku")
    table.play("hh aa")
    table.do(1, "offer_draw")
    table.refuses("nothing_offered", 1, "accept_draw")
    table.do(2, "decline")
    table.refuses("asked_already", 1, "offer_draw")
    table.play("ih")
    table.do(1, "offer_draw")
    table.play("ca")
    table.refuses("nothing_offered", 2, "accept_draw")
    table.do(1, "offer_draw")
    table.play("jh")
    table.do(2, "accept_draw")
    assert table.ending == ("agreed", (1, 1))


def test_go_has_no_draws():
    table = Table("go")
    table.play("dd pp")
    table.refuses("not_now", 1, "offer_draw")


def test_a_take_back_needs_consent_and_gives_no_time_back():
    table = Table("xiangqi", terms=FRIENDLY)
    table.refuses("nothing_to_take_back", 1, "ask_take_back")
    table.play("h2e2 h9g7 h0g2 i9h9", each=10)
    table.do(1, "ask_take_back")
    table.refuses("nothing_offered", 1, "grant_take_back")
    table.do(2, "grant_take_back", at=45)
    assert (table.match.game.moves, table.match.to_move) == (["h2e2", "h9g7"], 1)
    assert [clock.main_ms for clock in table.match.clocks()] == [875_000, 880_000]
    table.refuses("no_take_backs_left", 1, "ask_take_back")
    table.do(2, "ask_take_back")
    table.play("b2d2")
    table.refuses("nothing_offered", 1, "grant_take_back")


def test_chat_needs_agreeing_and_is_bounded():
    Table("xiangqi").refuses("not_now", 1, "say", "hello")
    table = Table("xiangqi", terms=FRIENDLY)
    for text in ("", " \n", "x" * 201, "a\x00b"):
        table.refuses("bad_chat_line", 1, "say", text)
    for _ in range(50):
        table.do(1, "say", " <b>good\ngame</b> ")
    table.refuses("chat_full", 1, "say", "more")
    table.do(2, "resign")
    table.do(2, "say", "thanks")
    assert {line.text for line in table.match.chat} == {"<b>good game</b>", "thanks"}


def marking():
    table = Table("go")
    table.play("dd pp dp pass pass")
    return table


def test_the_count_is_of_the_marking_that_both_accept():
    table = marking()
    table.do(1, "mark_dead", "pp")
    for seat in (1, 2):
        table.do(seat, "accept", after=table.match.step)
    assert (table.ending, table.match.outcome.black_lead_halves) == (("count", (2, 0)), 2 * 361 - 15)


def test_stones_changed_just_before_the_other_accepts_are_not_accepted():
    table = marking()
    table.do(2, "accept")
    seen = table.match.step
    table.do(2, "mark_dead", "dd")
    assert table.match.accepted == set()
    table.do(2, "accept")
    table.refuses("game_moved_on", 1, "accept", after=seen)
    table.do(2, "mark_alive", "dd")
    table.refuses("game_moved_on", 1, "accept", after=seen)
    assert table.ending is None


def test_marking_a_chain_twice_leaves_it_marked():
    table = marking()
    assert table.do(1, "mark_dead", "pp")
    assert table.do(2, "mark_dead", "pp") is None
    assert table.match.marking().dead == ["pp"]


def test_whoever_is_silent_loses_but_not_one_who_was_waiting_for_an_answer():
    table = marking()
    table.do(1, "accept", at=1)
    table.do(2, "mark_dead", "dd", at=179)
    table.do(2, "accept", at=179)
    table.wait()
    assert (table.ending, table.now) == (("silent", (0, 2)), 179 + 181)


def test_a_count_that_both_have_left_ends():
    table = marking()
    table.wait()
    assert (table.ending, table.match.outcome.winners) == (("both_silent", (0, 0)), ())


def test_a_count_that_both_keep_changing_ends_and_the_third_has_every_stone_alive():
    table = marking()
    for count in (1, 2):
        assert table.match.marking().count == count
        began = table.now
        while table.now + 100 < began + 540:
            table.do(1, "mark_dead", "pp", at=table.now + 50)
            table.do(2, "mark_alive", "pp", at=table.now + 50)
        table.wait()
        assert (table.match.stage, table.match.marking(), table.now) == (Stage.PLAY, None, began + 541)
        table.play("pass")
        assert table.match.stage is Stage.PLAY
        table.play("pass")
    assert (table.ending, table.match.outcome.black_lead_halves) == (("count", (0, 2)), 2 - 15)


def test_an_outage_lengthens_the_silence_allowed():
    table = marking()
    table.match.stop_clocks(10_000, 110_000)
    assert table.match.marking().silent_at_ms == [280_000, 280_000]


def test_the_house_agrees_to_terms_and_take_backs_but_not_to_a_draw():
    table = Table("xiangqi", house=[2], agreed=False)
    table.do(1, "propose", terms=FRIENDLY)
    table.play("h2e2")
    table.wait()
    table.do(1, "offer_draw")
    table.wait()
    assert (table.ending, table.match.draw_offered_by) == (None, 0)
    table.do(1, "ask_take_back")
    table.wait()
    assert table.match.game.moves == []


def test_chat_that_was_only_proposed_is_not_open_once_the_game_is_called_off():
    table = Table("xiangqi", agreed=False)
    table.do(1, "propose", terms=replace(table.match.terms, chat=True))
    table.do(1, "resign")
    table.refuses("game_over", 1, "say", "Unasked")


@pytest.mark.parametrize("leaving", ["sit_out", "resign"])
def test_leaving_a_table_and_returning_has_a_limit(leaving):
    table = Table("holdem", players=3)
    with pytest.raises(RuleError, match="too often"):
        for _ in range(MOST_SIDE_ACTIONS + 1):
            table.do(1, leaving)
            table.do(1, "return")
