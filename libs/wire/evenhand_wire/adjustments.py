"""When the reason for an adjustment may be shown to players and the public."""

from collections.abc import Iterable
from copy import deepcopy

from evenhand_proto.v1.scoring_views_pb2 import Scorecard


def without_live_reasons(card: Scorecard, live_openings_ms: Iterable[int]) -> Scorecard:
    """A reason can tell of a deal of any session that had opened when it was written, not only its own.

    `live_openings_ms` has the opening times of the sessions whose deals are not all public yet.
    """
    since_ms = min(live_openings_ms, default=None)
    if since_ms is None or not card.adjustments:
        return card
    shown = deepcopy(card)
    for made in shown.adjustments:
        if not 0 < made.at_ms < since_ms:
            made.reason = ""
    return shown
