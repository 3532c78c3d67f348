"""Lays a paper score sheet over the session: which results are new, and which meet one that is recorded."""

from collections import defaultdict
from typing import NamedTuple

from evenhand_proto.v1 import rulings_pb2 as pb
from evenhand_proto.v1.common_pb2 import Problem, Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.results_pb2 import EXIT_REASON_THREE_STACKS, EXIT_REASON_WITHDRAWN, PlayerExit
from evenhand_recording.decisions import checks, releases
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.decisions.rulings import require_unsealed
from evenhand_recording.state import Play
from evenhand_recording.state.copying import twin
from evenhand_recording.state.fold_rulings import paper_result
from evenhand_recording.state.results import all_averaged
from evenhand_recording.state.roster import Stay
from evenhand_rules.scoring import Cell, Mark, Row
from evenhand_runtime.errors import Invalid, Refusal, TooLarge, Unavailable
from evenhand_sheets import ScoreSheetFile
from evenhand_sheets.errors import remark

MAX_WARNINGS = 100
# 5,000 players play 15,012 in a session. Many more would hold up the replica's other events for too long.
MAX_HANDS = 20_000


class Written(NamedTuple):
    """A sheet's hands, not yet compared with the recorded ones, and the seats that it was matched to."""

    summary: pb.PaperSummary
    seats: Play


def seats_of(play: Play) -> Play:
    """A copy without the hands, which a thread can read while play goes on."""
    require_unsealed(play)
    return Play(play.number, play.rules, roster=twin(play.roster), feed=twin(play.feed))


def match_to_seats(seats: Play, file: ScoreSheetFile) -> Written:
    """Takes a second for the largest sessions, so it belongs in a thread."""
    _require_few_hands(file)
    reading = _Reading(seats, file)
    for index in range(len(file.sheet.rows)):
        reading.take_row(index)
    reading.find_exits()
    hands = [reading.hand(table, deal) for table, deal in sorted(reading.cells)]
    if not hands:
        raise Invalid("no_results", "The sheet holds no results.")
    exits, warnings = reading.exits.values(), reading.warnings[:MAX_WARNINGS]
    return Written(pb.PaperSummary(hands=hands, exits=exits, warnings=warnings), seats)


def _require_few_hands(file: ScoreSheetFile) -> None:
    rows = file.sheet.rows
    hands = {(row.table, deal) for row in rows for deal, cell in enumerate(row.cells) if cell is not None}
    if len(hands) > MAX_HANDS:
        tables = MAX_HANDS // len({deal for _, deal in hands})
        message = (
            f"The sheet has {len(hands):,} hands, and one import takes {MAX_HANDS:,}. "
            f"Split it into sheets of at most {tables:,} whole tables, and import each."
        )
        raise TooLarge("too_many_hands", message, limit=MAX_HANDS, tables=tables)


def import_paper(
    play: Play,
    written: Written | None,
    paper_id: str,
    reason: str,
    stamp: Stamp,
    stop_at_three_stacks: bool = False,
) -> Decision:
    checks.require_id(paper_id)
    checks.require_reason(reason)
    if paper_id in play.papers:
        return Decision()
    paper = PlayRecord.Paper(
        id=paper_id,
        reason=reason,
        summary=summarise(play, written, compare_unreleased=True),
        stop_at_three_stacks=stop_at_three_stacks,
    )
    return releases.with_releases(play, PlayRecord(stamp=stamp, paper=paper))


def summarise(play: Play, written: Written | None, compare_unreleased: bool) -> pb.PaperSummary:
    """A preview is not logged, so it must not say whether a guess at an unreleased result is right."""
    require_unsealed(play)
    if written is None or (written.seats.rules, written.seats.roster) != (play.rules, play.roster):
        raise Unavailable("busy", "The seats changed while the sheet was read. Try again.")
    summary = pb.PaperSummary()
    summary.CopyFrom(written.summary)
    for hand in summary.hands:
        hand.verdict = _verdict(play, hand, compare_unreleased)
    return summary


def _verdict(play: Play, hand: pb.PaperHand, compare_unreleased: bool) -> pb.PaperVerdict:
    table, written = play.tables[hand.table], paper_result(hand)
    recorded = play.result(hand.table, hand.deal)
    if recorded is None and (written.played or not play.has_finished(table, hand.deal)):
        return pb.PAPER_VERDICT_NEW
    if hand.deal > play.released and not compare_unreleased:
        return pb.PAPER_VERDICT_RECORDED
    recorded = recorded or all_averaged(play, table, hand.deal)
    agrees = (recorded.chips, recorded.played) == (written.chips, written.played)
    return pb.PAPER_VERDICT_AGREES if agrees else pb.PAPER_VERDICT_DIFFERS


def _is_named(stay: Stay, row: Row) -> bool:
    return row.player.casefold().split() == stay.name.casefold().split()


