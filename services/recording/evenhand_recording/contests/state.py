"""A contest, as folded from its journal."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from evenhand_proto.v1 import contest_views_pb2 as views
from evenhand_proto.v1.common_pb2 import AuditEntry, Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_recording.contests import audit
from evenhand_rules.meet.entrants import Entrants
from evenhand_rules.meet.logbook import Logbook
from evenhand_rules.meet.names import with_tag
from evenhand_rules.meet.qualifier import Qualifier
from evenhand_runtime.errors import Conflict, NotFound
from evenhand_runtime.ledger import PAGE_RECORDS
from evenhand_wire.contests import (
    contest_settings_from_wire,
    entrant_from_wire,
    field_of,
    field_to_wire,
    report_from_wire,
    to_wire,
)

JOURNAL = "contest"


class ContestState:
    def __init__(self) -> None:
        self.version = 0
        self.setup = views.ContestSetup()
        self.event_version = 0
        # Of a qualifier: its meet's, as of that version.
        self.entrants = Entrants()
        self.meet_version = 0
        # None for a final that has not been drawn.
        self.logbook: Logbook | None = None
        # By a report's id: who made it, and the reason for it or for what became of it.
        self.stamps: dict[str, Stamp] = {}
        self.reasons: dict[str, str] = {}
        # What each correction made void, by the id of its request.
        self.corrections: dict[str, list[str]] = {}
        # The games that stand as a file gave them again, and how often that has been done.
        self.reloaded_ids: set[str] = set()
        self.reloads = 0
        self.audit: list[AuditEntry] = []
        self._stamp = Stamp()
        self._view: views.ContestView | None = None

    def apply(self, record: ContestRecord) -> None:
        self.version += 1
        self._view = None
        if record.HasField("contest_set_up"):
            self._set_up(record.contest_set_up)
            return
        if record.HasField("entrants_changed"):
            self.meet_version = record.entrants_changed.meet_version
            for entrant in record.entrants_changed.entrants:
                self.entrants.put(entrant_from_wire(entrant))
            return
        assert self.logbook, "a contest is set up before it is reported on"
        audit.note(self.audit, record, self.setup, self.logbook)
        if record.HasField("report_made"):
            report_id = record.report_made.id
            self.logbook.add(report_id, report_from_wire(record.report_made), record.stamp.at_ms)
            # A batch of games shares one stamp. A copy, or it would keep the whole record alive.
            if record.stamp != self._stamp:
                self._stamp = Stamp.FromString(record.stamp.SerializeToString())
            self.stamps[report_id], about = self._stamp, [report_id]
        else:
            correction = record.report_corrected
            self.logbook.correct(
                correction.report.id, report_from_wire(correction.report), correction.void_ids
            )
            if correction.reloaded:
                self.reloaded_ids.add(correction.report.id)
                self.reloads += 1
            else:
                self.reloaded_ids.discard(correction.report.id)
                self.corrections[correction.request_id] = list(correction.void_ids)
            about = [correction.report.id, *correction.void_ids]
        if record.reason:
            self.reasons |= dict.fromkeys(about, record.reason)

    def _set_up(self, given: ContestRecord.Setup) -> None:
        self.setup, self.event_version = given.setup, given.event_version
        settings = contest_settings_from_wire(self.setup.settings)
        field = replace(field_of(self.setup), entrants=self.entrants)
        if self.logbook and self.logbook.lines:
            self.logbook.resettle(settings, field)
        else:
            self.logbook = Logbook(settings, field) if field.player_ids or not settings.is_final else None

    def require_exists(self) -> "ContestState":
        if not self.version:
            raise NotFound("not_a_contest", "This event is not a qualifier or a final of a meet.")
        return self

    def live_logbook(self) -> Logbook:
        phase = self.require_exists().setup.phase
        if phase == views.CONTEST_PHASE_FINISHED:
            raise Conflict("contest_finished", "The contest has finished. The director can reopen it.")
        if phase != views.CONTEST_PHASE_LIVE or not self.logbook:
            raise Conflict("contest_not_started", "The director has not started the contest.")
        return self.logbook

    def view(self) -> views.ContestView:
        """Shared between callers until the next record."""
        if self._view is None:
            self._view = views.ContestView(version=self.version, setup=self.setup, **self._play())
        return self._view

    def files(self) -> dict[str, bytes]:
        """What the format adds to an export."""
        names = {player.player_id: with_tag(player.name, player.tag) for player in self.setup.players}
        texts = self.logbook.contest.files(names) if self.logbook else {}
        return {name: text.encode() for name, text in texts.items()}

    def whole_ladder(self) -> list[views.LadderRow]:
        """With the private numbers, for an export. Empty for a final."""
        contest = self.logbook.contest if self.logbook else None
        rows = contest.ladder(contest.players, with_numbers=True) if isinstance(contest, Qualifier) else []
        return [to_wire(views.LadderRow, row) for row in rows]

    def _play(self) -> dict[str, Any]:
        if not self.logbook:
            return {}
        contest = self.logbook.contest
        parts = {
            self.logbook.settings.format: contest.view(),
            "places": contest.places(),
            "clock": contest.clock(),
        }
        corrections = len(self.corrections) + self.reloads
        play: dict[str, Any] = {"decided": contest.is_decided, "corrections": corrections}
        for name, part in parts.items():
            play |= field_to_wire(views.ContestView, name, part)
        return play


def fold(records: Iterable[ContestRecord]) -> ContestState:
    state = ContestState()
    for record in records:
        state.apply(record)
    return state


class DelayedContest:
    """Follows the same journal, and gives the contest as it stood some time ago."""

    def __init__(self) -> None:
        self._records: list[ContestRecord] = []
        self._then = ContestState()
        self._until_ms = 0

    def apply(self, record: ContestRecord) -> None:
        self._records.append(record)

    def as_of(self, until_ms: int) -> ContestState | None:
        """None while it is catching up. A set-up gives no result away, so it is not delayed itself."""
        if until_ms < self._until_ms:
            self._then, self._until_ms = ContestState(), 0
        for record in self._records[self._then.version : self._then.version + PAGE_RECORDS]:
            if not record.HasField("contest_set_up"):
                if record.stamp.at_ms > until_ms:
                    return self._then
                self._until_ms = max(self._until_ms, record.stamp.at_ms)
            self._then.apply(record)
        return self._then if self._then.version == len(self._records) else None
