"""docs/deals.md is enough to write a verifier from, and Evenhand does what it says."""

import hashlib
import hmac
import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from evenhand_rules.deals.shuffle import shuffled_deck

DOC = (Path(__file__).parents[2] / "docs" / "deals.md").read_text(encoding="utf-8")
VECTORS = json.loads(re.search(r"```json\n(.*?)```", DOC, re.DOTALL)[1])


def strangers_verifier(secret, public_value, deal, seats):
    """The numbered steps of the page, using nothing from Evenhand."""
    blocks = [
        hmac.new(
            bytes.fromhex(secret), f"evenhand-deal-1:{deal}:{block}:{public_value}".encode(), hashlib.sha256
        )
        for block in range(8)
    ]
    cards = ["23456789TJQKA"[position % 13] + "cdhs"[position // 13] for position in range(52)]
    shuffled = []
    for byte in b"".join(block.digest() for block in blocks):
        if cards and byte < 256 - 256 % len(cards):
            position = byte % len(cards)
            shuffled.append(cards[position])
            cards = cards[:position] + cards[position + 1 :]
    holes = [shuffled[5 + 2 * seat : 7 + 2 * seat] for seat in range(seats)]
    button = (deal - 1) % seats + 1
    in_turn = holes[button:] + holes[:button]
    deck = ["--", *(pair[0] for pair in in_turn), *(pair[1] for pair in in_turn)]
    deck += ["--", *shuffled[:3], "--", shuffled[3], "--", shuffled[4]]
    return {
        "commitment": hashlib.sha256(secret.encode()).hexdigest(),
        "first_block": blocks[0].hexdigest(),
        "shuffled": " ".join(shuffled),
        "board": " ".join(shuffled[:5]),
        "hole_cards": ", ".join(map(" ".join, holes)),
        "deck": " ".join(deck),
    }


def deals_command(*arguments):
    command = [sys.executable, "-m", "evenhand", "deals", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize("vector", VECTORS)
def test_a_stranger_gets_the_published_vectors(vector):
    inputs = {name: vector[name] for name in ("secret", "public_value", "deal", "seats")}
    assert inputs | strangers_verifier(**inputs) == vector


@pytest.mark.parametrize("vector", VECTORS)
def test_the_deals_command_gets_the_published_vectors(vector):
    options = [
        "--public-value",
        vector["public_value"],
        "--seats",
        vector["seats"],
        "--deals",
        vector["deal"],
    ]
    done = deals_command(vector["secret"], "--commitment", vector["commitment"], *options, "--json")
    deal = json.loads(done.stdout)["deals"][-1]
    assert " ".join(deal["board"]) == vector["board"]
    assert ", ".join(map(" ".join, deal["hole_cards"])) == vector["hole_cards"]
    assert " ".join(deal["deck"]) == vector["deck"]


def test_the_deals_command_gives_one_deal_alone():
    (deal,) = json.loads(deals_command(VECTORS[0]["secret"], "--deal", 30, "--json").stdout)["deals"]
    assert (deal["deal"], deal["board"]) == (30, list(shuffled_deck(VECTORS[0]["secret"], "", 30)[:5]))


def test_evenhand_and_the_stranger_agree_on_other_secrets():
    random = Random(1)
    for _ in range(300):
        inputs = (random.randbytes(32).hex(), random.choice(["", "7", "a:b 值"]), random.randint(1, 200))
        assert " ".join(shuffled_deck(*inputs)) == strangers_verifier(*inputs, seats=9)["shuffled"]


def test_the_deals_command_reads_a_secret_as_it_is_pasted():
    secret = VECTORS[0]["secret"].upper()
    assert VECTORS[0]["board"] in deals_command(f" {secret[:30]}\n{secret[30:]}").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [(["0" * 64, "--commitment", "1" * 64], 1, "does not match"), (["abc"], 2, "64 hexadecimal digits")],
)
def test_the_deals_command_refuses_a_wrong_or_malformed_secret(arguments, status, said):
    done = deals_command(*arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert said in done.stderr
