import os
import tomllib
from pathlib import Path
from random import Random

import pytest

from evenhand_rules.hand import Illegal, Malformed
from evenhand_rules.phh import (
    RecordedHand,
    Refused,
    history_from_fields,
    read_histories,
    replay,
    write_history,
)
from tests.hand.tables import action, table

FILES = sorted((Path(__file__).parent / "cases").glob("*.phh"))
# Public hands are not ours to ship. EVENHAND_HAND_CORPUS names a folder that holds them.
if corpus := os.environ.get("EVENHAND_HAND_CORPUS"):
    FILES += [Path(corpus, "pluribus.phhs"), Path(corpus, "antes.phhs")]

DEALT = ["d dh p1 7c2d", "d dh p2 Kh9d", "d dh p3 AsQd"]
ALL_IN = ["p3 cbr 2000", "p1 f", "p2 cc"]
BOARD = ["d db 3c8dJh", "d db 4s", "d db 5c"]
FIELDS = {
    "variant": "NT",
    "antes": [0, 0, 0],
    "blinds_or_straddles": [50, 100, 0],
    "min_bet": 100,
    "starting_stacks": [2000, 2000, 2000],
    "actions": [*DEALT, *ALL_IN, *BOARD],
}


def outcome(actions, **changes):
    result = replay(history_from_fields(FIELDS | {"actions": actions} | changes))
    return (result.at, result.code) if isinstance(result, Refused) else result.finishing_stacks


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_hands_with_known_answers(path):
    for history in read_histories(path.read_text(encoding="utf-8")):
        fields, result = history.fields, replay(history)
        if "_refused_at" in fields:
            assert result.at == fields["_refused_at"]
        else:
            assert result.finishing_stacks == fields.get(
                "_whole_chip_finishing_stacks", fields["finishing_stacks"]
            )


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ([*DEALT, "# a remark", "", "p3  cbr 300.0 # opens", "p1 f#quickly", "p2 f"], [1950, 1900, 2150]),
        ([*DEALT, *ALL_IN, "p3 sm -", "p2 sm 9dKh", *BOARD], [1950, 0, 4050]),
        ([*DEALT, *ALL_IN, "p3 sm", "p2 sm Kh9d", *BOARD], [1950, 4050, 0]),
        ([*DEALT[:2], "d dh p3 ????", *ALL_IN, "p3 sm ????", *BOARD], [1950, 4050, 0]),
        ([*DEALT[:2], "d dh p3 As??", *ALL_IN, *BOARD], [1950, 4050, 0]),
        ([*DEALT[:2], "d dh p3 ????", *ALL_IN, "p3 sm ????", *BOARD, "p3 sm AsQd"], [1950, 0, 4050]),
        ([*DEALT[:2], "d dh p3 As", "d dh p3 Qd", *ALL_IN, *BOARD], [1950, 0, 4050]),
        ([*DEALT[:2], "d dh p3 Kh2c"], (3, "card_seen_twice")),
        ([*DEALT, *ALL_IN, "d db 3c7cJh"], (7, "card_seen_twice")),
        ([*DEALT[:2], "d dh p3 ????", *ALL_IN, "p3 sm Kh2c"], (7, "card_seen_twice")),
        ([*DEALT, *ALL_IN, "p3 sm AsAd"], (7, "wrong_cards_shown")),
        ([*DEALT, *ALL_IN, "p3 sm AsAs"], (7, "card_seen_twice")),
        ([*DEALT, *ALL_IN, "p3 sm", "p2 sm"], (8, "last_live_hand")),
        ([*DEALT, *ALL_IN, "d db 3c8d"], (7, "wrong_card_count")),
        ([*DEALT, *ALL_IN, *BOARD, "d db 6c"], (10, "betting_over")),
        ([*DEALT, "d dh p1 3c"], (4, "wrong_card_count")),
        ([*DEALT[:2], "p3 f"], (3, "cards_not_dealt")),
        ([*DEALT, "p3 f", "p1 f", "p2 cc"], (6, "hand_over")),
        ([*DEALT, "p3 f"], (5, "hand_not_finished")),
        ([*DEALT, *ALL_IN, *BOARD[:2]], (9, "hand_not_finished")),
        ([*DEALT, *ALL_IN, *BOARD[:2], "d db ??"], (10, "board_unknown")),
        ([DEALT[0], "d dh p2 ????", "d dh p3 ????", *ALL_IN, *BOARD], (10, "winner_missing")),
    ],
)
def test_the_conventions_of_phh(actions, expected):
    assert outcome(actions) == expected


