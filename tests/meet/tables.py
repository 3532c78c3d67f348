"""A freeze-out's table, with a recorder who knows the hand and step."""

from dataclasses import replace

from evenhand_rules.meet.freeze_out import KINDS, ChipCount, Command, FreezeOutSettings
from tests.meet.playing import Play, preset

DRY_BOARD = ("2c 7d 9h", "Js", "3d")


class Table(Play):
    def __init__(self, *stacks, **settings):
        """With no stacks, nine players as they start. Stacks add up to 10,000 a player."""
        super().__init__(
            replace(preset("holdem"), freeze_out=FreezeOutSettings(**settings)), len(stacks) or 9
        )
        if stacks:
            self.report(ChipCount(stacks))

    @property
    def stacks(self):
        return [seat.stack for seat in self.view.seats]

    @property
    def positions(self):
        positions = self.view.positions
        return positions.button, positions.small_blind_seat, positions.big_blind_seat

    def enter(self, kind, seat=0, cards="", **more):
        view = self.view
        return self.report(
            Command(KINDS[kind], view.hand_number, view.step, seat, cards=tuple(cards.split()), **more)
        )

    def bet(self, *all_in):
        """Opens a hand in which these seats move all-in and the others fold."""
        self.enter("open")
        while turn := self.view.hand.turn:
            self.enter("all_in" if turn.seat in all_in else "fold", turn.seat)

    def run_out(self):
        for cards in DRY_BOARD:
            self.enter("street_dealt", cards=cards)

    def showdown(self, shown):
        """Gives the id of each seat's show."""
        self.bet(*shown)
        shows = {seat: self.enter("show", seat, cards) for seat, cards in shown.items()}
        self.run_out()
        self.enter("confirm")
        return shows

    def walk(self):
        self.bet()
        self.enter("confirm")

    def knock_out(self, loser, winner):
        chips = [0] * len(self.stacks)
        chips[loser - 1], chips[winner - 1] = -self.stacks[loser - 1], self.stacks[loser - 1]
        self.enter("open")
        self.enter("bare_result", chips=tuple(chips))
        self.enter("confirm")
