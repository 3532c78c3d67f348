"""Gauges with a series for each cup. These alone name an event, and there is a cap on how many they name."""

from collections.abc import Iterable
from itertools import islice

from prometheus_client import Gauge

MAX_CUPS = 250


class CupGauge:
    """Its values must come from released play only: whoever reads the metrics could tell a slow table."""

    def __init__(self, name: str, meaning: str) -> None:
        self._gauge = Gauge(f"evenhand_cup_{name}", meaning, ["event_id"])

    def replace(self, values: Iterable[tuple[str, int]]) -> None:
        """Takes event ids and values, the most wanted first. Every other event's series ends."""
        self._gauge.clear()
        for event_id, value in islice(values, MAX_CUPS):
            self._gauge.labels(event_id).set(value)
