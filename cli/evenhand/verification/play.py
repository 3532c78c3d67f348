"""A closed session's play against its deals and the three-stack rule. Its commands are decided elsewhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from evenhand.verification.journals import Journal
from evenhand.verification.report import BareResult, Report
from evenhand_proto.v1 import table_pb2
from evenhand_proto.v1.commands_pb2 import HAND_STATUS_RULED
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.results_pb2 import ResultsFeed
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_recording.state import Play
from evenhand_recording.state.hand import TableHand
from evenhand_recording.views.feed import results_feed
from evenhand_scoring.results import Results, read_feed
from evenhand_scoring.verdicts import verdict

OVER = (table_pb2.PLAY_PHASE_SEALED, table_pb2.PLAY_PHASE_CLOSED)


@dataclass
class PlayedSession:
    play: Play = field(default_factory=Play)
    opened: PlayRecord.Opened = field(default_factory=PlayRecord.Opened)
    # Each version of the results on which a cut can have been made, with the time from which it stood.
    feeds: list[tuple[int, ResultsFeed]] = field(default_factory=list)

    def feed_at(self, at_ms: int) -> ResultsFeed:
        return next((feed for since_ms, feed in reversed(self.feeds) if since_ms <= at_ms), self.feeds[0][1])


def check_play(journal: Journal, deals: Sequence[DealCards], report: Report) -> PlayedSession:
    session, results = PlayedSession(), None
    play = session.play
    with journal.blamed():
        for record in journal.records():
            faults: list[str] = []
            if record.HasField("opened"):
                session.opened = record.opened
            elif record.HasField("revealed"):
                faults += _wrong_cards(record.revealed, deals[record.revealed.deal - 1])
            elif record.HasField("decided"):
                results = read_feed(results_feed(play, results.version if results else 0), results)
                faults += _wrong_verdict(play, results, record.decided)
            report.differences += [f"{journal.here()}: {fault}." for fault in faults]
            play.apply(record)
            if play.phase in OVER and not (
                session.feeds and session.feeds[-1][1].version == play.feed.version
            ):
                session.feeds.append((record.stamp.at_ms, results_feed(play)))
    for table in play.tables.values():
        for hand in table.hands.values():
            report.checked["hands"] += hand.is_answered
            if how := _how_bare(hand):
                report.bare_results.append(BareResult(play.number, hand.deal, table.number, how))
    return session


def _wrong_cards(revealed: PlayRecord.Revealed, deal: DealCards) -> Iterator[str]:
    if revealed.board != (board := deal.board[: len(revealed.board)]):
        yield f"the board is {' '.join(revealed.board):.40}, but the deal has {' '.join(board)}"
    for shown in revealed.hole_cards:
        if shown.cards != (dealt := deal.hole_cards[shown.seat - 1].cards):
            yield f"seat {shown.seat} shows {' '.join(shown.cards):.40}, but was dealt {' '.join(dealt)}"


def _wrong_verdict(play: Play, results: Results, decided: PlayRecord.Decided) -> Iterator[str]:
    by_rule = {
        player_id for player_id in verdict(results, decided.deal) if player_id not in play.roster.exits
    }
    for player_id in sorted(by_rule.symmetric_difference(decided.out_player_ids)):
        name = play.roster.stays_of(player_id)[0].name
        recorded, rule = (
            ("stays in", "puts them out") if player_id in by_rule else ("goes out", "does not say so")
        )
        yield f"{name} {recorded}, but the three-stack rule {rule}"


def _how_bare(hand: TableHand) -> str:
    if hand.ruled:
        return "set by a ruling or from paper" if hand.ruled.status == HAND_STATUS_RULED else ""
    if hand.is_answered and hand.marked_wrongly:
        return "winners marked at the table, against the cards"
    return "entered at the table" if hand.is_answered and hand.is_bare else ""
