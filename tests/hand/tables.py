"""Short ways to write a hand in a test."""

import pytest

from evenhand_rules.hand import Action, Hand, Illegal, Kind, Setup


def table(*stacks, **changes):
    """Seat 1 has the small blind, seat 2 the big one, and the last seat the button. 0 is an empty seat."""
    fields = {
        "button": len(stacks),
        "small_blind_seat": 1,
        "big_blind_seat": 2,
        "small_blind": 50,
        "big_blind": 100,
    }
    return Hand(Setup({seat: stack for seat, stack in enumerate(stacks, 1) if stack}, **fields | changes))


def action(text):
    """As in "3 raise 300", "1 fold" or "deal"."""
    if text == "deal":
        return Action(Kind.DEAL)
    seat, kind, *amount = text.split()
    return Action(Kind(kind), int(seat), *map(int, amount))


def play(hand, script):
    for text in script.split(", "):
        hand.apply(action(text))
    return hand


def check_down(hand):
    while not hand.can_settle:
        hand.apply(Action(Kind.CHECK, hand.actor) if hand.actor else Action(Kind.DEAL))
    return hand


def refusal(hand, text):
    before = vars(hand.copy())
    with pytest.raises(Illegal) as caught:
        hand.apply(action(text))
    assert vars(hand) == before
    return caught.value
