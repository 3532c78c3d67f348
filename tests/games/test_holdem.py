"""A hold'em table of the qualifier (O10)."""

from random import Random

import pytest
from pokerkit import HandHistory

from evenhand_proto.v1.holdem_position_pb2 import HoldemPosition
from evenhand_rules.deals.shuffle import make_deal
from evenhand_rules.games.game import EVERYBODY, NOBODY, PlayedGame, Result
from evenhand_rules.games.holdem import house_move, new_game, write_records
from evenhand_rules.hand import Illegal, Malformed
from evenhand_rules.online.settings import OnlineSettings
from evenhand_rules.phh import read_histories, replay
from evenhand_wire.by_name import to_wire
from tests.hand.test_pokerkit import step_through

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")

SECRET = "5e" * 32


def table(players, *moves, **settings):
    game = new_game(players, OnlineSettings(**settings), SECRET)
    for move in moves:
        game.play(move)
    return game


def seen_by(game, viewer):
    return to_wire(HoldemPosition, game.view(viewer))


def open_seats(game, viewer):
    return [held.seat for held in seen_by(game, viewer).hole_cards]


def record_of(game, players):
    names = tuple(f"Player {seat}" for seat in range(1, players + 1))
    ids = tuple(f"id-{seat}" for seat in range(1, players + 1))
    return write_records([PlayedGame(game, "g7", "Meet", "2026-08-20", names, ids, game.result, SECRET)])


def test_an_absent_player_is_blinded_off_for_two_orbits():
    game = table(3)
    while not game.result:
        if game.to_move == NOBODY:
            game.play("deal")
        elif game.to_move == 1:
            game.play(game.move_when_absent())
        else:
            game.play("call" if "call" in game.legal_moves() else "check")
    assert len(game.hands) == 6
    assert game.result.points[0] == -2 * (25 + 50)
    assert game.result_of_leaving(1) is None


def test_the_game_ends_only_at_the_deal_after_its_last_hand():
    game = table(2, "raise 100", "fold", "deal", "fold", orbits=1)
    assert (game.result, game.to_move, game.legal_moves()) == (None, NOBODY, ["deal"])
    game.play("deal")
    assert game.result == Result("played_out", (1,), (75, -75))
    assert game.legal_moves() == []
    assert table(2, "fold", "deal", "fold", "deal", orbits=1).result == Result("played_out", (), (0, 0))


def test_a_time_out_checks_if_that_is_free():
    assert table(2).move_on_time_out() == "fold"
    assert table(2, "call").move_on_time_out() == "check"


def test_a_viewer_sees_their_own_cards_and_what_was_turned_up():
    game = table(3, "fold", "all_in")
    assert [open_seats(game, viewer) for viewer in (1, 3, NOBODY, EVERYBODY)] == [[1], [3], [], [1, 2, 3]]
    assert not seen_by(game, EVERYBODY).board
    game.play("call")
    assert [open_seats(game, viewer) for viewer in (1, 3, NOBODY)] == [[1, 2, 3], [2, 3], [2, 3]]
    deal, seen = make_deal(SECRET, "", 1, 3), seen_by(game, 1)
    assert tuple(seen.board) == deal.board
    assert tuple(tuple(held.cards) for held in seen.hole_cards) == deal.hole_cards


def test_a_beaten_hand_is_mucked_unseen():
    game = table(6, *["call"] * 5, *["check"] * 19)
    mucked = {action.seat for action in seen_by(game, NOBODY).actions if action.kind == "muck"}
    assert mucked
    assert set(open_seats(game, NOBODY)) == {1, 2, 3, 4, 5, 6} - mucked


@pytest.mark.parametrize(
    ("before", "move", "error", "code"),
    [
        ((), "raise", Malformed, "bad_move"),
        ((), "raise 0100", Malformed, "bad_move"),
        ((), "raise " + "9" * 5000, Malformed, "bad_move"),
        ((), "show", Malformed, "bad_move"),
        ((), "check", Illegal, "cannot_check"),
        ((), "raise 75", Illegal, "raise_too_small"),
        ((), "raise 110", Illegal, "not_whole_chips"),
        ((), "deal", Illegal, "hand_not_finished"),
        (("fold",), "fold", Illegal, "between_hands"),
        (("fold", "deal", "fold", "deal"), "deal", Illegal, "game_over"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refused_move_changes_nothing(before, move, error, code):
    game = table(2, *before, orbits=1)
    seen = game.view(EVERYBODY)
    with pytest.raises(error) as refusal:
        game.play(move)
    assert (refusal.value.code, game.view(EVERYBODY), game.moves) == (code, seen, list(before))


def test_a_hands_raises_are_bounded():
    game = table(2, *(f"raise {100 + 50 * step}" for step in range(600)), stack=100_000)
    assert game.legal_moves() == ["fold", "call", "all_in"]
    with pytest.raises(Illegal, match="too many raises"):
        game.check("raise 50000")


@pytest.mark.parametrize("players", [2, 3, 6, 10])
def test_the_record_of_a_table_replays_to_its_points_here_and_in_pokerkit(players):
    dice, game = Random(players), table(players)
    while not game.result:
        game.play(dice.choice(game.legal_moves()) if dice.random() < 0.1 else house_move(game, dice))
    text, points = record_of(game, players), dict.fromkeys(range(1, players + 1), 0)
    for ours, theirs in zip(read_histories(text), HandHistory.loads_all(text), strict=True):
        replayed = replay(ours)
        # PokerKit splits a pot in single chips.
        odd_chips = 25 * sum(len(award.shares) - 1 for award in replayed.settlement.awards)
        assert step_through(theirs) == pytest.approx(replayed.finishing_stacks, abs=odd_chips)
        assert (ours.fields["_game"], ours.fields["_secret"]) == ("g7", SECRET)
        for ladder_id, stack in zip(ours.fields["_ladder_ids"], replayed.finishing_stacks, strict=True):
            points[int(ladder_id.removeprefix("id-"))] += stack - 10_000
    assert tuple(points.values()) == game.result.points


def test_a_hand_that_was_cut_short_has_no_history():
    assert len(list(read_histories(record_of(table(2, "fold", "deal", "call"), 2)))) == 1
