"""One table: its hands, who records them, and what awaits the director there."""

from dataclasses import dataclass, field
from typing import NamedTuple

from evenhand_proto.v1 import floor_pb2 as pb
from evenhand_recording.state.copying import twin
from evenhand_recording.state.hand import TableHand

BLOCK_CLOSING = frozenset(
    {pb.FLAG_KIND_DISPUTE, pb.FLAG_KIND_BOARD_DIFFERS, pb.FLAG_KIND_MISMATCH, pb.FLAG_KIND_PAPER_DIFFERS}
)
# These come in runs, and the first of a run says all there is to say.
ONE_A_TABLE = frozenset(
    {pb.FLAG_KIND_FAST_HAND, pb.FLAG_KIND_OFFLINE_PLAY, pb.FLAG_KIND_SET_ASIDE, pb.FLAG_KIND_SEATS_DIFFER}
)
# Extra flags are numbered from here. Earlier releases raise none, and must agree on the others' numbers.
FIRST_EXTRA_FLAG = 1_000_001


class Flag(NamedTuple):
    kind: pb.FlagKind
    deal: int
    text: str
    raised_at_ms: int
    blocks_closing: bool
    # Of a player who called from a phone.
    seat: int = 0


class Points(NamedTuple):
    known: int = 0
    pending_averages: int = 0


@dataclass(slots=True)
class Table:
    number: int
    # Counts this table's own changes. With the session's shared count it makes the table's revision.
    changes: int = 0
    setup_changes: int = 0
    hands: dict[int, TableHand] = field(default_factory=dict)
    epoch: int = 0
    holder: str = ""
    # False while the epoch is known only from resent history, which any device may bring.
    holder_is_sure: bool = False
    # The deal and command that the holder took over from.
    taken_at: tuple[int, str] = (0, "")
    names_checked: bool = False
    # The deal that the director has let it open without waiting.
    cleared_deal: int = 0
    last_command_at_ms: int = 0
    finished_at_ms: int = 0
    # A flag's number is its position here, from 1.
    flags: list[Flag] = field(default_factory=list)
    open_flags: dict[int, Flag] = field(default_factory=dict)
    set_aside: dict[str, pb.SetAsideCommand] = field(default_factory=dict)
    # Each player's running points, and the session's shared count when they were worked out.
    points: tuple[int, dict[str, Points]] | None = None
    extra_flags: list[Flag] = field(default_factory=list)

    def hand(self, deal: int) -> TableHand:
        """For the fold, as it makes the hand where there is none."""
        return self.hands.get(deal) or self.hands.setdefault(deal, TableHand(deal))

    def numbered_flags(self) -> dict[int, Flag]:
        """Open or not."""
        return dict(enumerate(self.flags, 1)) | dict(enumerate(self.extra_flags, FIRST_EXTRA_FLAG))

    def raise_flag(
        self,
        kind: pb.FlagKind,
        deal: int,
        at_ms: int,
        text: str = "",
        blocks: bool = False,
        per_deal: bool = False,
        seat: int = 0,
    ) -> None:
        flag = Flag(kind, deal, text, at_ms, blocks or kind in BLOCK_CLOSING, seat)
        of_kind = {number: other for number, other in self.open_flags.items() if other.kind == kind}
        alike = [
            number
            for number, other in of_kind.items()
            if (other.deal, other.text, other.seat) == (deal, text, seat)
        ]
        if not any(number < FIRST_EXTRA_FLAG for number in (of_kind if kind in ONE_A_TABLE else alike)):
            for replaced in alike:
                del self.open_flags[replaced]
            self.flags.append(flag)
            self.open_flags[len(self.flags)] = flag
        elif per_deal and not alike:
            self.open_flags[FIRST_EXTRA_FLAG + len(self.extra_flags)] = flag
            self.extra_flags.append(flag)

    def is_calling(self, seat: int) -> bool:
        return any(flag.seat == seat for flag in self.open_flags.values())

    def resolve_flags(
        self, kinds: frozenset[pb.FlagKind] | set[pb.FlagKind], deal: int | None = None
    ) -> None:
        for number, flag in list(self.open_flags.items()):
            if flag.kind in kinds and deal in (None, flag.deal):
                del self.open_flags[number]

    def copy(self, shared_through: int) -> "Table":
        """The hands up to that deal are shared with the copy, which must leave them alone."""
        made = twin(self)
        made.hands |= {deal: hand.copy() for deal, hand in self.hands.items() if deal > shared_through}
        return made
