"""A history's fields as a Setup. Nothing about their types is taken on trust."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from evenhand_rules.hand import MAX_CHIPS, MAX_SEATS, Betting, Setup
from evenhand_rules.refusals import Malformed

Fields = Mapping[str, object]


class Blind(NamedTuple):
    seat: int
    amount: int


def malformed(message: str) -> Malformed:
    return Malformed("bad_history", message)


def quote(value: object) -> str:
    """Short and printable, whatever the file held."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and abs(value) > MAX_CHIPS:
        return "so large a number"
    text = repr(value[:60]) if isinstance(value, str) else str(value)
    return text if len(text) <= 50 else f"{text[:50]}..."


def required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise malformed(f"the field {name} is missing")
    return fields[name]


def whole_number(value: object, name: str, least: int = 0, most: int = MAX_CHIPS) -> int:
    number = int(value) if type(value) is float and value.is_integer() else value
    if type(number) is not int or not least <= number <= most:
        raise malformed(f"{name} takes whole numbers from {least:,} to {most:,}, not {quote(value)}")
    return number


def whole_numbers(value: object, name: str, least: int = 0) -> list[int]:
    return [
        item if type(item) is int and least <= item <= MAX_CHIPS else whole_number(item, name, least)
        for item in as_list(value, name)
    ]


def as_list(value: object, name: str) -> list[object]:
    if not isinstance(value, list):
        raise malformed(f"{name} must be a list, not {quote(value)}")
    return value


def as_table(value: object, name: str) -> Fields:
    if not isinstance(value, dict):
        raise malformed(f"{name} must be a table, not {quote(value)}")
    return value


def read_setup(fields: Fields) -> tuple[Setup, tuple[int, ...]]:
    """The setup, and the seats of p1, p2 and so on."""
    if (variant := required(fields, "variant")) != "NT":
        raise malformed(f"variant {quote(variant)} is not supported, only 'NT' (no-limit Texas hold'em)")
    written = as_list(required(fields, "starting_stacks"), "starting_stacks")
    if inf in written:
        written = [MAX_CHIPS if stack == inf else stack for stack in written]
    stacks = whole_numbers(written, "starting_stacks", 1)
    if not 2 <= len(stacks) <= MAX_SEATS:
        raise malformed(f"starting_stacks must list 2 to {MAX_SEATS} players, not {len(stacks)}")
    seats = _seats(fields, len(stacks))
    small, big, straddles = _blinds(fields, seats)
    ante, big_blind_ante = _antes(fields, seats, big.seat)
    min_bet = whole_number(required(fields, "min_bet"), "min_bet", 1)
    setup = Setup(
        dict(zip(seats, stacks, strict=True)),
        button=_button(fields, seats),
        small_blind_seat=small.seat if small else None,
        big_blind_seat=big.seat,
        small_blind=small.amount if small else 0,
        big_blind=big.amount,
        smallest_chip=whole_number(fields.get("_smallest_chip", 1), "_smallest_chip", 1),
        betting=_betting(fields),
        ante=ante,
        big_blind_ante=big_blind_ante,
        straddles=straddles,
        min_bet=None if min_bet == big.amount else min_bet,
    )
    return setup, seats


def _seats(fields: Fields, players: int) -> tuple[int, ...]:
    """To plain PHH `seats` is only a note, so one that does not run clockwise is passed over."""
    seats = fields.get("seats")
    if isinstance(seats, list) and len(seats) == players and _run_clockwise(seats):
        return tuple(seats)
    if "_button" in fields or "_house_small_blind" in fields or "_house_big_blind" in fields:
        raise malformed("seats must give each player's seat, clockwise, where _button or a house blind is")
    return tuple(range(1, players + 1))


def _run_clockwise(seats: list[int]) -> bool:
    if set(map(type, seats)) != {int}:
        return False
    ordered = sorted(set(seats))
    lowest = seats.index(ordered[0])
    return ordered[0] >= 1 and ordered[-1] <= MAX_SEATS and seats[lowest:] + seats[:lowest] == ordered


def _button(fields: Fields, seats: tuple[int, ...]) -> int:
    if "_button" not in fields:
        return seats[-1]
    button = whole_number(fields["_button"], "_button", 1, MAX_SEATS)
    if (button - seats[-1]) % MAX_SEATS >= (seats[0] - seats[-1]) % MAX_SEATS:
        raise malformed("_button must be the last player's seat, or an empty one between that and p1's")
    return button


def _betting(fields: Fields) -> Betting:
    if "_betting" not in fields:
        return Betting.NO_LIMIT
    name = fields["_betting"]
    if not isinstance(name, str) or name not in list(Betting):
        raise malformed(f"_betting is one of {', '.join(Betting)}, not {quote(name)}")
    return Betting(name)


def _by_player(fields: Fields, name: str, players: int) -> list[int]:
    amounts = whole_numbers(required(fields, name), name)
    if len(amounts) != players:
        raise malformed(f"{name} must have an entry for each of the {players} players, not {len(amounts)}")
    return amounts[::-1] if players == 2 else amounts


def _blinds(fields: Fields, seats: tuple[int, ...]) -> tuple[Blind | None, Blind, tuple[Blind, ...]]:
    amounts = _by_player(fields, "blinds_or_straddles", len(seats))
    posted = [Blind(seat, amount) for seat, amount in zip(seats, amounts, strict=True) if amount]
    if len(seats) == 2 and amounts[0] >= amounts[1]:
        posted.reverse()
    if "_house_small_blind" in fields:
        posted.insert(0, _house_blind(fields, "_house_small_blind", seats))
    if "_house_big_blind" in fields:
        posted.append(_house_blind(fields, "_house_big_blind", seats))
    if not posted:
        raise malformed("blinds_or_straddles has no big blind")
    if len(posted) == 1:
        return None, posted[0], ()
    if sorted(posted, key=lambda blind: blind.amount) != posted:
        raise malformed("blinds_or_straddles must go up from the small blind to the big blind and straddles")
    return posted[0], posted[1], tuple(posted[2:])


def _house_blind(fields: Fields, name: str, seats: tuple[int, ...]) -> Blind:
    blind = as_table(fields[name], name)
    seat = whole_number(blind.get("seat"), f"{name}.seat", 1, MAX_SEATS)
    if seat in seats:
        raise malformed(f"{name} is on seat {seat}, which is not empty")
    return Blind(seat, whole_number(blind.get("amount"), f"{name}.amount"))


def _antes(fields: Fields, seats: tuple[int, ...], big_blind_seat: int) -> tuple[int, int]:
    antes = dict(zip(seats, _by_player(fields, "antes", len(seats)), strict=True))
    ante = min(antes.values())
    big_blind_ante = antes.pop(big_blind_seat, ante) - ante
    if max(antes.values()) != ante:
        raise malformed("antes must be the same for everyone, a big-blind ante aside")
    return ante, big_blind_ante