@pytest.mark.parametrize(
    ("turn", "expected"),
    [
        ([], [1950, 1920, 210]),
        (["p2 cc"], [1950, 1920, 210]),
        (["p2 cbr 500"], [1950, 1920, 210]),
        (["p2 cbr 150"], (6, "raise_too_small")),
        (["p2 cc", "p2 cc"], (7, "street_not_dealt")),
    ],
)
def test_the_only_player_with_chips_may_take_the_turn_that_they_need_not(turn, expected):
    assert outcome([*DEALT, "p3 cc", "p1 f", *turn, *BOARD], starting_stacks=[2000, 2000, 80]) == expected


def test_a_straddle_is_live_and_sets_the_smallest_raise():
    blinds = {"blinds_or_straddles": [50, 100, 200]}
    assert outcome([*DEALT, "p1 cc", "p2 f", "p3 cbr 400", "p1 f"], **blinds) == [1800, 1900, 2300]
    assert outcome([*DEALT, "p1 cbr 250"], **blinds) == (4, "raise_too_small")


def test_heads_up_antes_are_listed_in_reverse_too():
    fields = {"antes": [0, 100], "blinds_or_straddles": [50, 100], "starting_stacks": [2000, 2000]}
    assert outcome([*DEALT[:2], "p2 cbr 300", "p1 f"], **fields) == [1800, 2200]


def test_the_smallest_chip_and_pot_limit_are_enforced():
    assert outcome([*DEALT, "p3 cbr 225"], _smallest_chip=50) == (4, "not_whole_chips")
    assert outcome([*DEALT, "p3 cbr 400"], _betting="pot_limit") == (4, "raise_too_large")


def test_a_refusal_names_players_as_the_history_does():
    assert (
        replay(history_from_fields(FIELDS | {"seats": [5, 9, 2], "actions": [*DEALT, "p1 f"]})).message
        == "it is p3's turn"
    )


def test_no_value_of_any_field_crashes_the_reader_or_the_replay():
    rng = Random(1)
    atoms = [
        0,
        1,
        2,
        3,
        7,
        -1,
        100,
        10**5000,
        0.5,
        float("nan"),
        float("inf"),
        True,
        "",
        "NT",
        "kill",
        "p1 f",
        {},
        [],
    ]
    names = [
        *FIELDS,
        "seats",
        "_button",
        "_smallest_chip",
        "_betting",
        "_house_small_blind",
        "_house_big_blind",
        "_rulings",
        "_ruling_ranking",
    ]

    def nonsense(depth):
        shape = rng.randrange(3) if depth else 0
        if shape == 1:
            return [nonsense(depth - 1) for _ in range(rng.choice((1, 3)))]
        keys = ("seat", "amount", "after", "kind", "player")
        return {key: nonsense(depth - 1) for key in keys} if shape else rng.choice(atoms)

    refused = 0
    for _ in range(5000):
        try:
            replay(
                history_from_fields(
                    FIELDS | {"seats": [4, 5, 6], rng.choice(names): nonsense(rng.randrange(3))}
                )
            )
        except Malformed:
            refused += 1
    assert refused > 4000


def test_a_written_hand_has_its_seats_names_and_house_blind():
    names = {2: '李娜 "Li"\\\n\x7f😀', 3: "=1+1", 4: "seat 4"}
    cards = {1: ["2c", "2d"], 2: ["As", "Ks"], 3: ["7h", "2h"]}
    actions = [action("3 time_called"), action("4 raise 300"), action("2 exposed")]
    setup = table(0, 5000, 5000, 5000, smallest_chip=50).setup
    fields = tomllib.loads(write_history(RecordedHand(setup, actions, cards, [], names, deal=7, table=12)))
    assert fields == {
        "variant": "NT",
        "ante_trimming_status": True,
        "antes": [0, 0, 0],
        "blinds_or_straddles": [100, 0, 0],
        "min_bet": 100,
        "starting_stacks": [5000, 5000, 5000],
        "actions": ["d dh p1 AsKs", "d dh p2 7h2h", "d dh p3 ????", "p2 f", "p3 cbr 300"],
        "hand": 7,
        "table": 12,
        "seats": [2, 3, 4],
        "players": list(names.values()),
        "finishing_stacks": [4900, 5000, 5150],
        "_smallest_chip": 50,
        "_house_small_blind": {"seat": 1, "amount": 50},
        "_rulings": [{"after": 5, "kind": "exposed", "player": 1}],
        "_time_called": [4],
    }


def test_an_unfinished_hand_is_not_written():
    with pytest.raises(Illegal, match="not reached its end"):
        write_history(RecordedHand(table(5000, 5000, 5000).setup, [action("3 fold")], {}, []))
