"""The three-stack rule (C6) and its wait (C7)."""

from collections.abc import Sequence

from evenhand_rules.settings import SessionRules, ThreeStackRule


def too_far_behind(rule: ThreeStackRule, points: Sequence[int]) -> list[int]:
    """Given the points of a seat group's players who were in for a deal, the positions of those now out."""
    others, total = len(points) - 1, sum(points)
    return [
        position
        for position, own in enumerate(points)
        # Multiplied out, so that the others' mean is never rounded.
        if own <= -rule.loss and others and total - own - own * others >= rule.gap * others
    ]


def must_wait(rules: SessionRules, known_points: int, pending_averages: int = 0) -> bool:
    """Whether a player holds up the table until the deal it has just finished is decided.

    `known_points` are the player's results so far and the averages already worked out.
    """
    rule = rules.three_stack
    return rule is not None and rule.wait and known_points - pending_averages * rules.stack <= -rule.loss
