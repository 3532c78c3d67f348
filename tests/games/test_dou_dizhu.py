"""Worked cases of O7 and O9, and what each seat sees."""

import json
from dataclasses import replace
from random import Random

import pytest

from evenhand_rules.games.dou_dizhu import DouDizhu, house_move, new_game, read_records, write_records
from evenhand_rules.games.dou_dizhu.cards import Deal, in_order, shuffled_deal
from evenhand_rules.games.dou_dizhu.hints import MOST_HINTS, hints_for
from evenhand_rules.games.dou_dizhu.plays import read_play
from evenhand_rules.games.game import EVERYBODY, NOBODY, PlayedGame, Result
from evenhand_rules.games.replaying import replay
from evenhand_rules.online.settings import OnlineSettings
from evenhand_rules.refusals import Illegal, Malformed

DEAL = Deal(("33334444555566667", "77788889999TTTTJJ", "JJQQQQKKKKAAAA222"), "2BR")
SECRET = "5e" * 32
# Seat 1 is the landlord for 1, and nobody kicks.
OPENING = "bid 1, pass, pass, pass, pass"


def after(moves, deal=DEAL, **settings):
    game = DouDizhu(lambda _: deal, OnlineSettings(**settings))
    for move in filter(None, moves.split(", ")):
        game.play(move)
    return game


def unanswered(*plays):
    return ", pass, pass, ".join(plays)


@pytest.mark.parametrize(
    ("bids", "landlord", "bid"),
    [
        ("bid 3", 1, 3),
        ("bid 1, pass, pass", 1, 1),
        ("pass, pass, bid 1", 3, 1),
        ("bid 1, bid 2, pass, pass", 2, 2),
        ("bid 1, pass, bid 2, bid 3", 1, 3),
        # Seat 1 has passed, so is not asked again.
        ("pass, bid 1, bid 2, bid 3", 2, 3),
        ("pass, bid 1, bid 2, pass", 3, 2),
    ],
)
def test_the_highest_bidder_takes_the_kitty_and_the_next_seat_may_kick(bids, landlord, bid):
    view = after(bids).view(landlord)
    assert (view.phase, view.landlord, view.bid, view.to_move) == ("kicking", landlord, bid, landlord % 3 + 1)
    assert view.hand == in_order(DEAL.hands[landlord - 1] + "2BR")


