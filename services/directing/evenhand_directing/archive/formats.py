"""The readable files that each event format adds to an export. `evenhand verify` must expect the same.

A new format adds to `FILES` here and to `CHECKS` in evenhand/verification/formats.py, and a new journal to
its service's archive module.
"""

from collections.abc import AsyncIterator, Callable

from evenhand_directing.archive.duplicate_files import duplicate_files
from evenhand_directing.archive.snapshots import Snapshot
from evenhand_directing.events.state import DUPLICATE
from evenhand_directing.meets.files import contest_files, meet_files
from evenhand_proto.transport import Transport
from evenhand_rules.meet.formats import FORMATS, MEET

# Gives each file's name and content. A name is of lower-case letters, digits and hyphens, with an extension.
FormatFiles = Callable[[Snapshot, Transport], AsyncIterator[tuple[str, bytes]]]

FILES: dict[str, FormatFiles] = {
    DUPLICATE: duplicate_files,
    MEET: meet_files,
    **dict.fromkeys(FORMATS, contest_files),
}
