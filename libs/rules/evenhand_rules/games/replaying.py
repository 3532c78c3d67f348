"""Plays a game's record through the rules. Nothing is repaired: the first illegal move is refused."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from evenhand_rules.games.game import Game
from evenhand_rules.phh.replaying import Refused
from evenhand_rules.refusals import Illegal, RuleError


class Standing(NamedTuple):
    """How a game stands, computed from its moves."""

    for_program: dict[str, object]
    for_person: str


@dataclass(frozen=True, slots=True)
class Record:
    """What a package's `read_records(text)` yields for each game."""

    # At its start, until it is replayed.
    game: Game
    moves: Sequence[str]
    standing: Callable[[], Standing]
    # The seat that made each move, in a format that says so.
    movers: Sequence[int] = ()
    # What else the file says, by the format's own names.
    tags: Mapping[str, object] = field(default_factory=dict)


def replay(record: Record) -> Standing | Refused:
    game = record.game
    for index, move in enumerate(record.moves):
        try:
            if record.movers and not game.result and record.movers[index] != game.to_move:
                raise Illegal("out_of_turn", "it is the other player's turn")
            game.play(move)
        except RuleError as error:
            return Refused(index + 1, error.code, error.message)
    return record.standing()
