import json
import sys
from pathlib import Path

import pytest

from evenhand.histories import MAX_FILE_MIB
from evenhand.main import main

CASES = Path(__file__).parent / "cases"
HAND = (CASES / "wheel.phh").read_text(encoding="utf-8")
ANSWER = {"finishing_stacks": [3000, 2000, 0]}


@pytest.fixture
def run(monkeypatch, capsys):
    def run_replay(*arguments):
        monkeypatch.setattr(sys, "argv", ["evenhand", "replay", *map(str, arguments)])
        with pytest.raises(SystemExit) as exited:
            main()
        return exited.value.code, *capsys.readouterr()

    return run_replay


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "hands.phhs"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def test_one_line_a_hand_in_order_and_status_1_for_a_refusal(run, saved):
    refused = (CASES / "min-raise-too-small.phh").read_text(encoding="utf-8")
    status, out, _ = run(saved(f"[9]\n{refused}\n[2]\n{HAND}"), CASES / "wheel.phh", "--json")
    assert status == 1
    assert list(map(json.loads, out.splitlines())) == [
        {"refused_at": 5, "error": "the smallest raise is to 600"},
        ANSWER,
        ANSWER,
    ]


def test_a_person_reads_the_stacks_or_the_refused_action(run):
    _, out, _ = run(CASES / "wheel.phh", CASES / "heads-up-big-blind-first.phh")
    assert "wheel.phh: p1 3,000 (+2,000)  p2 2,000  p3 0 (-2,000)\n" in out
    assert out.endswith("refused at action 3 ('p1 cbr 300'): it is p2's turn\n2 hands, 1 refused\n")


def test_stacks_are_computed_and_never_read(run, saved):
    status, out, err = run(saved(HAND.replace("[3000, 2000, 0]", "[0, 0, 5000]")), "--json")
    assert (status, json.loads(out)) == (0, ANSWER)
    assert "finishing_stacks differ" in err


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gb18030", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(run, saved, encoding, newline):
    name = "José Müller" if encoding == "cp1252" else "李娜"
    text = f'{HAND}players = ["{name}", "B", "C"]\n'.replace("\n", newline)
    assert run(saved(text.encode(encoding)), "--json") == (0, json.dumps(ANSWER) + "\n", "")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "there is no hand in it"),
        (bytes(range(256)) * 9, "not a text file"),
        ("name,team\nA,B\n", "line 1"),
        (HAND[:200], "not valid PHH"),
        (HAND.replace('"NT"', '"PO"'), "variant 'PO' is not supported"),
        (HAND.replace("min_bet = 100", ""), "the field min_bet is missing"),
        (HAND.replace("[1000,", "[10.5,"), "starting_stacks takes whole numbers"),
        (HAND.replace("[0, 0, 0]", "[0, 0]"), "antes must have an entry for each of the 3 players"),
        (HAND.replace("[0, 0, 0]", "[0, 0, 50]"), "antes must be the same for everyone"),
        (HAND.replace("[50, 100, 0]", "[0, 0, 0]"), "no big blind"),
        (
            f"[1]\n{HAND}[2]\n{HAND.replace('p1 cc', 'p1 calls')}",
            "hand '2': action 5 ('p1 calls'): not a hold'em",
        ),
        (HAND.replace("p1 cc", "p4 cc"), "action 5 ('p4 cc'): the hand has only 3 players"),
        (HAND.replace("cbr 2000", "cbr -5"), "action 4 ('p3 cbr -5'): an amount is a whole number"),
        (HAND.replace("db Ks", "db Kx"), "action 11 ('d db Kx'): 'Kx' is not a card"),
        (f"{HAND}[2]\n{HAND}", "the first needs a heading too"),
        (HAND.replace('"p1 cc",', '"",' * 10_000), "at most 10,000 actions"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a = " + "9" * 100_000, "too many digits"),
        ("a." * 100_000 + "a = 1", "line 1 has more than"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_bad_input_exits_2_with_the_file_the_place_and_the_cause(run, saved, content, cause):
    path = saved(content)
    status, out, err = run(CASES / "wheel.phh", path, "--json")
    assert (status, out) == (2, "")
    assert err.startswith(f"error: {path}: ")
    assert cause in err


def test_a_missing_file_a_folder_and_an_oversized_file(run, tmp_path):
    with (tmp_path / "huge.phhs").open("wb") as file:
        file.truncate(MAX_FILE_MIB * 2**20 + 1)
    for name, cause in (("none.phh", "cannot be read"), (".", "cannot be read"), ("huge.phhs", "limit of")):
        status, _, err = run(tmp_path / name)
        assert status == 2
        assert cause in err


def test_an_unknown_stack_has_a_change_but_no_total_and_half_a_card_is_unknown(run, saved):
    hand = """
        variant = "NT"
        antes = [0, 0, 0]
        blinds_or_straddles = [1, 2, 0]
        min_bet = 2
        starting_stacks = [inf, 40, inf]
        finishing_stacks = [inf, 38, inf]
        actions = ["d dh p1 ?h?h", "d dh p2 A?7c", "d dh p3 ????", "p3 cbr 900", "p1 f", "p2 f"]
    """
    status, out, err = run(saved(hand), "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == {"finishing_stacks": [None, 38, None], "changes": [-1, -2, 3]}
    assert "p1 unknown (-1)  p2 38 (-2)  p3 unknown (+3)" in run(saved(hand))[1]
    for slip in (hand.replace("[inf, 40", "[-inf, 40"), hand.replace("?h?h", "?x?h")):
        assert run(saved(slip))[0] == 2
