"""Hand histories in the PHH format: text in, text out. docs/records.md describes the dialect.

`replay` plays each history that `read_histories` gives, and `write_histories` writes `RecordedHand`s.
"""

from evenhand_rules.phh.history import History, history_from_fields, read_histories
from evenhand_rules.phh.replaying import Refused, Replayed, replay
from evenhand_rules.phh.writing import RecordedHand, write_histories, write_history

__all__ = [
    "History",
    "RecordedHand",
    "Refused",
    "Replayed",
    "history_from_fields",
    "read_histories",
    "replay",
    "write_histories",
    "write_history",
]
