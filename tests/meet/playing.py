"""Contests played straight through the rules."""

from contextlib import contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from evenhand_rules.meet.contest import Field, Occasion
from evenhand_rules.meet.formats import presets
from evenhand_rules.meet.logbook import Logbook
from evenhand_rules.refusals import RuleError
from evenhand_runtime.errors import Refusal

ZONE = "Asia/Shanghai"


def at(text, zone=ZONE):
    return round(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp() * 1000)


def preset(discipline, final=True):
    return next(one for one in presets(2013) if (one.discipline, one.is_final) == (discipline, final))


@contextmanager
def refused(code):
    with pytest.raises((RuleError, Refusal)) as caught:
        yield caught
    assert caught.value.code == code


class Play:
    """Each player's id is their drawn number, as text."""

    def __init__(self, settings, players=0, zone=ZONE):
        self.book = Logbook(settings, Field(tuple(str(number) for number in range(1, players + 1)), zone))
        self.now_ms = at("2014-01-01 09:30")

    @property
    def contest(self):
        return self.book.contest

    @property
    def view(self):
        return self.contest.view()

    @property
    def places(self):
        return {place.player_id: place.place for place in self.contest.places()}

    def report(self, report):
        report_id = f"r{len(self.book.lines) + 1}"
        self.book.add(report_id, self.book.check(report, Occasion(self.now_ms, "seed")), self.now_ms)
        return report_id

    def correct(self, report_id, report):
        correction = self.book.plan_correction(report_id, report, Occasion(self.now_ms, "seed"))
        self.book.correct(report_id, *correction)
        return correction.void_ids
