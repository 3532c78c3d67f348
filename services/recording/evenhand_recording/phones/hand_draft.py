"""The dealer's part in a hand on phones: streets, the showdown (E4) and the result."""

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.reveals_pb2 import HoleCards
from evenhand_recording.decisions import releases
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.state import Play, kinds
from evenhand_recording.state.hand import TableHand
from evenhand_recording.state.table import Table
from evenhand_rules.hand import BOARD_SIZE, Action, Hand
from evenhand_rules.hand.showdown import dealers_action
from evenhand_runtime.errors import Unavailable
from evenhand_wire.hands import COMMAND_KINDS

SERVER_ID = "server"


def cards_pending() -> Unavailable:
    return Unavailable("cards_pending", "The cards have not arrived. Try again.")


class HandDraft:
    """Records for one hand, tried on a copy of its engine. They go into the journal in one step."""

    def __init__(self, play: Play, table: Table, deal: int, at_ms: int) -> None:
        if deal not in play.cards:
            raise cards_pending()
        self._play, self._table, self._cards = play, table.number, play.cards[deal]
        self._hand = hand = table.hands.get(deal) or TableHand(deal)
        self._engine = hand.engine and hand.engine.copy()
        self._head, self._entries = hand.head, hand.entry_count
        self._stamp = Stamp(at_ms=at_ms, actor_id="recording", role="recording")
        self._records: list[PlayRecord] = []

    def open(self, seats: list[int], absent: list[int]) -> None:
        self._engine = Hand(self._play.setup(self._hand.deal, seats, absent))
        self._add(pb.Command(kind=pb.COMMAND_KIND_OPEN, seats=seats, absent_seats=absent))

    def act(self, action: Action, timed_out: bool = False) -> None:
        """In the server's own name."""
        kind, seat, amount = action
        command = pb.Command(kind=COMMAND_KINDS[kind], seat=seat, amount=amount, timed_out=timed_out or None)
        self.enter(command)

    def enter(self, command: pb.Command, stamp: Stamp | None = None) -> None:
        assert self._engine
        self._engine.apply(kinds.action_of(command))
        self._add(command, stamp)

    def finish(self) -> Decision:
        """Goes on to the next turn, or to the confirmed result."""
        engine = self._engine
        assert engine
        while action := dealers_action(engine, self._cards.hole_cards, self._cards.board):
            self.act(action)
        self._reveal(engine)
        if engine.actor is not None:
            return Decision(self._records)
        self._add(pb.Command(kind=pb.COMMAND_KIND_PROPOSE))
        self._add(pb.Command(kind=pb.COMMAND_KIND_CONFIRM))
        finished = releases.finish_hand(self._play, self._records[-1])
        return finished._replace(records=[*self._records[:-1], *finished.records])

    def _reveal(self, engine: Hand) -> None:
        """Only what the table has turned up ever reaches the journal."""
        board, known = self._cards.board[: BOARD_SIZE[engine.street]], dict(self._hand.holes)
        shown = [seat for seat in engine.shown if seat not in known]
        if shown or len(board) > len(self._hand.board):
            held = [HoleCards(seat=seat, cards=self._cards.hole_cards[seat]) for seat in shown]
            revealed = PlayRecord.Revealed(deal=self._hand.deal, board=board, hole_cards=held)
            self._records.append(PlayRecord(stamp=self._stamp, table=self._table, revealed=revealed))

    def _add(self, command: pb.Command, stamp: Stamp | None = None) -> None:
        record = PlayRecord(stamp=stamp or self._stamp, table=self._table, command=command)
        self._entries += 1
        added = record.command
        added.id = command.id or f"{SERVER_ID}-{self._entries}"
        added.session, added.deal, added.after = self._play.number, self._hand.deal, self._head
        self._head = added.id
        self._records.append(record)
