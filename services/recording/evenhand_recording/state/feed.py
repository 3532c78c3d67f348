"""The versions of the results feed. Only what every table may know is allowed to move them."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from evenhand_proto.v1.results_pb2 import TotalAdjustment


@dataclass(slots=True)
class Feed:
    # One for each version, made from the times of the changes up to it.
    fingerprints: list[int] = field(default_factory=list)
    # The last versions at which the seatings changed, and at which anything released was rewritten.
    setup_version: int = 0
    rewrite_version: int = 0
    # An item for each released deal.
    deal_versions: list[int] = field(default_factory=list)
    released_at_ms: list[int] = field(default_factory=list)
    adjustments: list[TotalAdjustment] = field(default_factory=list)
    settled: list[str] = field(default_factory=list)
    # D6's averages by deal and seat, as far as they have been asked for.
    averages: dict[tuple[int, int], int] = field(default_factory=dict)
    # Each with the players who left with it.
    withdrawn_teams: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def version(self) -> int:
        return len(self.fingerprints)

    def advance(self, at_ms: int) -> None:
        before = self.fingerprints[-1] if self.fingerprints else 0
        self.fingerprints.append(zlib.crc32(str(at_ms).encode(), before))

    def release(self, at_ms: int) -> None:
        self.advance(at_ms)
        self.deal_versions.append(self.version)
        self.released_at_ms.append(at_ms)

    def rewrite(self, deals: Iterable[int], at_ms: int) -> None:
        self.advance(at_ms)
        self.mark_rewritten(deals)

    def mark_rewritten(self, deals: Iterable[int]) -> None:
        self.rewrite_version = self.version
        self.averages.clear()
        for deal in deals:
            self.deal_versions[deal - 1] = self.version

    def reseat(self, at_ms: int) -> None:
        self.rewrite(range(1, len(self.deal_versions) + 1), at_ms)
        self.setup_version = self.version