class _Reading:
    def __init__(self, play: Play, file: ScoreSheetFile) -> None:
        self._play = play
        self._file = file
        # By table and deal, then by seat: the row's index and its cell.
        self.cells: dict[tuple[int, int], dict[int, tuple[int, Cell]]] = defaultdict(dict)
        self.exits: dict[str, PlayerExit] = {}
        # Each stay that a row ends, with that row and its last deal.
        self._endings: list[tuple[Stay, Row, int]] = []
        self.warnings = [
            Problem(code=said.code, message=said.message, details=said.details) for said in file.warnings
        ]

    def _error(self, index: int, at_deal: int | None, code: str, cause: str, /, **details: object) -> Invalid:
        said = remark(code, cause, **(details | self._file.place(index, at_deal)))
        return Invalid(said.code, said.message, **said.details)

    def _warn(self, index: int, code: str, cause: str, /, **details: object) -> None:
        self.warnings.append(self._error(index, None, code, cause, **details).to_problem())

    def take_row(self, index: int) -> None:
        row = self._file.sheet.rows[index]
        out_after = row.out_after if isinstance(row.out_after, int) else None
        owners: dict[Stay, None] = {}
        for deal, cell in enumerate(row.cells, 1):
            if cell is None:
                continue
            is_out = cell is Mark.OUT or (out_after is not None and deal > out_after)
            if is_out:
                out_after = deal - 1 if out_after is None else min(out_after, deal - 1)
            # From here on the seat may be a reserve's, or in a final the next match's.
            if is_out and owners:
                continue
            stay = (is_out and self._named_stay(row)) or self._play.roster.owner(row.table, row.seat, deal)
            if stay is None:
                cause = "nobody is seated at table {table}, seat {seat} for deal {deal}"
                raise self._error(index, deal, "seat_empty", cause, table=row.table, seat=row.seat, deal=deal)
            owners[stay] = None
            if not is_out and self.cells[row.table, deal].setdefault(row.seat, (index, cell))[0] != index:
                cause = "table {table}, seat {seat} has two results for deal {deal}"
                raise self._error(index, deal, "seat_twice", cause, table=row.table, seat=row.seat, deal=deal)
        for stay in owners:
            self._compare_player(index, stay)
            if out_after is not None:
                self._endings.append((stay, row, out_after))

    def _named_stay(self, row: Row) -> Stay | None:
        at_seat = (stay for stay in self._play.roster.at(row.table) if stay.seat == row.seat)
        return next((stay for stay in at_seat if _is_named(stay, row)), None)

    def _compare_player(self, index: int, stay: Stay) -> None:
        row, play = self._file.sheet.rows[index], self._play
        if not _is_named(stay, row):
            cause = "the seat is {seated}'s, not \"{written}\"'s: its results go to {seated}"
            self._warn(index, "name_differs", cause, seated=stay.name, written=row.player)
        adjusted = sum(made.amount for made in play.feed.adjustments if made.player_id == stay.player_id)
        if row.adjustment not in (0, adjusted):
            self._warn(index, "adjustment_ignored", "the adjustment is not imported: enter it as a ruling")

    def find_exits(self) -> None:
        """A row that ends where the seat changes hands is a substitution, and nobody leaves the event."""
        play = self._play
        for stay, row, out_after in self._endings:
            later = range(out_after + 1, (play.rules.deals if play.rules.match_deals else stay.last_deal) + 1)
            goes_on = (
                stay.seat in self.cells.get((stay.table, deal), ()) for deal in later if stay.covers(deal)
            )
            if not later or any(goes_on) or stay.player_id in play.roster.exits:
                continue
            by_rule = play.rules.three_stack and isinstance(row.out_after, int)
            reason = EXIT_REASON_THREE_STACKS if by_rule else EXIT_REASON_WITHDRAWN
            gone = PlayerExit(
                player_id=stay.player_id, reason=reason, decided_on_deal=out_after, out_after=out_after
            )
            self.exits.setdefault(stay.player_id, gone)

    def hand(self, table: int, deal: int) -> pb.PaperHand:
        written, play = self.cells[table, deal], self._play
        first_row = min(index for index, _ in written.values())
        for stay in play.roster.seated(table, deal):
            gone = self.exits.get(stay.player_id)
            if stay.seat not in written and not (gone and gone.out_after < deal):
                cause = "{player} (table {table}, seat {seat}) needs chips, avg or out for deal {deal}"
                place = {"table": table, "seat": stay.seat, "deal": deal}
                raise self._error(first_row, deal, "result_missing", cause, player=stay.name, **place)
        cells = {seat: cell for seat, (_, cell) in written.items()}
        # A downloaded sheet lacks a player's chips after going out, and the hand needs them to add up.
        if earlier := play.roster.void_once_out.get((table, deal)):
            out = set(earlier.played) - set(play.roster.seats_taken(table, deal))
            cells = {seat: earlier.chips[seat - 1] for seat in out} | cells
        chips = [
            cell if isinstance(cell := cells.get(seat), int) else 0 for seat in range(1, play.rules.seats + 1)
        ]
        seats, averaged = sorted(cells), sorted(seat for seat, cell in cells.items() if cell is Mark.AVERAGE)
        try:
            checks.require_chips(play, deal, chips, seats, averaged)
        except Refusal as refusal:
            cause = "table {table}, deal {deal}: {reason}"
            details = refusal.details | {"table": str(table), "deal": str(deal), "reason": refusal.message}
            raise self._error(first_row, deal, refusal.code, cause, **details) from None
        return pb.PaperHand(table=table, deal=deal, chips=chips, seats=seats, averaged_seats=averaged)
