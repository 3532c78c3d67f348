"""One entry of a history's `actions`, such as "p3 cbr 300" or "d db AsKd2c # the flop"."""

import re
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from evenhand_rules.cards import CARD_INDEX, RANKS, SUITS, Card, parse_card
from evenhand_rules.hand import MAX_CHIPS
from evenhand_rules.refusals import Malformed

UNKNOWN = "??"

_PLAYERS = {f"p{number}": number for number in range(1, 100)}
_DEALT_TO = {f"d dh p{number} ": number for number in range(1, 10)}
_HOLE_CARDS = {"".join(cards): cards for cards in product([*CARD_INDEX, UNKNOWN], repeat=2)}
_PARTLY_KNOWN = re.compile(rf"\?[{SUITS}?]|[{RANKS}]\?", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"([0-9]{1,15})(?:\.0{1,2})?")


class Line(NamedTuple):
    # PHH's own verb, with "show" and "muck" for its "sm", and "" for a line that is only a comment.
    verb: str
    # The N of pN; 0 for the board.
    player: int = 0
    amount: int = 0
    cards: tuple[Card, ...] = ()


_CHECKS_AND_FOLDS = {
    f"p{number} {verb}": Line(verb, number) for number in range(1, 11) for verb in ("f", "cc")
}
# Skips the constructor's Python frame.
_new_line = partial(tuple.__new__, Line)


def parse_line(text: str) -> Line:
    if line := _CHECKS_AND_FOLDS.get(text):
        return line
    # Hole cards vary too much for the cache, so their usual spelling is looked up in two halves.
    if (player := _DEALT_TO.get(text[:8])) and (cards := _HOLE_CARDS.get(text[8:])):
        return _new_line(("dh", player, 0, cards))
    # Only short lines are remembered, so that the cache is bounded in bytes too.
    return parse_short_line(text) if len(text) < 24 else _parse(text)


def _parse(text: str) -> Line:
    match text.partition("#")[0].split():
        case ["d", "dh", player, *cards] if cards:
            return Line("dh", _player(player), 0, _cards(cards))
        case ["d", "db", *cards] if cards:
            return Line("db", 0, 0, _cards(cards))
        case [player, "f" | "cc" as verb]:
            return Line(verb, _player(player))
        case [player, "cbr", amount]:
            return Line("cbr", _player(player), _amount(amount))
        case [player, "sm"]:
            return Line("muck", _player(player))
        case [player, "sm", *cards]:
            return Line("show", _player(player), 0, () if cards == ["-"] else _cards(cards))
        case []:
            return Line("")
    raise Malformed(
        "bad_history",
        "not a hold'em action: expected 'd dh pN CARDS', 'd db CARDS', 'pN f', 'pN cc', 'pN cbr AMOUNT' "
        "or 'pN sm [CARDS]'",
    )


parse_short_line = lru_cache(maxsize=4096)(_parse)


def _player(word: str) -> int:
    if word not in _PLAYERS:
        raise Malformed("bad_history", f"{word[:12]!r} is not a player: write p1, p2 and so on")
    return _PLAYERS[word]


def _amount(word: str) -> int:
    match = _WHOLE_NUMBER.fullmatch(word)
    amount = int(match[1]) if match else 0
    if not 1 <= amount <= MAX_CHIPS:
        raise Malformed("bad_history", f"an amount is a whole number of chips from 1 to {MAX_CHIPS:,}")
    return amount


def _cards(words: list[str]) -> tuple[Card, ...]:
    packed = "".join(words).replace("10", "T")
    if packed in CARD_INDEX:
        return (packed,)
    if len(packed) > 2 * len(CARD_INDEX):
        raise Malformed("bad_history", "more cards than a deck holds")
    pairs = [packed[start : start + 2] for start in range(0, len(packed), 2)]
    return tuple([pair if pair in CARD_INDEX else _card(pair) for pair in pairs])


def _card(pair: str) -> Card:
    """Half a card, such as "?h" or "A?", can decide no showdown, so it is as good as unknown."""
    return UNKNOWN if _PARTLY_KNOWN.fullmatch(pair) else parse_card(pair)
