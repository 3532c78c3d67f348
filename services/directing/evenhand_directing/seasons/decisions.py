"""What an administrator may do to the seasons, and the record of it."""

from collections.abc import Iterable, Mapping
from math import isclose

from evenhand_directing import limits
from evenhand_directing.events.state import DUPLICATE, event_not_found
from evenhand_directing.seasons.state import Seasons, season_not_found
from evenhand_proto.v1.events_pb2 import EventSummary
from evenhand_proto.v1.season_records_pb2 import SeasonRecord
from evenhand_proto.v1.seasons_pb2 import SeasonChoice
from evenhand_rules.competition.seasons import DEFAULT_WEIGHT
from evenhand_rules.meet.formats import FORMATS
from evenhand_runtime.errors import Conflict, Invalid

HEAVIEST = 100


def gives_places(event_format: str) -> bool:
    """A meet has none of its own, and a qualifier's players are not entries."""
    return event_format == DUPLICATE or (event_format in FORMATS and FORMATS[event_format].is_final)


def weights_of(choices: Iterable[SeasonChoice]) -> dict[str, int]:
    weights: dict[str, int] = {}
    for choice in choices:
        if choice.event_id in weights:
            raise Invalid("event_chosen_twice", "An event can be in a season only once.")
        weights[choice.event_id] = _hundredths(choice.weight) if choice.HasField("weight") else DEFAULT_WEIGHT
    return weights


def _hundredths(weight: float) -> int:
    if not (0.01 <= weight <= HEAVIEST and isclose(weight * 100, round(weight * 100))):
        message = f"A weight is from 0.01 to {HEAVIEST}, with two decimals at most, and {weight} is not."
        raise Invalid("bad_weight", message, weight=weight, most=HEAVIEST)
    return round(weight * 100)


def create(
    seasons: Seasons,
    season_id: str,
    name: str,
    weights: Mapping[str, int],
    events: Mapping[str, EventSummary],
) -> list[SeasonRecord]:
    if season_id in seasons.by_id or season_id in seasons.removed:
        return []
    limits.require_room(len(seasons.by_id), limits.SEASONS_A_FEDERATION, "seasons in one federation")
    return _changed(seasons, season_id, name, weights, events)


def update(
    seasons: Seasons,
    season_id: str,
    name: str,
    weights: Mapping[str, int],
    events: Mapping[str, EventSummary],
    based_on_version: int,
) -> list[SeasonRecord]:
    season = seasons.season(season_id)
    if (season.name, season.weights) == (name, weights):
        return []
    if based_on_version not in (0, season.version):
        message = "Someone else has changed this season meanwhile. Open it again, and repeat your change."
        raise Conflict("season_changed", message)
    return _changed(seasons, season_id, name, weights, events)


def remove(seasons: Seasons, season_id: str) -> list[SeasonRecord]:
    if season_id in seasons.removed:
        return []
    if season_id not in seasons.by_id:
        raise season_not_found()
    return [SeasonRecord(season_id=season_id, season_removed=True)]


def _changed(
    seasons: Seasons,
    season_id: str,
    name: str,
    weights: Mapping[str, int],
    events: Mapping[str, EventSummary],
) -> list[SeasonRecord]:
    limits.require_room(seasons.version, limits.SEASON_CHANGES, "changes to one federation's seasons")
    old = seasons.by_id[season_id].weights if season_id in seasons.by_id else {}
    for event_id in weights.keys() - old.keys():
        _require_countable(events.get(event_id))
    change = SeasonRecord.Change(name=name)
    for event_id in {**weights, **old}:
        if (weight := weights.get(event_id, 0)) != old.get(event_id):
            event_name = events[event_id].name if event_id in events else seasons.event_names[event_id]
            change.events.add(event_id=event_id, weight=weight, name=event_name)
    return [SeasonRecord(season_id=season_id, season_changed=change)]


def _require_countable(event: EventSummary | None) -> None:
    if event is None:
        raise event_not_found()
    if not gives_places(event.format):
        message = f"{event.name} has no final places. Of a meet, choose the finals."
        raise Invalid("event_without_places", message, name=event.name)
