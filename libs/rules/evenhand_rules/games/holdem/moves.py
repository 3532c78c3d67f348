"""A player's action as the text of a move."""

import re

from evenhand_rules.hand import Action, Kind, Malformed

# The dealer's: it opens the next hand, or ends the game after the last.
NEXT_HAND = "deal"

_MOVE = re.compile(r"(fold|check|call|all_in)|(bet|raise) ([1-9][0-9]{0,14})")


def read_move(move: str, seat: int) -> Action:
    found = _MOVE.fullmatch(move)
    if not found:
        raise Malformed("bad_move", "that is no action of hold'em, such as call, bet 100 or raise 300")
    plain, sized, amount = found.groups()
    return Action(Kind(plain or sized), seat, int(amount or 0))


def spell_move(action: Action) -> str:
    return f"{action.kind} {action.amount}" if action.amount else str(action.kind)
