"""One of each document, drawn from made-up values with no service running."""

from functools import partial
from random import Random

from evenhand_dealing import custody, planning
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.printing.hand_record import hand_record
from evenhand_dealing.printing.press import Heading
from evenhand_dealing.printing.scorecards import scorecards
from evenhand_dealing.printing.seal_labels import seal_labels
from evenhand_dealing.printing.stacking_sheet import stacking_sheet
from evenhand_dealing.printing.tray_lists import tray_lists
from evenhand_dealing.state import EventDeals
from evenhand_dealing.vault import Vault
from evenhand_proto.v1.deals_pb2 import DealsPlan, PlanDealsRequest
from evenhand_proto.v1.scoring_views_pb2 import Scorecard
from evenhand_rules.deals.seals import Copy
from evenhand_rules.settings import SessionRules


class Samples:
    def __init__(self, language="en", event_name="Test Cup", seats=9, deals=27, tables=2):
        self.heading, self.keeper, event = (
            Heading(event_name, True, language),
            Keeper(Vault("key")),
            EventDeals(),
        )
        plan = DealsPlan(session=1, deals=deals, seats=seats, tables=tables)
        request = PlanDealsRequest(sessions=[plan], rehearsal=True, rehearsal_secret="samples")
        for decide in (
            lambda: planning.plan(event, request, self.keeper),
            lambda: planning.open_session(event.session(1), self.keeper),
            lambda: planning.close_session(event.session(1), self.keeper),
        ):
            for record in decide():
                event.apply(record)
        self.session = event.session(1)
        self.deals = {deal: self.keeper.cards(self.session, deal) for deal in range(1, deals + 1)}
        self.seals = [
            self.keeper.seal(self.session, Copy(1, 1, *holder), deal)
            for holder in self.session.holders()
            for deal in self.deals
        ]

    def stacking_sheet(self):
        return stacking_sheet(
            self.heading, 1, [self.keeper.stacked(self.session, deal, 1) for deal in self.deals]
        )

    def seal_labels(self):
        return seal_labels(self.heading, self.seals)

    def tray_lists(self):
        return tray_lists(self.heading, [custody.session_trays(self.session, 0)])

    def hand_record(self):
        return self.hand_record_job()()

    def hand_record_job(self):
        rules = SessionRules(seats=self.session.plan.seats, deals=len(self.deals))
        return partial(
            hand_record, self.heading, self.session.commitments(), rules, list(self.deals.values())
        )

    def scorecards(self, names=("Player 1",), seat=2, statistics=()):
        cards = [self._scorecard(name, seat) for name in names]
        return scorecards(self.heading, 1, cards, self.deals, statistics=statistics)

    def _scorecard(self, name, seat):
        random, card, points = Random(1), Scorecard(standing={"seat": seat}), 0
        for deal in self.deals:
            result, mean = random.randrange(-50, 50) * 100, random.randrange(-9_000, 9_000) / 4
            points += result
            line = card.lines.add(deal=deal, table=1, seat=2, result=result, seat_mean=mean, points=points)
            line.margin, line.is_average = result - mean, deal == 3
        card.standing.name, card.standing.rank, card.standing.points = name, 2, points
        card.standing.carry_over, card.standing.adjustment, card.standing.total = 4_500, -500, points + 4_000
        card.adjustments.add(amount=-500, reason="Late 迟到")
        source = card.carry_over_source
        source.session, source.below, source.level, source.step = 1, 4, 1, 1_000
        return card
