"""Plays a paper sheet out on a copy of the session, with the releases and three-stack exits that follow."""

from collections.abc import Iterator

from evenhand_proto.v1 import rulings_pb2 as pb
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.results_pb2 import CELL_KIND_AVERAGE, CELL_KIND_CHIPS, EXIT_REASON_THREE_STACKS
from evenhand_recording.decisions import checks
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.state import Play
from evenhand_recording.state.points import cell
from evenhand_recording.state.roster import Stay
from evenhand_rules.scoring import NEVER, Cell, Mark, Row, Tally


class PaperPreview:
    """Releases a deal that a table has recorded only if it `may_look`: a made-up sheet could expose it."""

    def __init__(self, play: Play, record: PlayRecord, may_look: bool) -> None:
        self._exits_before = dict(play.roster.exits)
        self._stamp, self._summary, self._may_look = record.stamp, record.paper.summary, may_look
        self.trial = play.after(record)
        self.has_looked = False

    def work_out(self) -> pb.PreviewPaperResponse:
        """All but the effect, which scoring finds from `trial`. It reads only that, so a thread can do it."""
        trial, stays = self.trial, self.trial.roster.stays
        written = {(hand.table, hand.deal): hand for hand in self._summary.hands}
        rows = [Row(stay.name, stay.table, stay.seat, out_after=NEVER) for stay in stays]
        tally, is_hidden = Tally(rows, trial.rules.three_stack), False
        for deal in range(1, trial.rules.deals + 1):
            if deal > trial.released:
                if not all(trial.has_finished(table, deal) for table in trial.tables.values()):
                    break
                if self._is_recorded(deal, written):
                    if is_hidden := not self._may_look:
                        break
                    self.has_looked = True
                trial.apply(PlayRecord(stamp=self._stamp, released=deal))
            if trial.rules.three_stack:
                self._decide(tally, deal)
        players = {stay.player_id: stay for stay in stays}
        return pb.PreviewPaperResponse(
            summary=self._summary,
            leaving=[players[gone.player_id].player() for gone in self._summary.exits],
            played_on=self._played_on(tally, written),
            look_shows_more=is_hidden,
        )

    def log_look(self, reason: str) -> Decision:
        checks.require_reason(reason)
        look = PlayRecord.Inspected(deal=self.trial.released, reason=reason, by_paper_preview=True)
        return Decision([PlayRecord(stamp=self._stamp, inspected=look)])

    def _is_recorded(self, deal: int, written: dict[tuple[int, int], pb.PaperHand]) -> bool:
        """Whether any chips of this deal come from elsewhere than the sheet."""
        return any(
            (result := self.trial.result(table, deal)) and result.played
            for table in self.trial.tables
            if not _is_new(written.get((table, deal)))
        )

    def _decide(self, tally: Tally, deal: int) -> None:
        stays, exits = self.trial.roster.stays, self.trial.roster.exits
        tally.add_deal([self._cell(stay, deal) for stay in stays])
        if deal > self.trial.decided:
            named = (stays[index].player_id for index in tally.deals[-1].verdict)
            decided = PlayRecord.Decided(deal=deal, out_player_ids=[key for key in named if key not in exits])
            self.trial.apply(PlayRecord(stamp=self._stamp, decided=decided))

    def _cell(self, stay: Stay, deal: int) -> Cell:
        kind, chips = cell(self.trial, stay, deal)
        return chips if kind == CELL_KIND_CHIPS else Mark.AVERAGE if kind == CELL_KIND_AVERAGE else None

    def _played_on(self, tally: Tally, written: dict[tuple[int, int], pb.PaperHand]) -> Iterator[pb.PlayedOn]:
        trial, rule = self.trial, self.trial.rules.three_stack
        if rule is None:
            return
        last_new = {
            (hand.table, seat): hand.deal for hand in written.values() if _is_new(hand) for seat in hand.seats
        }
        for stay, points in zip(trial.roster.stays, tally.points_through(trial.released), strict=True):
            last = min(last_new.get((stay.table, stay.seat), 0), stay.last_deal)
            if (gone := trial.roster.exits.get(stay.player_id)) and gone.reason == EXIT_REASON_THREE_STACKS:
                before = self._exits_before.get(stay.player_id)
                if (before.out_after if before else gone.decided_on_deal) < last:
                    yield pb.PlayedOn(player=stay.player(), deal=gone.decided_on_deal, is_certain=True)
                    continue
            for deal in range(max(trial.released + 1, stay.first_deal), last):
                hand = written.get((stay.table, deal))
                # What the sheet does not give counts as a lost stack, as in the table's own wait (C7).
                is_known = hand and stay.seat not in hand.averaged_seats
                points += hand.chips[stay.seat - 1] if hand and is_known else -trial.rules.stack
                if points <= -rule.loss:
                    yield pb.PlayedOn(player=stay.player(), deal=deal)
                    break


def _is_new(hand: pb.PaperHand | None) -> bool:
    return hand is not None and hand.verdict == pb.PAPER_VERDICT_NEW
