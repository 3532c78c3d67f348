"""Takes the chance out of an embedded platform's card games."""

from random import Random

from evenhand_playing.lobby import lobby


class _NoLot(Random):
    def sample(self, population, k):
        return sorted(population, key=str)[:k]


def seat_in_order(monkeypatch):
    """Players sit in the order of their ids, in meets that are made from now on."""
    monkeypatch.setattr(lobby, "SystemRandom", _NoLot)
