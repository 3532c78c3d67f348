"""What is checked in an event of each format, beyond the journals' own rules and the audit trail."""

from collections.abc import Callable, Mapping

from evenhand.verification.duplicate import check_duplicate
from evenhand.verification.journals import Journal
from evenhand.verification.meet import check_contest, check_meet
from evenhand.verification.report import Report
from evenhand_directing.events.state import DUPLICATE, EventState
from evenhand_rules.meet.formats import FORMATS, MEET

# Given the journals by "service/name" and the event that directing's makes. It adds to the report, raises
# `Stop` where it cannot go on, and gives the format's files as they should be. A meet's events are checked
# first, and their states are the last argument.
Check = Callable[[Mapping[str, Journal], EventState, Report, list[EventState]], dict[str, bytes]]

CHECKS: dict[str, Check] = {
    DUPLICATE: check_duplicate,
    MEET: check_meet,
    **dict.fromkeys(FORMATS, check_contest),
}
