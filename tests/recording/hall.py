"""A session played against the pure decisions and fold, with a list for a journal and fixed cards."""

from itertools import count

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1 import floor_pb2, rulings_pb2, table_pb2
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.play_control_pb2 import OpenPlayRequest
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.results_pb2 import CELL_KIND_AVERAGE, CELL_KIND_CHIPS, CELL_KIND_OUT, Seating
from evenhand_proto.v1.reveals_pb2 import HoleCards, RevealCardsResponse
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_recording.decisions import cards, control, rulings
from evenhand_recording.decisions.commands import check_form, judge
from evenhand_recording.state import replay
from evenhand_recording.views.feed import results_feed
from evenhand_recording.views.floor import floor
from evenhand_recording.views.table import receipt, table_view
from evenhand_rules.settings import SessionRules
from evenhand_wire.settings import session_rules_to_wire

# On every deal seat 1 has the best hand, then seat 2, then seat 3.
BOARD = ["2c", "7d", "9h", "3s", "4d"]
HOLES = {1: ["As", "Ah"], 2: ["Ks", "Kh"], 3: ["Qs", "Qh"]}


def player(table, seat, player_id=""):
    player_id = player_id or f"t{table}s{seat}"
    return SeatedPlayer(player_id=player_id, name=player_id.upper(), table=table, seat=seat)


def word(enum, value):
    return "" if not value else enum.Name(value).split("_", 2)[2].lower()


class Hall:
    def __init__(self, tables=2, empty=(), seatings=None, **rules):
        self.rules = SessionRules(**{"seats": 3, "deals": 6, "recorder_may_confirm": True} | rules)
        self.journal, self.now_ms, self.dealing_is_up = [], 1_000_000, True
        self.play = replay([])
        self._ids = count()
        places = [(table, seat) for table in range(1, tables + 1) for seat in range(1, self.rules.seats + 1)]
        seatings = seatings or [Seating(player=player(*place)) for place in places if place not in empty]
        request = OpenPlayRequest(session=1, rules=session_rules_to_wire(self.rules), seatings=seatings)
        self.commit(control.open_play(self.play, request, self.stamp()))
        self.at = {table: Recorder(self, table) for table in self.play.tables}

    def stamp(self, actor="director", role="director"):
        self.now_ms += 5_000
        return Stamp(at_ms=self.now_ms, actor_id=actor, role=role)

    def commit(self, decision):
        version = self.play.feed.version
        for record in decision.records:
            self.journal.append(PlayRecord.FromString(record.SerializeToString()))
            self.play.apply(self.journal[-1])
        # Every test also checks that a message goes out exactly when the feed moves.
        moved = (self.play.feed.version, self.play.released) if self.play.feed.version != version else None
        assert decision.feed == moved

    def restore(self, length):
        self.journal = self.journal[:length]
        self.play = replay(self.journal)

    def submit(self, table, command, device, role="recorder"):
        check_form(command, role)
        judged = judge(self.play, table, command, self.stamp(device, role))
        self.commit(judged.decision)
        if judged.set_aside:
            raise judged.set_aside
        self.give_cards()
        return receipt(self.play, table, command)

    def give_cards(self):
        for table, deal in sorted(self.play.awaiting_cards) if self.dealing_is_up else ():
            asked = cards.cards_wanted(self.play, table, deal)
            holes = [HoleCards(seat=seat, cards=HOLES[seat]) for seat in asked.seats]
            given = RevealCardsResponse(board=BOARD[: asked.board_cards], hole_cards=holes)
            self.commit(cards.record_cards(self.play, table, deal, given, self.stamp()))

    def rule(self, kind, **fields):
        fields = {"id": f"r{next(self._ids)}", "reason": "As seen"} | fields
        ruling = rulings_pb2.Ruling(kind=f"RULING_KIND_{kind.upper()}", **fields)
        self.commit(rulings.apply_ruling(self.play, ruling, self.stamp()))

    def verdict(self, deal, *out):
        self.commit(control.record_verdict(self.play, deal, out, self.play.feed.version, self.stamp()))

    def phase(self, phase):
        value = table_pb2.PlayPhase.Value(f"PLAY_PHASE_{phase.upper()}")
        self.commit(control.set_phase(self.play, value, self.stamp()))

    def everyone_folds(self, deals=1):
        for _ in range(deals):
            for table in self.at.values():
                table.fold_round()

    def floor(self):
        return floor(self.play, {}, self.now_ms, with_resolved=False)

    def flags(self):
        return [(flag.table, flag.deal, word(floor_pb2.FlagKind, flag.kind)) for flag in self.floor().flags]

    def sheet(self):
        """The feed's cells, by player."""
        feed, marks = results_feed(self.play), {CELL_KIND_AVERAGE: "avg", CELL_KIND_OUT: "out"}
        return {
            seating.player.player_id: [
                deal.chips[row] if deal.kinds[row] == CELL_KIND_CHIPS else marks.get(deal.kinds[row])
                for deal in feed.deals
            ]
            for row, seating in enumerate(feed.seatings)
        }


class Recorder:
    """Chains its commands as a device does, and keeps those that were accepted."""

    def __init__(self, hall, table, device="laptop", epoch=1):
        self.hall, self.table, self.device, self.epoch = hall, table, device, epoch
        self.deal, self.head, self.offline, self.sent = 0, "", False, []
        self._ids = count()

    def command(self, kind, seat=0, amount=0, **fields):
        usual = {"id": f"{self.device}{next(self._ids)}", "session": 1, "deal": self.deal, "after": self.head}
        usual |= {"epoch": self.epoch, "offline": self.offline}
        return commands.Command(
            kind=f"COMMAND_KIND_{kind.upper()}", seat=seat, amount=amount, **usual | fields
        )

    def send(self, kind, seat=0, amount=0, **fields):
        command = self.command(kind, seat, amount, **fields)
        answer = self.hall.submit(self.table, command, self.device)
        self.sent.append(command)
        if command.kind <= commands.COMMAND_KIND_UNDO:
            self.head = command.id
        return answer

    def dealer(self, kind, **fields):
        command = self.command(kind, epoch=0, **fields)
        self.hall.submit(self.table, command, "tablet", "dealer")
        self.sent.append(command)

    def view(self):
        return table_view(self.hall.play, self.table, self.device)

    def wait(self):
        return word(table_pb2.WaitReason, self.view().wait)

    def points(self):
        return [row.points for row in self.view().points]

    def open(self, deal=0, **fields):
        self.deal, self.head = deal or self.view().deal, ""
        return self.send("open", **fields)

    def to_act(self):
        return self.hall.play.tables[self.table].hands[self.deal].engine.actor

    def finish(self, **fields):
        chips = list(self.send("propose", **fields).chips)
        self.send("confirm")
        return chips

    def fold_round(self, deal=0, **fields):
        """The big blind wins the small one."""
        self.open(deal, **fields)
        while seat := self.to_act():
            self.send("fold", seat)
        return self.finish()

    def all_in(self, *seats):
        """Up to the showdown, where the lowest of the seats has the best cards."""
        self.open()
        while seat := self.to_act():
            self.send("all_in" if seat in seats else "fold", seat)
        for _ in range(3):
            self.send("street_dealt")

    def lose_stack(self, loser):
        self.all_in(1, loser)
        self.send("show", 1)
        self.send("show", loser)
        return self.finish()
