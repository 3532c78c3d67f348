"""What checking one event found."""

from collections import Counter
from dataclasses import dataclass, field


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

    def all_differences(self) -> list[str]:
        own = [self.folder + difference for difference in self.differences]
        return own + [difference for event in self.events for difference in event.all_differences()]
