"""A session on phones played against the pure decisions and fold, with a clock that the test moves."""

from itertools import count

from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.seats_pb2 import TakeActionRequest
from evenhand_recording.phones import actions, steps
from evenhand_recording.recheck import recheck
from evenhand_recording.state.places import place_of
from evenhand_recording.state.session import Cards
from evenhand_recording.views.seat import own_seat
from evenhand_recording.views.table import table_view
from evenhand_rules.settings import PhoneRules
from tests.recording.hall import BOARD, HOLES, Hall


class PhoneHall(Hall):
    def __init__(self, holes=HOLES, phones=None, **options):
        self._actions = count()
        super().__init__(phones=phones or PhoneRules(), **options)
        cards = Cards(tuple(BOARD), {seat: tuple(held) for seat, held in holes.items()}, b"seed")
        self.play.cards |= dict.fromkeys(range(1, self.rules.deals + 1), cards)

    def stamp(self, actor="director", role="director"):
        return Stamp(at_ms=self.now_ms, actor_id=actor, role=role)

    def wait(self, seconds):
        """Takes each step when it is due."""
        until = self.now_ms + round(seconds * 1000)
        while True:
            dues = [steps.due_at(self.play, table) for table in self.play.tables.values()]
            at_ms = min((due.at_ms for due in dues if due), default=until + 1)
            if at_ms > until:
                break
            self.now_ms = max(self.now_ms, at_ms)
            self.commit(steps.take_steps(self.play, self.play.tables, self.now_ms))
        self.now_ms = until

    def view(self, table=1):
        return table_view(self.play, table, "")

    def own(self, player_id):
        return own_seat(self.play, player_id, place_of(self.play, player_id))

    def request(self, table, kind, amount=0, **fields):
        hand = self.view(table).hand
        usual = {"id": f"a{next(self._actions)}", "session": 1, "deal": hand.deal, "after": hand.head}
        return TakeActionRequest(kind=f"COMMAND_KIND_{kind.upper()}", amount=amount, **usual | fields)

    def send(self, player_id, request):
        actions.check_form(request)
        self.commit(actions.take_action(self.play, player_id, request, self.stamp(player_id, "player")))

    def act(self, *kinds, table=1):
        """Each is the turn of whoever is to act: a kind, or a kind and an amount."""
        for kind in kinds:
            view = self.view(table)
            stay = self.play.roster.owner(table, view.hand.seat_to_act, view.deal)
            self.send(stay.player_id, self.request(table, *(kind if isinstance(kind, tuple) else (kind,))))

    def set_absence(self, player_id, absent):
        self.commit(actions.set_absence(self.play, player_id, absent, self.stamp(player_id, "player")))

    def stand(self, seconds):
        began, self.now_ms = self.now_ms, self.now_ms + seconds * 1000
        self.commit(steps.stop_clocks(self.play, began, self.now_ms, self.stamp("recording", "recording")))

    def seconds_left(self, table=1):
        return (self.view(table).phones.turn.ends_at_ms - self.now_ms) / 1000

    def entries(self, table=1, deal=1):
        commands = (entry.command for entry in self.play.tables[table].hands[deal].entries())
        words = type(self.journal[-1].command).DESCRIPTOR.fields_by_name["kind"].enum_type.values_by_number
        return [f"{words[one.kind].name[13:].lower()} {one.seat or ''}".strip() for one in commands]

    def rechecked(self):
        return recheck(self.journal)
