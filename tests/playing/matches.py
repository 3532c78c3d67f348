"""Matches with no server. Time is in seconds from the pairing."""

from dataclasses import replace

import pytest

from evenhand_rules.online.disciplines import DISCIPLINES
from evenhand_rules.online.match import Action, Kind, Stage, TimeOut
from evenhand_rules.online.settings import STANDARD
from evenhand_rules.refusals import RuleError

SECRET = "5" * 64


class Table:
    def __init__(self, discipline, players=2, house=(), agreed=True, **settings):
        chosen = replace(STANDARD[discipline], **settings)
        self.match, self.now = DISCIPLINES[discipline].begin(chosen, players, SECRET, 0, frozenset(house)), 0
        if agreed and self.match.stage is Stage.TERMS:
            for seat in {1, 2} - set(house):
                self.do(seat, "accept")

    def do(self, seat, kind, text="", after=None, at=None, **more):
        self.now = self.now if at is None else at
        action = self.match.check(Action(seat, Kind(kind), round(self.now * 1000), text, **more), after)
        if action:
            self.match.apply(action)
        return action

    def refuses(self, code, *arguments, **more):
        with pytest.raises(RuleError) as caught:
            self.do(*arguments, **more)
        assert caught.value.code == code

    def play(self, moves, each=0):
        for move in moves.split():
            self.do(self.match.to_move, "move", move, at=self.now + each)

    def wait(self):
        """For the server's next step."""
        at_ms = self.match.due_at_ms
        self.now, step = at_ms / 1000, self.match.server_step(at_ms)
        if isinstance(step, TimeOut):
            self.match.time_out(step, at_ms)
        else:
            self.match.apply(self.match.check(step))

    @property
    def deadline(self):
        return self.match.deadline_ms / 1000

    @property
    def ending(self):
        outcome = self.match.outcome
        return outcome and (outcome.reason, outcome.points)
