"""What checking one event found."""

from collections import Counter
from dataclasses import dataclass, field

from evenhand_proto.v1 import contest_reports_pb2


class Stop(Exception):
    """A difference after which nothing that follows from the journals can be worked out."""


@dataclass(frozen=True)
class BareResult:
    """A hand whose chips count as somebody entered them, and not as its actions and cards give them."""

    session: int
    deal: int
    table: int
    how: str


@dataclass
class OnLadder:
    """What a ladder's journal has of an online game."""

    first: contest_reports_pb2.Report
    latest: contest_reports_pb2.Report
    # The latest is a director's correction of the ladder, and no ruling on the game.
    is_corrected: bool = False


@dataclass
class Report:
    # Empty, or the folder of a meet's event.
    folder: str = ""
    name: str = ""
    fingerprint: str = ""
    rehearsal: bool = False
    # Each starts with the name of a file.
    differences: list[str] = field(default_factory=list)
    # Nothing is wrong, but a reader should know.
    notes: list[str] = field(default_factory=list)
    bare_results: list[BareResult] = field(default_factory=list)
    checked: Counter[str] = field(default_factory=Counter)
    events: list["Report"] = field(default_factory=list)
    # The format that the manifest names. Member numbers are in the files from 4 on.
    version: int = 0
    # A qualifier's discipline, and its online games by their ids. Its meet has their journals.
    room: str = ""
    online_reports: dict[str, OnLadder] = field(default_factory=dict)

    def all_differences(self) -> list[str]:
        own = [self.folder + difference for difference in self.differences]
        return own + [difference for event in self.events for difference in event.all_differences()]
