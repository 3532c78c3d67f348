"""One deal at one table: its entries, the cards it was given, and its result."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_recording.state.copying import shared, twin
from evenhand_recording.state.kinds import STEPS, action_of
from evenhand_rules.hand import Action, Hand, Kind, Ranking, Setup, rank_by_cards, settle
from evenhand_wire.hands import ACTIONS


class Result(NamedTuple):
    # For every seat from seat 1.
    chips: tuple[int, ...]
    # The seats with a result of their own, and those that get the average (D6).
    played: tuple[int, ...]
    averaged: tuple[int, ...]


class Ruled(NamedTuple):
    status: pb.HandStatus
    result: Result


@dataclass(slots=True)
class TableHand:
    deal: int
    # The entries as an encoded `pb.TableHand`, compressed once play is over: a replica holds very many hands.
    log: bytes = b""
    packed: bool = False
    entry_count: int = 0
    note_count: int = 0
    undo_count: int = 0
    head: str = ""
    # How far the table's own commands have got. A ruling overrides it without stopping it.
    progress: pb.HandStatus = pb.HAND_STATUS_UNSPECIFIED
    dealt_in: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()
    engine: Hand | None = None
    opened_at_ms: int = 0
    moved_at_ms: int = 0
    # The reveals that are journalled, and the cards that dealing has given for them.
    board_wanted: int = 0
    seats_wanted: tuple[int, ...] = ()
    board: tuple[str, ...] = ()
    holes: tuple[tuple[int, tuple[str, ...]], ...] = ()
    proposed: Result | None = None
    # The proposal names its winners, and has yet to be compared with the cards.
    unchecked: bool = False
    marked_wrongly: bool = False
    is_bare: bool = False
    ruled: Ruled | None = None

    @property
    def is_opened(self) -> bool:
        return self.progress != pb.HAND_STATUS_UNSPECIFIED

    @property
    def is_answered(self) -> bool:
        return self.progress in (pb.HAND_STATUS_CONFIRMED, pb.HAND_STATUS_DISPUTED)

    @property
    def status(self) -> pb.HandStatus:
        return self.ruled.status if self.ruled else self.progress

    @property
    def result(self) -> Result | None:
        """The one that counts. A hand that has one is finished (D8)."""
        if self.ruled:
            return self.ruled.result
        return self.proposed if self.is_answered else None

    @property
    def awaits_cards(self) -> bool:
        return self.board_wanted > len(self.board) or len(self.seats_wanted) > len(self.holes)

    def encoded(self) -> bytes:
        return zlib.decompress(self.log) if self.packed else self.log

    def entries(self) -> Sequence[pb.HandEntry]:
        return pb.TableHand.FromString(self.encoded()).entries

    def find(self, command_id: str) -> pb.HandEntry | None:
        # Nearly every id is new, and a search of the bytes shows that without decoding them.
        if command_id.encode() not in self.encoded():
            return None
        return next((entry for entry in self.entries() if entry.command.id == command_id), None)

    def add(self, entry: pb.HandEntry) -> None:
        self.log = self.encoded() + pb.TableHand(entries=[entry]).SerializeToString()
        self.packed = False
        self.entry_count += 1

    def pack(self) -> None:
        self.engine = None
        if self.log and not self.packed:
            self.log, self.packed = zlib.compress(self.log, 1), True

    def want_shown(self, seats: Sequence[int]) -> None:
        self.seats_wanted += tuple(seat for seat in seats if seat not in self.seats_wanted)

    def copy(self) -> "TableHand":
        made = twin(self)
        made.engine = self.engine and self.engine.copy()
        return made


def standing(entries: Sequence[pb.HandEntry]) -> list[int]:
    """The positions of the steps that no undo has taken back."""
    kept: list[int] = []
    for position, entry in enumerate(entries):
        if entry.command.kind in STEPS:
            kept.append(position)
        elif entry.command.kind == pb.COMMAND_KIND_UNDO:
            kept.pop()
    return kept


def play_through(setup: Setup, entries: Sequence[pb.HandEntry]) -> Hand:
    engine = Hand(setup)
    for position in standing(entries):
        command = entries[position].command
        if command.kind in ACTIONS:
            engine.apply(action_of(command))
        elif marks_winners(command):
            show_the_rest(engine)
    return engine


def marks_winners(command: pb.Command) -> bool:
    return command.kind == pb.COMMAND_KIND_PROPOSE and bool(command.seats)


def show_the_rest(engine: Hand) -> None:
    """A winner can only be marked among hands that are face up."""
    for seat in engine.to_show:
        engine.apply(Action(Kind.SHOW, seat))


def result_by_cards(hand: TableHand, engine: Hand, seats: int) -> Result:
    return result_by_ranking(engine, rank_by_cards(engine, dict(hand.holes), hand.board), seats)


def result_by_ranking(engine: Hand, ranking: Ranking, seats: int) -> Result:
    settled = settle(engine, ranking)
    chips = tuple(settled.results.get(seat, 0) for seat in range(1, seats + 1))
    return Result(chips, shared(sorted(settled.results)), tuple(sorted(settled.averaged)))


def bare_result(chips: Sequence[int], seats: Sequence[int], averaged: Sequence[int]) -> Result:
    played = tuple(sorted(set(seats) - set(averaged)))
    own = tuple(amount if seat in played else 0 for seat, amount in enumerate(chips, 1))
    return Result(own, played, tuple(sorted(averaged)))
