"""A deal's release (D8) is journalled in the same step as whatever completes it."""

from collections.abc import Sequence
from typing import NamedTuple

from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_recording.state import Play


class Decision(NamedTuple):
    records: Sequence[PlayRecord] = ()
    # The table and deal of a hand that the records finish.
    completed: tuple[int, int] | None = None
    # The feed's version and last released deal after the records, if they move the feed.
    feed: tuple[int, int] | None = None


def _due(play: Play, at_ms: int, finishing: tuple[int, int] | None = None) -> list[PlayRecord]:
    # The stamp names no table: which one came last is nobody's business.
    stamp = Stamp(at_ms=at_ms, actor_id="recording", role="recording")
    records = []
    for deal in range(play.released + 1, play.rules.deals + 1):
        tables = play.tables.values()
        if not all(play.has_finished(table, deal) or (table.number, deal) == finishing for table in tables):
            break
        records.append(PlayRecord(stamp=stamp, released=deal))
    return records


def finish_hand(play: Play, record: PlayRecord) -> Decision:
    """For a command that finishes its hand and changes nothing else, which needs no trial."""
    hand = (record.table, record.command.deal)
    releases = _due(play, record.stamp.at_ms, hand)
    feed = (play.feed.version + len(releases), play.released + len(releases)) if releases else None
    return Decision([record, *releases], hand, feed)


def with_releases(play: Play, record: PlayRecord) -> Decision:
    """Tries the record out on a copy, to find the releases that follow from it."""
    trial = play.after(record)
    releases = _due(trial, record.stamp.at_ms)
    for release in releases:
        trial.apply(release)
    feed = (trial.feed.version, trial.released) if trial.feed.version != play.feed.version else None
    return Decision([record, *releases], None, feed)
