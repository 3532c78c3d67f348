"""A freeze-out's hands as PHH. Hole cards that were not turned up are unknown."""

from collections.abc import Iterable, Mapping

from evenhand_rules.meet.freeze_out.hands import RESULTS, PlayedHand, Step
from evenhand_rules.phh import RecordedHand, write_histories


def hand_histories(hands: Iterable[PlayedHand], names: Mapping[int, str]) -> str:
    """Of confirmed hands. A bare result was not played out, so it has none."""
    return write_histories(
        _recorded(played, names)
        for played in hands
        if all(command.kind is not Step.BARE_RESULT for command in played.commands)
    )


def _recorded(played: PlayedHand, names: Mapping[int, str]) -> RecordedHand:
    opening, *entered = played.commands
    winners = [command.seats for command in entered if command.kind is Step.PROPOSE and command.seats]
    return RecordedHand(
        setup=played.hand.setup,
        actions=[command.action for command in entered if command.kind not in RESULTS],
        hole_cards=played.shown,
        board=played.board,
        players=names,
        deal=opening.hand,
        table=1,
        ranking=winners or None,
        notes={"level": opening.level},
    )
