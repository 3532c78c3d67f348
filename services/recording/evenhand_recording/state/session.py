"""What is known of one session's play, and the questions that everything else asks of it."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from evenhand_proto.v1.common_pb2 import AuditEntry, Stamp
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_CLOSED, PLAY_PHASE_UNSPECIFIED, PlayPhase
from evenhand_recording.state.copying import twin
from evenhand_recording.state.feed import Feed
from evenhand_recording.state.hand import Result, TableHand
from evenhand_recording.state.roster import Roster, Stay
from evenhand_recording.state.table import Table
from evenhand_rules.hand import Setup
from evenhand_rules.settings import Scoring, SessionRules
from evenhand_wire.hands import setup_of_deal


class PlayerClock(NamedTuple):
    bank_used_ms: int = 0
    # Since the player last acted or returned.
    time_outs: int = 0
    absences: int = 0


class Cards(NamedTuple):
    board: tuple[str, ...]
    hole_cards: dict[int, tuple[str, ...]]
    house_seed: bytes


_FRESH_CLOCK = PlayerClock()


@dataclass(slots=True)
class Session:
    # 0 until it has opened.
    number: int = 0
    rules: SessionRules = field(default_factory=SessionRules)
    phase: PlayPhase = PLAY_PHASE_UNSPECIFIED
    roster: Roster = field(default_factory=Roster)
    tables: dict[int, Table] = field(default_factory=dict)
    feed: Feed = field(default_factory=Feed)
    released: int = 0
    decided: int = 0
    # These count the changes that every table may know of.
    changes: int = 0
    setup_changes: int = 0
    # The session's clock: the time played before it last started, and when that was (0 while it stands).
    played_ms: int = 0
    running_since_ms: int = 0
    barred: set[str] = field(default_factory=set)
    # Each ruling, and what each imported sheet came to, encoded and by id.
    rulings: dict[str, bytes] = field(default_factory=dict)
    papers: dict[str, bytes] = field(default_factory=dict)
    # The tables and deals with a journalled reveal whose cards are not journalled yet.
    awaiting_cards: set[tuple[int, int]] = field(default_factory=set)
    audit: list[AuditEntry] = field(default_factory=list)
    # How many records there have been, and how many there were when each table last changed, the latest last.
    records: int = 0
    last_changed: dict[int, int] = field(default_factory=dict)
    # On phones (E3). Time has been given back up to `stood_until_ms`.
    clocks: dict[str, PlayerClock] = field(default_factory=dict)
    absent: set[str] = field(default_factory=set)
    # The last deal shown to each player who lost their seat before they had played in it.
    watched: dict[str, int] = field(default_factory=dict)
    paused_at_ms: int = 0
    stood_until_ms: int = 0
    # Not from the journal: the deals that dealing has given this replica. They end with the state.
    cards: dict[int, Cards] = field(default_factory=dict, repr=False, compare=False)

    @property
    def is_closed(self) -> bool:
        return self.phase == PLAY_PHASE_CLOSED

    def clock(self, player_id: str) -> PlayerClock:
        return self.clocks.get(player_id, _FRESH_CLOCK)

    def absent_seats(self, table: int, deal: int) -> list[int]:
        stays = self.roster.seated(table, deal) if self.absent else ()
        return sorted(stay.seat for stay in stays if stay.player_id in self.absent)

    def is_everyone_absent(self) -> bool:
        """Of the people who still have deals to play, if there are any."""
        found = False
        for stay in self.roster.stays if self.absent else ():
            if not stay.house and self.roster.is_in(stay, self.rules.deals):
                if stay.player_id not in self.absent:
                    return False
                found = True
        return found

    def revision(self, table: int) -> int:
        own = self.tables.get(table)
        return self.changes + (own.changes if own else 0)

    def result(self, table: int, deal: int) -> Result | None:
        hand = self.tables[table].hands.get(deal)
        return hand.result if hand else None

    def was_away(self, stay: Stay, deal: int) -> bool:
        """A deal that was played while the player had left a club night is none of theirs (N3)."""
        if self.rules.scoring is not Scoring.SEAT_MEANS:
            return False
        result = self.result(stay.table, deal)
        return result is not None and stay.seat not in result.played + result.averaged

    def has_finished(self, table: Table, deal: int) -> bool:
        """D8. With one player or none there is nothing to play (D4)."""
        hand = table.hands.get(deal)
        if hand and (hand.is_opened or hand.ruled):
            return hand.result is not None
        return len(self.roster.seated(table.number, deal)) < 2

    def next_deal(self, table: Table) -> int:
        """The deal in play or to be opened; one past the last when the table is through."""
        deal = self.released + 1
        while deal <= self.rules.deals and self.has_finished(table, deal):
            deal += 1
        return deal

    def starts_match(self, deal: int) -> bool:
        """Of the final, other than its first."""
        matches = self.rules.matches() if self.rules.match_deals else ()
        return deal > 1 and any(match.start == deal for match in matches)

    def first_unopened(self, table: Table) -> int:
        """From which deal the table's seats can still change."""
        begun = (deal for deal, hand in table.hands.items() if hand.is_opened or _has_chips(hand))
        return max(self.released, *begun, 0) + 1

    def setup(self, deal: int, seats: Iterable[int], absent: Iterable[int] = ()) -> Setup:
        return setup_of_deal(self.rules, deal, seats, absent)

    def setup_of(self, hand: TableHand) -> Setup:
        return self.setup(hand.deal, hand.dealt_in, hand.absent)

    def note(
        self, stamp: Stamp, kind: str, table: int = 0, deal: int = 0, reason: str = "", /, **details: object
    ) -> None:
        """Adds to the audit trail. The director reads it during play, so it holds nothing unreleased."""
        worded = {name: str(value) for name, value in details.items()}
        self.audit.append(
            AuditEntry(
                stamp=stamp,
                kind=kind,
                session=self.number,
                table=table,
                deal=deal,
                reason=reason,
                details=worded,
            )
        )

    def fork(self, tables: Container[int]) -> Self:
        """A copy on which to try out records that change released hands at these tables only."""
        made = twin(self)
        made.roster, made.feed = twin(self.roster), twin(self.feed)
        made.tables = {
            number: table.copy(0 if number in tables else self.released)
            for number, table in self.tables.items()
        }
        return made


def _has_chips(hand: TableHand) -> bool:
    return bool(hand.ruled and hand.ruled.result.played)
