"""An export is held to the format that it names, and may name only one that could have been written."""

from collections.abc import Collection

from evenhand.verification.journals import Journal
from evenhand.verification.report import Report
from evenhand_directing.archive import format_4, format_5
from evenhand_directing.archive.kinds import format_version
from evenhand_directing.events.member_numbers import member_numbers
from evenhand_directing.events.state import EventState
from evenhand_wire.member_numbers import NO_NUMBERS, Numbers


def numbers_in_files(state: EventState, report: Report) -> Numbers:
    return member_numbers(state) if report.version >= format_4.VERSION else NO_NUMBERS


def due_version(state: EventState, journals: Collection[Journal], report: Report) -> int:
    """Earlier releases had entries' ids too, and left them out of the files."""
    if any(event.version == format_5.VERSION for event in report.events) or format_5.has_new_fields(
        line.record for journal in journals for line in journal.lines
    ):
        return format_5.VERSION
    if (
        numbers_in_files(state, report)
        or any(event.version == format_4.VERSION for event in report.events)
        or format_4.has_new_fields(line.record for journal in journals for line in journal.lines)
    ):
        return format_4.VERSION
    return 1 if report.version == 1 else format_version(state)
