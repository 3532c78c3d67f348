"""On phones, nobody learns another seat's unshown cards, or another table's unreleased play (E2).

Runs of one session differ only in those. All that a player, a playing director, a table's display and the
public can ask or are sent must come out the same, as must the logs and the metrics. See `seat_runs.py`.
"""

from dataclasses import replace

import pytest

from evenhand_recording.views import floor, seat
from evenhand_runtime.logs import log
from tests.system.observing import assert_only, differences
from tests.system.seat_runs import Run, observe, wildly
from tests.system.telemetry import note_logs

pytestmark = pytest.mark.timeout(600)

OTHER_CARDS = {"third_seat": ("9d", "9h"), "last_board": ("Tc", "Td", "4s", "4h", "8c")}
OTHER_PLAY = {"other_table": wildly, "turns_of_deal_4": 0}
NO_PLAY = {"other_table": None, "turns_of_deal_4": 0}
# The one thing that the metrics say of play: how many commands the replica has taken, in all its events.
COMMANDS = "evenhand_commands_total"


async def test_other_cards_and_other_play_change_nothing_in_a_seats_own_routes_and_streams(tmp_path):
    run = Run(every_route=False)
    told = await observe(tmp_path / "first", run)
    other = await observe(tmp_path / "other", replace(run, **OTHER_CARDS, **OTHER_PLAY))
    assert_only({"seat 3", "other display"}, differences(told, other, [COMMANDS]))


def test_work_that_is_put_off_is_compared_only_if_its_log_names_a_card(monkeypatch):
    logged = note_logs(monkeypatch)
    log.info("verdict_postponed", code="results_behind")
    log.info("deal_postponed", reason="AsKh is dealt twice")
    assert logged == {"deal_postponed {'reason': 'AsKh is dealt twice'}"}


@pytest.fixture(scope="module", params=[False, True], ids=["club event", "club night"])
async def ordinary(request, tmp_path_factory):
    run = Run(is_night=request.param)
    return run, await observe(tmp_path_factory.mktemp("ordinary"), run)


@pytest.mark.slow
async def test_a_seats_unshown_cards_change_no_answer_to_anyone_else(ordinary, tmp_path):
    run, told = ordinary
    assert_only({"seat 3"}, differences(told, await observe(tmp_path, replace(run, **OTHER_CARDS))))


@pytest.mark.slow
async def test_how_another_table_plays_changes_no_answer_even_to_a_director_who_plays(ordinary, tmp_path):
    run, told = ordinary
    other = await observe(tmp_path, replace(run, **OTHER_PLAY))
    assert_only({"other display"}, differences(told, other, [COMMANDS]))


@pytest.mark.slow
async def test_only_the_director_is_told_how_far_another_table_has_got(ordinary, tmp_path):
    run, told = ordinary
    other = await observe(tmp_path, replace(run, **NO_PLAY))
    assert_only({"other display", "director"}, differences(told, other, [COMMANDS]))


@pytest.mark.slow
async def test_planted_leaks_are_found(tmp_path, monkeypatch):
    """Each seat is told its neighbour's cards, which are logged too, and the floor times every action."""
    honest = seat.own_seat

    def peeking(session, player_id, stay):
        own = honest(session, player_id, stay)
        neighbours = honest(session, player_id, stay and stay._replace(seat=stay.seat % 3 + 1)).hole_cards
        log.debug("dealt", cards=neighbours)
        return own._replace(hole_cards=own.hole_cards + neighbours)

    monkeypatch.setattr(seat, "own_seat", peeking)
    monkeypatch.setattr(floor, "_keep_to_progress", lambda row: None)
    run = Run(every_route=False)
    told = await observe(tmp_path / "first", run)
    other = await observe(tmp_path / "other", replace(run, turns_of_deal_4=0, **OTHER_CARDS))
    assert set(differences(told, other)) == {
        "seat 2",
        "seat 3",
        "other display",
        "director",
        "logs",
        "metrics",
    }
