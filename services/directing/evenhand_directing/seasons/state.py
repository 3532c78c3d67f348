"""A federation's seasons, as folded from their journal."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from evenhand_proto.v1.season_records_pb2 import SeasonRecord
from evenhand_proto.v1.seasons_pb2 import SeasonChange
from evenhand_runtime.errors import NotFound

CHANGES_LISTED, WEIGHTINGS_LISTED = 1_000, 20


def place_of(federation_id: str) -> tuple[str, str]:
    """The shard and the journal."""
    return f"_seasons-{federation_id}", "seasons"


def season_not_found() -> NotFound:
    return NotFound("season_not_found", "The federation has no such season.")


@dataclass(frozen=True)
class Season:
    season_id: str
    name: str
    version: int
    # By event, in hundredths.
    weights: Mapping[str, int]


class Seasons:
    def __init__(self) -> None:
        self.version = 0
        # Oldest first.
        self.by_id: dict[str, Season] = {}
        self.removed: set[str] = set()
        # As each was when last chosen, for an event that has been deleted since.
        self.event_names: dict[str, str] = {}
        self.history: deque[SeasonChange] = deque(maxlen=CHANGES_LISTED)

    def season(self, season_id: str) -> Season:
        if season_id not in self.by_id:
            raise season_not_found()
        return self.by_id[season_id]

    def apply(self, record: SeasonRecord) -> None:
        self.version += 1
        change = SeasonChange(stamp=record.stamp, season_id=record.season_id)
        if record.season_removed:
            change.kind, change.name = "removed", self.by_id.pop(record.season_id).name
            self.removed.add(record.season_id)
        else:
            self._change(record.season_id, record.season_changed, change)
        self.history.appendleft(change)

    def _change(self, season_id: str, changed: SeasonRecord.Change, noted: SeasonChange) -> None:
        old = self.by_id.get(season_id) or Season(season_id, changed.name, 0, {})
        weights = {**old.weights, **{event.event_id: event.weight for event in changed.events}}
        weights = {event_id: weight for event_id, weight in weights.items() if weight}
        self.by_id[season_id] = Season(season_id, changed.name, old.version + 1, weights)
        self.event_names.update((event.event_id, event.name) for event in changed.events)

        noted.kind, noted.name = "changed" if old.version else "created", changed.name
        noted.former_name = "" if old.name == changed.name else old.name
        noted.events_changed = len(changed.events)
        for event in changed.events[:WEIGHTINGS_LISTED]:
            before = old.weights.get(event.event_id, 0)
            noted.weightings.add(event_name=event.name, before=before / 100, after=event.weight / 100)