@pytest.mark.parametrize(
    ("moves", "move", "refusal", "code"),
    [
        ("bid 2", "bid 2", Illegal, "bid_too_low"),
        ("", "3", Illegal, "wrong_phase"),
        ("bid 3", "pull", Illegal, "wrong_phase"),
        ("bid 3, pass, pass", "pull", Illegal, "wrong_phase"),
        (OPENING, "pass", Illegal, "must_lead"),
        (f"{OPENING}, 3, pass, pass", "pass", Illegal, "must_lead"),
        (OPENING, "77", Illegal, "cards_not_held"),
        (OPENING, "3456", Illegal, "not_a_play"),
        (OPENING, "3333BR", Illegal, "not_a_play"),
        (OPENING, "33334444", Illegal, "not_a_play"),
        (f"{OPENING}, 7", "7", Illegal, "does_not_beat"),
        (f"{OPENING}, 3334", "77788", Illegal, "does_not_beat"),
        (f"{OPENING}, 3333", "8888JJ", Illegal, "does_not_beat"),
        (f"{OPENING}, BR, pass", "AAAA", Illegal, "does_not_beat"),
        ("", "bid 4", Malformed, "bad_move"),
        (OPENING, "", Malformed, "bad_move"),
        (OPENING, "3" * 21, Malformed, "bad_move"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(moves, move, refusal, code):
    game = after(moves)
    with pytest.raises(refusal) as refused:
        game.play(move)
    assert refused.value.code == code
    assert (game.moves, game.view(EVERYBODY)) == (after(moves).moves, after(moves).view(EVERYBODY))


# Seat 1's twenty cards, with the rocket as their only bomb.
LANDLORDS_PLAYS = ("34567", "333444555666", "2", "BR")


@pytest.mark.parametrize(
    ("doubling", "points"),
    [
        ("pass, pass", (144, -72, -72)),
        ("kick, pass, pass", (216, -144, -72)),
        ("pass, kick, pull", (360, -72, -288)),
        ("kick, kick, pull", (576, -288, -288)),
    ],
)
def test_a_kick_and_a_pull_change_only_that_farmers_settlement(doubling, points):
    """6 × a bid of 3, doubled for the rocket and for the spring, is 72."""
    game = after(f"bid 3, {doubling}, {unanswered(*LANDLORDS_PLAYS)}")
    assert game.result == Result("out_of_cards", (1,), points)
    assert game.view(NOBODY).spring


@pytest.mark.parametrize(
    ("plays", "points"),
    [
        # A farmer played, so it is no spring. The rocket doubles.
        (f"7, 8, pass, 2, pass, pass, {unanswered('33445566', '33445566', 'BR')}", (24, -12, -12)),
        # Two bombs and the rocket, and a four with two, which is no bomb.
        (f"3333, 8888, pass, {unanswered('BR', '444472', '555666', '5', '6')}", (96, -48, -48)),
        # The landlord played once and lost. The farmer who played nothing wins too.
        (f"7, {unanswered('8', '777888999TTT', '9', 'T', 'JJ')}", (-24, 12, 12)),
        (f"3, pass, pass, 7, {unanswered('8', '777888999TTT', '9', 'T', 'JJ')}", (-12, 6, 6)),
    ],
)
def test_bombs_and_springs_double(plays, points):
    game = after(f"{OPENING}, {plays}")
    assert game.result.points == points
    assert (game.to_move, game.legal_moves()) == (NOBODY, [])
    with pytest.raises(Illegal, match="over"):
        game.play("pass")


@pytest.mark.parametrize(
    ("moves", "costs"),
    [
        ("", (18, 18, 18)),
        ("bid 2", (72, 36, 36)),
        ("bid 2, pass, pass, kick, pass, pull, 3333", (360, 288, 72)),
    ],
    ids=["no bid yet", "the highest bidder pays as the landlord", "a bomb, and one kick pulled"],
)
def test_running_away_costs_three_times_the_loss_and_the_others_score_nothing(moves, costs):
    game = after(moves)
    assert [game.result_of_leaving(seat).points for seat in (1, 2, 3)] == [
        (-costs[0], 0, 0),
        (0, -costs[1], 0),
        (0, 0, -costs[2]),
    ]
    assert tuple(seat.cost_of_leaving for seat in game.view(NOBODY).seats) == costs


def test_three_passes_bring_the_next_shuffle_but_not_for_ever():
    game, hands = new_game(3, OnlineSettings(), SECRET), []
    while not game.result:
        hands.append(game.view(game.to_move).hand)
        game.play(game.move_when_absent())
    assert hands == [hand for number in range(1, 6) for hand in shuffled_deal(SECRET, number).hands]
    assert len(set(hands)) == 15
    assert game.result == Result("all_passed", (), (0, 0, 0))


def test_the_shuffle_never_changes():
    assert shuffled_deal(SECRET, 1) == Deal(
        ("446778TTJJQQKKAA2", "34555668999JQKA2B", "3334677889TTJQ22R"), "5KA"
    )


@pytest.mark.parametrize("face_up", [True, False])
def test_a_view_does_not_depend_on_cards_that_its_seat_cannot_see(face_up):
    """Seat 1 becomes the landlord. Its 7 changes places with seat 3's jack, or with the kitty's 2."""
    other_hand = replace(DEAL, hands=("3333444455556666J", DEAL.hands[1], "7JQQQQKKKKAAAA222"))
    other_kitty = Deal(("33334444555566662", *DEAL.hands[1:]), "7BR")

    def told_apart(moves, deal):
        games = [after(moves, each, kitty_face_up=face_up) for each in (DEAL, deal)]
        return {seat for seat in (EVERYBODY, NOBODY, 1, 2, 3) if games[0].view(seat) != games[1].view(seat)}

    for moves in ("", "bid 1", "bid 3", OPENING, f"{OPENING}, 33", f"{OPENING}, 33, 88"):
        assert told_apart(moves, other_hand) == {EVERYBODY, 1, 3}
        is_shown = face_up and moves not in ("", "bid 1")
        assert told_apart(moves, other_kitty) == {EVERYBODY, 1, *([NOBODY, 2, 3] if is_shown else [])}


@pytest.mark.parametrize(
    ("hand", "to_beat", "first_hints"),
    [
        ("34567K", "3", ("K",)),
        ("446666QQ", "55", ("QQ", "6666", "66")),
        ("399KKK", "4445", ("3KKK",)),
        ("34567K22", "", ("34567", "K")),
        ("3BR", "2222", ("BR",)),
    ],
)
def test_hints_keep_runs_and_bombs_whole(hand, to_beat, first_hints):
    assert hints_for(hand, read_play(to_beat))[: len(first_hints)] == first_hints


def test_a_time_out_passes_if_it_can_and_auto_play_beats_the_landlord_but_not_a_partner():
    assert after(f"{OPENING}, 3").move_on_time_out() == "pass"
    assert read_play(after(OPENING).move_on_time_out())
    assert after(f"{OPENING}, 33, pass").move_when_absent() == "JJ"
    assert after(f"{OPENING}, 33, 77").move_when_absent() == "pass"


def test_house_players_finish_their_games_and_the_records_replay_to_the_same_points():
    dice, played = Random(1), []
    for number in range(40):
        game = new_game(3, OnlineSettings(base_points=1 + number % 7), secret := f"{number:064x}")
        for _ in range(3 * (number % 3)):
            game.play("pass")
        while not game.result:
            view = game.view(game.to_move)
            assert len(view.hints) <= MOST_HINTS
            assert {*view.hints, *view.calls} <= set(game.legal_moves())
            assert bool(view.hints) == (len(game.legal_moves()) > len(view.calls))
            game.play(house_move(game, dice))
        names = ("李\u2028娜", 'Bo "B"', "Cy")
        played.append(
            PlayedGame(game, f"g{number}", "Meet", "2026-08-20", names, ("", "", ""), game.result, secret)
        )
    assert {len(each.result.winners) for each in played} == {1, 2}

    for each, record in zip(played, read_records(write_records(played)), strict=True):
        assert replay(record).for_program == {"points": list(each.result.points)}
        assert record.game.deal == shuffled_deal(record.tags["secret"], record.tags["shuffle"])
        assert tuple(record.tags["names"]) == each.names


def line(**changes):
    return json.dumps({"hands": DEAL.hands, "kitty": DEAL.kitty, "actions": []} | changes)


def test_a_record_is_unfinished_until_someone_is_out_and_holds_one_deal():
    actions = (["bid 3", "pass", "pass", "7333"], ["pass"] * 3, ["pass"] * 3 + ["bid 1"])
    begun, thrown_in, gone_on = map(
        replay, read_records("\r\n\r\n".join(line(actions=each) for each in actions))
    )
    assert begun.for_program == thrown_in.for_program == {"points": None}
    assert gone_on.code == "game_over"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "one JSON object"),
        ("[" * 50_000, "one JSON object"),
        (line(note="x" * 100_000), "longer than 100,000"),
        (line(actions="pass"), '"actions" must be a list'),
        (line(kitty=None), '"kitty" must be'),
        (line(hands=DEAL.hands[:2]), "three hands of 17"),
        (line(kitty="2BB"), "'B' in place of 'R'"),
        (line(base_points=True), "whole number"),
        (line(base_points=0), "base_points must be from 1"),
    ],
    ids=range(9),
)
def test_a_bad_record_names_its_line_and_the_cause(text, cause):
    with pytest.raises(Malformed, match=f"line 2: .*{cause}"):
        list(read_records(f"{line()}\n{text}"))
