"""Reads the text of a .phh or .phhs file. Whatever is malformed is refused here, before any replay."""

import tomllib
from math import inf
from typing import NamedTuple

from evenhand_rules.hand import Action, Kind, Ranking, Setup
from evenhand_rules.phh.fields import (
    Fields,
    as_list,
    as_table,
    malformed,
    quote,
    read_setup,
    required,
    whole_number,
)
from evenhand_rules.phh.notation import Line, parse_line
from evenhand_rules.refusals import Malformed

MAX_ACTIONS = 10_000
# Python's TOML parser takes quadratic time and memory over the parts of a dotted key.
_MAX_DOTS_IN_LINE = 200


class History(NamedTuple):
    # The hand's heading in a .phhs file; empty in a .phh file.
    name: str
    setup: Setup
    # The seats of p1, p2 and so on.
    seats: tuple[int, ...]
    lines: tuple[Line, ...]
    # Killed and exposed hands, by the number of lines that come before them.
    rulings: dict[int, list[Action]]
    # Set where the recorded winners stand in place of the cards.
    ranking: Ranking | None
    # Everything in the file, as it was written.
    fields: Fields

    @property
    def known_stacks(self) -> list[bool]:
        """For p1, p2 and so on. One written `inf` plays with MAX_CHIPS, so only its gain or loss is real."""
        return [stack != inf for stack in as_list(self.fields["starting_stacks"], "starting_stacks")]


def read_histories(text: str) -> list[History]:
    """The hands in order. The content tells one hand from a list of them, whatever the file is called."""
    document = _parse_toml(text)
    if not document:
        raise malformed("there is no hand in it")
    if "variant" in document or "actions" in document or not any(type(v) is dict for v in document.values()):
        if any(isinstance(value, dict) and "actions" in value for value in document.values()):
            raise malformed("it holds several hands, so the first needs a heading too, such as [1]")
        return [history_from_fields(document)]
    histories = []
    for name, fields in document.items():
        try:
            histories.append(history_from_fields(as_table(fields, "a hand"), name))
        except Malformed as error:
            raise malformed(f"hand {quote(name)}: {error.message}") from None
    return histories


def _parse_toml(text: str) -> Fields:
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > _MAX_DOTS_IN_LINE:
            raise malformed(f"line {number} has more than {_MAX_DOTS_IN_LINE} full stops")
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        raise malformed(f"not valid PHH (TOML): {str(error)[-200:]}") from None
    except RecursionError:
        raise malformed("not valid PHH (TOML): its lists or tables are nested too deeply") from None
    except ValueError:
        raise malformed("not valid PHH (TOML): a number has too many digits") from None


def history_from_fields(fields: Fields, name: str = "") -> History:
    setup, seats = read_setup(fields)
    lines = _lines(fields, len(seats))
    return History(
        name, setup, seats, lines, _rulings(fields, seats, len(lines)), _ranking(fields, seats), fields
    )


def _lines(fields: Fields, players: int) -> tuple[Line, ...]:
    texts = as_list(required(fields, "actions"), "actions")
    if len(texts) > MAX_ACTIONS:
        raise malformed(f"a hand has at most {MAX_ACTIONS:,} actions, not {len(texts):,}")
    lines: list[Line] = []
    for text in texts:
        try:
            if not isinstance(text, str):
                raise malformed("an action is text in quotes")
            line = parse_line(text)
            if line.player > players:
                raise malformed(f"the hand has only {players} players")
        except Malformed as error:
            raise malformed(f"action {len(lines) + 1} ({quote(text)}): {error.message}") from None
        lines.append(line)
    return tuple(lines)


def _rulings(fields: Fields, seats: tuple[int, ...], lines: int) -> dict[int, list[Action]]:
    rulings: dict[int, list[Action]] = {}
    if "_rulings" not in fields:
        return rulings
    for entry in as_list(fields["_rulings"], "_rulings"):
        ruling = as_table(entry, "each of _rulings")
        kind = ruling.get("kind")
        if kind not in (Kind.KILL, Kind.EXPOSED):
            raise malformed(f"the kind of a ruling is 'kill' or 'exposed', not {quote(kind)}")
        after = whole_number(ruling.get("after"), "_rulings.after", 0, lines)
        player = whole_number(ruling.get("player"), "_rulings.player", 1, len(seats))
        rulings.setdefault(after, []).append(Action(Kind(str(kind)), seats[player - 1]))
    return rulings


def _ranking(fields: Fields, seats: tuple[int, ...]) -> Ranking | None:
    name = "_ruling_ranking"
    if name not in fields:
        return None
    return [
        [seats[whole_number(player, name, 1, len(seats)) - 1] for player in as_list(tied, f"each of {name}")]
        for tied in as_list(fields[name], name)
    ]
